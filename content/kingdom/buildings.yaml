buildings:
  - id: farmstead
    name: Farmstead
    flavour: An army marches on what this sends it.
    cost: {timber: 6, money: 3}
    lands: [grasslands, marshes]
    effects:
      - {do: produce, goods: {food: 3}}

  - id: windmill
    name: Windmill
    flavour: The more fields it can see, the faster it turns.
    cost: {timber: 8, money: 6}
    effects:
      - {do: produce, goods: {food: 1}, per: grasslands}
      - {do: offer, card: mill}

  - id: fishery
    name: Fishery
    flavour: The sea does not care what the land is like.
    cost: {timber: 8, money: 4}
    coastal: true
    effects:
      - {do: produce, goods: {food: 2}}

  - id: sawmill
    name: Sawmill
    flavour: Best where the trees stand thickest.
    cost: {timber: 3, metal: 2, money: 8}
    effects:
      - {do: produce, goods: {timber: 1}, per: woodlands}
      - {do: offer, card: lumber_camp}

  - id: iron_mine
    name: Iron Mine
    flavour: Every sword starts in the dark.
    cost: {timber: 8, money: 5}
    lands: [mountains, marshes]
    effects:
      - {do: produce, goods: {metal: 2}}
      - {do: offer, card: mine}

  - id: gold_mine
    name: Gold Mine
    flavour: Mercenaries can smell it from three valleys off.
    cost: {timber: 9, metal: 3}
    lands: [mountains, drylands]
    effects:
      - {do: produce, goods: {money: 5}}
      - {do: offer, card: mint}

  - id: marketplace
    name: Marketplace
    flavour: Somebody always has too much of what you lack.
    cost: {timber: 8, money: 8}
    limit: 2
    effects:
      - {do: produce, goods: {money: 3}}
      - {do: trade, rate: 60}

  - id: longhouse
    name: Longhouse
    flavour: One fire, one roof, and a great deal of snoring.
    cost: {timber: 9, money: 6}
    effects:
      - {do: quarters, units: 2}
      - {do: stand, card: hamlet}

  - id: barracks
    name: Barracks
    flavour: Where farmhands learn which end to hold.
    cost: {timber: 7, metal: 3, money: 5}
    limit: 1
    effects:
      - {do: train, unit_class: knight_class}
      - {do: quarters, units: 1}

  - id: archery_range
    name: Archery Range
    flavour: Do not walk behind the straw men.
    cost: {timber: 8, money: 5}
    limit: 1
    effects:
      - {do: train, unit_class: archer_class}
      - {do: quarters, units: 1}
      - {do: offer, card: longbow_perch}

  - id: mage_tower
    name: Mage Tower
    flavour: Built tall, so that the accidents happen far from the thatch.
    cost: {timber: 6, money: 10}
    limit: 1
    effects:
      - {do: train, unit_class: mage_class}
      - {do: quarters, units: 1}
      - {do: offer, card: storm_spire}
      - {do: lend, card: stone_throw}

  - id: chapel
    name: Chapel
    flavour: A bell for good news and a bench for bad.
    cost: {timber: 6, money: 8}
    limit: 1
    effects:
      - {do: train, unit_class: cleric_class}
      - {do: quarters, units: 1}
      - {do: cheer, happiness: 5}

  - id: thieves_den
    name: Thieves' Den
    flavour: The rent is always paid. Best not to ask whose it was.
    cost: {timber: 5, money: 10}
    limit: 1
    effects:
      - {do: train, unit_class: rogue_class}
      - {do: quarters, units: 1}
      - {do: produce, goods: {money: 1}}

  - id: palisade
    name: Palisade
    flavour: Sharp sticks, and neighbours who mean it.
    cost: {timber: 8, money: 2}
    effects:
      - {do: fortify, militia: 2}
      - {do: stand, card: thorn_hedge}

  - id: stone_keep
    name: Stone Keep
    flavour: Raiders look at it for a while, and then at each other.
    cost: {timber: 6, metal: 8, money: 12}
    effects:
      - {do: fortify, militia: 5}
      - {do: quarters, units: 3}
      - {do: stand, card: ballista}

  - id: wayside_shrine
    name: Wayside Shrine
    flavour: People will hold a wall for days if this is behind it.
    cost: {timber: 6, money: 12}
    effects:
      - {do: shrine}
      - {do: stand, card: watchtower}
      - {do: produce, goods: {money: 1}}

  - id: smithy
    name: Smithy
    flavour: Nothing is scrap to a good smith.
    cost: {timber: 6, metal: 3, money: 10}
    limit: 1
    effects:
      - {do: forge, percent: 35}
      - {do: lend, card: iron_sword}
      - {do: offer, card: cannon}

  - id: infirmary
    name: Infirmary
    flavour: Clean linen wins more wars than it gets songs for.
    cost: {timber: 8, money: 14}
    limit: 2
    effects:
      - {do: heal, percent: 25}
      - {do: lend, card: field_medic}

  - id: tavern
    name: Tavern
    flavour: Swords for hire sit at the back, facing the door.
    cost: {food: 4, timber: 7, money: 6}
    limit: 1
    effects:
      - {do: attract, mercenaries: 4}
      - {do: cheer, happiness: 5}
      - {do: produce, goods: {money: 2}}

  - id: war_hall
    name: War Hall
    flavour: A big table, a bigger map, and room for one more captain.
    cost: {timber: 16, metal: 10, money: 40}
    limit: 2
    effects:
      - {do: command, fighters: 1}
      - {do: quarters, units: 1}
