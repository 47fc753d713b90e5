grounds:
  - {id: grass, name: Grass, look: grass}
  - {id: scree, name: Scree, look: scree}
  - {id: road, name: Road, look: road}
  - {id: water, name: Deep water, look: water, cost: 0, ford: shallows, patch_order: 10}
  - {id: shallows, name: Shallows, look: shallows, cost: 2, cover: -1, inland: true, patch_order: 20}
  - {id: hill, name: Hill, look: hill, cost: 2, height: 1, screens: 1, patch_order: 30}
  - {id: woods, name: Woods, look: woods, cost: 2, cover: 2, screens: 1, patch_order: 40}
  - {id: brush, name: Brush, look: brush, cover: 1, patch_size: 2, patch_order: 60}
  - {id: rock, name: Rock, look: rock, cost: 0, screens: 2, patch_size: 2, patch_order: 70}
