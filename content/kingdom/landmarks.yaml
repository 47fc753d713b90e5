landmarks:
  - id: high_pass
    name: High Pass
    flavour: One road over the range, and everybody has to use it.
    crossing: true
    battlefield: high_pass
    guards: 110
    effects:
      - {do: produce, goods: {money: 2}}
      - {do: fortify, militia: 2}

  - id: sunken_temple
    name: Sunken Temple
    flavour: The bells still ring at low water.
    lands: [marshes, woodlands, grasslands]
    battlefield: old_ruins
    reward: [{do: gain, goods: {money: 25}}]
    effects:
      - {do: shrine}
      - {do: cheer, happiness: 4}

  - id: wyrm_hoard
    name: Wyrm's Hoard
    flavour: The wyrm is long dead. Its heirs are not.
    lands: [mountains, drylands]
    guards: 150
    reward: [{do: gain, goods: {money: 60, metal: 20}}]

  - id: hot_spring
    name: Hot Spring
    flavour: It tastes of old nails, and it works.
    guards: 120
    reward: [{do: mend, percent: 100}]
    effects:
      - {do: heal, percent: 20}

  - id: ring_of_stones
    name: Ring of Stones
    flavour: Count them twice and you get two answers.
    lands: [grasslands, drylands]
    reward: [{do: apply, status: good_times, to: realm}]
    effects:
      - {do: cheer, happiness: 3}

  - id: hermits_tower
    name: Hermit's Tower
    flavour: He has drawn every road, so as to avoid them all.
    guards: 120
    reward: [{do: reveal, steps: 5}]
    effects:
      - {do: train, unit_class: mage_class}
      - {do: quarters, units: 1}

  - id: free_company
    name: Free Company's Camp
    flavour: They respect anybody who can get past the pickets.
    reward: [{do: volunteer, unit_class: rogue_class, strength: 70}]
    effects:
      - {do: quarters, units: 2}
      - {do: attract, mercenaries: 2}

  - id: silver_lode
    name: Silver Lode
    flavour: A goat found it, and was not thanked.
    lands: [mountains, drylands]
    effects:
      - {do: produce, goods: {money: 4, metal: 1}}

  - id: great_oak
    name: Great Oak
    flavour: It drops a boat's worth of timber in every gale.
    lands: [woodlands]
    reward: [{do: gain, goods: {timber: 25}}]
    effects:
      - {do: produce, goods: {timber: 3}}

  - id: tourney_field
    name: Tourney Field
    flavour: A champion has held it for nine summers, and would like a rest.
    lands: [grasslands, drylands, woodlands]
    weight: 40
    champion: 70
    reward: [{do: gain, goods: {money: 30}}, {do: mood, happiness: 15}]
    effects:
      - {do: train, unit_class: knight_class}
      - {do: quarters, units: 1}
      - {do: produce, goods: {money: 2}}
