# A hero's unlocked cards replace the end of its starter deck in a bot's hands, so the plainest cards come last.
heroes:
  - id: mage
    name: Ilyra
    title: Mage
    flavour: Spells give her energy, and energy gives her more spells.
    hearts: [red, red, red, red, red, red, red, red, energy, energy]
    weapon: {range: 2, attack: 1, cost: 2}
    triggers: [{when: spell, effects: [{do: energise, to: self}]}]
    ability: {name: Channel, cost: 3, effects: [{do: gain, mana: 1}, {do: draw}]}
    signature: comet
    deck: [spark, spark, rime_dart, wisp, wisp, apprentice, ley_golem, ley_golem, charged_heart, owl_familiar,
           spearman, shieldbearer, flame_burst, griffin, arc_lightning, insight, sabreur, archer, hill_ogre, ley_line]
    builds:
      - name: Spell Chain
        about: Cast many cheap spells in a turn, with friends that feed on each one.
        cards: [spark, spark, insight, rime_dart, rime_dart, owl_familiar, owl_familiar, spell_weaver, spell_weaver,
                crescendo, storm_elemental, storm_elemental, apprentice, apprentice, shieldbearer, shieldbearer,
                starfall, flame_burst, wisp, arc_lightning]
      - name: Battery
        about: Store energy in hearts and tiles, and let it all out at once.
        cards: [charged_heart, charged_heart, discharge, ley_golem, ley_golem, ley_line, wisp, wisp, storm_staff,
                alchemist, alchemist, sunlance, bog_leech, bog_leech, shieldbearer, shieldbearer, sabreur, sabreur,
                griffin, gorgon]

  - id: cursed
    name: Vorn
    title: Cursed
    flavour: He spreads the curse, and then one blow takes a whole row of hearts.
    kin: cursed
    shot: curse
    hearts: [red, red, red, red, red, red, red, red, red, red, red]
    warded: true
    weapon: {attack: 1, cost: 2}
    triggers:
      - {when: turn_start, if: {tile: cursed}, effects: [{do: energise, to: self}]}
      - {when: curse, limit: 1, effects: [{do: heal, to: self}]}
    ability: {name: Taint, cost: 2, aim: {at: tile, range: 2}, effects: [{do: change_tile, tile: cursed}]}
    signature: withering
    deck: [hex, hex, skeleton_guard, skeleton_guard, cultist, plague_rat, plague_rat, crypt_ghoul, evil_eye, blight,
           soul_drain, open_graves, archer, griffin, hill_ogre, wax_doll, evil_eye, cave_spider, soul_drain, cultist]
    builds:
      - name: Long Curse
        about: Curse a long run of hearts, and take it with one small blow.
        cards: [hex, hex, evil_eye, evil_eye, cultist, cultist, wax_doll, grim_harvest, grave_scythe, banshee,
                word_of_ruin, archer, archer, spearman, spearman, plague_rat, plague_rat, black_mist, gorgon, griffin]
      - name: Graveyard
        about: Spread cursed ground, raise the dead on it, and spend them.
        cards: [blight, blight, dark_crystal, skeleton_guard, skeleton_guard, open_graves, open_graves, crypt_ghoul,
                crypt_ghoul, plague_rat, plague_rat, corpse_blast, grave_caller, grave_caller, bone_colossus,
                soul_drain, standard_bearer, bog_leech, bog_leech, griffin]

  - id: druid
    name: Maelis
    title: Druid
    flavour: She grows a forest, and the forest grows teeth.
    kin: nature
    hearts: [red, red, red, red, red, red, red, red, red, nature, nature]
    weapon: {attack: 1, cost: 2, block: 1}
    triggers: [{when: turn_start, if: {tile: nature}, effects: [{do: energise, to: self}]}]
    ability: {name: Grow, cost: 2, aim: {at: tile, range: 2}, effects: [{do: change_tile, tile: nature}]}
    signature: call_of_the_wild
    deck: [wild_growth, grey_wolf, grey_wolf, sapling, sapling, thornbush, thornbush, great_stag, great_stag,
           moss_golem, puffball, entangle, archer, griffin, hill_ogre, briar_patch, cutpurse, spearman, entangle,
           wild_growth]
    builds:
      - name: Deep Forest
        about: Cover the board in forest, and punish whoever stands in it.
        cards: [wild_growth, wild_growth, puffball, grey_wolf, grey_wolf, sapling, sapling, briar_patch,
                wrath_of_the_wild, wrath_of_the_wild, dryad, dryad, elder_treant, elder_treant, waking_wood,
                thornbush, thornbush, forest_path, great_stag, great_stag]
      - name: Heartwood
        about: Heap up nature hearts, and strike with their weight.
        cards: [barkskin, barkskin, heartwood_staff, den_mother, den_mother, full_bloom, hedgehog, hedgehog,
                great_stag, great_stag, thornbush, thornbush, entangle, sapling, bog_leech, bog_leech, moss_golem,
                moss_golem, spearman, spearman]

  - id: warrior
    name: Brann
    title: Warrior
    flavour: He takes up a weapon, stands his ground, and answers every blow.
    hearts: [red, red, red, red, red, red, red, red, red, red]
    weapon: {attack: 1, cost: 1}
    triggers: [{when: strike_back, effects: [{do: energise, to: self}]}]
    ability: {name: Brace, cost: 2, effects: [{do: grant, heart: stone, to: self, only: {lacks: stone}}]}
    signature: onslaught
    deck: [veteran, veteran, blacksmith, blacksmith, weapon_bearer, halberd, spearman, stoneskin, squire, griffin,
           archer, en_garde, war_axe, war_axe, shield_bash, shield_bash, hill_ogre, iron_sword, bull_rush, cutpurse]
    builds:
      - name: Armoury
        about: Find a weapon, get round to the side, and swing it.
        cards: [war_axe, halberd, halberd, twin_blades, weapon_bearer, weapon_bearer, bull_rush, sweeping_blow,
                whetstone, whetstone, shield_bash, war_cry, footpad, footpad, spearman, spearman, sabreur, sabreur,
                griffin, griffin]
      - name: Bulwark
        about: Stand behind stone hearts, answer every blow, and then throw the wall.
        cards: [stoneskin, stoneskin, blacksmith, blacksmith, shield_wall, avalanche, earthshaker, drill_sergeant,
                drill_sergeant, veteran, veteran, gargoyle, gargoyle, en_garde, en_garde, spiked_shield, shieldbearer,
                shieldbearer, iron_porter, archer]

  - id: toupie_man
    name: Toupie Man
    title: Spinner
    flavour: The more tops are spinning, the harder he spins.
    hearts: [red, red, red, red, red, red, red, red, red, red, red, red]
    weapon: {attack: 1, cost: 2}
    triggers: [{when: arrival, effects: [{do: summon, card: tiny_top}]}]
    ability:
      name: Spin
      cost: 2
      effects: [{do: sharpen, to: self, per: top}, {do: energise, to: self, per: top}]
    signature: one_more_spin
    deck: [wooden_top, wooden_top, iron_top, iron_top, razor_top, razor_top, humming_top, humming_top, whip_cord,
           top_maker, wind_up, bumper, flick, clockwork_hound, griffin, hill_ogre, toy_box, sentry, squire, pirouette]
    builds:
      - name: Top Swarm
        about: Fill the board with tops, and count them.
        cards: [wooden_top, wooden_top, humming_top, humming_top, toy_box, toy_box, top_maker, nesting_top,
                nesting_top, king_top, king_top, whirlwind, gyroscope, wind_up, pirouette, bumper, bumper, iron_top,
                iron_top, whip_cord]
      - name: Night Shift
        about: Bring down the fog, in which only your machines can work, and wind them on.
        cards: [smoke_top, smoke_top, mist_wraith, mist_wraith, sea_mist, razor_top, razor_top, flick, tinker,
                grand_carousel, bomb_top, bomb_top, clockwork_hound, clockwork_hound, night_stalker, wooden_top,
                wooden_top, bumper, juggernaut, sentry]
