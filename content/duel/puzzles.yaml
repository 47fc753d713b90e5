# Each is won in one turn. A test solves them all, and shows that attacks alone do not.
scenarios:
  - id: duel_puzzle
    abstract: true
    mode: duel
    rows:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
    goals: [{text: Win this turn, when: death, of: rival}]

  - id: puzzle_arm_yourself
    extends: duel_puzzle
    name: Arm Yourself
    puzzle: 1
    next: puzzle_from_the_side
    flavour: To attack, click your hero and then the rival. Each attack costs energy, and each card costs mana.
    hint: A better weapon makes each of your two attacks count for more.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [2, 3], facing: east, hearts: [red, red, red], energy: 2, mana: 2, hand: [iron_sword, stone_throw]}
    rival: {at: [3, 3], facing: north, hearts: [red, red, red, red]}

  - id: puzzle_from_the_side
    extends: duel_puzzle
    name: From the Side
    puzzle: 2
    next: puzzle_look_over_there
    flavour: Whoever survives an attack and faces the attacker strikes back.
    hint: One blow back would kill you. Two steps take you where he is not looking.
    setup: {hero: toupie_man, rival: warrior}
    player: {at: [2, 3], facing: east, hearts: [red, empty, empty], energy: 4, mana: 0}
    rival: {at: [3, 3], facing: west, hearts: [red, red, red, red]}
    start: [{do: arm, card: iron_sword, to: self}]

  - id: puzzle_look_over_there
    extends: duel_puzzle
    name: Look Over There
    puzzle: 3
    next: puzzle_chip_then_swing
    flavour: Block stops damage, but only from the front.
    hint: You have no energy to walk round. Make her turn instead.
    setup: {hero: warrior, rival: druid}
    player: {at: [2, 3], facing: east, hearts: [red, red, red], energy: 2, mana: 2, hand: [thrown_pebble, stone_throw]}
    rival: {at: [3, 3], facing: west, hearts: [red, red]}

  - id: puzzle_chip_then_swing
    extends: duel_puzzle
    name: Chip, Then Swing
    puzzle: 4
    next: puzzle_one_blow
    flavour: A stone heart takes all that is left of a hit, however large.
    hint: Spend the small hit on the stone. He has no room to be pushed.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [5, 3], facing: east, hearts: [red, red, red], energy: 2, mana: 2, hand: [stone_throw]}
    rival: {at: [6, 3], facing: north, hearts: [red, red, red, stone]}
    start: [{do: arm, card: war_axe, to: self}]

  - id: puzzle_one_blow
    extends: duel_puzzle
    name: One Blow
    puzzle: 5
    next: puzzle_mend_the_run
    flavour: One point of damage takes a whole run of cursed hearts.
    hint: Curse all six before you strike.
    setup: {hero: cursed, rival: warrior}
    player: {at: [2, 3], facing: east, hearts: [red, red, red], energy: 2, mana: 4, hand: [hex, hex]}
    rival: {at: [3, 3], facing: north, hearts: [red, red, red, red, red, red]}

  - id: puzzle_mend_the_run
    extends: duel_puzzle
    name: Mend the Run
    puzzle: 6
    next: puzzle_burn_the_candle
    flavour: A heart of another kind breaks a run of cursed ones. A curse skips those that are cursed already.
    hint: Three hits are not enough for this row. Three curses make it one run.
    setup: {hero: cursed, rival: warrior}
    player: {at: [2, 3], facing: east, hearts: [red, red, red], energy: 2, mana: 3, hand: [hex, soul_drain]}
    rival: {at: [3, 3], facing: north, hearts: [cursed, cursed, red, cursed, red, cursed, red]}

  - id: puzzle_burn_the_candle
    extends: duel_puzzle
    name: Burn the Candle
    puzzle: 7
    next: puzzle_underfoot
    flavour: Energy hearts pay for attacks when energy runs out.
    hint: Each of her spells gives Ilyra 1 energy. Two attacks need 4.
    setup: {hero: mage, rival: warrior}
    player: {at: [2, 3], facing: east, hearts: [red], energy: 0, mana: 2, hand: [spark, charged_heart]}
    rival: {at: [4, 3], facing: north, hearts: [red, red]}

  - id: puzzle_underfoot
    extends: duel_puzzle
    name: Underfoot
    puzzle: 8
    next: puzzle_a_sip_first
    flavour: When damage takes a nature heart, a nature tile grows under its owner.
    hint: Let him plant the tile himself.
    setup: {hero: druid, rival: warrior}
    player: {at: [2, 3], facing: east, hearts: [red, red, red], energy: 2, mana: 3, hand: [wrath_of_the_wild]}
    rival: {at: [2, 2], facing: north, hearts: [red, red, red, nature]}

  - id: puzzle_a_sip_first
    extends: duel_puzzle
    name: A Sip First
    puzzle: 9
    next: puzzle_through_the_mire
    flavour: Entering a pink tile heals one empty heart.
    hint: You cannot get round him, so be able to take one blow. Step back first.
    setup: {hero: toupie_man, rival: warrior}
    player: {at: [5, 3], facing: east, hearts: [red, empty, empty], energy: 4, mana: 0}
    rival: {at: [6, 3], facing: west, hearts: [red, red, red, red]}
    start: [{do: arm, card: iron_sword, to: self}]
    units:
      - {card: barricade, at: [6, 2]}
      - {card: barricade, at: [6, 4]}
    rows:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . p . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .

  - id: puzzle_through_the_mire
    extends: duel_puzzle
    name: Through the Mire
    puzzle: 10
    next: puzzle_bedrock
    flavour: A cursed tile curses a heart of whoever enters it, willing or not.
    hint: Stand where the rope will drag him over all three.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [0, 2], facing: east, hearts: [red, red, red], energy: 2, mana: 2, hand: [harpoon]}
    rival: {at: [4, 3], facing: east, hearts: [red, red, red, red]}
    rows:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . c c c . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .

  - id: puzzle_bedrock
    extends: duel_puzzle
    name: Bedrock
    puzzle: 11
    next: puzzle_live_ground
    flavour: No card can change a stone tile. A nature tile gives a nature heart to whoever has none.
    hint: If the forest cannot come to him, send him to the forest. Mind where you throw from.
    setup: {hero: druid, rival: warrior}
    player: {at: [3, 1], facing: south, hearts: [red, red, red], energy: 2, mana: 5,
             hand: [stone_throw, wrath_of_the_wild, wild_growth]}
    rival: {at: [4, 2], facing: north, hearts: [red, red, red]}
    rows:
      - . . . . . . .
      - . . . . . . .
      - . . . . s n .
      - . . . . s . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .

  - id: puzzle_live_ground
    extends: duel_puzzle
    name: Live Ground
    puzzle: 12
    next: puzzle_too_heavy
    flavour: An energy tile gives 1 more energy each turn, and some cards draw on it at once.
    hint: The golem need not walk to the tile, if Ilyra comes close enough to lay one.
    setup: {hero: mage, rival: warrior}
    player: {at: [1, 2], facing: east, hearts: [red, red, red], energy: 1, mana: 1, hand: [ley_line, spark]}
    rival: {at: [5, 2], facing: north, hearts: [red, red, red, red]}
    units:
      - {card: ley_golem, side: player, at: [4, 2], facing: east, hearts: [red], energy: 2}
    rows:
      - . . . . e . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .

  - id: puzzle_too_heavy
    extends: duel_puzzle
    name: Too Heavy
    puzzle: 13
    next: puzzle_the_doorman
    flavour: With a stone heart, each step costs 2 energy.
    hint: Take one heavy step, and throw the weight away.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [1, 3], facing: east, hearts: [red, stone, stone], energy: 4, mana: 3, hand: [avalanche]}
    rival: {at: [4, 3], facing: east, hearts: [red, stone]}

  - id: puzzle_the_doorman
    extends: duel_puzzle
    name: The Doorman
    puzzle: 14
    next: puzzle_last_shall_be_first
    flavour: While a Protector is in range, it must be attacked first.
    hint: You need not break the barricade. Move it.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [3, 2], facing: south, hearts: [red, red, red], energy: 2, mana: 2, hand: [stone_throw]}
    rival: {at: [3, 3], facing: south, hearts: [red, red]}
    units:
      - {card: barricade, at: [4, 2]}

  - id: puzzle_last_shall_be_first
    extends: duel_puzzle
    name: The Last Shall Be First
    puzzle: 15
    next: puzzle_against_the_wall
    flavour: "The order of a row matters: a stone heart only guards what lies to its left."
    hint: Put the stone at the far end, where the blow stops anyway.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [2, 3], facing: east, hearts: [red, red, red], energy: 2, mana: 1, hand: [looking_glass, whetstone]}
    rival: {at: [3, 3], facing: north, hearts: [red, red, stone]}
    start: [{do: arm, card: war_axe, to: self}]

  - id: puzzle_against_the_wall
    extends: duel_puzzle
    name: Against the Wall
    puzzle: 16
    next: puzzle_through_the_hedge
    flavour: A slam hurts only one that has nowhere to go.
    hint: Land so that the board's edge is behind him.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [4, 1], facing: east, hearts: [red, red, red], energy: 1, mana: 1, hand: [bull_rush]}
    rival: {at: [6, 2], facing: east, hearts: [red, red, red]}

  - id: puzzle_through_the_hedge
    extends: duel_puzzle
    name: Through the Hedge
    puzzle: 17
    next: puzzle_above_it_all
    flavour: Briars hurt all but nature's kin, at every step of a push.
    hint: A push goes straight away from you.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [2, 2], facing: east, hearts: [red, red, red], energy: 1, mana: 3, hand: [shockwave]}
    rival: {at: [3, 3], facing: north, hearts: [red, red, red]}
    legend: {b: briars}
    rows:
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . b b .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .

  - id: puzzle_above_it_all
    extends: duel_puzzle
    name: Above It All
    puzzle: 18
    next: puzzle_aim_the_top
    flavour: No tile affects one that flies.
    hint: The squire is nearer, but cannot strike hard enough.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [1, 3], facing: east, hearts: [red, empty, empty], energy: 2, mana: 1, hand: [feather_charm]}
    rival: {at: [4, 3], facing: east, hearts: [red, red, red]}
    start: [{do: arm, card: war_axe, to: self}]
    units:
      - {card: squire, side: player, at: [4, 1], facing: south, hearts: [red, red], energy: 0}
    legend: {b: briars}
    rows:
      - . . b . . . .
      - . . b . . . .
      - . . b . . . .
      - . . b . . . .
      - . . b . . . .
      - . . b . . . .
      - . . b . . . .

  - id: puzzle_aim_the_top
    extends: duel_puzzle
    name: Aim the Top
    puzzle: 19
    next: puzzle_king_of_the_castle
    flavour: An Automate acts as your turn ends. A top rolls away from you, and hits the first enemy that it passes.
    hint: Launch it where it has a clear line to the rival. Then end your turn.
    setup: {hero: toupie_man, rival: warrior}
    player: {at: [1, 2], facing: east, hearts: [red, red, red], energy: 0, mana: 4, hand: [razor_top]}
    rival: {at: [6, 1], facing: north, hearts: [red, red]}
    units:
      - {card: field_medic, at: [4, 3]}

  - id: puzzle_king_of_the_castle
    extends: duel_puzzle
    name: King of the Castle
    puzzle: 20
    next: puzzle_between_the_shoulders
    flavour: From round 8, ending your turn on the middle hurts the other hero.
    hint: The ogre need not die. It only has to make room.
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [2, 3], facing: east, hearts: [red, red, red], energy: 1, mana: 2, hand: [stone_throw]}
    rival: {at: [6, 3], facing: west, hearts: [red, red]}
    round: 8
    units:
      - {card: hill_ogre, at: [3, 3]}

  - id: puzzle_between_the_shoulders
    extends: duel_puzzle
    name: Between the Shoulders
    puzzle: 21
    next: puzzle_lights_out
    flavour: Once a turn, Backstab adds a hit on a neighbour that is not facing the attacker.
    hint: A bash turns him straight away from Brann. Which side must Brann stand on?
    setup: {hero: warrior, rival: toupie_man}
    player: {at: [2, 2], facing: east, hearts: [red, red, red], energy: 1, mana: 2, hand: [shield_bash]}
    rival: {at: [3, 3], facing: south, hearts: [red, red, red, red, red]}
    units:
      - {card: footpad, side: player, at: [3, 4], facing: north, hearts: [red, red], energy: 2}

  - id: puzzle_lights_out
    extends: duel_puzzle
    name: Lights Out
    puzzle: 22
    next: puzzle_light_the_fuse
    flavour: A Prowler strikes harder in the dark, but in fog you can only give orders beside your hero.
    hint: Stand where you will still see both of them.
    setup: {hero: toupie_man, rival: warrior}
    player: {at: [1, 2], facing: east, hearts: [red, red, red], energy: 2, mana: 1, hand: [fog]}
    rival: {at: [4, 3], facing: east, hearts: [red, red, red]}
    units:
      - {card: night_stalker, side: player, at: [3, 3], facing: east, hearts: [red, red, red], energy: 2}

  - id: puzzle_light_the_fuse
    extends: duel_puzzle
    name: Light the Fuse
    puzzle: 23
    next: puzzle_once_more_round
    flavour: A strike back can be just what you want.
    hint: The bomb goes off only if he faces it. He turns straight away from whoever throws the pebble.
    setup: {hero: druid, rival: warrior}
    player: {at: [3, 1], facing: south, hearts: [red, red, red], energy: 3, mana: 1, hand: [thrown_pebble]}
    rival: {at: [3, 3], facing: north, hearts: [red, red, red]}
    units:
      - {card: bomb_top, side: player, at: [4, 3], facing: west, hearts: [red], energy: 3}

  - id: puzzle_once_more_round
    extends: duel_puzzle
    name: Once More Round
    puzzle: 24
    next: puzzle_grand_finale
    flavour: An Automate that is made to act now still acts as your turn ends.
    hint: Wind it before you flick it.
    setup: {hero: toupie_man, rival: warrior}
    player: {at: [1, 3], facing: east, hearts: [red, red, red], energy: 0, mana: 2, hand: [flick, wind_up, wooden_top]}
    rival: {at: [5, 3], facing: east, hearts: [red, red, red, red, red, red]}
    units:
      - {card: razor_top, side: player, at: [4, 3], facing: east, hearts: [red, red, red], energy: 4}

  - id: puzzle_grand_finale
    extends: duel_puzzle
    name: Grand Finale
    puzzle: 25
    next: puzzle_the_whole_row
    flavour: Spells give Ilyra energy, and energy gives her mana.
    hint: Cast the free ones, then Channel, and keep Crescendo for last.
    setup: {hero: mage, rival: warrior}
    player: {at: [1, 3], facing: east, hearts: [red, red, red], energy: 1, mana: 3,
             hand: [crescendo, flame_burst, spark, insight]}
    rival: {at: [4, 3], facing: west, hearts: [red, red, red, red, red, red, red, red, red, red]}
    units:
      - {card: spell_weaver, side: player, at: [0, 0], facing: east, hearts: [red, red, red], energy: 0}

  - id: puzzle_the_whole_row
    extends: duel_puzzle
    name: The Whole Row
    puzzle: 26
    flavour: A curse takes any heart, even one of stone. One faces all that is as far ahead as to the side.
    hint: Step into his sight for the Evil Eye. Curse six hearts, and then two hits are enough.
    setup: {hero: cursed, rival: warrior}
    player: {at: [3, 2], facing: south, hearts: [red, red, red], energy: 1, mana: 4, hand: [evil_eye, hex]}
    rival: {at: [3, 3], facing: west, hearts: [red, red, red, red, red, red, stone]}
    units:
      - {card: cultist, side: player, at: [5, 2], facing: west, hearts: [red, red, red], energy: 1}
      - {card: archer, side: player, at: [4, 5], facing: north, hearts: [red, red], energy: 1}
      - {card: spearman, side: player, at: [5, 3], facing: west, hearts: [red, red, red], energy: 1}
