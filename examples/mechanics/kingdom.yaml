resources:
  - {id: lore, name: Lore, about: Buys technologies.}
  - {id: renown, name: Renown, about: Buys policies., limit: 500}

tags:
  - {id: ore, name: ore-bearing}
  - {id: wonder, name: wonder, plural: wonders}
  - {id: policy, name: policy, plural: policies}

lands:
  - {id: copper_hills, name: Copper Hills, yields: {metal: 1, money: 1}, terrain: mountain, weight: 6, tags: [ore]}

kingdom_statuses:
  - {id: golden_age, name: Golden Age, lasts: 3, scales: {output: 150}}
  - {id: truce, name: Truce, lasts: 5, forbids: [raid, be_attacked]}
  - id: blight
    name: Blight
    harmful: true
    lasts: 3
    scales: {food: 0}
    triggers: [{when: expired, effects: [{do: apply, status: blight, to: {who: neighbours, owner: own, random: true}, if: {chance: 50}}]}]
  - {id: veteran, name: Veteran, stacking: add, max_stacks: 3, adds: {healing: {base: stacks, times: 10}}}
  - {id: unrest, name: Unrest, harmful: true, lasts: 2, forbids: [produce, build]}

buildings:
  - id: river_mill
    name: River Mill
    cost: {timber: 10}
    upkeep: {money: 2}
    needs: {river: true}
    effects: [{do: produce, goods: {food: 2, timber: 1}}]

  - id: terraced_orchard
    name: Terraced Orchard
    cost: {timber: 20, money: 20}
    unique: true
    tags: [wonder]
    effects: [{do: produce, goods: {food: 6, renown: 1}}]

  - id: assay_office
    name: Assay Office
    cost: {timber: 10}
    needs: {beside: {tag: ore}}
    auras: [{adds: {money: {count: {who: neighbours, tag: ore}, times: 2}}}]

  - id: bark_lodge
    name: Bark Lodge
    cost: {timber: 10}
    upkeep: {money: 1}
    needs: {realm: greenwood_pact}
    effects: [{do: produce, goods: {timber: 2}}]
    auras: [{adds: {timber: {count: {who: neighbours, land: woodlands}}}}]

  - id: scriptorium
    name: Scriptorium
    cost: {timber: 8}
    effects: [{do: produce, goods: {lore: 4}}]

  - id: star_tower
    name: Star Tower
    cost: {timber: 10, lore: 10}
    needs: {building: scriptorium, beside: {land: mountains}}
    auras: [{to: tile, scales: {lore: 150}}]

  - id: red_citadel
    name: Red Citadel
    cost: {timber: 20, metal: 20}
    unique: true
    tags: [wonder]
    effects: [{do: fortify, militia: 4}, {do: produce, goods: {renown: 2}}]
    auras: [{to: buildings, scales: {militia: 125}}]

  - id: iron_spire
    name: Iron Spire
    cost: {metal: 30}
    unique: true
    tags: [wonder]
    effects: [{do: cheer, happiness: 5}, {do: produce, goods: {renown: 1}}]
    auras: [{to: realm, adds: {cheer: {count: {who: unlocks, tag: policy}, per: 2}}}]

  - id: academy
    name: Academy
    cost: {timber: 12, money: 12}
    upgrades: scriptorium
    needs: {unlocked: age_of_letters}
    effects: [{do: produce, goods: {lore: 9}}]

  - id: exchequer
    name: Exchequer
    cost: {timber: 10}
    limit: 1
    triggers: [{when: round_start, effects: [{do: gain, goods: {money: {stat: stored_money, of: realm, percent: 5, at_most: 10}}}]}]

  - id: aqueduct
    name: Aqueduct
    cost: {timber: 10}
    auras: [{to: {who: buildings, is: farmstead, within: 1}, adds: {food: 2}}]

  - id: border_stone
    name: Border Stone
    cost: {renown: 20}
    triggers: [{when: arrival, effects: [{do: convert, to: {who: neighbours, owner: wild}}]}]

  - id: beacon
    name: Beacon
    cost: {timber: 5}
    triggers:
      - when: attacked
        if: {who: target, within: 1}
        effects: [{do: call_off, to: target}, {do: destroy, to: self}]

  - id: masons_yard
    name: Masons' Yard
    cost: {timber: 5}
    limit: 1
    auras: [{to: realm, scales: {cost: 75}, if: {by: wonder}}]

  - id: harbour_light
    name: Harbour Light
    cost: {timber: 10}
    coastal: true
    auras: [{adds: {money: {stat: sea, of: tile, times: 2}}}]

  - id: clearing_fire
    name: Clearing Fire
    cost: {}
    lands: [woodlands]
    triggers:
      - when: arrival
        effects: [{do: terraform, to: tile, land: grasslands}, {do: gain, goods: {timber: 15}}, {do: destroy, to: self}]

  - id: slag_works
    name: Slag Works
    cost: {timber: 10}
    auras: [{adds: {metal: 4, food: -2}}]

  - id: press_house
    name: Press House
    cost: {timber: 5}
    ability:
      name: Forced Labour
      cooldown: 4
      effects: [{do: gain, goods: {timber: 20}}, {do: apply, status: unrest, to: tile}]

  - id: tiltyard
    name: Tiltyard
    cost: {timber: 10}
    limit: 1
    triggers: [{when: recruit, effects: [{do: teach, skill: cleave}]}]

  - id: sky_ladder
    name: Sky Ladder
    cost: {metal: 90, lore: 90}
    unique: true
    tags: [wonder]
    needs: {unlocked: age_of_letters}
    triggers: [{when: round_start, every: 5, effects: [{do: win}]}]

