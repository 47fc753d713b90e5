# What bosses drop. Each changes a rule for the rest of the siege.
bonuses:
  - id: ember_heart
    name: Ember Heart
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, element: fire}
    triggers:
      - {when: kill, of: defenders, if: {by: fire}, effects: [{do: hit, damage: area, element: fire, radius: 0.8}]}

  - id: storm_bottle
    name: Storm in a Bottle
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: second, every: 3, effects: [{do: hit, element: electric, power: 2, to: {who: invaders, lowest: to_go, take: 2}}]}

  - id: tide_pearl
    name: Tide Pearl
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, element: water}
    triggers:
      - {when: strike, of: defenders, if: {by: water}, effects: [{do: push, cells: 1}]}

  - id: frost_lantern
    name: Frost Lantern
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: armour_broken, of: invaders, effects: [{do: slow, percent: 40, seconds: 3, to: subject}]}

  - id: witch_thimble
    name: Witch's Thimble
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: second, every: 8, effects: [{do: hit, damage: cursed, to: {who: invaders, highest: armour, take: 6}}]}

  - id: giants_gauntlet
    name: Giant's Gauntlet
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, deals: heavy}
    auras:
      - {to: {who: defenders, deals: heavy}, adds: {attack: 1}}

  - id: falcon_hood
    name: Falcon's Hood
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, type: defender}
    auras:
      - {to: defenders, adds: {range: 1}}

  - id: headsmans_coin
    name: Headsman's Coin
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: arrival, of: {who: invaders, type: boss}, effects: [{do: apply, status: marked, for: 120}]}

  - id: adder_fang
    name: Adder's Fang
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, deals: piercing}
    triggers:
      - {when: strike, of: defenders, if: {by: piercing}, effects: [{do: apply, status: poisoned, for: 1}]}

  - id: powder_horn
    name: Powder Horn
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, deals: area}
    auras:
      - {to: defenders, scales: {blast: 135}}

  - id: dawn_glass
    name: Dawn Glass
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: day_start, effects: [{do: hasten, percent: 50, seconds: 25}]}

  - id: martyrs_bell
    name: Martyr's Bell
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: damaged, limit: 2, effects: [{do: apply, status: stunned, for: 4, to: invaders}]}

  - id: phoenix_plume
    name: Phoenix Plume
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - when: damaged
        if: {stat: health, at_least: 1, at_most: 5}
        limit: 1
        per: game
        effects: [{do: heal, lives: 10}, {do: hit, element: fire, power: 3, times: 2, to: invaders}]

  - id: pilgrims_staff
    name: Pilgrim's Staff
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: day_end, effects: [{do: heal, lives: 1}]}

  - id: fourth_seal
    name: The Fourth Seal
    tags: [relic]
    weight: 0
    max_rank: 1
    auras:
      - {adds: {picks: 1, wave: 10}}

  - id: merchants_scales
    name: Merchant's Scales
    tags: [relic]
    weight: 0
    max_rank: 1
    auras:
      - {adds: {cost: -2, offers: 1}}

  - id: horn_of_plenty
    name: Horn of Plenty
    tags: [relic]
    weight: 0
    max_rank: 1
    auras:
      - {adds: {harvest: 2}}

  - id: usurers_ledger
    name: Usurer's Ledger
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: morning, effects: [{do: gain, resources: {money: 1}, times: {stat: money, per: 2, plus: 2, at_most: 15}}]}

  - id: masons_trowel
    name: Mason's Trowel
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: buildings}
    auras:
      - {to: buildings, status: warded, forbids: [be_hurt]}

  - id: tutors_cane
    name: Tutor's Cane
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders}
    triggers:
      - {when: morning, every: 2, effects: [{do: train, to: {who: defenders, lowest: level, take: 2}}]}

  - id: hermits_lamp
    name: Hermit's Lamp
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders}
    auras:
      - to: defenders
        if: {not: {who: defenders, within: 1.5, beyond: 0}}
        adds: {rate: 50}

  - id: kinship_knot
    name: Kinship Knot
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {count: defenders, at_least: 2}
    auras:
      - to: defenders
        if: {count: {who: defenders, within: 1.5, beyond: 0}, at_least: 2}
        adds: {rate: 20}

  - id: mossy_stone
    name: Mossy Stone
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, any: [{beside: water}, {beside: rock}, {beside: woods}]}
    auras:
      - to: {who: defenders, any: [{beside: water}, {beside: rock}, {beside: woods}]}
        adds: {rate: 35}

  - id: trappers_glove
    name: Trapper's Glove
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, type: trap}
    triggers:
      - {when: second, every: 20, effects: [{do: repair, to: {who: defenders, type: trap}}]}

  - id: tripwire_spool
    name: Tripwire Spool
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, type: trap}
    triggers:
      - {when: strike, of: {who: defenders, type: trap}, effects: [{do: apply, status: marked, for: 3}]}

  - id: regimental_colours
    name: Regimental Colours
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {who: defenders, stat: soldiers, at_least: 1}
    auras:
      - {to: defenders, adds: {soldiers: 2}}

  - id: grave_candle
    name: Grave Candle
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: death, of: invaders, every: 8, effects: [{do: summon, soldier: shrine_militia, at: subject, for: 15}]}

  - id: turncoats_purse
    name: Turncoat's Purse
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: second, every: 12, effects: [{do: convert, to: {who: invaders, not: {type: boss}, lowest: to_go}}]}

  - id: spell_quill
    name: Spell Quill
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: morning, every: 2, effects: [{do: draw}]}

  - id: echo_shell
    name: Echo Shell
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: cast, effects: [{do: hasten, percent: 40, seconds: 5}]}

  - id: commanders_baton
    name: Commander's Baton
    tags: [relic]
    weight: 0
    max_rank: 1
    needs: {stat: command, at_least: 1}
    auras:
      - {adds: {command: 100}}

  - id: rust_moth
    name: Rust Moth
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: arrival, of: {who: invaders, stat: armour, at_least: 2}, effects: [{do: strip}]}

  - id: blood_chalice
    name: Blood Chalice
    tags: [relic]
    weight: 0
    max_rank: 1
    auras:
      - {to: defenders, adds: {rate: 35}}
    triggers:
      - {when: morning, every: 2, effects: [{do: pay, lives: 1}]}

  - id: old_millstone
    name: Old Millstone
    tags: [relic]
    weight: 0
    max_rank: 1
    triggers:
      - {when: arrival, of: invaders, effects: [{do: slow, percent: 20, seconds: 120}]}
