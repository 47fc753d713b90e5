# A boss announces one of its phase's moves as each of its turns ends, and it lands as the next begins.
monsters:
  # One for each land's lairs
  - id: goblin_overlord
    name: Goblin Overlord
    flavour: He has a great many kegs, and almost as many nephews.
    cost: {food: 70}
    health: 70
    move: 3
    speed: 110
    attack: {damage: 7}
    keywords: [towering]
    tame: 0
    terrains: [grassland]
    boss:
      phases:
        - {name: On the Throne, moves: [keg_toss]}
        - name: Calling the Clan
          below: 60
          moves: [keg_toss, royal_tantrum]
          effects:
            - {do: summon, monster: goblin_cutter, at: self}
        - name: Cornered
          below: 25
          moves: [royal_tantrum, keg_toss]
          effects:
            - {do: apply, status: enraged, to: self}

  - id: web_queen
    name: Spider Queen
    flavour: The whole wood is her parlour.
    cost: {food: 70}
    health: 66
    move: 4
    speed: 110
    attack: {damage: 6, element: venom, effects: [{do: poison, amount: 1, turns: 2}]}
    keywords: [towering]
    tame: 0
    terrains: [woodland]
    boss:
      phases:
        - {name: Weaving, moves: [great_web]}
        - name: The Brood Hatches
          below: 50
          moves: [venom_spray, great_web]
          effects:
            - {do: summon, monster: giant_spider, at: self}

  - id: stone_colossus
    name: Stone Colossus
    flavour: It was a landmark until somebody chipped it.
    cost: {food: 70}
    health: 64
    move: 2
    speed: 135
    guard: 3
    attack: {damage: 10}
    keywords: [towering]
    tame: 0
    terrains: [mountain]
    boss:
      phases:
        - {name: Waking, moves: [rockfall, great_stomp]}
        - name: Crumbling
          below: 50
          moves: [great_stomp, rockfall]
          effects:
            - {do: apply, status: sundered, stacks: 3, to: self}
            - {do: apply, status: enraged, to: self}

  - id: sand_wyrm
    name: Sand Wyrm
    flavour: Watch the ground, not the worm.
    cost: {food: 70}
    health: 80
    move: 3
    speed: 120
    guard: 1
    attack: {damage: 8}
    keywords: [towering]
    tame: 0
    terrains: [desert]
    boss:
      phases:
        - {name: Hunting, moves: [burrow_strike, sand_blast]}
        - name: Thrashing
          below: 45
          moves: [great_stomp, burrow_strike]
          effects:
            - {do: set_ground, ground: quicksand, time: 400, at: {who: hexes, within: 1, empty: true}}
            - {do: apply, status: enraged, to: self}

  - id: bog_hag
    name: Bog Hag
    flavour: Stay for supper.
    cost: {food: 70}
    health: 60
    move: 3
    speed: 110
    ward: 2
    attack: {damage: 6, range: 3, style: spell, element: dark}
    keywords: [towering]
    tame: 0
    terrains: [marsh]
    boss:
      phases:
        - {name: Brewing, moves: [foul_brew]}
        - name: Hungry
          below: 55
          moves: [drowning_grasp, foul_brew]
          effects:
            - {do: summon, monster: marsh_slime, at: self}

  - id: ice_jotun
    name: Ice Jotun
    flavour: Winter, with a club.
    cost: {food: 70}
    health: 84
    move: 3
    speed: 130
    attack: {damage: 10, element: frost}
    keywords: [towering]
    tame: 0
    terrains: [tundra]
    boss:
      phases:
        - {name: Striding, moves: [snowslide, hailstorm]}
        - name: Whiteout
          below: 50
          moves: [hailstorm, great_stomp]
          effects:
            - {do: delay, time: 40, to: enemies}
            - {do: apply, status: shielded, for: 2, to: self}

  - id: elder_drake
    name: Elder Drake
    flavour: The ash is what became of the last band.
    cost: {food: 70}
    health: 70
    move: 4
    speed: 115
    guard: 1
    ward: 1
    attack: {damage: 8}
    keywords: [towering]
    tame: 0
    terrains: [ashland]
    boss:
      phases:
        - {name: Roused, moves: [inferno_breath]}
        - name: Aloft
          below: 60
          moves: [diving_strike, inferno_breath]
          effects:
            - {do: apply, status: flying, to: self}
        - name: Ablaze
          below: 25
          moves: [inferno_breath]
          effects:
            - {do: apply, status: enraged, to: self}

  # The heroes who rule the rival realms
  - id: boss_brann
    name: Brann
    flavour: He has been hoping that you would get this far.
    cost: {food: 70}
    health: 72
    move: 3
    speed: 110
    guard: 2
    attack: {damage: 9}
    reaction: retaliate
    keywords: [towering]
    tame: 0
    boss:
      hero: warrior
      phases:
        - {name: Shield Up, moves: [sweeping_axe, iron_charge]}
        - name: Shield Down
          below: 45
          moves: [iron_charge, sweeping_axe]
          effects:
            - {do: apply, status: sundered, stacks: 2, to: self}
            - {do: apply, status: enraged, to: self}

  - id: boss_ilyra
    name: Ilyra
    flavour: She has read how this ends.
    cost: {food: 70}
    health: 60
    move: 3
    speed: 110
    ward: 3
    attack: {damage: 7, range: 3, style: spell, element: electric}
    keywords: [towering]
    tame: 0
    boss:
      hero: mage
      phases:
        - {name: Calculating, moves: [star_lance, comet_fall]}
        - name: The Stars Align
          below: 50
          moves: [comet_fall, star_lance]
          effects:
            - {do: push, cells: 2, to: {who: enemies, within: 2}}
            - {do: apply, status: shielded, for: 2, to: self}
            - {do: boost, might: 2, turns: 20, to: self}

  - id: boss_vorn
    name: Vorn
    flavour: Whatever he touches belongs to him a little.
    cost: {food: 70}
    health: 66
    move: 3
    speed: 110
    ward: 1
    attack: {damage: 8, element: dark}
    keywords: [towering]
    tame: 0
    boss:
      hero: cursed
      phases:
        - {name: Tainting, moves: [creeping_curse]}
        - name: The Dead Answer
          below: 60
          moves: [soul_harvest, creeping_curse]
          effects:
            - {do: summon, monster: bone_sentinel, at: self}
        - name: Unbound
          below: 25
          moves: [soul_harvest]
          effects:
            - {do: apply, status: enraged, to: self}

  - id: boss_maelis
    name: Maelis
    flavour: The walls are the least of what has taken root here.
    cost: {food: 70}
    health: 66
    move: 3
    speed: 110
    attack: {damage: 6, range: 2, style: spell}
    keywords: [towering]
    tame: 0
    boss:
      hero: druid
      phases:
        - {name: Sowing, moves: [bramble_burst]}
        - name: The Forest Wakes
          below: 55
          moves: [strangling_roots, bramble_burst]
          effects:
            - {do: summon, monster: timber_wolf, at: self}
            - {do: regrow, amount: 4, turns: 4, to: self}

  - id: boss_toupie
    name: Toupie Man
    flavour: Do stand still. It spoils the spin.
    cost: {food: 70}
    health: 68
    move: 4
    speed: 105
    guard: 1
    attack: {damage: 7}
    keywords: [towering]
    tame: 0
    boss:
      hero: toupie_man
      phases:
        - {name: Winding Up, moves: [top_launch, great_spin]}
        - name: Full Spin
          below: 55
          moves: [great_spin, top_launch]
          effects:
            - {do: summon, monster: war_top, at: self, repeat: 2}

  - id: war_top
    name: War Top
    cost: {metal: 12}
    health: 9
    move: 5
    attack: {damage: 3, effects: [{do: push}]}
    tame: 0
    roams: false

