promotions:
  - id: paladin
    name: Paladin
    flavour: Spells break on her, and friends get up behind her.
    promotes: knight_class
    gives: {health: 2, ward: 3}
    skills: [lay_on_hands]
    teaches: [holy_ground]
  - id: juggernaut
    name: Juggernaut
    flavour: Whatever was standing there is now standing somewhere else.
    promotes: knight_class
    gives: {health: 3, guard: 1, damage: 1}
    keywords: [towering]
    skills: [headlong_rush]
    teaches: [quake_blow]

  - id: marksman
    name: Marksman
    flavour: Give him open ground, and armour is only a target.
    promotes: archer_class
    gives: {range: 1, damage: 1}
    skills: [piercing_shot]
    teaches: [deadeye]
  - id: ranger
    name: Ranger
    flavour: No ground is rough to her.
    promotes: archer_class
    gives: {health: 5, damage: 1, guard: 1, move: 1}
    auras: [{at_most: {step_cost: 1}}, {if: {on: woods}, adds: {might: 2}}]
    skills: [snare_trap]
    teaches: [parting_shot]

  - id: pyromancer
    name: Pyromancer
    flavour: Crowds are kindling.
    promotes: mage_class
    gives: {magic: 1, health: 2}
    skills: [wall_of_fire]
    teaches: [falling_star]
  - id: stormcaller
    name: Stormcaller
    flavour: First to act, and first to be heard a mile off.
    promotes: mage_class
    gives: {health: 4, speed: -20, move: 1}
    skills: [leaping_spark]
    teaches: [cyclone]

  - id: high_priest
    name: High Priest
    flavour: Nobody falls without her leave.
    promotes: cleric_class
    gives: {healing: 4, health: 6, ward: 1}
    skills: [guardian_light]
    teaches: [resurrection]
  - id: inquisitor
    name: Inquisitor
    flavour: He points, and the whole band knows whom to hit.
    promotes: cleric_class
    gives: {ward: 5}
    skills: [brand]
    teaches: [judgement]

  - id: assassin
    name: Assassin
    flavour: One name at a time.
    promotes: rogue_class
    gives: {health: 5, damage: 2, ward: 1, speed: -10}
    triggers: [{when: kill, effects: [{do: refresh, what: interaction, to: self}]}]
    skills: [death_mark]
    teaches: [execute]
  - id: swashbuckler
    name: Swashbuckler
    flavour: Happiest when outnumbered, and near a long drop.
    promotes: rogue_class
    gives: {health: 4, guard: 1}
    skills: [grappling_hook]
    teaches: [blade_dance]

battle_traits:
  - {id: strong, name: Strong, gives: {damage: 1, magic: 1}, worth: 4}
  - {id: hardy, name: Hardy, gives: {health: 4}}
  - {id: quick, name: Quick, gives: {speed: -8}}
  - {id: fleet, name: Fleet, gives: {move: 1}, worth: 2}
  - {id: stubborn, name: Stubborn, gives: {guard: 1}}
  - {id: warded, name: Warded, gives: {ward: 2}, worth: 2}
  - id: keen
    name: Keen
    triggers: [{when: arrival, effects: [{do: hurry, to: self, time: 50}]}]
  - id: vengeful
    name: Vengeful
    auras: [{if: {stat: health_percent, at_most: 50}, adds: {might: 3}}]
  - id: highlander
    name: Highlander
    auras: [{if: {stat: height, at_least: 1}, adds: {might: 1, cover: 2}}]
    worth: 2
  - id: bloodthirsty
    name: Bloodthirsty
    triggers: [{when: kill, effects: [{do: heal, to: self, amount: 6}]}]

  # A scar takes something, and some teach something too.
  - {id: limp, name: Limp, scar: true, gives: {move: -1}, worth: -2}
  - {id: one_eye, name: One Eye, scar: true, gives: {speed: 6}, worth: -2}
  - {id: old_wound, name: Old Wound, scar: true, gives: {health: -3}, worth: -3}
  - {id: cracked_ribs, name: Cracked Ribs, scar: true, gives: {guard: -1}, worth: -3}
  - {id: burn_marks, name: Burn Marks, scar: true, gives: {health: -2, ward: 1}, worth: -1}
  - id: shaken
    name: Shaken
    scar: true
    triggers: [{when: arrival, effects: [{do: delay, to: self, time: 40}]}]
    worth: -2

