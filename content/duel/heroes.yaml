# A hero's unlocked cards replace the end of its starter deck in a bot's hands, so the plainest cards come last.
heroes:
  - id: mage
    name: Ilyra
    title: Mage
    flavour: Spells give her energy, and energy gives her more spells.
    hearts: [red, red, red, red, red, red, red, red, red, energy, energy]
    energy: 5
    weapon: {range: 2, attack: 1, cost: 2}
    triggers: [{when: spell, effects: [{do: energise, to: self}]}]
    ability: {name: Channel, cost: 3, effects: [{do: gain, mana: 1}, {do: draw}]}
    deck: [spark, spark, flame_burst, flame_burst, insight, ley_line, wisp, wisp, apprentice, apprentice,
           shieldbearer, cutpurse, griffin, spider_web, second_wind, hill_ogre, squire, spearman, blinding_dust, archer]

  - id: cursed
    name: Vorn
    title: Cursed
    flavour: He spreads the curse, and then one blow takes a whole row of hearts.
    kin: cursed
    shot: curse
    hearts: [red, red, red, red, red, red, red, red, red, red]
    warded: true
    weapon: {attack: 1, cost: 2}
    triggers:
      - {when: turn_start, if: {tile: cursed}, effects: [{do: energise, to: self}]}
      - {when: curse, effects: [{do: heal, to: self}]}
    ability: {name: Taint, cost: 2, aim: {at: tile, range: 2}, effects: [{do: change_tile, tile: cursed}]}
    deck: [hex, hex, blight, skeleton_guard, skeleton_guard, cultist, cultist, plague_rat, plague_rat, soul_drain,
           soul_drain, cave_spider, hill_ogre, archer, archer, griffin, giant_bat, giant_bat, fog, stone_throw]

  - id: druid
    name: Maelis
    title: Druid
    flavour: She grows a forest, and the forest grows teeth.
    kin: nature
    hearts: [red, red, red, red, red, red, red, nature, nature]
    weapon: {attack: 1, cost: 2, block: 1}
    triggers: [{when: turn_start, if: {tile: nature}, effects: [{do: energise, to: self}]}]
    ability: {name: Grow, cost: 2, aim: {at: tile, range: 2}, effects: [{do: change_tile, tile: nature}]}
    deck: [wild_growth, grey_wolf, grey_wolf, sapling, sapling, thornbush, thornbush, entangle, entangle, moss_golem,
           moss_golem, archer, archer, griffin, bow, hill_ogre, shieldbearer, shieldbearer, rose_spring, field_medic]

  - id: warrior
    name: Brann
    title: Warrior
    flavour: He takes up a weapon, stands his ground, and answers every blow.
    hearts: [red, red, red, red, red, red, red, red, red, red]
    weapon: {attack: 1, cost: 1}
    triggers: [{when: strike_back, effects: [{do: energise, to: self}]}]
    ability: {name: Brace, cost: 2, effects: [{do: grant, heart: stone, to: self, only: {lacks: stone}}]}
    deck: [war_axe, war_axe, stoneskin, shield_bash, shield_bash, veteran, veteran, whetstone, blacksmith, blacksmith,
           iron_sword, bow, stone_throw, spearman, spearman, hill_ogre, griffin, squire, cutpurse, healing_draught]

  - id: toupie_man
    name: Toupie Man
    title: Spinner
    flavour: The more tops are spinning, the harder he spins.
    hearts: [red, red, red, red, red, red, red, red, red, red]
    weapon: {attack: 1, cost: 2}
    triggers: [{when: arrival, effects: [{do: summon, card: tiny_top}]}]
    ability:
      name: Spin
      cost: 2
      effects: [{do: sharpen, to: self, per: top}, {do: energise, to: self, per: top}]
    deck: [wooden_top, wooden_top, iron_top, iron_top, razor_top, razor_top, wind_up, wind_up, whip_cord, top_maker,
           top_maker, clockwork_hound, sentry, griffin, hill_ogre, shieldbearer, cutpurse, stone_throw, spider_web, feather_charm]
