scenarios:
  - id: millers_crossing
    name: Miller's Crossing
    flavour: One bridge, one tower, and three days until the harvest is in.
    mode: siege
    next: the_isle_shrine
    setup: {seed: 11, give: [caltrops], extra_cards: [watchtower, slingers]}
    rows:
      - ttttttttttttttttwwwttttttttttttt
      - txxxttttttttttttwwwttttttttttttt
      - xxxxxx....t....twww.t....t....tt
      - xxxxxxx.........www............t
      - xxxxxxxrrrrGrrr.www............t
      - xxxxxxxr......r.www.rrrrr......t
      - xxKxxxxr......r.www.r...r......t
      - xxxxxxxr...o..r.www.r...r......t
      - xxrrrrrr..ooo.r.www.r...r......t
      - xxxxxxx....o..r.www.r...rrrS...t
      - xxxxxx........r.www.r..........t
      - .xxx...wwwww..rrbbbrr..........t
      - ......wwwwwww...www............t
      - .......wwwww....www............t
      - t......t......t.www..t......t..t
      - ttttttttttttttttwwwttttttttttttt
      - ttttttttttttttttwwwttttttttttttt
      - ttttttttttttttttwwwttttttttttttt
    standing:
      - {card: watchtower, at: [21, 9]}
      - {card: wheat_field, at: [26, 5]}
      - {card: mill, at: [27, 5]}
    waves:
      - [{enemy: goblin, count: 16}]
      - [{enemy: goblin, count: 13}, {enemy: raider, count: 10}]
      - [{enemy: raider, count: 13}, {enemy: wolf, count: 8}, {enemy: goblin_king}]
    opening:
      - {portrait: mill, speaker: The miller, say: "Three days, and the flour is safe. They will have to come by the bridge."}
    goals:
      - {text: Slay the Goblin King, when: death, of: {who: invaders, is: goblin_king}}
    failures:
      - {text: The king must not get through, when: got_through, of: {who: invaders, is: goblin_king}}
    side_goals:
      - {text: Lose no life, when: damaged, avoid: true}
      - {text: Kill 6 enemies with traps, when: kill, of: {who: defenders, type: trap}, times: 6}
    triggers:
      - when: armour_broken
        of: {who: invaders, is: goblin_king}
        once: true
        effects: [{do: summon, enemy: goblin, count: 5, at: subject}, {do: draw, card: fireball}]
        lines:
          - {portrait: goblin_king, say: "My coat! Out of the sack, lads, and earn your keep!"}
          - {portrait: mill, speaker: The miller, say: "Flour dust burns, you know. Take this, and stand well back."}
    victory: [{portrait: mill, speaker: The miller, say: "He had orders in his pocket. They mean to try the shrine on the lake."}]
    defeat: [{portrait: goblin_king, say: Cake for everybody!}]

  - id: the_isle_shrine
    name: The Isle Shrine
    flavour: The road goes all the way round the water. The dead know a shorter way.
    mode: siege
    next: the_narrow_gate
    setup: {seed: 12, give: [brazier], extra_cards: [catapult, hamlet, crossbow_post]}
    rows:
      - txxxtttttttttttttttttttttttttttt
      - xxxxxxtttttttttttttttttttttttttt
      - xxxxxxx...t....t....t....t....tt
      - xxxxxxx........................t
      - xxxxxxxx..w.rrrrrrrrrrrrrr.....t
      - xxKxxxxx..w.r............r.....t
      - xxxxxxxx..w.r.........ww.r..o..t
      - xxrrrrx...w.r.........ww.r..o..t
      - xxxxxrx...w.rrrrrrrS..ww.r.ooo.t
      - xxxxxr....w...........ww.r..o..t
      - .xxx.r....wwwwwwwwwwwwwwwr..o..t
      - .....r...................r.....t
      - .....rrrGrrrrrrrrrrrrrrrrr.....t
      - ...............................t
      - t......t......t......t......t..t
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt
    influence: 7
    cards_of_day: 4
    stores: {food: 4, timber: 6, metal: 4, money: 4}
    standing:
      - {card: crypt, at: [25, 5]}
      - {card: longbow_perch, at: [17, 6], level: 2}
      - {card: watchtower, at: [14, 6], level: 2}
    waves:
      - [{enemy: raider, count: 21}]
      - [{enemy: plated_raider, count: 17}, {enemy: wolf, count: 12}]
      - [{enemy: bloater, count: 12}, {enemy: skeleton, count: 12, from: [25, 5]}]
      - [{enemy: plated_raider, count: 25}, {enemy: acolyte, count: 12, from: [25, 5]}, {enemy: orc_brute, count: 6}]
    opening:
      - {portrait: longbow_perch, speaker: The lookout, say: "From here I can reach both shores. Mind the old crypt: it opens on the road."}
    side_goals:
      - {text: Lose no life, when: damaged, avoid: true}
      - {text: Kill 35 skeletons, when: death, of: {who: invaders, is: skeleton}, times: 35}
    triggers:
      - when: day_start
        if: {stat: day, at_least: 3}
        once: true
        effects: [{do: summon, enemy: skeleton, count: 4, cell: [20, 4]}, {do: hasten, percent: 50, seconds: 10}]
        lines: [{portrait: longbow_perch, speaker: The lookout, say: "They have walked along the bottom of the lake! North shore, quickly!"}]
    victory: [{portrait: longbow_perch, speaker: The lookout, say: Someone raised those bones. I can see his lantern in the pass.}]
    defeat: [{say: The lamps on the isle go out.}]

  - id: the_narrow_gate
    name: The Narrow Gate
    flavour: All that is left of their army must come through one gap in the rocks.
    mode: siege
    setup: {seed: 13, give: [bear_trap, meteor], extra_cards: [drill, village, hedge_witch]}
    rows:
      - ttttttttttttttooooottttttttttttt
      - txxxttttttttttooooottttttttttttt
      - xxxxxx....t...ooooo.t....t....tt
      - xxxxxxx.www...ooooo............t
      - xxxxxxxwwwww..ooooo.rrrrr......t
      - xxxxxxxxwww....ooo..r...r......t
      - xxKxxxxx........o...r...r......t
      - xxxxxxxx............r...r......t
      - xxrrrrr......rrrrrrrr...r...S..t
      - xxxxxxr......r..........r...r..t
      - xxxxxxr......r..oo......r...r..t
      - .xxx..rrrrGrrr..oo......rrrrr..t
      - ...............oooo............t
      - ...............oooo............t
      - t......t......toooo..t......t..t
      - tttttttttttttttoooottttttttttttt
      - tttttttttttttttoooottttttttttttt
      - ttttttttttttttttootttttttttttttt
    influence: 11
    cards_of_day: 7
    stores: {food: 10, timber: 10, metal: 8, money: 8}
    standing:
      - {card: champion, at: [22, 6], level: 3}
      - {card: cannon, at: [21, 9], level: 3}
      - {card: sun_temple, at: [27, 5]}
    waves:
      - [{enemy: skeleton, count: 22}, {enemy: ironclad, count: 5}]
      - [{enemy: fire_imp, count: 9}, {enemy: acolyte, count: 12}, {enemy: wolf, count: 16}]
      - [{enemy: ironclad, count: 12}, {enemy: sapper, count: 6}, {enemy: skeleton, count: 25}]
      - [{enemy: orc_brute, count: 12}, {enemy: acolyte, count: 16}, {enemy: spiderling, count: 31}]
      - [{enemy: skeleton, count: 38}, {enemy: frost_giant}, {enemy: ironclad, count: 9}]
    opening:
      - {portrait: champion, say: "No lantern, that. It is a giant's eye. Five days, and he will be here himself."}
    goals:
      - {text: Slay the Frost Giant, when: death, of: {who: invaders, is: frost_giant}}
    failures:
      - {text: The giant must not get through, when: got_through, of: {who: invaders, is: frost_giant}}
    side_goals:
      - {text: Let no building be wrecked, when: death, of: buildings, avoid: true}
      - {text: Train a defender to level 5, when: trained, of: {who: defenders, stat: level, at_least: 5}}
    triggers:
      - when: damaged
        of: {who: invaders, is: frost_giant, stat: health, at_most: 36}
        once: true
        effects:
          - {do: apply, status: stunned, for: 4, to: {who: defenders, within: 4, from: subject}}
          - {do: reload, to: {who: buildings, type: temple}}
        lines:
          - {portrait: frost_giant, say: BE STILL.}
          - {portrait: champion, say: "I cannot lift my arm. The temple! Give him fire!"}
    victory: [{portrait: champion, say: The pass is open. Somebody tell the miller.}]
    defeat: [{say: Snow closes the pass.}]
