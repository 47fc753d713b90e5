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

  # For hand-made fields
  - {id: outside, name: Outside, letter: x, look: none, cost: 0}
  - {id: bridge, name: Bridge, letter: "=", look: bridge}
  - {id: wall, name: Wall, letter: W, look: scree, cost: 0, screens: 1}
  - {id: gate, name: Barred gate, letter: G, look: road, cost: 0, screens: 1}
  - {id: tower, name: Tower, letter: T, look: hill, cost: 2, cover: 2, height: 1, screens: 1}
  - {id: target_mark, name: Marked for a blow, overlay: true}
