siege_cards:
  - id: banner
    name: Banner
    type: influence
    flavour: Ours, as far as it can be seen.
    weight: 20
    cost: {timber: 1, food: 1}
    influence: 4.5

  - id: boundary_stone
    name: Boundary Stone
    type: influence
    flavour: Moved a little every night.
    weight: 7
    influence: 3.5

  - id: signal_fire
    name: Signal Fire
    type: influence
    flavour: Even the keep can see it.
    cost: {timber: 4, money: 1}
    weight: 14
    first_day: 3
    influence: 6.5

  - id: royal_charter
    name: Royal Charter
    type: influence
    flavour: The small print is very generous.
    cost: {money: 3}
    weight: 5
    first_day: 3
    influence: 3
    everywhere: true

  - id: lost_hoard
    name: Lost Hoard
    type: pillage
    flavour: Lost on purpose.
    weight: 7
    first_day: 2
    treasure: {money: 1}
    enough_for: 15
    xp: 1
    effects: [{do: strengthen, armour: [{types: [normal], pieces: 2}]}]

  - id: granary
    name: Granary
    type: pillage
    flavour: An army marches on your stomach.
    weight: 6
    first_day: 2
    treasure: {food: 1}
    enough_for: 15
    xp: 1
    effects: [{do: strengthen, armour: [{types: [melts], pieces: 2}]}]

  - id: timber_wagon
    name: Timber Wagon
    type: pillage
    flavour: They run when they think they have got away with it.
    weight: 6
    treasure: {timber: 1}
    enough_for: 15
    xp: 1
    effects: [{do: strengthen, speed: 25}]

  - id: old_armoury
    name: Old Armoury
    type: pillage
    flavour: They try it on, you melt it down.
    weight: 6
    first_day: 3
    treasure: {metal: 1}
    enough_for: 15
    xp: 1
    effects: [{do: strengthen, armour: [{types: [metal], pieces: 2}]}]

  - id: reliquary
    name: Reliquary
    type: pillage
    flavour: The saint is not fussy about who carries him.
    weight: 4
    first_day: 6
    treasure: {money: 2}
    enough_for: 15
    xp: 3
    effects: [{do: strengthen, armour: [{types: [blessed]}]}]

  - id: goblin_den
    name: Goblin Den
    type: enemy_building
    flavour: Target practice, delivered daily.
    weight: 5
    enemy: goblin
    count: 6

  - id: wolf_lair
    name: Wolf Lair
    type: enemy_building
    flavour: Keep it well away from the shrine.
    weight: 4
    first_day: 3
    enemy: wolf
    count: 6
    xp: 3

  - id: crypt
    name: Crypt
    type: enemy_building
    flavour: The tenants get up early.
    weight: 4
    first_day: 5
    enemy: skeleton
    count: 6
    xp: 5

  - id: war_camp
    name: War Camp
    type: enemy_building
    flavour: There is much to be learnt from an orc.
    weight: 4
    first_day: 8
    enemy: orc_brute
    count: 4
    xp: 14

  - id: fork
    name: Fork
    type: crossroads
    flavour: Goblins can argue over a signpost for ages.
    cost: {timber: 1}
    weight: 5
    first_day: 2
    effects: [{do: slow, percent: 40, seconds: 4}]

  - id: three_ways
    name: Three Ways
    type: crossroads
    flavour: All three arms say "shrine".
    cost: {timber: 3}
    weight: 3
    first_day: 5
    branches: 2
    effects: [{do: slow, percent: 50, seconds: 6}]

  - id: toll_gate
    name: Toll Gate
    type: crossroads
    flavour: Evil, but law-abiding.
    cost: {timber: 4, metal: 2}
    weight: 3
    first_day: 4
    span: 8
    effects: [{do: gain, resources: {money: 1}, if: {chance: 20}}]
