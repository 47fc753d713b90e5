siege_cards:
  - id: watchtower
    name: Watchtower
    type: defender
    flavour: Cheap, steady and never quite enough.
    cost: {timber: 4}
    weight: 14
    growth: 12
    attack: {range: 3.5, cooldown: 1.8}
    specialties: [[rapid_fire, bodkins], [volley, venom]]

  - id: slingers
    name: Slingers
    type: defender
    flavour: They have been practising on the crows.
    cost: {food: 4}
    body: 3
    growth: 12
    attack: {range: 2, cooldown: 1, shot: stone}
    specialties: [[rapid_fire, sledge], [bursting_shot, concussion]]

  - id: crossbow_post
    name: Crossbow Post
    type: defender
    flavour: Every suit of armour has a gap somewhere.
    cost: {timber: 4, metal: 2}
    armour: [{types: [normal], pieces: 2}]
    growth: 12
    attack: {damage: piercing, range: 3, cooldown: 2.8}
    specialties: [[rapid_fire, hexed], [volley, giant_slayer]]

  - id: longbow_perch
    name: Longbow Perch
    type: defender
    flavour: She can see your house from up there.
    cost: {timber: 7, food: 3}
    first_day: 3
    body: 3
    growth: 12
    attack: {damage: piercing, power: 2, range: 6.5, cooldown: 6.5, shot: arrow}
    auras: [{to: neighbours, adds: {range: 1}}]
    specialties: [[rapid_fire, fire_tipped], [volley, venom]]

  - id: ballista
    name: Ballista
    type: defender
    flavour: For when the problem is one very large enemy.
    cost: {timber: 8, metal: 6}
    first_day: 6
    workers: 2
    growth: 12
    attack: {damage: [heavy, piercing], power: 4, range: 4.5, cooldown: 4.6, shot: bolt}
    specialties: [[far_sight, rapid_fire], [volley, chain_lightning]]

  - id: cannon
    name: Cannon
    type: defender
    flavour: Settles most arguments about armour.
    cost: {metal: 7, money: 4}
    first_day: 4
    workers: 2
    armour: [{types: [metal], pieces: 2}]
    growth: 12
    attack: {damage: [heavy, area], radius: 1, range: 3.5, cooldown: 5}
    specialties: [[wide_blast, fire_tipped], [giant_slayer, concussion]]

  - id: catapult
    name: Catapult
    type: defender
    flavour: Aim is a matter of opinion.
    cost: {timber: 10}
    first_day: 4
    workers: 2
    growth: 12
    attack: {damage: area, power: 2, radius: 1.3, range: 5.5, cooldown: 7.5}
    specialties: [[wide_blast, sledge], [volley, concussion]]

  - id: hammer_guard
    name: Hammer Guard
    type: defender
    flavour: Knock, knock.
    cost: {food: 3, metal: 3}
    armour: [{types: [metal], pieces: 3}]
    growth: 12
    attack: {damage: heavy, range: 2, cooldown: 1.5, shot: slash}
    specialties: [[rapid_fire, mentor], [bursting_shot, giant_slayer]]

  - id: champion
    name: Champion
    type: defender
    flavour: A promising squire. Give her a few lessons.
    cost: {food: 5, money: 4}
    first_day: 2
    armour: [{types: [blessed, metal], pieces: 3}]
    growth: 20
    attack: {range: 2, cooldown: 1.7, targets: 2, shot: slash}
    auras: [{to: neighbours, adds: {rate: 10}}]
    specialties: [[sledge, mentor], [volley, war_banner]]

  - id: brazier
    name: Brazier
    type: defender
    flavour: Plate armour is an oven with legs.
    cost: {timber: 4, metal: 1}
    growth: 12
    attack: {element: fire, range: 2.5, cooldown: 1.9}
    auras: [{to: neighbours, adds: {rate: 10}}]
    specialties: [[far_sight, mentor], [bursting_shot, volley]]

  - id: pyromancer
    name: Pyromancer
    type: defender
    flavour: Has no eyebrows and no regrets.
    cost: {timber: 4, money: 7}
    first_day: 5
    body: 3
    growth: 12
    attack: {damage: area, element: fire, radius: 1, range: 3, cooldown: 4.5}
    specialties: [[wide_blast, rapid_fire], [giant_slayer, venom]]

  - id: storm_spire
    name: Storm Spire
    type: defender
    flavour: The more metal they wear, the less it helps.
    cost: {metal: 6, money: 4}
    first_day: 4
    workers: 2
    growth: 12
    attack: {element: electric, range: 3, cooldown: 3.8, targets: 3}
    specialties: [[far_sight, rapid_fire], [chain_lightning, concussion]]

  - id: tide_caller
    name: Tide Caller
    type: defender
    flavour: Puts out fires, and those who carry them.
    cost: {food: 5, money: 3}
    first_day: 3
    growth: 12
    attack: {damage: area, element: water, radius: 0.8, range: 3, cooldown: 6.8}
    specialties: [[wide_blast, frostbite], [volley, giant_slayer]]

  - id: frost_mage
    name: Frost Mage
    type: defender
    flavour: What is the hurry?
    cost: {food: 3, money: 5}
    first_day: 3
    growth: 12
    attack:
      element: water
      range: 3
      cooldown: 4.5
      shot: frost
      effects: [{do: slow, percent: 40, seconds: 2, radius: 1}]
    specialties: [[far_sight, bodkins], [volley, bursting_shot]]

  - id: hedge_witch
    name: Hedge Witch
    type: defender
    flavour: Bless you, she says, and it stops working.
    cost: {food: 4, money: 2}
    first_day: 4
    growth: 12
    attack: {damage: cursed, range: 3.5, cooldown: 1.9}
    specialties: [[frostbite, rapid_fire], [venom, chain_lightning]]

  - id: grave_bell
    name: Grave Bell
    type: defender
    flavour: It tolls for whoever is nearest.
    cost: {metal: 5, money: 6}
    first_day: 8
    armour: [{types: [heavy], pieces: 1}]
    growth: 12
    attack: {damage: [area, cursed], radius: 1.6, range: 2, cooldown: 6.1}
    specialties: [[sledge, wide_blast], [concussion, war_banner]]

  - id: bounty_hunter
    name: Bounty Hunter
    type: defender
    flavour: Works on commission.
    cost: {food: 5, money: 3}
    first_day: 2
    weight: 7
    bounty: {money: 1}
    growth: 12
    attack: {damage: piercing, range: 3.5, cooldown: 4.5}
    specialties: [[rapid_fire, far_sight], [giant_slayer, volley]]

  - id: thorn_hedge
    name: Thorn Hedge
    type: defender
    flavour: Plant it on the road and watch them go round.
    cost: {timber: 2}
    body: 6
    growth: 12
    attack: {range: 1.5, cooldown: 2.9, targets: 3, shot: slash}
    specialties: [[bodkins, frostbite], [venom, volley]]

  - id: guard_post
    name: Guard Post
    type: defender
    flavour: Volunteers, in the army's sense of the word.
    cost: {food: 4, timber: 2}
    weight: 12
    growth: 8
    soldiers: {soldier: shrine_militia, count: 2}
    specialties: [[reinforcements, plate_issue], [veterans, rangers]]

  - id: knights_hall
    name: Knights' Hall
    type: defender
    flavour: The table is square. It saves arguments about corners.
    cost: {food: 5, metal: 5}
    first_day: 4
    workers: 2
    growth: 8
    soldiers: {soldier: shrine_knight, count: 3, returns: 12}
    specialties: [[reinforcements, mentor], [veterans, war_banner]]

  - id: hound_kennels
    name: Kennels
    type: defender
    flavour: Fetch.
    cost: {food: 7}
    weight: 8
    first_day: 3
    growth: 8
    soldiers: {soldier: shrine_hound, count: 2, returns: 8, range: 5}
    specialties: [[reinforcements, mentor], [veterans, rangers]]

  - id: signal_drum
    name: Signal Drum
    type: defender
    flavour: Load, and aim, and loose, and again.
    cost: {timber: 3, food: 3}
    weight: 8
    first_day: 4
    auras: [{to: neighbours, adds: {rate: 25}}]
