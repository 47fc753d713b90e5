# What a campaign adds to the deck. Each is a little better than its price, as it had to be won.
duel_cards:
  - id: tame_goblin_cutter
    name: Goblin Cutter
    type: summon
    mana: 1
    tamed: goblin_cutter
    hearts: [red, red]
    energy: 3
    regain: 2
    weapon: {attack: 1}
    flavour: Yours, while the food lasts.

  - id: tame_goblin_bowman
    name: Goblin Bowman
    type: summon
    mana: 2
    tamed: goblin_bowman
    hearts: [red, red]
    energy: 2
    weapon: {range: 3, attack: 1}
    flavour: He aims where you point. Mostly.

  - id: tame_goblin_shaman
    name: Goblin Shaman
    type: summon
    mana: 2
    tamed: goblin_shaman
    hearts: [red, red, red]
    energy: 2
    weapon: {range: 2, attack: 1}
    ability: {name: Mumble, aim: {at: friend, range: 3}, effects: [{do: heal}]}
    flavour: The smoke is part of the cure.

  - id: tame_orc_reaver
    name: Orc Reaver
    type: summon
    mana: 3
    tamed: orc_reaver
    hearts: [red, red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 2, cost: 2}
    flavour: He goes with whoever beat him last.

  - id: tame_timber_wolf
    name: Timber Wolf
    type: summon
    mana: 2
    tamed: timber_wolf
    hearts: [red, red]
    energy: 4
    regain: 2
    weapon: {attack: 2, cost: 2}
    flavour: You are the pack now.

  - id: tame_wild_boar
    name: Wild Boar
    type: summon
    mana: 2
    tamed: wild_boar
    hearts: [red, red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 1}
    triggers: [{when: strike, effects: [{do: push}]}]
    flavour: It knows one direction.

  - id: tame_cave_bear
    name: Cave Bear
    type: summon
    mana: 5
    tamed: cave_bear
    hearts: [red, red, red, red, red, red]
    energy: 2
    weapon: {attack: 2}
    flavour: Woken early, and not pleased.

  - id: tame_giant_spider
    name: Giant Spider
    type: summon
    mana: 3
    tamed: giant_spider
    hearts: [red, red, red, red]
    energy: 2
    weapon: {range: 2, attack: 1}
    triggers: [{when: strike, effects: [{do: web}]}]
    flavour: It has been told which ones not to eat.

  - id: tame_marsh_slime
    name: Marsh Slime
    type: summon
    mana: 1
    tamed: marsh_slime
    hearts: [red, red, red]
    energy: 2
    weapon: {attack: 1}
    triggers: [{when: struck, effects: [{do: drain}]}]
    flavour: Swords come out slowly.

  - id: tame_harpy
    name: Harpy
    type: summon
    mana: 3
    tamed: harpy
    hearts: [red, red, red]
    energy: 4
    regain: 2
    weapon: {attack: 1}
    flight: true
    flavour: She sings, if you can call it that.

  - id: tame_moss_troll
    name: Moss Troll
    type: summon
    mana: 5
    tamed: moss_troll
    hearts: [red, red, red, red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 2, cost: 2}
    triggers: [{when: turn_start, effects: [{do: heal, to: self}]}]
    flavour: It grows back.

  - id: tame_rock_golem
    name: Rock Golem
    type: summon
    mana: 6
    tamed: rock_golem
    hearts: [red, stone, stone, stone, stone]
    energy: 4
    regain: 2
    weapon: {attack: 3, cost: 2}
    flavour: A piece of the mountain, on loan.

  - id: tame_young_drake
    name: Young Drake
    type: summon
    mana: 7
    tamed: young_drake
    hearts: [red, red, red, red, red]
    energy: 3
    regain: 2
    weapon: {range: 2, attack: 3, cost: 2}
    flight: true
    flavour: Not yet house-trained.

  - id: tame_marsh_light
    name: Marsh Light
    type: summon
    mana: 1
    tamed: marsh_light
    hearts: [energy, energy]
    energy: 2
    weapon: {range: 2, attack: 1}
    flight: true
    flavour: For once it leads the right way.

  - id: harvest_home
    name: Harvest Home
    type: spell
    mana: 1
    land: grassland
    effects: [{do: heal, to: hero, hearts: 3}, {do: draw}]
    flavour: Bread from your own fields.

  - id: falling_timber
    name: Falling Timber
    type: spell
    mana: 2
    land: woodland
    aim: {at: enemy, range: 4}
    effects: [{do: hit, power: 2}, {do: web}]
    flavour: Somebody did shout.

  - id: rockslide
    name: Rockslide
    type: spell
    mana: 5
    land: mountain
    aim: {at: enemy, range: 4}
    effects: [{do: hit, power: 2, to: enemies, within: 1}]
    flavour: The mountain sends its regards.

  - id: dust_devil
    name: Dust Devil
    type: spell
    mana: 2
    land: desert
    effects: [{do: turn_away, to: enemies}, {do: blind}]
    flavour: It gets into everything.

  - id: sucking_mud
    name: Sucking Mud
    type: spell
    mana: 2
    land: marsh
    aim: {at: enemy, range: 4}
    effects: [{do: web, to: enemies, within: 1}, {do: draw}]
    flavour: It keeps the boots.

  - id: cold_snap
    name: Cold Snap
    type: spell
    mana: 3
    land: tundra
    effects: [{do: apply, status: frozen, to: {who: enemies, within: 2}}]
    flavour: Even the echo stops.

  - id: cinder_rain
    name: Cinder Rain
    type: spell
    mana: 3
    land: ashland
    aim: {at: enemy, range: 4}
    effects: [{do: apply, status: burning, to: {who: enemies, within: 1, from: target}}]
    flavour: Bring a hat that you do not like.