unlocks:
  - id: tithes
    name: Tithes
    cost: {renown: 10}
    tags: [policy]
    auras: [{adds: {money: {count: tiles, per: 2}}}]
  - id: war_chest
    name: War Chest
    cost: {renown: 10}
    tags: [policy]
    triggers: [{when: conquest, effects: [{do: gain, goods: {money: {base: that_much, times: 5}}}]}]
  - id: field_manual
    name: Field Manual
    cost: {lore: 15}
    effects: [{do: command, fighters: 1}]
    triggers: [{when: fought, of: units, if: {by: victory}, effects: [{do: apply, status: veteran, to: subject}]}]
  - id: age_of_letters
    name: Age of Letters
    cost: {lore: 30}
    after: [field_manual]
    needs: {count: tiles, at_least: 2}
    reward: [{do: apply, status: golden_age, to: realm}]

rivals:
  - id: salt_horde
    name: The Salt Horde
    hero: warrior
    raid: goblin_mob
    founders: [archer_class, archer_class, rogue_class]
    auras: [{scales: {loot: 200}}]
    triggers: [{when: conquest, effects: [{do: apply, status: unrest}]}]

roles:
  - {id: paid_scholars, name: Paid scholars, classes: [mage_class], upkeep: {lore: 1}}

events:
  - id: tribute_demanded
    name: Tribute Is Demanded
    first_round: 8
    about: rivals
    choices:
      - name: Pay
        effects:
          - {do: lose, goods: {money: {count: tiles, times: 5}}}
          - {do: gain, to: target, goods: {money: last}}
          - {do: apply, status: truce}
      - name: Refuse
        effects: [{do: event, event: envoy_returns, after: 2, about: target}]
  - id: envoy_returns
    name: The Envoy Returns
    weight: 0
    about: rivals
    effects: [{do: provoke, raid: orc_warband}]
  - id: spotted_leaves
    name: Spotted Leaves
    first_round: 6
    about: {who: tiles, building: farmstead}
    effects: [{do: apply, status: blight}]