skills:
  # Each class's deep skill
  - id: steel_whirl
    name: Steel Whirl
    cost: {metal: 8}
    level: 4
    target: self
    radius: 1
    touches: foes
    cooldown: 3
    effects: [{do: damage, amount: 10}, {do: boost, guard: -2}]
  - id: rain_of_arrows
    name: Rain of Arrows
    cost: {timber: 9}
    level: 4
    style: arrows
    target: hex
    range: 5
    sight: false
    radius: 1
    cooldown: 3
    effects: [{do: damage, amount: 7}]
  - id: frost_ring
    name: Frost Ring
    cost: {money: 8}
    level: 4
    style: spell
    element: frost
    target: self
    radius: 2
    touches: foes
    cooldown: 3
    effects: [{do: damage, amount: 7}, {do: root, turns: 1}]
  - id: sanctuary_ward
    name: Sanctuary
    cost: {food: 4, money: 4}
    level: 4
    style: spell
    element: holy
    target: self
    radius: 2
    touches: friends
    cooldown: 4
    effects: [{do: heal, amount: 5}, {do: apply, status: shielded, for: 1}]
  - id: fan_of_knives
    name: Fan of Knives
    cost: {metal: 7}
    level: 4
    range: 2
    shape: cone
    radius: 1
    touches: foes
    cooldown: 2
    effects: [{do: damage, amount: 6}]

  # Those of promotions: one that comes with it, and one to reach
  - id: lay_on_hands
    name: Lay on Hands
    element: holy
    target: friend
    spends: nothing
    cooldown: 2
    effects: [{do: cleanse}, {do: heal, amount: 8}]
  - id: holy_ground
    name: Holy Ground
    cost: {money: 9}
    level: 5
    element: holy
    target: self
    radius: 2
    touches: foes
    cooldown: 3
    effects: [{do: damage, amount: 6}, {do: heal, amount: 6, to: {who: allies, within: 2}}]
  - id: headlong_rush
    name: Headlong Rush
    range: 3
    leap: true
    cooldown: 3
    effects: [{do: damage, amount: 7}, {do: push, cells: 2}]
  - id: quake_blow
    name: Quake
    cost: {metal: 9}
    level: 5
    target: self
    radius: 2
    touches: foes
    cooldown: 3
    effects: [{do: damage, amount: 7}, {do: push}]

  - id: piercing_shot
    name: Piercing Shot
    style: arrows
    range: 4
    shape: line
    radius: 1
    touches: foes
    cooldown: 2
    effects: [{do: damage, amount: 7, pierce: true}]
  - id: deadeye
    name: Deadeye
    cost: {timber: 10}
    level: 5
    style: arrows
    range: 6
    cooldown: 4
    effects: [{do: damage, amount: 13}]
  - id: snare_trap
    name: Snare
    range: 3
    sight: false
    cooldown: 2
    effects: [{do: damage, amount: 7}, {do: root, turns: 1}]
  - id: parting_shot
    name: Parting Shot
    cost: {timber: 8}
    level: 5
    style: arrows
    range: 3
    spends: move
    cooldown: 2
    effects: [{do: damage, amount: 4}, {do: push}]

  - id: wall_of_fire
    name: Wall of Fire
    style: spell
    element: fire
    target: hex
    range: 4
    radius: 1
    cooldown: 3
    effects: [{do: damage, amount: 7}, {do: set_ground, ground: flames, time: 150}]
  - id: falling_star
    name: Falling Star
    cost: {money: 11}
    level: 5
    style: spell
    element: fire
    target: hex
    range: 5
    sight: false
    radius: 1
    cooldown: 5
    effects: [{do: damage, amount: 9}, {do: apply, status: burning, stacks: 2, for: 2}]
  - id: leaping_spark
    name: Leaping Spark
    style: spell
    element: electric
    range: 4
    cooldown: 2
    effects:
      - {do: damage, amount: 8}
      - {do: damage, amount: 4, to: {who: enemies, within: 3, beyond: 0, from: aim, lowest: distance}}
  - id: cyclone
    name: Cyclone
    cost: {money: 9}
    level: 5
    style: spell
    target: hex
    range: 4
    radius: 1
    touches: foes
    cooldown: 3
    effects: [{do: damage, amount: 7}, {do: push, cells: 2, centre: aim}]

  - id: guardian_light
    name: Guardian Light
    style: spell
    element: holy
    target: friend
    range: 4
    spends: nothing
    cooldown: 2
    effects: [{do: heal, amount: 3}, {do: apply, status: shielded, for: 1}]
  - id: resurrection
    name: Resurrection
    cost: {food: 6, money: 6}
    level: 5
    style: spell
    element: holy
    target: self
    if: {who: fallen, within: 4}
    cooldown: 9
    effects: [{do: revive, amount: 14, to: {who: fallen, within: 4, lowest: distance}}]
  - id: brand
    name: Brand
    style: spell
    element: holy
    range: 3
    spends: nothing
    cooldown: 3
    effects: [{do: damage, amount: 2}, {do: apply, status: marked, for: 2}]
  - id: judgement
    name: Judgement
    cost: {money: 10}
    level: 5
    style: spell
    element: holy
    range: 4
    cooldown: 3
    effects: [{do: damage, amount: 11, pierce: true}, {do: silence}]

  - id: death_mark
    name: Death Mark
    element: dark
    range: 4
    spends: nothing
    cooldown: 2
    effects: [{do: apply, status: marked, for: 2}]
  - id: execute
    name: Execute
    cost: {metal: 10}
    level: 5
    cooldown: 3
    effects: [{do: damage, amount: {stat: missing_health, of: target, percent: 50, plus: 4, at_most: 16}}]
  - id: grappling_hook
    name: Grappling Hook
    range: 3
    cooldown: 3
    effects: [{do: damage, amount: 3}, {do: pull, cells: 2}]
  - id: blade_dance
    name: Blade Dance
    cost: {metal: 8}
    level: 5
    target: self
    radius: 1
    touches: foes
    cooldown: 2
    effects: [{do: damage, amount: 7}, {do: refresh, what: moves, to: self}]
