lands:
  - id: grasslands
    name: Grasslands
    letter: g
    flavour: Deep soil, and nothing to hide behind.
    yields: {food: 4}
    terrain: grassland
    weight: 32
    endings: [field, mead, lea, down, acre, green, vale, ham]
    siege_card: wheat_field

  - id: woodlands
    name: Woodlands
    letter: w
    flavour: Good beams, and things that watch you cut them.
    yields: {food: 1, timber: 2}
    terrain: woodland
    weight: 28
    endings: [wood, holt, shaw, grove, hurst, glade, weald]
    siege_card: grove

  - id: mountains
    name: Mountains
    letter: m
    flavour: Nothing grows here but the price of iron.
    yields: {metal: 2}
    terrain: mountain
    rugged: true
    sight: 1
    weight: 20
    endings: [peak, crag, tor, fell, horn, ridge, scar]
    siege_card: iron_vein

  - id: drylands
    name: Drylands
    letter: d
    flavour: Salt, caravans and old coins in the dust.
    yields: {money: 3}
    terrain: desert
    weight: 11
    endings: [dust, waste, heath, flat, sand, barrow]
    siege_card: gold_seam

  - id: marshes
    name: Marshes
    letter: s
    flavour: Eels, reeds and bog iron. A little of everything, all of it wet.
    yields: {food: 1, timber: 1, metal: 1}
    terrain: marsh
    weight: 9
    endings: [fen, mire, mere, moss, marsh, carr]
    siege_card: tar_pit

  - id: frostlands
    name: Frostlands
    letter: t
    flavour: Furs, firs and a summer that is said to have happened once.
    yields: {timber: 1, money: 1}
    terrain: tundra
    weight: 6
    endings: [rime, drift, frost, holme, garth, ness]

  - id: ashlands
    name: Ashlands
    letter: a
    flavour: The ore comes out of the ground already warm.
    yields: {metal: 1, money: 2}
    terrain: ashland
    weight: 5
    endings: [cinder, scorch, vent, slag, reek, burn]
