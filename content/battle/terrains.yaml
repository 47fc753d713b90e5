terrains:
  - id: grassland
    name: Grassland
    flavour: Open ground and long views.
    patches: {brush: 8, woods: 5, hill: 6, shallows: 8, water: 4, rock: 2}
    road: true
    structures: [crate_stack, blast_keg]

  - id: woodland
    name: Woodland
    flavour: Cover everywhere, and no clear shot.
    floor: loam
    ground: grass
    patches: {woods: 22, brush: 10, shallows: 4, hill: 2, rock: 2}
    road: true

  - id: mountain
    name: Mountain
    flavour: Heights to take and passes to hold.
    floor: scree
    patches: {hill: 22, rock: 12, woods: 4, brush: 4}
    structures: [blast_keg]

  - id: desert
    name: Desert
    flavour: Dunes to shoot from, and sand that does not let go.
    floor: sand
    patches: {dune: 16, thorns: 5, quicksand: 5, rock: 4, palms: 3}
    swaps: {hill: dune, woods: palms, bog: quicksand, crops: sand}
    structures: [crate_stack, blast_keg]

  - id: marsh
    name: Marsh
    flavour: Reeds that hide, water that slows, and worse than water.
    floor: mud
    patches: {reeds: 16, shallows: 14, water: 6, bog: 6, woods: 3}
    swaps: {brush: reeds, thorns: bog}

  - id: tundra
    name: Tundra
    flavour: Whoever stands on the ice has nothing to stand behind.
    floor: snow
    patches: {ice: 14, drift: 12, pines: 9, hill: 5, rock: 3}
    swaps: {woods: pines, brush: drift, shallows: ice, crops: drift}
    structures: [ice_pillar]

  - id: ashland
    name: Ashland
    flavour: One good shove is worth three swords.
    floor: ash
    patches: {lava: 10, cinder_hill: 9, dead_trees: 8, rock: 4}
    swaps: {hill: cinder_hill, woods: dead_trees, brush: dead_trees, water: lava, ravine: lava, shallows: ash, crops: dead_trees}
    structures: [blast_keg]
