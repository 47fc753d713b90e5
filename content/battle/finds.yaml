# Rare equipment, which a slain boss, a side goal or a run's reward yields.
equipment:
  - id: dawnblade
    name: Dawnblade
    rare: true
    cost: {metal: 17}
    slot: weapon
    classes: [knight_class, cleric_class]
    gives: {damage: 3}
    triggers: [{when: kill, effects: [{do: heal, amount: 4, to: {who: allies, within: 2}}]}]

  - id: giants_maul
    name: Giant's Maul
    rare: true
    cost: {metal: 18}
    slot: weapon
    classes: [knight_class]
    gives: {damage: 4, speed: 8}
    triggers: [{when: strike, if: {by: attack}, effects: [{do: push}]}]

  - id: stormbow
    name: Stormbow
    rare: true
    cost: {timber: 18}
    slot: weapon
    classes: [archer_class]
    gives: {damage: 2, range: 1}
    triggers: [{when: strike, limit: 1, effects: [{do: delay, time: 15}]}]

  - id: phoenix_staff
    name: Phoenix Staff
    rare: true
    cost: {money: 18}
    slot: weapon
    classes: [mage_class]
    gives: {magic: 2}
    triggers: [{when: death, limit: 1, per: game, effects: [{do: revive, to: self, amount: 10}]}]

  - id: saints_bell
    name: Saint's Bell
    rare: true
    cost: {money: 15}
    slot: weapon
    classes: [cleric_class]
    gives: {magic: 2, healing: 3}
    triggers: [{when: heal, effects: [{do: boost, might: 2, turns: 1}]}]

  - id: widows_kiss
    name: Widow's Kiss
    rare: true
    cost: {metal: 17}
    slot: weapon
    classes: [rogue_class]
    gives: {damage: 2}
    triggers: [{when: strike, effects: [{do: poison, amount: 2, turns: 2}]}]

  - id: dragonscale
    name: Dragonscale Coat
    rare: true
    cost: {metal: 15}
    slot: garb
    gives: {guard: 2, ward: 2}
    auras: [{forbids: [be_hurt], if: {by: fire}}]

  - id: mist_cloak
    name: Mist Cloak
    rare: true
    cost: {money: 13}
    slot: garb
    gives: {move: 1}
    auras: [{adds: {damage_taken: -3}, if: {by: ranged}}]

  - id: seven_league_boots
    name: Seven-League Boots
    rare: true
    cost: {money: 10}
    slot: charm
    gives: {move: 2}
    keywords: [flying]

  - id: bloodstone
    name: Bloodstone
    rare: true
    cost: {money: 12}
    slot: charm
    gives: {health: 4}
    triggers: [{when: strike, limit: 1, effects: [{do: heal, to: self, amount: 3}]}]

  - id: crown_of_hours
    name: Crown of Hours
    rare: true
    cost: {money: 14}
    slot: charm
    gives: {speed: -20}
    triggers: [{when: kill, effects: [{do: hurry, to: self, time: 30}]}]

  - id: thorn_amulet
    name: Thorn Amulet
    rare: true
    cost: {money: 11}
    slot: charm
    gives: {guard: 1}
    triggers: [{when: struck, if: {by: melee}, effects: [{do: damage, amount: 3}]}]
