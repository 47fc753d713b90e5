# The rival's cards are all dear, so that it plays none before the lesson is over.
scenarios:
  - id: duel_tutorial
    name: A First Duel
    mode: duel
    flavour: Cards, steps and a blow from the side.
    setup:
      seed: 183
      board: old_court
      hero: warrior
      rival: toupie_man
      opponent: random
      strength: 40
      first: 0
      deck: [squire, iron_sword, spearman, shield_bash, whetstone, veteran, blacksmith, cutpurse, stone_throw, bow,
             squire, iron_sword, spearman, shield_bash, whetstone, veteran, blacksmith, cutpurse, stone_throw, bow]
      rival_deck: [iron_top, top_maker, hill_ogre, spearman, cave_spider, second_wind, blinding_dust, griffin, bow, sentry,
                   iron_top, top_maker, hill_ogre, spearman, cave_spider, second_wind, blinding_dust, griffin, bow, sentry]
    steps:
      - say: You are Brann, on the left. Take all the hearts of the other hero to win.
        point: [{thing: hero}, {thing: rival}]
      - say: Click Brann, and then this cell. Each step costs 1 energy, the blue diamond beside him.
        point: [{thing: hero}, {place: [2, 3]}]
        do: move
        where: {entity: 0, cell: [2, 3]}
      - say: Cards cost mana, and you get 1 more each round. Summon the Squire beside Brann.
        point: [{card: squire}, {place: [2, 2]}]
        do: play
        where: {card: squire, cell: [2, 2]}
      - say: A summon arrives with only 1 energy, and regains 1 a turn. So place it where it will be needed next turn.
        point: [{thing: squire}]
      - say: Point at any enemy. Boots show where it can walk in its next turn, and red cells where it can strike.
        point: [{thing: rival}]
      - say: That top is an Automate. It moves by itself, and its arrow shows where. End your turn.
        point: [{control: EndTurn}]
        do: end_turn
      - say: The top is close, and has only one heart. Walk the Squire up to it.
        point: [{thing: squire}, {place: [3, 2]}]
        do: move
        where: {entity: 2, cell: [3, 2]}
      - say: Point at the top to see what a blow would do. Then click to strike.
        point: [{thing: tiny_top}]
        do: attack
        where: {entity: 2, cell: [4, 2]}
      - say: You have 2 mana now. Give Brann the Iron Sword.
        point: [{card: iron_sword}, {thing: hero}]
        do: play
        where: {card: iron_sword, cell: [2, 3]}
      - say: Toupie Man strikes back at whatever he faces, as his arrow shows. So walk round to his side.
        point: [{thing: hero}, {place: [4, 4]}]
        do: move
        where: {entity: 0, cell: [4, 4]}
      - say: Strike from here, and he cannot answer.
        point: [{thing: rival}]
        do: attack
        where: {entity: 0, cell: [4, 3]}
      - say: Your own figures strike back too. These buttons turn one for free, once a turn, or use its ability.
        point: [{control: Orders}]
      - say: Late in a duel, holding the middle hurts the other hero, and each hero gets a strong card of its own every turn.
        point: [{place: [3, 3]}]
      - say: Tiles act on whoever enters them, as this list says. The puzzles in the duel's lobby teach them one by one.
        point: [{control: Legend}]
      - say: Energy comes back slowly, so end your turn and then finish him. Clicking a far enemy walks there and strikes.
        point: [{control: EndTurn}]
        do: end_turn
    plays_on: true
