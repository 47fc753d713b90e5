unlocks:
  # The Age of Settlement

  - id: crop_rotation
    name: Crop Rotation
    flavour: Barley, beans, and a year off.
    cost: {food: 6, timber: 8, money: 4}
    auras: [{scales: {food: 115}}]

  - id: pathfinders
    name: Pathfinders
    flavour: They come back thin, and full of news.
    cost: {food: 10, money: 4}
    reward: [{do: reveal, steps: 5}]
    auras: [{scales: {loot: 130}}]

  - id: militia_drill
    name: Militia Drill
    flavour: Every seventh day, rain or not.
    cost: {food: 10, timber: 8}
    effects: [{do: quarters, units: 1}]

  - id: whetstones
    name: Whetstones
    flavour: It turns out that the edge matters.
    cost: {metal: 16, money: 10}
    in_battle: [whetted]

  - id: tithe_barns
    name: Tithes
    flavour: One sheaf in ten, and a second in a bad year.
    cost: {food: 8, timber: 10}
    after: [crop_rotation]
    effects: [{do: produce, goods: {money: 1}}]
    ability:
      name: Raise a levy
      cooldown: 3
      effects: [{do: gain, goods: {money: {count: tiles, times: 2}}}, {do: mood, happiness: -25}]

  # The Age of Towns

  - id: age_of_towns
    name: Age of Towns
    flavour: Somebody has written the laws down, and now there are lawyers.
    cost: {timber: 10, money: 14}
    begins_age: true
    tiles: 5
    needs: {building: hearth_village}
    reward: [{do: apply, status: good_times, to: realm}]
    auras: [{to: tiles, adds: {militia: 1}}]

  - id: stonemasonry
    name: Stonemasonry
    flavour: Slower than timber, and it does not burn.
    cost: {timber: 16, metal: 10}
    after: [age_of_towns]
    auras: [{scales: {cost: 85}, if: {by: building}}]

  - id: coinage
    name: Coinage
    flavour: Easier to carry than a pig.
    cost: {metal: 14, money: 14}
    after: [age_of_towns]
    auras: [{scales: {money: 115}}]

  - id: herb_lore
    name: Herb Lore
    flavour: Yarrow for the cut, and willow for the complaining.
    cost: {food: 20, money: 8}
    after: [age_of_towns]
    effects: [{do: heal, percent: 20}]

  - id: mail_coats
    name: Mail Coats
    flavour: Twenty thousand rings, each closed by hand.
    cost: {metal: 30, money: 16}
    after: [age_of_towns, whetstones]
    in_battle: [mail_clad]

  - id: free_charters
    name: Free Charters
    flavour: A year and a day in town, and nobody owns you.
    cost: {timber: 12, money: 18}
    after: [age_of_towns]
    excludes: [serf_levies]
    effects: [{do: cheer, happiness: 4}]
    auras: [{adds: {money: {count: {who: tiles, building: hearth_village}}}}]

  - id: serf_levies
    name: Serf Levies
    flavour: Three days for the lord, three for the family, and one for grumbling.
    cost: {food: 20, metal: 8}
    after: [age_of_towns]
    auras: [{scales: {timber: 130, metal: 130}, adds: {cheer: -3}}]

  - id: standing_army
    name: Standing Army
    flavour: They no longer go home for the harvest. They eat it here.
    cost: {food: 30, metal: 12, money: 20}
    upkeep: {food: 3}
    after: [age_of_towns, militia_drill]
    effects: [{do: command, fighters: 1}, {do: quarters, units: 1}]

  # The Age of Crowns

  - id: age_of_crowns
    name: Age of Crowns
    flavour: It is heavier than it looks, and everybody wants to try it on.
    cost: {timber: 20, metal: 15, money: 40}
    begins_age: true
    after: [age_of_towns]
    tiles: 10
    needs: {building: charter_town}
    reward: [{do: apply, status: good_times, to: realm}]
    auras: [{adds: {sweep: 1}}, {adds: {experience: 5}}, {to: tiles, adds: {militia: 1}}]

  - id: siegecraft
    name: Siegecraft
    flavour: Any wall is a door, given a big enough key.
    cost: {timber: 40, metal: 15}
    after: [age_of_crowns, stonemasonry]
    auras: [{adds: {breach: 3}}]

  - id: steel_edges
    name: Steel Edges
    flavour: The smith will not say what he quenches them in.
    cost: {metal: 45, money: 25}
    after: [age_of_crowns, whetstones]
    in_battle: [steel_edged]

  - id: royal_roads
    name: Royal Roads
    flavour: The far provinces can now complain within the week.
    cost: {timber: 45, money: 20}
    after: [age_of_crowns]
    auras: [{scales: {strain: 70}}]

  - id: code_of_chivalry
    name: Code of Chivalry
    flavour: Mostly about who may sit where.
    cost: {food: 30, metal: 30, money: 25}
    after: [age_of_crowns]
    excludes: [hired_lances]
    in_battle: [oath_bound]

  - id: hired_lances
    name: Hired Lances
    flavour: Loyal until the end of the month.
    cost: {food: 20, money: 50}
    upkeep: {money: 4}
    after: [age_of_crowns, coinage]
    effects: [{do: command, fighters: 1}, {do: quarters, units: 2}, {do: attract, mercenaries: 2}]

  - id: heralds
    name: Heralds
    flavour: The same threats, in better clothes.
    cost: {food: 15, money: 25}
    after: [age_of_crowns]
    reward: [{do: regard, to: rivals, change: 30}]
    auras: [{scales: {cost: 50}, if: {by: truce}}]

  - id: cartography
    name: Cartography
    flavour: The dragons have been moved further out.
    cost: {timber: 20, money: 20}
    after: [age_of_crowns, pathfinders]
    reward: [{do: reveal, steps: 20}]
    effects: [{do: produce, goods: {money: 4}}]

  # The Age of Empire

  - id: age_of_empire
    name: Age of Empire
    flavour: The map has run out of other colours.
    cost: {food: 30, timber: 35, metal: 25, money: 90}
    begins_age: true
    after: [age_of_crowns]
    tiles: 16
    needs: {building: royal_city}
    reward: [{do: apply, status: good_times, to: realm}]
    effects: [{do: command, fighters: 1}, {do: quarters, units: 2}]
    auras: [{adds: {experience: 5}}]

  - id: imperial_writ
    name: Imperial Writ
    flavour: Whole valleys surrender to a letter.
    cost: {timber: 50, money: 70}
    after: [age_of_empire]
    auras: [{adds: {sweep: 1}}]

  - id: old_guard
    name: The Old Guard
    flavour: They remember when all this was one field.
    cost: {food: 60, metal: 50, money: 40}
    after: [age_of_empire]
    in_battle: [long_served]

  - id: great_games
    name: Great Games
    flavour: Bread first, and then the chariots.
    cost: {food: 120}
    after: [age_of_empire]
    dearer: 20
    effects: [{do: cheer, happiness: 4}]

  - id: border_works
    name: Border Works
    flavour: A ditch from sea to sea.
    cost: {timber: 120}
    after: [age_of_empire]
    dearer: 20
    auras: [{scales: {raid_strength: 92}}]

  - id: masterwork_arms
    name: Masters at Arms
    flavour: They wear out a cartload of practice swords a week.
    cost: {metal: 100}
    after: [age_of_empire]
    dearer: 20
    auras: [{adds: {experience: 2}}]

  - id: royal_monuments
    name: Royal Monuments
    flavour: One in every square, in case anybody forgets.
    cost: {money: 140}
    after: [age_of_empire]
    dearer: 20
    auras: [{scales: {strain: 92}}]

  # What a fallen realm leaves to its conqueror

  - {id: iron_legacy, name: The Iron Forges, cost: {}, effects: [{do: produce, goods: {metal: 5}}, {do: forge, percent: 35}]}
  - {id: ashen_legacy, name: The Grey Ledgers, cost: {}, auras: [{scales: {loot: 150}}]}
  - {id: greenwood_legacy, name: The Old Groves, cost: {}, effects: [{do: produce, goods: {food: 4, timber: 5}}]}
  - {id: star_legacy, name: The Star Charts, cost: {}, in_battle: [star_warded]}
  - {id: spindle_legacy, name: The Counting Houses, cost: {}, effects: [{do: produce, goods: {money: 5}}, {do: trade, rate: 80}]}
  - {id: tide_legacy, name: The Long Ships, cost: {}, effects: [{do: quarters, units: 2}, {do: produce, goods: {food: 5}}]}
  - {id: saffron_legacy, name: The Spice Road, cost: {}, auras: [{scales: {money: 120}}]}
  - {id: lantern_legacy, name: The Holy Lantern, cost: {}, effects: [{do: cheer, happiness: 6}, {do: heal, percent: 10}]}
