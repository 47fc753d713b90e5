terrains:
  - id: grassland
    name: Grassland
    flavour: Open ground and long views.
    patches: {brush: 8, woods: 5, hill: 6, shallows: 8, water: 4, rock: 2}
    road: true

  - id: woodland
    name: Woodland
    flavour: Cover everywhere, and no clear shot.
    patches: {woods: 22, brush: 10, shallows: 4, hill: 2, rock: 2}
    road: true

  - id: mountain
    name: Mountain
    flavour: Heights to take and passes to hold.
    floor: scree
    patches: {hill: 22, rock: 12, woods: 4, brush: 4}
