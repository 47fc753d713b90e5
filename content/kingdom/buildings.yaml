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
      - {do: erect, structure: palisade_wall}
      - {do: stand, card: thorn_hedge}

  - id: stone_keep
    name: Stone Keep
    flavour: Raiders look at it for a while, and then at each other.
    cost: {timber: 6, metal: 8, money: 12}
    effects:
      - {do: fortify, militia: 5}
      - {do: quarters, units: 3}
      - {do: erect, structure: keep_tower}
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

  - id: water_wheel
    name: Water Wheel
    flavour: The river does the work, and asks for no bread.
    cost: {timber: 12, metal: 2}
    needs: {river: true}
    effects:
      - {do: produce, goods: {food: 1, timber: 1, money: 2}}

  - id: grain_barn
    name: Grain Barn
    flavour: The cats are on the payroll.
    cost: {timber: 10, money: 4}
    after: crop_rotation
    limit: 3
    effects:
      - {do: produce, goods: {food: 1}}
    auras: [{adds: {food: {count: {who: neighbours, building: farmstead}, times: 2}}}]

  - id: lookout_post
    name: Lookout Post
    flavour: Ninety steps up, and always something on the horizon.
    cost: {timber: 7}
    limit: 3
    effects:
      - {do: fortify, militia: 1}
    triggers: [{when: arrival, effects: [{do: reveal, steps: 4}]}]

  - id: drill_yard
    name: Drill Yard
    flavour: Left, right, and again until it stops being funny.
    cost: {timber: 12, metal: 6, money: 10}
    upkeep: {money: 2}
    after: militia_drill
    limit: 2
    effects:
      - {do: quarters, units: 1}
    auras: [{to: realm, adds: {experience: 3}}]

  - id: fairground
    name: Fairground
    flavour: A goose, a greasy pole and a year's worth of gossip.
    cost: {food: 8, timber: 10, money: 6}
    upkeep: {food: 2}
    after: age_of_towns
    effects:
      - {do: cheer, happiness: 4}
    auras: [{adds: {money: {count: {who: neighbours, building: hearth_village}, times: 2}}}]

  # Upgrades

  - id: manor_farm
    name: Manor Farm
    flavour: The same fields, with somebody counting.
    cost: {timber: 12, money: 8}
    upgrades: farmstead
    after: age_of_towns
    effects:
      - {do: produce, goods: {food: 6}}

  - id: timber_yard
    name: Timber Yard
    flavour: Seasoned oak, stacked by the year.
    cost: {metal: 8, money: 12}
    upkeep: {money: 1}
    upgrades: sawmill
    after: age_of_towns
    effects:
      - {do: produce, goods: {timber: 2}, per: woodlands}
      - {do: offer, card: lumber_camp}

  - id: deep_mine
    name: Deep Mine
    flavour: The pumps never stop, and nor does the bill for them.
    cost: {timber: 16, money: 8}
    upkeep: {timber: 1}
    upgrades: iron_mine
    after: stonemasonry
    effects:
      - {do: produce, goods: {metal: 4}}
      - {do: produce, goods: {metal: 1}, per: mountains}
      - {do: offer, card: mine}

  - id: royal_mint
    name: Royal Mint
    flavour: Your face, in every purse.
    cost: {timber: 14, metal: 12}
    upkeep: {metal: 1}
    upgrades: gold_mine
    after: coinage
    effects:
      - {do: produce, goods: {money: 10}}
      - {do: offer, card: mint}

  - id: trade_harbour
    name: Trade Harbour
    flavour: The boats went out for herring and came back with pepper.
    cost: {timber: 18, metal: 4}
    upgrades: fishery
    after: age_of_towns
    effects:
      - {do: produce, goods: {food: 3, money: 3}}

  - id: guild_market
    name: Guild Market
    flavour: Honest weights, at a price.
    cost: {timber: 14, money: 16}
    upgrades: marketplace
    after: coinage
    effects:
      - {do: produce, goods: {money: 5}}
      - {do: trade, rate: 80}
    auras: [{adds: {money: {count: {who: neighbours, building: hearth_village}, times: 3}}}]

  - id: soldiers_quarter
    name: Soldiers' Quarter
    flavour: Four streets, nine taverns and a laundry.
    cost: {timber: 16, money: 8}
    upkeep: {money: 1}
    upgrades: longhouse
    after: age_of_towns
    effects:
      - {do: quarters, units: 4}
      - {do: stand, card: hamlet}

  - id: high_castle
    name: High Castle
    flavour: It has a well, a chapel and nothing to prove.
    cost: {timber: 16, metal: 20, money: 20}
    upkeep: {money: 3}
    upgrades: stone_keep
    after: age_of_crowns
    effects:
      - {do: fortify, militia: 6}
      - {do: quarters, units: 4}
      - {do: shrine}
      - {do: erect, structure: keep_tower}
      - {do: erect, structure: keep_tower}
      - {do: stand, card: ballista}
      - {do: stand, card: catapult}

  - id: minster
    name: Minster
    flavour: Begun by a grandfather, and admired by everybody who did not carry the stones.
    cost: {timber: 18, metal: 6, money: 18}
    upkeep: {money: 2}
    upgrades: chapel
    after: stonemasonry
    effects:
      - {do: train, unit_class: cleric_class}
      - {do: quarters, units: 1}
      - {do: cheer, happiness: 11}

  - id: royal_armoury
    name: Royal Armoury
    flavour: Every blade has a number, and a clerk who misses it.
    cost: {timber: 12, metal: 18, money: 14}
    upkeep: {metal: 1}
    upgrades: smithy
    after: age_of_crowns
    effects:
      - {do: forge, percent: 60}
      - {do: lend, card: iron_sword}
      - {do: offer, card: cannon}
    auras: [{to: realm, adds: {breach: 1}}]

  # Towns

  - id: hearth_village
    name: Village
    flavour: A well, a green and forty opinions.
    cost: {food: 6, timber: 10}
    upkeep: {food: 2}
    town: 1
    plots: 1
    needs: {not: {beside: {building: hearth_village}}}
    effects:
      - {do: produce, goods: {money: 3}}
      - {do: quarters, units: 1}

  - id: charter_town
    name: Town
    flavour: It has a seal now, and stamps everything with it.
    cost: {food: 22, timber: 18, money: 12}
    upkeep: {food: 5}
    town: 2
    plots: 2
    upgrades: hearth_village
    after: age_of_towns
    needs: {who: realm, stat: happiness, at_least: 60}
    effects:
      - {do: produce, goods: {money: 8}}
      - {do: quarters, units: 2}
      - {do: fortify, militia: 1}

  - id: royal_city
    name: City
    flavour: People are born here who have never seen a cow.
    cost: {food: 45, timber: 30, metal: 10, money: 30}
    upkeep: {food: 9}
    town: 3
    plots: 2
    upgrades: charter_town
    after: age_of_crowns
    needs: {who: realm, stat: happiness, at_least: 70}
    effects:
      - {do: produce, goods: {money: 16, metal: 2}}
      - {do: quarters, units: 3}
      - {do: fortify, militia: 2}
      - {do: stand, card: watchtower}
