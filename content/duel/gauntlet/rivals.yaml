duel_rivals:
  - id: rat_catcher
    name: The Rat Catcher
    flavour: He catches them, certainly. Nobody has seen him kill one.
    tier: 1
    hero: cursed
    hearts: [red, red, red, red, red, red]
    triggers: [{when: turn_end, every: 3, effects: [{do: summon, card: plague_rat}]}]
    deck: [plague_rat, plague_rat, plague_rat, plague_rat, giant_bat, giant_bat, bog_leech, bog_leech, cave_spider,
           squire, squire, hex, stone_throw, stone_throw, wax_doll]
    rows:
      - . . . s . . c
      - . . . . . . c
      - . . s . . . .
      - . . . . . . .
      - . . . . s . .
      - . . . . . . c
      - . . . s . . c

  - id: hedge_wizard
    name: The Hedge Wizard
    flavour: Self-taught, and it shows.
    tier: 1
    hero: mage
    hearts: [red, red, red, red, red, energy, energy]
    triggers: [{when: spell, every: 2, effects: [{do: grant, heart: energy, to: self}]}]
    deck: [spark, spark, insight, insight, wisp, wisp, apprentice, apprentice, ley_line, ley_line, thrown_pebble,
           thrown_pebble, owl_familiar, owl_familiar, charged_heart]
    rows:
      - n n . . . . .
      - n . . e . . .
      - . . . . . . .
      - . e . . . e .
      - . . . . . . .
      - . . . e . . n
      - . . . . . n n

  - id: toll_keeper
    name: The Toll Keeper
    flavour: Two coins to pass, or one good look at his back.
    tier: 1
    hero: warrior
    hearts: [red, red, red, red, red, red, red]
    auras: [{adds: {block: 1}}]
    units: [{card: barricade, at: [3, 1]}, {card: barricade, at: [3, 5]}]
    deck: [squire, squire, squire, watchman, watchman, shield, shield, shieldbearer, shieldbearer, stone_throw,
           stone_throw, field_medic, whetstone, whetstone, barricade]
    rows:
      - . . . s . . .
      - . . . s . . .
      - . p . . . . .
      - . . . . . . .
      - . . . . . p .
      - . . . s . . .
      - . . . s . . .

  - id: toy_seller
    name: The Toy Seller
    flavour: The first one is free.
    tier: 2
    hero: toupie_man
    hearts: [red, red, red, red, red, red, red, red]
    triggers: [{when: arrival, of: {who: friends, tag: top}, limit: 1, effects: [{do: draw}]}]
    deck: [wooden_top, wooden_top, wooden_top, humming_top, humming_top, iron_top, iron_top, bumper, bumper, toy_box,
           wind_up, wind_up, pirouette, flick, whip_cord, top_maker]
    rows:
      - p . . . . . p
      - . . . . . . .
      - . . e . e . .
      - . . . . . . .
      - . . e . e . .
      - . . . . . . .
      - p . . . . . p

  - id: briar_witch
    name: The Briar Witch
    flavour: The path closes behind you.
    tier: 2
    hero: druid
    hearts: [red, red, red, red, red, red, nature, nature]
    legend: {b: briars}
    keywords: [thorns]
    deck: [briar_patch, briar_patch, hedgehog, hedgehog, thornbush, thornbush, sapling, sapling, entangle, entangle,
           harpoon, harpoon, grey_wolf, grey_wolf, puffball, puffball, great_stag]
    rows:
      - . . b . . n n
      - . . . b . n n
      - . . b . . . n
      - . . . . . . n
      - . . b . . . n
      - . . . b . n n
      - . . b . . n n

  - id: fog_smuggler
    name: The Fog Smuggler
    flavour: He only works in bad weather, so he brings it along.
    tier: 2
    hero: toupie_man
    hearts: [red, red, red, red, red, red, red]
    keywords: [prowler]
    triggers: [{when: turn_end, every: 3, effects: [{do: fog}]}]
    deck: [smoke_top, smoke_top, night_stalker, night_stalker, giant_bat, giant_bat, clockwork_hound, clockwork_hound,
           footpad, footpad, mist_wraith, wooden_top, wooden_top, sentry, poniard, cutpurse]
    rows:
      - . s . . . s .
      - . . . . . . .
      - s . . p . . s
      - . . . . . . .
      - s . . p . . s
      - . . . . . . .
      - . s . . . s .

  - id: fencing_master
    name: The Fencing Master
    flavour: She will explain your mistake afterwards.
    tier: 2
    hero: warrior
    hearts: [red, red, red, red, red, red, red, red]
    keywords: [alert]
    triggers: [{when: strike_back, of: allies, limit: 1, effects: [{do: draw}]}]
    deck: [sabreur, watchman, watchman, squire, squire, squire, spearman, en_garde, en_garde, poniard, iron_sword,
           thrown_pebble, footpad, footpad, weapon_bearer, shield_bash]
    rows:
      - . . . p . . .
      - . . . . . . .
      - s s s s s s s
      - . . e . e . .
      - s s s s s s s
      - . . . . . . .
      - . . . p . . .

  - id: quarry_master
    name: The Quarry Master
    flavour: He has been breathing the dust for forty years.
    tier: 3
    hero: warrior
    hearts: [red, red, red, red, red, red, stone, stone]
    triggers: [{when: arrival, of: friends, effects: [{do: grant, heart: stone}]}]
    deck: [stoneskin, blacksmith, blacksmith, gargoyle, gargoyle, avalanche, war_axe, war_axe, veteran, veteran,
           stone_throw, stone_throw, iron_porter, trebuchet, shield_bash, shield_bash, squire, squire]
    rows:
      - s s . . . s s
      - s . . e . . s
      - . . . . . . .
      - . s . . . s .
      - . . . . . . .
      - s . . e . . s
      - s s . . . s s

  - id: pyromaniac
    name: The Pyromaniac
    flavour: She says that it was like this when she got here.
    tier: 3
    hero: mage
    hearts: [red, red, red, red, red, red, red, energy, energy]
    legend: {o: coals}
    triggers: [{when: strike, effects: [{do: apply, status: burning}]}]
    deck: [spark, spark, flame_burst, flame_burst, hot_coals, hot_coals, salamander, salamander, firebird, wisp, wisp,
           apprentice, apprentice, harpoon, watchman, watchman, berserker, insight]
    rows:
      - o . . o . . o
      - . . . . . . .
      - . o . . . o .
      - . . . . . . .
      - . o . . . o .
      - . . . . . . .
      - o . . o . . o

  - id: plague_doctor
    name: The Plague Doctor
    flavour: He has never lost a patient. They are all just over there.
    tier: 3
    hero: cursed
    hearts: [red, red, red, red, red, red, red, red, red]
    triggers: [{when: death, of: friends, limit: 1, effects: [{do: curse, to: {who: enemies, lowest: distance}}]}]
    deck: [hex, hex, cultist, cultist, plague_rat, plague_rat, skeleton_guard, skeleton_guard, crypt_ghoul,
           crypt_ghoul, grim_harvest, soul_drain, soul_drain, open_graves, banshee, archer, archer, hill_ogre]
    rows:
      - p . . . . c C
      - . . . . . . c
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . c
      - p . . . . c c

  - id: beast_queen
    name: The Beast Queen
    flavour: She has never had to raise her voice.
    tier: 3
    hero: druid
    hearts: [red, red, red, red, red, red, red, red, nature, nature]
    triggers: [{when: kill, of: friends, effects: [{do: grant, heart: nature, hearts: 2, to: subject}]}]
    units: [{card: grey_wolf, at: [8, 2]}]
    deck: [grey_wolf, grey_wolf, great_stag, great_stag, den_mother, hedgehog, hedgehog, cave_spider, cave_spider,
           giant_bat, giant_bat, griffin, bog_leech, bog_leech, wild_growth, entangle, entangle, barkskin]
    rows:
      - . . . . . . n n n
      - . p . . . . . n n
      - . . . . n . . . n
      - . . . n . . . . n
      - . . . . . . . . n
      - . . . n . . . . n
      - . . . . n . . . n
      - . p . . . . . n n
      - . . . . . . n n n

  - id: clockmaker
    name: The Clockmaker
    flavour: Everything here is on time, except you.
    tier: 3
    hero: toupie_man
    hearts: [red, red, red, red, red, red, red, red]
    triggers: [{when: turn_start, every: 3, effects: [{do: stir, to: {who: friends, automate: true}}]}]
    units: [{card: sentry, at: [6, 1]}]
    deck: [clockwork_hound, clockwork_hound, sentry, sentry, tinker, war_ram, war_ram, iron_top, iron_top, razor_top,
           flick, flick, trebuchet, juggernaut, spanner, wooden_top, wooden_top, mantrap]
    rows:
      - . . s . s . .
      - . e . . . e .
      - s . . . . . s
      - . . . . . . .
      - s . . . . . s
      - . e . . . e .
      - . . s . s . .

  - id: hollow_king
    name: The Hollow King
    flavour: His court never adjourns.
    tier: 4
    hero: cursed
    hearts: [red, red, red, red, red, red, red, red, red, red, red]
    triggers: [{when: death, of: enemies, every: 2, effects: [{do: summon, card: bone_pile}]}]
    deck: [hex, hex, skeleton_guard, skeleton_guard, plague_rat, plague_rat, bone_colossus, banshee, soul_drain,
           soul_drain, grim_harvest, word_of_ruin, wax_doll, wax_doll, open_graves, open_graves, cultist,
           corpse_blast, dark_crystal, blight]
    rows:
      - p . . . s c C
      - . . . . . c c
      - . . s . . . c
      - . . . . . . c
      - . . s . . . c
      - . . . . . c c
      - p . . . s c c

  - id: storm_empress
    name: The Storm Empress
    flavour: The weather is her opinion.
    tier: 4
    hero: mage
    hearts: [red, red, red, red, red, red, red, red, energy, energy]
    triggers: [{when: turn_start, every: 2, effects: [{do: hit, to: {who: enemies, shape: line}}]}]
    deck: [spark, spark, arc_lightning, arc_lightning, rime_dart, storm_elemental, storm_staff, flame_burst,
           flame_burst, ley_golem, ley_line, ley_line, wisp, wisp, griffin, starfall, insight, insight, apprentice,
           owl_familiar]
    rows:
      - p . . . e . .
      - . . s . . . e
      - . . . . . e .
      - . . . . . . .
      - . . . . . e .
      - . . s . . . e
      - p . . . e . .