examples:
  - name: The River Mill stands only on a river, and has upkeep
    rule: kingdom
    given: {tiles: {wet: {river: true}, dry: {}}}
    when: [{build: river_mill, at: dry, refused: true}, {build: river_mill, at: wet}, {end_round: 1}]
    then: {tiles: {wet: {yields: {food: 6, timber: 1}}}, you: {income: {money: 1}, stores: {money: 101}}}
  - name: Upkeep that cannot be paid costs happiness
    rule: kingdom
    given: {you: {stores: {money: 0}}, tiles: {a: {buildings: [river_mill]}, b: {buildings: [river_mill]}}}
    when: [{end_round: 1}]
    then: {you: {happiness: 90, stores: {money: 0}}}
  - name: The world has one Terraced Orchard
    rule: kingdom
    given: {tiles: {field: {}}}
    when: [{build: terraced_orchard, at: field}, {build: terraced_orchard, refused: true}, {end_round: 1}]
    then: {tiles: {field: {yields: {food: 10, renown: 1}}}, you: {stores: {renown: 101}}}
  - name: A rival's Terraced Orchard is the only one
    rule: kingdom
    given: {tiles: {rival_capital: {buildings: [terraced_orchard]}}}
    when: [{build: terraced_orchard, refused: true}]
  - name: The Assay Office needs ore beside it, and gains for each
    rule: kingdom
    given:
      tiles: {site: {}, a: {land: copper_hills, beside: site}, b: {land: copper_hills, beside: site, owner: wild}}
    when: [{build: assay_office, refused: true}, {build: assay_office, at: site}]
    then: {tiles: {site: {yields: {money: 4}}}}
  - name: The Bark Lodge is the Greenwood Pact's, and gains from woods
    rule: kingdom
    given:
      you: {realm: greenwood_pact}
      tiles: {site: {}, a: {land: woodlands, beside: site}, b: {land: woodlands, beside: site}}
    when: [{build: bark_lodge, at: site}]
    then: {tiles: {site: {yields: {timber: 4}}}, you: {stats: {upkeep: 1}}}
  - name: No other realm builds a Bark Lodge
    rule: kingdom
    given: {you: {realm: iron_march}}
    when: [{build: bark_lodge, refused: true}]
  - name: The Star Tower needs a Scriptorium and a mountain, and adds half again
    rule: kingdom
    given:
      tiles: {peak: {land: mountains, beside: capital}, fort: {seat: true, buildings: [scriptorium]}}
    when:
      - {build: star_tower, refused: true}
      - {build: star_tower, at: fort, refused: true}
      - {build: scriptorium}
      - {build: star_tower}
    then: {tiles: {capital: {yields: {lore: 6}}, fort: {yields: {lore: 4}}}, you: {income: {lore: 10}}}
  - name: The Red Citadel defends its tile, and every defence is a quarter better
    rule: kingdom
    given: {tiles: {site: {}, wall: {buildings: [stone_keep]}}}
    when: [{build: red_citadel, at: site}, {build: red_citadel, refused: true}]
    then: {tiles: {site: {stats: {militia: 6}, yields: {renown: 2}}, wall: {stats: {militia: 7}}}}
  - name: The Iron Spire cheers more for every two policies
    rule: kingdom
    given: {you: {happiness: 50}}
    when: [{build: iron_spire}, {unlock: tithes}, {unlock: field_manual}, {unlock: war_chest}, {end_round: 1}]
    then: {you: {happiness: 66, stats: {cheer: 6}}}
  - name: An age opens an upgrade, and begins with three golden rounds
    rule: kingdom
    given: {tiles: {site: {buildings: [scriptorium]}}}
    when:
      - {build: academy, at: site, refused: true}
      - {unlock: age_of_letters, refused: true}
      - {unlock: field_manual}
      - {unlock: age_of_letters}
      - {build: academy, at: site}
      - {end_round: 4}
    then:
      tiles: {site: {buildings: [academy]}}
      you: {stores: {lore: 103}, statuses: {golden_age: 0}, stats: {fighters: 6}}
  - name: The Exchequer pays interest
    rule: kingdom
    when: [{build: exchequer}, {end_round: 1}]
    then: {you: {stores: {money: 108}}}
  - name: The Aqueduct waters the farms around it
    rule: kingdom
    given: {tiles: {near: {beside: capital, buildings: [farmstead]}, far: {buildings: [farmstead]}}}
    when: [{build: aqueduct}]
    then: {tiles: {near: {yields: {food: 9}}, far: {yields: {food: 7}}}}
  - name: The Border Stone annexes the wild around it
    rule: kingdom
    given: {tiles: {theirs: {beside: capital, owner: rival}}}
    when: [{build: border_stone}]
    then: {you: {tiles: 6}, tiles: {theirs: {owner: rival}}}
  - name: The Beacon burns to turn a raid away
    rule: kingdom
    given: {tiles: {hill: {beside: capital, buildings: [beacon]}}, raids: [{raid: goblin_mob}]}
    when: [{end_round: 1}]
    then: {raids: [], round: 2, tiles: {hill: {buildings: []}}}
  - name: The Masons' Yard makes only wonders cheaper
    rule: kingdom
    when: [{build: masons_yard}]
    then: {you: {prices: {red_citadel: {timber: 15, metal: 15}, scriptorium: {timber: 8}}}}
  - name: The Salt Horde's conquests are restless, and drilled units learn
    rule: kingdom
    given: {you: {realm: salt_horde, unlocks: [field_manual]}, units: {ada: {}}, tiles: {prize: {beside: capital, owner: wild}}}
    when: [{attack: prize}, {build: farmstead, at: prize, refused: true}]
    then:
      tiles: {prize: {owner: own, yields: {food: 0}, statuses: {unrest: 1}}}
      units: {ada: {statuses: {veteran: 1}, stats: {healing: 45}}}
  - name: Mages cost Lore each round
    rule: kingdom
    given: {units: {a: {unit_class: mage_class}, b: {unit_class: mage_class}, c: {}}}
    then: {you: {income: {lore: -2}}}
  - name: Tribute grows with the realm, and buys a truce that binds both
    rule: kingdom
    given: {round: 10, units: {ada: {}}, tiles: {own: {}, theirs: {beside: capital, owner: rival}}}
    when: [{event: tribute_demanded}, {decide: 1}, {attack: theirs, refused: true}]
    then: {you: {stores: {money: 90}}, rival: {stores: {money: 10}, statuses: {truce: 1}}}
  - name: A refused envoy comes back with a raid
    rule: kingdom
    given: {round: 10}
    when: [{event: tribute_demanded}, {decide: 2}, {end_round: 2}]
    then: {raids: [2]}
  - name: Blight moves on to a neighbour
    rule: kingdom
    given: {round: 6, luck: good, tiles: {farm: {buildings: [farmstead]}, next: {beside: farm}}}
    when: [{event: spotted_leaves}, {end_round: 3}]
    then: {tiles: {farm: {yields: {food: 7}}, next: {yields: {food: 0}, statuses: {blight: 1}}}}
  - name: The Harbour Light gains from the sea, and the Slag Works spoil their fields
    rule: kingdom
    given: {tiles: {bay: {coast: true}, field: {}}}
    when: [{build: harbour_light, at: bay}, {build: slag_works, at: field}]
    then: {tiles: {bay: {yields: {money: 2}}, field: {yields: {food: 2, metal: 4}}}}
  - name: A Clearing Fire leaves timber and open fields
    rule: kingdom
    given: {tiles: {wood: {land: woodlands}}}
    when: [{build: clearing_fire, at: wood}]
    then: {tiles: {wood: {land: grasslands, buildings: [], yields: {food: 4}}}, you: {stores: {timber: 115}}}
  - name: The Tiltyard teaches each new knight
    rule: kingdom
    given: {tiles: {capital: {buildings: [barracks, tiltyard]}}}
    when: [{enlist: knight_class, as: page}]
    then: {units: {page: {skills: [cleave]}}}
  - name: The Sky Ladder wins once it has stood for five rounds
    rule: kingdom
    given: {you: {unlocks: [age_of_letters]}}
    when: [{build: sky_ladder}, {end_round: 5}]
    then: {outcome: win}
  - name: Forced Labour brings timber and unrest, and then must wait
    rule: kingdom
    given: {tiles: {town: {buildings: [press_house]}}}
    when: [{use: press_house, refused: true}, {use: press_house, at: town}, {use: press_house, at: town, refused: true}]
    then: {you: {stores: {timber: 120}}, tiles: {town: {statuses: {unrest: 1}}}}
