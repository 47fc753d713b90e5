# One for each resource, so that whatever is to spare can help.
preparations:
  - id: village_levy
    name: Call Out the Levy
    flavour: They will come for a hot dinner, and some will stay for the fight.
    cost: {food: 10}
    effects:
      - {do: fortify, militia: 3}
      - {do: stand, card: slingers}

  - id: stakes_and_ditches
    name: Raise Barricades
    flavour: Every cart on its side, and every pole with a point on it.
    cost: {timber: 10}
    in_battle: [barricaded]
    effects:
      - {do: erect, structure: palisade_wall}
      - {do: stand, card: thorn_hedge}

  - id: issued_arms
    name: Hand Out Arms
    flavour: Last week they were ploughshares.
    cost: {metal: 8}
    in_battle: [freshly_armed]
    effects:
      - {do: stand, card: ballista}

  - id: hired_engineers
    name: Hire Engineers
    flavour: They charge by the yard, upwards.
    cost: {money: 18}
    effects:
      - {do: erect, structure: keep_tower}
      - {do: stand, card: catapult}
