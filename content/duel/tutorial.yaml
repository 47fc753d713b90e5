# The whole lesson is the player's first turn, so nothing that the rival does can upset it.
scenarios:
  - id: duel_tutorial
    name: A First Duel
    mode: duel
    flavour: Cards, steps and a blow from the side.
    setup: {board: old_court, hero: warrior, rival: toupie_man, opponent: random, first: 0}
    round: 3
    player: {at: [3, 5], hand: [iron_sword, squire, spearman]}
    rival: {at: [4, 3], facing: west, hearts: [red, red, red, red, red, red]}
    steps:
      - say: You are Brann, on the blue base. Take all the hearts of the other hero to win.
        point: [{thing: hero}, {thing: rival}]
      - say: Point at any enemy. Boots show where it can walk in its next turn, and red cells where it can strike.
        point: [{thing: rival}]
      - say: Cards cost mana, which refills and grows each round. Click the Iron Sword, and give it to Brann.
        point: [{card: iron_sword}, {thing: hero}]
        do: play
        where: {card: iron_sword, cell: [3, 5]}
      - say: Toupie Man strikes back at what he faces, as his arrow shows. Click Brann, and walk to his side.
        point: [{thing: hero}, {place: [4, 4]}]
        do: move
        where: {entity: 0, cell: [4, 4]}
      - say: Steps and blows cost energy, the blue diamond. Point at him to see what a blow would do, then click.
        point: [{thing: rival}]
        do: attack
        where: {entity: 0, cell: [4, 3]}
      - say: That top is an Automate, which acts by itself as its arrow shows. Summon the Squire beside it.
        point: [{card: squire}, {place: [3, 4]}]
        do: play
        where: {card: squire, cell: [3, 4]}
      - say: A summon arrives with only 1 energy, for one step or one cheap blow. Click the Squire, and strike the top.
        point: [{thing: squire}, {thing: tiny_top}]
        do: attack
        where: {entity: 2, cell: [3, 3]}
      - say: Your own figures strike back too. These buttons turn one for free, once a turn, or use its ability.
        point: [{control: Orders}]
      - say: Tiles act on whoever enters them, as this list says. The puzzles in the duel's lobby teach them one by one.
        point: [{control: Legend}]
      - say: Late in a duel, holding the middle hurts the other hero, and each hero gets a strong card every turn.
        point: [{place: [3, 3]}]
      - say: Energy comes back slowly, so end your turn and then finish him. Clicking a far enemy walks there and strikes.
        point: [{control: EndTurn}]
        do: end_turn
    plays_on: true
