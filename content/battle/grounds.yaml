grounds:
  - {id: grass, name: Grass, look: grass}
  - {id: scree, name: Scree, look: scree}
  - {id: road, name: Road, letter: r, look: road}
  - {id: water, name: Deep water, letter: "~", look: water, cost: 0, ford: shallows, patch_order: 10}
  - {id: shallows, name: Shallows, letter: s, look: shallows, cost: 2, cover: -1, inland: true, patch_order: 20}
  - {id: hill, name: Hill, letter: h, look: hill, cost: 2, height: 1, screens: 1, patch_order: 30}
  - {id: woods, name: Woods, letter: w, look: woods, cost: 2, cover: 2, screens: 1, patch_order: 40}
  - {id: brush, name: Brush, letter: b, look: brush, cover: 1, patch_size: 2, patch_order: 60}
  - {id: rock, name: Rock, letter: k, look: rock, cost: 0, screens: 2, patch_size: 2, patch_order: 70}

  # For authored fields
  - {id: outside, name: Outside, letter: x, look: none, cost: 0}
  - {id: bridge, name: Bridge, letter: "=", look: bridge}
  - {id: wall, name: Wall, letter: W, look: wall, cost: 0, screens: 1}
  - {id: gate, name: Barred gate, letter: G, look: road, cost: 0, screens: 1}
  - {id: tower, name: Tower, letter: T, look: tower, cost: 2, cover: 2, height: 1, screens: 1}
  - {id: target_mark, name: Marked for a blow, overlay: true}
  - {id: house, name: House, letter: H, look: house, cost: 0, screens: 2}
  - {id: ruin, name: Ruined wall, letter: U, look: ruin, cost: 0, screens: 1}
  - {id: crops, name: Crops, letter: u, look: crops, cover: 1, screens: 1}
  - {id: paving, name: Paving, letter: ",", look: paving}
  - {id: rampart, name: Rampart, letter: R, look: paving, cover: 2}

  # Of the other lands
  - {id: sand, name: Sand, look: sand}
  - {id: dune, name: Dune, look: dune, cost: 2, height: 1, screens: 1, patch_size: 4, patch_order: 30}
  - {id: palms, name: Palms, look: palms, cost: 2, cover: 2, screens: 1, patch_size: 2, patch_order: 40}
  - {id: mud, name: Mud, look: mud}
  - {id: reeds, name: Reeds, look: reeds, cover: 1, screens: 1, patch_order: 60}
  - {id: snow, name: Snow, look: snow}
  - {id: drift, name: Snowdrift, look: drift, cost: 2, cover: 1, patch_order: 60}
  - {id: pines, name: Pines, look: pines, cost: 2, cover: 2, screens: 1, patch_order: 40}
  - {id: ice, name: Ice, letter: I, look: ice, cover: -2, inland: true, patch_size: 5, patch_order: 20}
  - {id: ash, name: Ash, look: ash}
  - {id: cinder_hill, name: Cinder cone, look: cinder_hill, cost: 2, height: 1, screens: 1, patch_size: 2, patch_order: 30}
  - {id: dead_trees, name: Dead trees, look: dead_trees, cover: 1, screens: 1, patch_size: 2, patch_order: 60}

  # Hazards. A walk ends on one, and so may a shove.
  - id: thorns
    name: Thorns
    letter: "*"
    halts: true
    patch_size: 2
    triggers: [{when: enter, if: {not: {has: flying}}, effects: [{do: damage, to: self, amount: 4}]}]
  - id: stakes
    name: Stakes
    letter: "^"
    halts: true
    triggers: [{when: enter, if: {not: {has: flying}}, effects: [{do: damage, to: self, amount: 6}]}]
  - id: quicksand
    name: Quicksand
    letter: q
    cover: -2
    halts: true
    patch_size: 2
    triggers: [{when: enter, if: {not: {has: flying}}, effects: [{do: root, to: self, turns: 1}]}]
  - id: bog
    name: Foul bog
    letter: B
    halts: true
    patch_size: 2
    triggers: [{when: enter, if: {not: {has: flying}}, effects: [{do: poison, to: self, amount: 2, turns: 3}]}]
  - id: lava
    name: Lava
    letter: L
    look: lava
    cost: 0
    pit: true
    patch_order: 10
    triggers:
      - {when: enter, if: {not: {has: flying}}, effects: [{do: damage, to: self, amount: 12, element: fire}]}
      - {when: turn_end, if: {not: {has: flying}}, effects: [{do: damage, to: self, amount: 12, element: fire}]}
  - id: ravine
    name: Ravine
    letter: V
    look: ravine
    cost: 0
    pit: true
    patch_size: 2
    patch_order: 10
    triggers: [{when: enter, if: {not: {has: flying}}, effects: [{do: destroy, to: self}]}]
  - id: flames
    name: Flames
    letter: f
    overlay: true
    halts: true
    triggers: [{when: turn_end, effects: [{do: damage, to: self, amount: 4, element: fire}]}]

  - id: spring
    name: Healing spring
    letter: "+"
    look: shallows
    triggers: [{when: turn_end, effects: [{do: heal, to: self, amount: 3}]}]
  - {id: cache, name: Chest, overlay: true}