skills:
  - id: keg_toss
    name: Keg Toss
    target: hex
    element: fire
    range: 6
    radius: 1
    cooldown: 0
    effects:
      - {do: damage, amount: 9}
      - {do: set_ground, ground: flames, time: 120}

  - id: royal_tantrum
    name: Royal Tantrum
    target: self
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 7}
      - {do: push}

  - id: great_web
    name: Great Web
    target: hex
    range: 6
    radius: 1
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 5}
      - {do: root, turns: 2}

  - id: venom_spray
    name: Venom Spray
    target: hex
    element: venom
    range: 3
    shape: cone
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 6}
      - {do: poison, amount: 3, turns: 3}

  - id: rockfall
    name: Rockfall
    target: hex
    range: 7
    radius: 1
    cooldown: 0
    effects:
      - {do: damage, amount: 12}

  - id: great_stomp
    name: Great Stomp
    target: self
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 9}
      - {do: delay, time: 40}

  - id: burrow_strike
    name: Burrow Strike
    target: hex
    range: 5
    radius: 1
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 10}
      - {do: push, centre: aim}
      - {do: teleport, to: self}

  - id: sand_blast
    name: Sand Blast
    target: hex
    range: 3
    shape: cone
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 7}
      - {do: boost, might: -2}

  - id: foul_brew
    name: Foul Brew
    target: hex
    style: spell
    element: venom
    range: 6
    radius: 1
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 6}
      - {do: poison, amount: 2, turns: 3}
      - {do: set_ground, ground: bog, time: 200, at: {who: hexes, within: 1, from: aim, empty: true}}

  - id: drowning_grasp
    name: Drowning Grasp
    target: hex
    style: spell
    element: dark
    range: 5
    shape: line
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 8, drain: true}
      - {do: pull, cells: 2}

  - id: snowslide
    name: Snowslide
    target: hex
    element: frost
    range: 3
    shape: cone
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 10}
      - {do: push, cells: 2}

  - id: hailstorm
    name: Hailstorm
    target: hex
    style: spell
    element: frost
    range: 7
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 5}
      - {do: boost, move: -2}

  - id: inferno_breath
    name: Inferno
    target: hex
    style: spell
    element: fire
    range: 3
    shape: cone
    radius: 2
    cooldown: 0
    effects:
      - {do: damage, amount: 9}
      - {do: set_ground, ground: flames, time: 120}

  - id: diving_strike
    name: Diving Strike
    target: hex
    range: 6
    radius: 1
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 10}
      - {do: push, centre: aim}
      - {do: teleport, to: self}

  - id: sweeping_axe
    name: Sweeping Axe
    target: self
    radius: 1
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 13}
      - {do: push}

  - id: iron_charge
    name: Iron Charge
    target: hex
    range: 4
    shape: line
    radius: 1
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 12}
      - {do: teleport, to: self}

  - id: star_lance
    name: Star Lance
    target: hex
    style: spell
    element: electric
    range: 7
    shape: line
    radius: 4
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 12}

  - id: comet_fall
    name: Comet
    target: hex
    style: spell
    element: fire
    range: 7
    radius: 1
    cooldown: 0
    effects:
      - {do: damage, amount: 11}
      - {do: apply, status: burning, stacks: 2, for: 2}

  - id: creeping_curse
    name: Creeping Curse
    target: hex
    style: spell
    element: dark
    range: 6
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 4}
      - {do: apply, status: marked, for: 2}

  - id: soul_harvest
    name: Soul Harvest
    target: self
    style: spell
    element: dark
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 7, drain: true}

  - id: bramble_burst
    name: Bramble Burst
    target: hex
    style: spell
    range: 6
    radius: 1
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 9}
      - {do: set_ground, ground: thorns, time: 200, at: {who: hexes, within: 1, from: aim, empty: true}}

  - id: strangling_roots
    name: Strangling Roots
    target: hex
    style: spell
    range: 6
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 4}
      - {do: root, turns: 1}

  - id: top_launch
    name: Launch a Top
    target: hex
    range: 6
    shape: line
    radius: 3
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 10}
      - {do: push, cells: 2}

  - id: great_spin
    name: Great Spin
    target: self
    radius: 2
    touches: foes
    cooldown: 0
    effects:
      - {do: damage, amount: 8}
      - {do: push, cells: 2}
