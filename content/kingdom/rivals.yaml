rivals:
  - id: iron_march
    name: The Iron March
    title: Warlike
    flavour: They have a word for peace. It also means "mending the wagons".
    hero: warrior
    founders: [knight_class, knight_class, archer_class]
    effects: [{do: produce, goods: {metal: 2}}]
    triggers: [{when: conquest, effects: [{do: mend, percent: 20}]}]
    ambition: 60
    caution: 50
    patience: 4
    honour: 85
    greed: 40
    legacy: iron_legacy
    builds: [longhouse, iron_mine, smithy, marketplace, hall_of_heroes, war_hall, longhouse, drill_yard, palisade, war_hall, sun_colossus]
    classes: [knight_class, knight_class, knight_class, archer_class]
    raid: orc_warband
    says:
      demand: My soldiers are bored, and you have a choice of ways to amuse them.
      truce: Rest, then. I would rather beat you standing up.
      betrayal: I gave my word to a ruler. All I see over there is an open gate.
      march: Put the kettle on. We shall be nine hundred.
      fall: Well fought. Oil the hinges, they stick in winter.

  - id: ashen_court
    name: The Ashen Court
    title: Spiteful
    flavour: It wants little land of its own, and none left to you.
    hero: cursed
    founders: [knight_class, rogue_class, mage_class]
    effects: [{do: train, unit_class: rogue_class}, {do: produce, goods: {metal: 2}}]
    foes_in_battle: [ash_choked]
    ambition: 40
    caution: 60
    patience: 3
    honour: 25
    greed: 70
    legacy: ashen_legacy
    builds: [longhouse, marketplace, mage_tower, gold_mine, endless_library, longhouse, war_hall, palisade, hall_of_heroes]
    classes: [rogue_class, mage_class, knight_class]
    raid: restless_dead
    says:
      demand: Such dry thatch you have. It would be a pity.
      truce: But of course. Shall I swear on my mother's grave? She has several.
      betrayal: You kept the treaty? How sweet. I lit the stove with mine.
      march: I have chosen a spot for you, under the yew.
      fall: Keep the crown. It has never agreed with anybody.

  - id: greenwood_pact
    name: The Greenwood Pact
    title: Spreading
    flavour: It does not invade. One morning the forest is simply nearer.
    hero: druid
    founders: [knight_class, archer_class, archer_class]
    effects: [{do: train, unit_class: archer_class}, {do: produce, goods: {food: 2, timber: 2}}]
    triggers:
      - when: round_start
        every: 4
        effects: [{do: convert, to: {who: all_tiles, land: woodlands, owner: wild, seat: false, beside: {owner: own}, random: true}}]
    ambition: 75
    caution: 55
    patience: 7
    honour: 90
    greed: 20
    legacy: greenwood_legacy
    builds: [longhouse, sawmill, farmstead, hanging_orchards, longhouse, marketplace, infirmary, sawmill, war_hall, hall_of_heroes]
    classes: [archer_class, archer_class, knight_class]
    raid: hungry_beasts
    says:
      demand: You have been cutting. The trees have kept count.
      truce: A season's quiet. Things grow in the quiet.
      betrayal: Roots do not read treaties.
      march: There was a wood where your hall stands. There will be again.
      fall: Burn it, if you like. We come up thicker after a fire.

  - id: star_conclave
    name: The Star Conclave
    title: Guarded
    flavour: It has read how this ends, and is building walls.
    hero: mage
    founders: [knight_class, mage_class, cleric_class]
    effects: [{do: train, unit_class: mage_class}]
    auras: [{scales: {cost: 85}, if: {by: unlock}}]
    ambition: 45
    caution: 75
    patience: 6
    honour: 95
    greed: 30
    legacy: star_legacy
    builds: [longhouse, palisade, chapel, marketplace, endless_library, stone_keep, war_hall, adamant_wall, hanging_orchards, stone_keep]
    classes: [mage_class, knight_class, cleric_class]
    raid: walking_stones
    says:
      demand: It is written that you pay. It is written rather small what happens otherwise.
      truce: We agree. We had the document drawn up last spring.
      betrayal: The stars have changed their minds.
      march: We have checked the figures twice. Our condolences.
      fall: Ah. It was a seven, not a one.

  - id: spindle_league
    name: The Spindle League
    title: Mercantile
    flavour: Slow to anger, quick to invoice, and richer every round.
    hero: toupie_man
    founders: [knight_class, rogue_class, archer_class]
    effects: [{do: trade, rate: 70}, {do: produce, goods: {money: 3}}]
    auras: [{scales: {cost: 75}, if: {by: mercenary}}]
    ambition: 55
    caution: 65
    patience: 5
    honour: 55
    greed: 90
    legacy: spindle_legacy
    builds: [longhouse, marketplace, sawmill, fishery, gold_mine, great_pharos, thieves_den, longhouse, war_hall, sun_colossus]
    classes: [rogue_class, knight_class, archer_class]
    raid: goblin_mob
    says:
      demand: Enclosed, our invoice for not having invaded you.
      truce: A pleasure. Do read the back of the page.
      betrayal: See clause forty, "unless convenient".
      march: We are calling to collect. Everything.
      fall: Would you consider a merger?

  - id: tide_kings
    name: The Tide Kings
    title: Plundering
    flavour: They own whatever the sea touches, and are patient about the rest.
    hero: warrior
    founders: [knight_class, rogue_class, rogue_class]
    effects: [{do: quarters, units: 1}, {do: produce, goods: {food: 3}}]
    auras: [{scales: {loot: 200}}]
    ambition: 65
    caution: 50
    patience: 3
    honour: 40
    greed: 80
    legacy: tide_legacy
    builds: [longhouse, fishery, thieves_den, great_pharos, marketplace, smithy, war_hall, longhouse, hall_of_heroes]
    classes: [rogue_class, knight_class, archer_class]
    raid: goblin_mob
    says:
      demand: Leave it on the beach, and we need not come up the hill.
      truce: Until the wind turns, then.
      betrayal: The wind turned.
      march: We have put wheels on the boats.
      fall: Tide's out. It does come back, you know.

  - id: saffron_caravan
    name: The Saffron Caravan
    title: Far-travelled
    flavour: It stopped for the night, and somebody built a wall round it.
    hero: toupie_man
    founders: [knight_class, archer_class, cleric_class]
    auras: [{adds: {money: {count: {who: tiles, building: hearth_village}, times: 2}}}]
    triggers: [{when: arrival, effects: [{do: build, building: hearth_village, to: capital}, {do: reveal, steps: 5}]}]
    ambition: 50
    caution: 70
    patience: 7
    honour: 75
    greed: 60
    legacy: saffron_legacy
    builds: [longhouse, marketplace, archery_range, hanging_orchards, gold_mine, tavern, war_hall, great_pharos, sun_colossus]
    classes: [archer_class, knight_class, rogue_class]
    raid: drake_flight
    says:
      demand: Between friends there are no tolls. Let us call it a gift with a due date.
      truce: Tea first, and then peace. The order matters.
      betrayal: I have had a better offer.
      march: Your capital lies on our new route. Right across it, in fact.
      fall: No matter. We never did unpack.

  - id: lantern_see
    name: The Lantern See
    title: Zealous
    flavour: It brings light to dark places, and decides which places are dark.
    hero: mage
    founders: [knight_class, cleric_class, archer_class]
    effects: [{do: train, unit_class: cleric_class}, {do: heal, percent: 10}]
    ambition: 55
    caution: 55
    patience: 4
    honour: 100
    greed: 30
    legacy: lantern_legacy
    builds: [longhouse, archery_range, marketplace, hanging_orchards, stone_keep, war_hall, drill_yard, sun_colossus, adamant_wall]
    classes: [knight_class, cleric_class, knight_class, archer_class]
    raid: walking_stones
    says:
      demand: Oil is dear, and your soul is very dim.
      truce: Sworn on the flame. We have never needed to swear twice.
      betrayal: You have left us no choice, and we forgive you for it.
      march: Leave your shutters open. We are bringing the light.
      fall: Mind the wick. It has not been out in four hundred years.
