commanders:
  - id: marshal_edda
    name: Marshal Edda
    flavour: A road belongs to whoever is standing on it.
    ability:
      name: Reinforce
      cooldown: 23
      effects: [{do: summon, soldier: shrine_militia, count: 3, for: 15}]
    cards: [veterans_lodge, call_to_arms]
    starts_with: [veterans_lodge]

  - id: ember_sage
    name: The Ember Sage
    flavour: Has one answer, and it has been right so far.
    ability:
      name: Firefall
      cooldown: 24
      effects: [{do: hit, damage: area, element: fire, radius: 1.3, times: 2}]
    cards: [sun_mirror, wildfire_pit]
    starts_with: [brazier]

  - id: thorn_warden
    name: The Thorn Warden
    flavour: Everything comes to those who make others wait.
    ability:
      name: Entangle
      cooldown: 13
      effects: [{do: hit, damage: area, radius: 2}, {do: apply, status: entangled}]
    cards: [elder_oak, bramble_patch]
    starts_with: [bramble_patch]

  - id: master_tinker
    name: The Master Tinker
    flavour: The red line on the dial is more of a suggestion.
    ability:
      name: Overclock
      cooldown: 15
      effects:
        - {do: apply, status: hastened, stacks: 70, for: 6, to: {who: defenders, within: 2.5, from: aim}}
        - {do: repair, to: {who: buildings, within: 2.5, from: aim}}
    cards: [gear_turret, tinkers_workshop]
    starts_with: [gear_turret]

  - id: high_reeve
    name: The High Reeve
    flavour: An invasion is a great many people who have not paid the toll.
    ability:
      name: Warrant
      cooldown: 30
      effects: [{do: apply, status: wanted, to: {who: enemies, within: 1.3, from: aim}}, {do: hit, to: them}]
    cards: [toll_tower, hired_bows]
    starts_with: [watchtower]

siege_cards:
  - id: veterans_lodge
    name: Veterans' Lodge
    type: defender
    flavour: It was harder in their day, and they will show you how.
    cost: {food: 6, timber: 3}
    weight: 16
    first_day: 2
    growth: 8
    soldiers: {soldier: shrine_ranger, count: 2}
    specialties: [[reinforcements, mentor], [veterans, war_banner]]

  - id: call_to_arms
    name: Call to Arms
    type: spell
    weight: 8
    cost: {food: 2}
    effects: [{do: summon, soldier: shrine_knight, count: 5}]

  - id: sun_mirror
    name: Sun Mirror
    type: defender
    flavour: Do not check your hair in it.
    cost: {metal: 4, money: 4}
    weight: 16
    first_day: 3
    growth: 12
    attack: {damage: heavy, element: fire, range: 4.5, cooldown: 2.7}
    specialties: [[rapid_fire, far_sight], [giant_slayer, bursting_shot]]

  - id: wildfire_pit
    name: Wildfire Pit
    type: trap
    flavour: Feeds itself.
    cost: {timber: 5}
    weight: 14
    growth: 15
    uses: 8
    attack: {damage: area, element: fire, radius: 0.9, cooldown: 3.5}

  - id: elder_oak
    name: Elder Oak
    type: defender
    flavour: Good company, if you are patient.
    cost: {food: 4, timber: 5}
    weight: 16
    first_day: 2
    growth: 8
    body: 8
    soldiers: {soldier: oak_treant, count: 1}
    auras: [{to: neighbours, adds: {rate: 10}}]
    specialties: [[reinforcements, mentor], [veterans, war_banner]]

  - id: bramble_patch
    name: Bramble Patch
    type: trap
    flavour: Grows back overnight, out of spite.
    cost: {food: 4}
    weight: 14
    growth: 15
    uses: 10
    attack: {cooldown: 2.6, effects: [{do: slow, percent: 40, seconds: 2}]}

  - id: gear_turret
    name: Gear Turret
    type: defender
    flavour: Needs no crew, and no conversation.
    cost: {timber: 3, metal: 5}
    weight: 16
    workers: 0
    growth: 12
    attack: {range: 3.5, cooldown: 1.6, shot: bolt}
    specialties: [[rapid_fire, sledge], [volley, chain_lightning]]

  - id: tinkers_workshop
    name: Tinker's Workshop
    type: town
    flavour: Whatever stands next door gets improved, asked or not.
    cost: {timber: 3, metal: 2}
    weight: 14
    workers: 2
    auras: [{to: neighbours, adds: {rate: 20}}]

  - id: toll_tower
    name: Toll Tower
    type: defender
    flavour: Exact change, please.
    cost: {timber: 3, money: 5}
    weight: 16
    first_day: 2
    growth: 12
    attack: {damage: heavy, range: 3, cooldown: 2.2}
    triggers: [{when: kill, every: 3, effects: [{do: gain, resources: {money: 1}}]}]
    specialties: [[rapid_fire, hexed], [volley, concussion]]

  - id: hired_bows
    name: Hired Bows
    type: spell
    weight: 8
    cost: {money: 4}
    effects: [{do: summon, soldier: shrine_ranger, count: 5}]
