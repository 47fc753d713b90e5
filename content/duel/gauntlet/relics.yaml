duel_relics:
  - id: oak_heart
    name: Oak Heart
    start: [{do: grant, heart: red, hearts: 4, to: self}]
    flavour: It has a ring for every duel.

  - id: flint_heart
    name: Flint Heart
    start: [{do: grant, heart: stone, hearts: 3, to: self}]
    flavour: Cold, heavy and reliable.

  - id: wind_boots
    name: Wind Boots
    auras: [{adds: {regain: 1}}]
    flavour: They fidget when you take them off.

  - id: old_map
    name: Old Map
    start: [{do: draw, cards: 2}]
    flavour: Most of it is still where it says.

  - id: mana_pearl
    name: Mana Pearl
    auras: [{adds: {max_mana: 1}}]
    flavour: The oyster was a wizard once.

  - id: assassins_glove
    name: Assassin's Glove
    keywords: [backstab]
    flavour: It has never shaken a hand.

  - id: owl_mask
    name: Owl Mask
    keywords: [watchful, alert]
    flavour: The neck takes some getting used to.

  - id: oil_can
    name: Oil Can
    triggers: [{when: arrival, of: {who: friends, automate: true}, effects: [{do: grant, heart: red, hearts: 2}]}]
    flavour: A drop in the right place.

  - id: golden_acorn
    name: Golden Acorn
    triggers: [{when: arrival, of: friends, limit: 1, effects: [{do: grant, heart: nature}]}]
    flavour: Everybody gets a little bark.

  - id: black_candle
    name: Black Candle
    triggers: [{when: strike, limit: 1, effects: [{do: curse, hearts: 2}]}]
    flavour: It gives off darkness.

  - id: storm_jar
    name: Storm Jar
    triggers: [{when: spell, limit: 1, effects: [{do: hit, to: {who: enemies, lowest: distance}}]}]
    flavour: Do not open indoors.

  - id: hunting_horn
    name: Hunting Horn
    triggers: [{when: arrival, of: friends, effects: [{do: energise, energy: 2}]}]
    flavour: They come running.

  - id: smiths_tongs
    name: Smith's Tongs
    start: [{do: add_card, card: iron_sword}]
    auras: [{adds: {card_cost: -1}, if: {by: weapon}}]
    flavour: There is always something in the fire.

  - id: squires_oath
    name: Squire's Oath
    start: [{do: summon, card: squire}]
    flavour: He signed it with a cross, and he meant it.

  - id: mourning_veil
    name: Mourning Veil
    triggers: [{when: death, of: friends, limit: 1, effects: [{do: draw}]}]
    flavour: Grief sharpens the mind.

  - id: iron_crown
    name: Iron Crown
    triggers: [{when: turn_end, if: {within: 1, from: middle}, effects: [{do: hit, to: rival}]}]
    flavour: It only fits in the middle of things.

  - id: healers_flask
    name: Healer's Flask
    triggers: [{when: turn_start, every: 2, effects: [{do: heal, to: self}]}]
    flavour: It fills again by itself, slowly.

  - id: miners_lamp
    name: Miner's Lamp
    triggers:
      - when: turn_start
        effects:
          - {do: remove, status: blind, to: self}
          - {do: apply, status: exposed, to: {who: enemies, within: 1}}
    flavour: It finds the cracks in anything.

  - id: thorn_ring
    name: Thorn Ring
    keywords: [thorns]
    flavour: The points face outwards, mostly.

  - id: phoenix_down
    name: Phoenix Down
    triggers:
      - {when: damaged, if: {stat: health, at_most: 3}, limit: 1, per: game, effects: [{do: heal, to: self, hearts: 5}]}
    flavour: One feather, and one more chance.
