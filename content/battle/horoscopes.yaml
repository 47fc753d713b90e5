# A battle draws one for its name and its picture, and then draws its omens. Those written here are for scenarios.
horoscopes:
  - id: the_hunter
    name: The Hunter
    shuffled: true
    omens:
      - {unit_class: archer_class, gives: {range: 1}}
      - {skills: dark, gives: {damage: -2}}
    stars: [{x: 8, y: 80}, {x: 28, y: 25}, {x: 50, y: 45}, {x: 72, y: 12},
            {x: 94, y: 35}, {x: 80, y: 85}, {x: 50, y: 45}]

  - id: the_anvil
    name: The Anvil
    shuffled: true
    omens:
      - {unit_class: knight_class, gives: {guard: 1}}
      - {skills: arrows, gives: {damage: -1}}
    stars: [{x: 8, y: 20}, {x: 90, y: 15}, {x: 66, y: 48}, {x: 76, y: 88},
            {x: 30, y: 88}, {x: 40, y: 48}, {x: 8, y: 20}]

  - id: the_comet
    name: The Comet
    shuffled: true
    omens:
      - {skills: spell, gives: {damage: 2}}
      - {unit_class: mage_class, gives: {health: -3}}
    stars: [{x: 6, y: 15}, {x: 40, y: 42}, {x: 72, y: 66}, {x: 88, y: 55},
            {x: 92, y: 84}, {x: 72, y: 66}, {x: 18, y: 70}]

  - id: the_serpent
    name: The Serpent
    shuffled: true
    omens:
      - {skills: venom, gives: {damage: 3}}
      - {skills: holy, gives: {healing: -3}}
    stars: [{x: 6, y: 75}, {x: 22, y: 30}, {x: 40, y: 72}, {x: 58, y: 28},
            {x: 74, y: 64}, {x: 92, y: 20}]

  - id: the_chalice
    name: The Chalice
    shuffled: true
    omens:
      - {skills: holy, gives: {damage: 1, healing: 3}}
      - {unit_class: rogue_class, gives: {speed: 15}}
    stars: [{x: 22, y: 10}, {x: 34, y: 46}, {x: 50, y: 58}, {x: 50, y: 90},
            {x: 50, y: 58}, {x: 66, y: 46}, {x: 78, y: 10}]

  - id: the_hare
    name: The Hare
    shuffled: true
    omens:
      - {units: all, gives: {move: 1}}
      - {unit_class: knight_class, gives: {guard: -1}}
    stars: [{x: 10, y: 80}, {x: 30, y: 48}, {x: 60, y: 55}, {x: 76, y: 38},
            {x: 62, y: 8}, {x: 76, y: 38}, {x: 92, y: 60}]

  - id: the_tortoise
    name: The Tortoise
    shuffled: true
    omens:
      - {unit_class: cleric_class, gives: {guard: 2}}
      - {units: monsters, gives: {health: 3, speed: 10}}
    stars: [{x: 10, y: 80}, {x: 26, y: 30}, {x: 52, y: 14}, {x: 74, y: 40},
            {x: 94, y: 50}, {x: 76, y: 80}, {x: 10, y: 80}]

  - id: the_wolf_star
    name: The Wolf Star
    shuffled: true
    omens:
      - {units: monsters, gives: {damage: 1}}
      - {unit_class: archer_class, gives: {move: 1}}
      - {skills: holy, gives: {damage: -2}}
    stars: [{x: 8, y: 88}, {x: 30, y: 55}, {x: 52, y: 50}, {x: 62, y: 10},
            {x: 74, y: 36}, {x: 94, y: 46}, {x: 66, y: 82}]

  - id: the_eclipse
    name: The Eclipse
    shuffled: true
    omens:
      - {skills: dark, gives: {damage: 3}}
      - {skills: arrows, gives: {range: -1}}
    stars: [{x: 66, y: 8}, {x: 38, y: 18}, {x: 26, y: 50}, {x: 38, y: 82},
            {x: 66, y: 92}, {x: 50, y: 50}, {x: 66, y: 8}]

  - id: the_torch
    name: The Torch
    shuffled: true
    omens:
      - {skills: fire, gives: {damage: 3}}
      - {skills: frost, gives: {damage: -2}}
      - {unit_class: knight_class, gives: {speed: -10}}
    stars: [{x: 20, y: 92}, {x: 46, y: 56}, {x: 44, y: 24}, {x: 74, y: 8},
            {x: 72, y: 48}, {x: 46, y: 56}]

  - id: the_tempest
    name: The Tempest
    shuffled: true
    omens:
      - {skills: electric, gives: {damage: 2, range: 1}}
      - {skills: frost, gives: {damage: 2}}
      - {skills: fire, gives: {damage: -2}}
    stars: [{x: 72, y: 6}, {x: 34, y: 44}, {x: 64, y: 52}, {x: 24, y: 94}]

  - id: the_mask
    name: The Mask
    shuffled: true
    omens:
      - {unit_class: rogue_class, gives: {damage: 1}}
      - {unit_class: cleric_class, gives: {speed: 15}}
    stars: [{x: 8, y: 25}, {x: 30, y: 78}, {x: 50, y: 52}, {x: 70, y: 78},
            {x: 92, y: 25}, {x: 50, y: 32}, {x: 8, y: 25}]
