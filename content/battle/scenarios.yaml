# The Mill Road: three battles, from a bridge to the fort that the raids come from.
scenarios:
  - id: mill_bridge
    name: The Mill Bridge
    flavour: Goblins are coming for the harvest, and there is one way over the river.
    mode: battle
    next: wolf_hollow
    setup: {seed: 1, terrain: grassland}
    horoscope: the_anvil
    rows:
      - x w b . . ~ . b w w x
      - w . . h . ~ . . b w x
      - . . . . . ~ ~ . . . .
      - r r r r r = = r r r r
      - . b . h . ~ ~ . . b .
      - w . . . . s ~ . . w x
      - x w b . . ~ ~ b w x x
    zone: [[1, 2], [2, 2], [3, 2], [1, 3], [2, 3], [3, 3], [2, 4], [3, 4]]
    units:
      - {name: Aldric, kind: knight_class, side: player, skills: [shield_slam, retaliate], reaction: retaliate}
      - {name: Wren, kind: archer_class, side: player, skills: [aimed_shot], equipment: [yew_longbow]}
      - {name: Odile, kind: cleric_class, side: player, skills: [healing_touch, smite]}
      - {kind: goblin_cutter, at: [8, 3]}
      - {kind: goblin_cutter, at: [9, 4]}
      - {kind: goblin_bowman, at: [9, 2]}
      - {name: Grukk, kind: orc_reaver, at: [10, 3], time: 300}
    opening:
      - {portrait: knight_class, speaker: Aldric, say: They can cross only one at a time. Give me the bridge.}
      - {portrait: archer_class, speaker: Wren, say: And me a hill. Something bigger is on the road behind them.}
    failures: [{text: Aldric must live, when: death, of: {who: allies, called: Aldric}}]
    side_goals:
      - {text: Lose nobody, when: death, of: allies, avoid: true}
      - {text: Shove a foe, when: pushed, of: enemies}
    triggers:
      - when: arrival
        of: {who: enemies, called: Grukk}
        effects: [{do: set_ground, ground: shallows, at: {who: hexes, hex: [6, 5]}}]
        lines:
          - {portrait: orc_reaver, speaker: Grukk, say: "I broke your weir. Look south, and watch the river fall."}
    victory: [{portrait: cleric_class, speaker: Odile, say: These sacks bear the mark of Crag Fort. We should return them.}]
    defeat: [{say: The mill burns.}]

  - id: wolf_hollow
    name: Wolf Hollow
    flavour: The short way to the fort leads through the woods, and the woods are listening.
    mode: battle
    next: crag_fort
    setup: {seed: 2, terrain: woodland}
    horoscope: the_hunter
    rows:
      - x x w w b w w k w w x x
      - x w b . . b w w . h w x
      - w . . w . . b . . h . w
      - r r r r b r r r r . . x
      - w . b . r r . w b . b w
      - x w . . w . . . w . w x
      - x x w b w w b k w x x x
    banner: [9, 2]
    units:
      - {name: Aldric, kind: knight_class, side: player, at: [2, 3], skills: [shield_slam, cleave, retaliate],
         reaction: retaliate, equipment: [arming_sword]}
      - {name: Wren, kind: archer_class, side: player, at: [1, 2], skills: [aimed_shot, pinning_shot],
         equipment: [yew_longbow]}
      - {name: Odile, kind: cleric_class, side: player, at: [1, 3], skills: [healing_touch, smite]}
      - {name: Fenn, kind: rogue_class, side: player, at: [7, 5], time: 200, skills: [backstab, throwing_knife]}
      - {kind: giant_spider, at: [6, 1]}
      - {kind: timber_wolf, at: [8, 3]}
      - {name: Old Greyback, kind: cave_bear, at: [9, 2]}
    opening:
      - {portrait: archer_class, speaker: Wren, say: "The old beacon is on that hill. Hold it, and we can find the fort."}
    side_goals:
      - {text: Lose nobody, when: death, of: allies, avoid: true}
      - {text: Win before time 900, when: turn_start, of: everyone, if: {stat: time, at_least: 900}, avoid: true}
    triggers:
      - when: enter
        of: {who: allies, any: [{hex: [4, 3]}, {hex: [4, 4]}, {hex: [5, 3]}, {hex: [4, 2]}, {hex: [5, 2]}]}
        once: true
        effects: [{do: summon, monster: timber_wolf, side: enemy, at: {who: hexes, hex: [2, 0]}}]
        lines: [{portrait: cleric_class, speaker: Odile, say: Behind us! It let us walk past.}]
      - when: arrival
        of: {who: allies, called: Fenn}
        lines: [{portrait: rogue_class, speaker: Fenn, say: "You make a lot of noise, for people who want to live."}]
    victory: [{portrait: rogue_class, speaker: Fenn, say: "Crag Fort? I know its north wall. It is more gap than wall."}]
    defeat: [{say: The hollow is quiet again.}]

  - id: crag_fort
    name: Crag Fort
    flavour: A barred gate, two towers, and a chieftain with a catapult.
    mode: battle
    setup: {seed: 3, terrain: mountain, goal: leader}
    horoscope: the_torch
    time_limit: 2000
    rows:
      - x k . b . . . . W W x x
      - . . . . h . W T . . W x
      - . b . . . . . W . . . W
      - r r r r r r G r r r . W
      - . . . b . . . W . . . W
      - . . h . . . W T . . W x
      - x k . . b . . W W W x x
    zone: [[0, 1], [1, 1], [0, 2], [1, 2], [0, 3], [1, 3], [0, 4], [1, 4], [0, 5], [1, 5]]
    units:
      - {name: Aldric, kind: knight_class, side: player, skills: [shield_slam, cleave, retaliate],
         reaction: retaliate, equipment: [arming_sword, mail_hauberk], items: [healing_potion]}
      - {name: Wren, kind: archer_class, side: player, skills: [aimed_shot, double_shot], equipment: [yew_longbow]}
      - {name: Odile, kind: cleric_class, side: player, skills: [healing_touch, smite], equipment: [sun_crozier]}
      - {name: Fenn, kind: rogue_class, side: player, skills: [backstab, shadow_step], equipment: [stiletto]}
      - {name: Maren, kind: mage_class, side: player, skills: [spark_bolt, flame_wave], equipment: [ember_staff]}
      - {name: Chief Morgash, kind: orc_chieftain, at: [10, 3]}
      - {name: North Watch, kind: goblin_bowman, at: [7, 1], statuses: {rooted: 1}}
      - {name: South Watch, kind: goblin_bowman, at: [7, 5], statuses: {rooted: 1}}
      - {kind: orc_reaver, at: [8, 3]}
      - {kind: goblin_shaman, at: [9, 4]}
    opening:
      - {portrait: orc_chieftain, speaker: Chief Morgash, say: "Stand still, little heroes. My catapult is slow."}
      - {portrait: mage_class, speaker: Maren, say: "Keep off the red marks. The gate's winch is in one of the towers."}
    side_goals:
      - {text: Lose nobody, when: death, of: allies, avoid: true}
      - {text: Clear both towers, when: death, of: {who: enemies, is: goblin_bowman}, times: 2}
    triggers:
      # The catapult: the chief marks a hex as his turn ends, and the stone falls as his next begins.
      - when: turn_start
        of: {who: enemies, called: Chief Morgash}
        effects:
          - {do: damage, amount: 8, pure: true, to: {who: everyone, on: target_mark}}
          - {do: set_ground, at: {who: hexes, on: target_mark}}
      - when: turn_end
        of: {who: enemies, called: Chief Morgash}
        every: 2
        effects: [{do: set_ground, ground: target_mark, at: {who: allies, lowest: distance, from: subject}}]
      - when: death
        of: {who: enemies, is: goblin_bowman}
        once: true
        effects: [{do: set_ground, ground: road, at: {who: hexes, on: gate}}]
        lines: [{portrait: rogue_class, speaker: Fenn, say: He fell on the winch. The gate is open!}]
      - when: damaged
        of: {who: enemies, called: Chief Morgash, stat: health_percent, at_most: 50}
        once: true
        effects: [{do: apply, status: haste, to: subject}, {do: apply, status: sundered, stacks: 2, to: subject}]
        lines: [{portrait: orc_chieftain, speaker: Chief Morgash, say: Enough! Off with this armour!}]
    victory: [{portrait: knight_class, speaker: Aldric, say: Load the grain. We are going home by the long road.}]
    defeat: [{say: The gate of Crag Fort closes again.}]
