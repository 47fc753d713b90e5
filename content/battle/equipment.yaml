equipment:
  - id: arming_sword
    name: Arming Sword
    cost: {metal: 8}
    slot: weapon
    classes: [knight_class]
    gives: {damage: 2}

  - id: great_axe
    name: Great Axe
    cost: {metal: 11}
    slot: weapon
    classes: [knight_class]
    gives: {damage: 4, speed: 15}

  - id: boar_spear
    name: Boar Spear
    cost: {timber: 4, metal: 5}
    slot: weapon
    classes: [knight_class]
    gives: {range: 1}

  - id: mail_hauberk
    name: Mail Hauberk
    cost: {metal: 5}
    slot: garb
    classes: [knight_class]
    gives: {guard: 1, health: 2}

  - id: full_plate
    name: Full Plate
    cost: {metal: 7}
    slot: garb
    classes: [knight_class]
    gives: {guard: 3, speed: 15}

  - id: yew_longbow
    name: Yew Longbow
    cost: {timber: 10}
    slot: weapon
    classes: [archer_class]
    gives: {damage: 1, range: 1}

  - id: recurve_bow
    name: Recurve Bow
    cost: {timber: 8}
    slot: weapon
    classes: [archer_class]
    gives: {damage: 1, speed: -10}

  - id: ranger_cloak
    name: Ranger's Cloak
    cost: {food: 5}
    slot: garb
    classes: [archer_class]
    gives: {guard: 1, move: 1}

  - id: ember_staff
    name: Ember Staff
    cost: {timber: 2, money: 4}
    slot: weapon
    classes: [mage_class]
    gives: {magic: 2}

  - id: far_wand
    name: Far Wand
    cost: {money: 5}
    slot: weapon
    classes: [mage_class]
    gives: {range: 1}

  - id: rune_robe
    name: Rune Robe
    cost: {money: 4}
    slot: garb
    classes: [mage_class]
    gives: {health: 4, ward: 1}

  - id: flanged_mace
    name: Flanged Mace
    cost: {metal: 5}
    slot: weapon
    classes: [cleric_class]
    gives: {damage: 2}

  - id: sun_crozier
    name: Sun Crozier
    cost: {money: 6}
    slot: weapon
    classes: [cleric_class]
    gives: {magic: 1, healing: 3}

  - id: vestments
    name: Vestments
    cost: {money: 5}
    slot: garb
    classes: [cleric_class]
    gives: {guard: 1, ward: 1}

  - id: stiletto
    name: Stiletto
    cost: {metal: 7}
    slot: weapon
    classes: [rogue_class]
    gives: {damage: 1}

  - id: twin_fangs
    name: Twin Fangs
    cost: {metal: 8}
    slot: weapon
    classes: [rogue_class]
    gives: {damage: 2, health: -3}

  - id: night_leathers
    name: Night Leathers
    cost: {food: 8}
    slot: garb
    classes: [rogue_class]
    gives: {guard: 1, health: 2}

  - id: swift_boots
    name: Swift Boots
    cost: {money: 4}
    slot: charm
    gives: {move: 1}

  - id: troll_tooth
    name: Troll's Tooth
    cost: {money: 5}
    slot: charm
    gives: {health: 5}

  - id: warding_eye
    name: Warding Eye
    cost: {money: 3}
    slot: charm
    gives: {ward: 2}

  - id: sand_glass
    name: Sand Glass
    cost: {money: 6}
    slot: charm
    gives: {speed: -15}

  - id: duelist_ring
    name: Duellist's Ring
    cost: {money: 3}
    slot: charm
    gives: {damage: 1, magic: 1, health: -2}
