buildings:
  - id: hanging_orchards
    name: The Hanging Orchards
    flavour: Seven terraces of pears, and one very tired gardener.
    cost: {food: 20, timber: 40}
    rounds: 4
    unique: true
    effects:
      - {do: produce, goods: {food: 8}}
      - {do: cheer, happiness: 5}

  - id: great_pharos
    name: The Great Pharos
    flavour: Sailors steer by it, and pay for the privilege.
    cost: {timber: 45, metal: 20}
    rounds: 4
    unique: true
    coastal: true
    after: age_of_towns
    effects:
      - {do: produce, goods: {money: 10}}
    triggers: [{when: arrival, effects: [{do: reveal, steps: 8}]}]

  - id: endless_library
    name: The Endless Library
    flavour: The catalogue has a catalogue.
    cost: {timber: 45, money: 25}
    rounds: 4
    unique: true
    after: age_of_towns
    auras: [{to: realm, scales: {cost: 70}, if: {by: unlock}}]

  - id: hall_of_heroes
    name: The Hall of Heroes
    flavour: There is one empty plinth, and every recruit has measured it.
    cost: {timber: 40, metal: 30, money: 20}
    rounds: 5
    unique: true
    after: age_of_towns
    effects:
      - {do: command, fighters: 1}
      - {do: quarters, units: 2}
    auras: [{to: realm, adds: {experience: 3}}]

  - id: adamant_wall
    name: The Adamant Wall
    flavour: Armies have been known to walk its length and go home.
    cost: {timber: 50, metal: 45}
    rounds: 5
    unique: true
    after: age_of_crowns
    effects:
      - {do: fortify, militia: 4}
      - {do: erect, structure: keep_tower}
      - {do: stand, card: ballista}
      - {do: stand, card: cannon}
    auras: [{to: realm, scales: {raid_strength: 80}}]

  - id: sun_colossus
    name: The Sun Colossus
    flavour: It is meant to be you. The sculptor was being kind.
    cost: {timber: 40, metal: 60, money: 40}
    rounds: 5
    unique: true
    after: age_of_crowns
    effects:
      - {do: cheer, happiness: 12}
    auras: [{to: realm, scales: {output: 115}}]
