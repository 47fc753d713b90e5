scenarios:
  - id: marsh_reeds
    name: A Light in the Reeds
    flavour: A puzzle. One toad, one wisp, one turn.
    mode: duel
    setup: {hero: druid, rival: marsh_king, first: 0}
    round: 3
    rows:
      - n n . . . n n
      - n . . . . . n
      - . . . . n . .
      - . . . . . . .
      - . . . . n . .
      - n . . . . . n
      - n n . . . n n
    player: {at: [2, 3], hand: [marsh_wisp], deck: []}
    rival: {hand: [], deck: []}
    units:
      - {card: marsh_toad, at: [3, 3]}
    opening:
      - {portrait: marsh_king, say: "This marsh is mine, and I will have it dark."}
      - {portrait: marsh_wisp, say: Set me down beside that toad. It cannot bear to look at me.}
    goals:
      - {text: Slay the toad, when: death, of: {who: enemies, is: marsh_toad}}
    failures:
      - {text: Do it this turn, when: turn_end}
    victory:
      - {portrait: druid, say: "He has fled, but he will send the rest against the shrine."}
    defeat:
      - {portrait: marsh_wisp, say: "A dazzled toad takes double. Light me first, and then strike."}
    next: marsh_night

  - id: marsh_night
    name: Lantern Night
    flavour: The hoppers come for the shrine.
    mode: siege
    setup: {give: [marsh_lantern]}
    rows:
      - tttttttttttttttttwtttttttttttttt
      - tttttttttttttttttwtttttttttttttt
      - .........tttttwwww..............
      - xxxxxx...tttttwwww..............
      - xxxxxx........wwww..............
      - xxxxxx...........w...rrrrr......
      - xxxKxx...........w...r...r......
      - xxxxxx...........w...r...r......
      - xxxxrrrrrrrGrrr..w...r...rrrS...
      - xxxxxx........r..w...r..........
      - xxxxxx...www..rrrbrrrr..........
      - xxxxxx..wwwww....w..............
      - xxxxxx..wwwww....w....www.tttttt
      - ........wwwww....w....www.tttttt
      - .........www.....w........tttttt
      - tttttttttttttttttwtttttttttttttt
      - tttttttttttttttttwtttttttttttttt
      - tttttttttttttttttwtttttttttttttt
    standing:
      - {card: marsh_lantern, at: [20, 9]}
      - {card: marsh_lantern, at: [23, 6]}
      - {card: marsh_lantern, at: [24, 7]}
    waves:
      - [{enemy: marsh_hopper, count: 12}]
    opening:
      - {portrait: marsh_lantern, say: "Three of us are lit. Hang the fourth where you like, and start the day."}
    next: marsh_throne

  - id: marsh_throne
    name: The Toad King
    flavour: Gulp waits before his throne, with the last lantern in his belly.
    mode: duel
    setup: {hero: druid, rival: marsh_king, first: 0}
    round: 4
    rows:
      - n n . . . n n
      - n . . . . . .
      - . . . . . . .
      - . . . . s . .
      - . . . . . . .
      - n . . . . . .
      - n n . . . n n
    player: {at: [2, 3], hand: [marsh_wisp, thornbush, entangle]}
    rival: {at: [3, 3], hearts: [red, red, red, red, red, red], hand: [marsh_toad]}
    units:
      - {card: marsh_wisp, at: [3, 2], side: player}
      - {card: marsh_toad, at: [5, 1]}
      - {card: marsh_toad, at: [6, 5], round: 5}
    opening:
      - {portrait: marsh_king, say: "Come closer, little flame."}
    side_goals:
      - {text: Win before his guard arrives, when: turn_start, if: {stat: round, at_least: 5}, avoid: true}
    triggers:
      - {when: damaged, of: rival, once: true, lines: [{portrait: marsh_king, say: Put that light out!}]}
    victory:
      - {say: "Gulp coughs up the lanterns, and one by one the lights of the marsh come back."}
