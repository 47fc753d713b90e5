scenarios:
  - id: battle_tutorial
    name: A First Fight
    flavour: Take the high ground, read the turns to come, and see each blow before you strike it.
    mode: battle
    plays_on: true
    horoscope: the_hunter
    setup:
      seed: 16
      terrain: grassland
      goal: rout
      side_goal: from_the_heights
      ties: alphabetical
      band:
        recruits:
          - {name: Wren, kind: archer_class, skills: [aimed_shot]}
          - {name: Aldric, kind: knight_class, skills: [shield_slam], items: [healing_potion]}
      rival_band:
        wild: true
        recruits:
          - {name: Goblin Cutter, kind: goblin_cutter}
          - {name: Orc Reaver, kind: orc_reaver}
    steps:
      - say: Two of yours, on round bases, face two monsters. Your goal is to leave none of them standing.
        point: [{control: Goal}]
      - say: A side goal is not needed to win, but it earns a prize. This one gives experience.
        point: [{control: Tidings}]
      - say: In every battle the stars favour some units and skills and hinder others, on both sides. Today archers shoot further.
        point: [{control: Horoscope}]
      - say: You could move your units about first, but they stand well. Press Ready.
        point: [{control: Onward}]
        do: ready
      - say: Units act one by one, in this order. The shorter a unit's wait, the more often it acts.
        point: [{control: Timeline}]
      - say: Wren can go to any pale hex. Climb the hill, from which she shoots further and harder.
        point: [{place: [2, 5]}]
        do: move
        where: {hex: 62}
      - say: Nobody is in her range yet. End her turn.
        point: [{control: Onward}]
        do: end_turn
      - say: The goblin comes next.
        event: TurnBegan
        where: {unit: 1}
      - say: A triangle marks a hex that a foe can hit. Aldric can bear that. Put him in front of Wren.
        point: [{place: [3, 4]}]
        do: move
        where: {hex: 51}
      - say: End his turn.
        point: [{control: Onward}]
        do: end_turn
      - say: Here they come.
        event: TurnBegan
        where: {unit: 0}
      - say: The bar says what each skill does. Choose Aimed Shot and point at the goblin. The panel on the right tells just what will happen. Then click.
        point: [{card: aimed_shot}, {thing: Goblin Cutter}]
        do: use
        where: {ability: aimed_shot}
      - say: The orc's round badge is its reaction. It strikes back at whoever hits it from the next hex, once a turn.
        point: [{thing: Orc Reaver}]
      - say: A unit may move before and after it strikes. Fight on until somebody falls. Click a foe to attack it.
        event: Fell
      - say: Other fields have hazards to shove foes into, and gates and kegs to break. The wheel zooms, and a drag pans.
      - say: A boss marks the hexes of its next move in purple. Step off them before its turn.
      - say: Each battle gives experience, and with it levels, traits and a promotion. A unit that falls keeps a scar.
      - say: A wild monster below a third of its health can be tamed from the next hex. Tame the last one, or slay it!
