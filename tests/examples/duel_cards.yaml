# The duel's cards whose rules are easy to get wrong.
examples:
  - name: A backstab adds its damage only from where the target is not looking
    rule: duel
    given:
      entities:
        pad: {card: footpad, at: [2, 2]}
        ogre: {card: hill_ogre, side: rival, at: [3, 2], facing: north}
        other: {card: footpad, at: [3, 1]}
    when: [{attack: pad, at: ogre}, {attack: other, at: ogre}]
    then: {entities: {ogre: {health: 3}}}
  - name: A backstab works once a turn, and only from beside its target
    rule: duel
    given:
      entities:
        hero: {arms: poniard}
        near: {card: hill_ogre, side: rival, at: [1, 3], facing: east}
        thief: {card: cutpurse, at: [2, 0], arms: bow}
        far: {card: hill_ogre, side: rival, at: [5, 0], facing: east}
    when: [{attack: hero, at: near}, {attack: hero, at: near}, {attack: thief, at: far}]
    then: {entities: {near: {health: 3}, far: {health: 6}}}
  - name: A poniard's last use is still a backstab
    rule: duel
    given:
      entities:
        hero: {arms: poniard}
        ogre: {card: hill_ogre, side: rival, at: [1, 3], facing: east}
        wall: {card: field_medic, side: rival, at: [0, 2], facing: south}
    when: [{attack: hero, at: wall}, {attack: hero, at: wall}, {attack: hero, at: ogre}]
    then: {entities: {ogre: {health: 4}, hero: {stats: {uses: 0}}}}
  - name: A watchman turns to an attack from behind, and answers it
    rule: duel
    given:
      entities:
        guard: {card: watchman, side: rival, at: [3, 2], facing: east}
        squire: {card: squire, at: [2, 2]}
    when: [{attack: squire, at: guard}]
    then: {entities: {guard: {facing: west}, squire: {health: 1}}}
  - name: A sabreur answers first, and so takes no blow from one that it kills
    rule: duel
    given:
      entities:
        fencer: {card: sabreur, side: rival, at: [3, 2]}
        squire: {card: squire, at: [2, 2]}
    when: [{attack: squire, at: fencer}]
    then: {entities: {fencer: {health: 4}, squire: {alive: false}}}
  - name: A pebble turns a guard away from the hero
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [3, 3]}
    when: [{play: thrown_pebble, at: ogre}]
    then: {entities: {ogre: {facing: east}}}
  - name: A salamander burns only what is in front of it
    rule: duel
    given:
      entities:
        newt: {card: salamander, at: [2, 2]}
        front: {card: hill_ogre, side: rival, at: [4, 2]}
        back: {card: hill_ogre, side: rival, at: [1, 2]}
    when: [{ability: newt}]
    then: {entities: {front: {health: 5}, back: {health: 7}}}
  - name: A gorgon hurts only those who look at it
    rule: duel
    given:
      entities:
        gorgon: {card: gorgon, at: [2, 2]}
        bold: {card: hill_ogre, side: rival, at: [4, 2]}
        wise: {card: hill_ogre, side: rival, at: [2, 4], facing: south}
    when: [{end_turn: 1}]
    then: {entities: {bold: {health: 6}, wise: {health: 7}}}
  - name: A ram slams its target against the edge
    rule: duel
    given:
      entities:
        ram: {card: war_ram, at: [4, 0]}
        ogre: {card: hill_ogre, side: rival, at: [5, 0]}
    when: [{end_turn: 1}]
    then: {entities: {ogre: {at: [6, 0], health: 5}}}
  - name: A juggernaut pushes its target out of reach of a strike back
    rule: duel
    given:
      entities:
        engine: {card: juggernaut, at: [2, 0]}
        ogre: {card: hill_ogre, side: rival, at: [3, 0]}
    when: [{end_turn: 1}]
    then: {entities: {ogre: {at: [4, 0], health: 4}, engine: {health: 6}}}
  - name: A harpoon drags its target through each tile on the way
    rule: duel
    given:
      tiles: {cursed: [[2, 3], [3, 3]]}
      entities:
        ogre: {card: hill_ogre, side: rival, at: [4, 3]}
    when: [{play: harpoon, at: ogre}]
    then: {entities: {ogre: {at: [1, 3], stats: {cursed_hearts: 2}}}}
  - name: A Protector in range must be attacked first
    rule: duel
    given:
      entities:
        archer: {card: archer, at: [4, 3]}
        wall: {card: barricade, side: rival, at: [4, 1]}
    when: [{attack: archer, at: rival, refused: true}, {attack: archer, at: wall}]
    then: {entities: {wall: {health: 3}}}
  - name: A bodyguard shields its hero only from beside it
    rule: duel
    given:
      entities:
        guard: {card: bodyguard, at: [0, 2]}
        bow: {card: archer, side: rival, at: [2, 3]}
        other: {card: archer, side: rival, at: [2, 4]}
    when:
      - {end_turn: 1}
      - {attack: bow, at: hero}
      - {end_turn: 1}
      - {move: guard, at: [0, 1]}
      - {end_turn: 1}
      - {attack: other, at: hero}
    then: {entities: {hero: {health: 9}}}
  - name: An Aegis stops one hit of any size
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [1, 3]}
        squire: {card: squire, side: rival, at: [0, 2]}
    when:
      - {play: guardian_charm, at: hero}
      - {end_turn: 1}
      - {attack: ogre, at: hero}
      - {attack: squire, at: hero}
    then: {entities: {hero: {health: 9, statuses: {aegis: 0}}}}
  - name: A shockwave slams one that has nowhere to go
    rule: duel
    given:
      entities:
        free: {card: hill_ogre, side: rival, at: [2, 3]}
        cornered: {card: hill_ogre, side: rival, at: [0, 1]}
    when: [{play: shockwave}]
    then: {entities: {free: {at: [4, 3], health: 6}, cornered: {at: [0, 0], health: 5}}}
  - name: A last stand needs a hero in trouble
    rule: duel
    given:
      entities:
        rival: {hearts: [red, red]}
    when: [{play: last_stand, refused: true}, {end_turn: 1}, {play: last_stand}]
    then: {entities: {rival: {hearts: [red, red, stone, stone, stone]}}}
  - name: A looking glass puts the stone heart at the far end
    rule: duel
    given:
      entities:
        rival: {hearts: [red, empty, cursed, stone]}
    when: [{play: looking_glass, at: rival}]
    then: {entities: {rival: {hearts: [stone, cursed, empty, red]}}}
  - name: A chisel removes stone hearts before it hits
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [2, 3], hearts: [red, red, stone, stone]}
    when: [{play: chisel, at: ogre}]
    then: {entities: {ogre: {hearts: [red, empty]}}}
  - name: A leech grows with each strike
    rule: duel
    given:
      entities:
        leech: {card: bog_leech, at: [2, 2]}
        ogre: {card: hill_ogre, side: rival, at: [3, 2], facing: east}
    when: [{attack: leech, at: ogre}, {attack: leech, at: ogre}]
    then: {entities: {leech: {health: 4}}}
  - name: A berserker counts its empty hearts, and a den mother and a heartwood staff their nature hearts
    rule: duel
    given:
      entities:
        axe: {card: berserker, at: [2, 2], hearts: [red, empty, empty, empty]}
        bear: {card: den_mother, at: [2, 4]}
        hero: {hearts: [red, nature, nature, nature], arms: heartwood_staff}
    then: {entities: {axe: {stats: {attack: 4}}, bear: {stats: {attack: 3}}, hero: {stats: {attack: 4}}}}
  - name: A reckoning counts at most four wounds
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [2, 3], hearts: [red, red, red, red, red, empty, empty, empty, empty, empty]}
    when: [{play: reckoning, at: ogre}]
    then: {entities: {ogre: {health: 1}}}
  - name: An alchemist fills an empty heart with energy
    rule: duel
    given:
      entities:
        flask: {card: alchemist, at: [1, 3]}
        hero: {hearts: [red, empty, empty]}
    when: [{ability: flask, at: hero}]
    then: {entities: {hero: {hearts: [red, empty, energy]}}}
  - name: A firebird's egg hatches if it lasts until its turn
    rule: duel
    given:
      entities:
        bird: {card: firebird, at: [3, 3], hearts: [red]}
    when: [{end_turn: 1}, {play: spark, at: bird, as: egg}, {end_turn: 1}]
    then: {entities: {egg: {card: firebird, health: 3}}}
  - name: An egg has no weapon, and two hits break it
    rule: duel
    given: {entities: {egg: {card: firebird_egg, side: rival, at: [1, 3]}}}
    when: [{attack: hero, at: egg}, {attack: hero, at: egg}, {end_turn: 1}]
    then: {rival: {summons: []}, entities: {hero: {health: 10}}}
  - name: Coals hit as they fall, and then burn whoever ends a turn on them, but not one that flies
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [2, 1]}
        bat: {card: giant_bat, side: rival, at: [2, 2]}
    when: [{play: hot_coals, at: ogre}, {end_turn: 2}]
    then: {entities: {ogre: {health: 5}, bat: {health: 2}}}
  - name: A nymph heals her neighbours, and a standard strengthens them
    rule: duel
    given:
      entities:
        nymph: {card: spring_nymph, at: [1, 3]}
        flag: {card: standard_bearer, at: [0, 2]}
        hero: {hearts: [red, empty, empty]}
    when: [{end_turn: 1}]
    then: {entities: {hero: {health: 2, stats: {attack: 2}}, nymph: {stats: {attack: 1}}}}
  - name: The king of the hill hurts the rival only from the middle
    rule: duel
    given:
      entities:
        king: {card: king_of_the_hill, at: [2, 3]}
    when: [{end_turn: 2}, {move: king, at: [3, 3]}, {end_turn: 1}]
    then: {entities: {rival: {health: 9}}}
  - name: An Automate that is wound or flicked still acts at the end of the turn
    rule: duel
    given:
      entities:
        gnome: {card: tinker, at: [3, 3]}
        hound: {card: clockwork_hound, at: [5, 3]}
        rival: {facing: east}
    when: [{ability: gnome, at: hound}, {play: flick, at: hound}, {end_turn: 1}]
    then: {entities: {rival: {health: 7}}}
  - name: A spanner does more to an Automate
    rule: duel
    given:
      entities:
        hound: {card: clockwork_hound, side: rival, at: [2, 3]}
        ogre: {card: hill_ogre, side: rival, at: [2, 2]}
    when: [{play: spanner, at: hound}, {play: spanner, at: ogre}]
    then: {entities: {hound: {alive: false}, ogre: {health: 6}}}
  - name: A wraith brings the fog in which it is stronger, and a lamplighter ends it for one side
    rule: duel
    when: [{play: mist_wraith, at: [1, 3], as: wraith}, {play: lamplighter, at: [0, 2]}]
    then: {entities: {wraith: {stats: {attack: 3}}}, you: {blind: false}, rival: {blind: true}}
  - name: Automates strike from a sea mist, and harder
    rule: duel
    given:
      entities:
        hound: {card: clockwork_hound, at: [5, 3]}
        rival: {facing: east}
    when: [{play: sea_mist}, {end_turn: 1}]
    then: {entities: {rival: {health: 8}}, you: {blind: true}}
  - name: Hired blades cost all the mana that is left
    rule: duel
    given:
      you: {hand: [hired_blades], mana: 6}
    when: [{play: hired_blades}]
    then: {you: {summons: [squire, squire], mana: 0}}
  - name: A boomerang comes back, and must be paid for again
    rule: duel
    given:
      you: {hand: [boomerang], mana: 7}
      entities:
        ogre: {card: hill_ogre, side: rival, at: [2, 3]}
    when:
      - {play: boomerang, at: ogre}
      - {play: boomerang, at: ogre}
      - {play: boomerang, at: ogre, refused: true}
    then: {entities: {ogre: {health: 5}}, you: {hand: [boomerang]}}
  - name: One that is frozen loses its next turn
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [1, 3]}
    when:
      - {play: rime_dart, at: ogre}
      - {attack: hero, at: ogre}
      - {end_turn: 1}
      - {attack: ogre, at: hero, refused: true}
    then: {entities: {hero: {health: 10}, ogre: {health: 4}}}
  - name: Arc lightning follows the hero's row and column
    rule: duel
    given:
      entities:
        above: {card: hill_ogre, side: rival, at: [0, 0]}
        aside: {card: hill_ogre, side: rival, at: [1, 2]}
    when: [{play: arc_lightning}]
    then: {entities: {above: {health: 5}, aside: {health: 7}, rival: {health: 8}}}
  - name: An owl draws once a turn, and a weaver makes only spells cheaper
    rule: duel
    given:
      you: {hand: [comet, squire], deck: [bow, fog]}
      entities:
        owl: {card: owl_familiar, at: [1, 1]}
        loom: {card: spell_weaver, at: [2, 1]}
    when: [{play: charged_heart, at: hero}, {play: charged_heart, at: hero}]
    then: {you: {deck: [fog], prices: {comet: 4, squire: 1}}}
  - name: A ley golem is stronger on the tile that it lays
    rule: duel
    when:
      - {play: ley_golem, at: [1, 3], as: home}
      - {play: ley_golem, at: [0, 2], as: away}
      - {move: away, at: [0, 1]}
    then: {entities: {home: {stats: {attack: 2}}, away: {stats: {attack: 1}}}}
  - name: A discharge spends the energy hearts that it counts
    rule: duel
    given:
      entities:
        hero: {hearts: [red, energy, energy, energy]}
        ogre: {card: hill_ogre, side: rival, at: [2, 3]}
    when: [{play: discharge, at: ogre}]
    then: {entities: {ogre: {health: 4}, hero: {hearts: [red]}}}
  - name: A crescendo counts only this turn's earlier spells
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [2, 3]}
    when: [{play: insight}, {end_turn: 2}, {play: insight}, {play: dead_weight}, {play: crescendo, at: ogre}]
    then: {entities: {ogre: {health: 3}}}
  - name: A sunlance deals the mana that is left once it is paid for
    rule: duel
    given:
      you: {hand: [sunlance], mana: 8}
      entities:
        ogre: {card: hill_ogre, side: rival, at: [2, 3]}
    when: [{play: sunlance, at: ogre}]
    then: {entities: {ogre: {health: 2}}, you: {mana: 0}}
  - name: The evil eye curses those who look, and the harvest takes only those
    rule: duel
    given:
      entities:
        bold: {card: hill_ogre, side: rival, at: [2, 3]}
        wise: {card: hill_ogre, side: rival, at: [1, 2], facing: east}
    when: [{play: evil_eye}, {play: grim_harvest}]
    then: {entities: {bold: {health: 5}, wise: {health: 7}}}
  - name: A ghoul feeds on a corpse blast, which spares friends
    rule: duel
    given:
      entities:
        ghoul: {card: crypt_ghoul, at: [2, 2]}
        rat: {card: squire, at: [2, 3]}
        ogre: {card: hill_ogre, side: rival, at: [3, 3]}
    when: [{play: corpse_blast, at: rat}]
    then: {entities: {ghoul: {health: 3, stats: {attack: 2}}, ogre: {health: 4}}}
  - name: Open graves and a grave caller on cursed ground raise rattlers
    rule: duel
    given:
      tiles: {cursed: [[3, 0]]}
      entities:
        caller: {card: grave_caller, at: [3, 0]}
        idle: {card: grave_caller, at: [3, 6]}
    when: [{play: open_graves}, {end_turn: 1}]
    then: {you: {summons: [grave_caller, grave_caller, bone_pile, bone_pile, bone_pile, bone_pile]}}
  - name: A wax doll curses whoever strikes it
    rule: duel
    given:
      entities:
        doll: {card: wax_doll, side: rival, at: [1, 3]}
    when: [{attack: hero, at: doll}]
    then: {entities: {hero: {stats: {cursed_hearts: 2}}}}
  - name: A black mist curses every enemy before it hides them
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [4, 0]}
    when: [{play: black_mist}]
    then: {entities: {ogre: {stats: {cursed_hearts: 1}}}, you: {blind: true}}
  - name: A word of ruin and a withering curse first, so stone does not stop them
    rule: duel
    given:
      entities:
        one: {card: hill_ogre, side: rival, at: [2, 3], hearts: [red, red, red, red, red, red, stone]}
        other: {card: hill_ogre, side: rival, at: [2, 2], hearts: [red, red, red, stone]}
    when: [{play: word_of_ruin, at: one}, {play: withering, at: other}]
    then: {entities: {one: {health: 2}, other: {health: 1}}}
  - name: Briars hurt at each step, but not nature's kin
    rule: duel
    given:
      entities:
        hog: {card: hedgehog, at: [1, 1]}
        squire: {card: squire, at: [2, 3]}
    when: [{play: briar_patch, at: [2, 2]}, {move: hog, at: [2, 1]}, {move: squire, at: [2, 2]}]
    then: {entities: {hog: {health: 3}, squire: {health: 1}}}
  - name: Thorns hurt only from close by
    rule: duel
    given:
      entities:
        hog: {card: hedgehog, side: rival, at: [3, 2]}
        squire: {card: squire, at: [2, 2]}
        archer: {card: archer, at: [1, 2]}
    when: [{attack: squire, at: hog}, {attack: archer, at: hog}]
    then: {entities: {squire: {health: 1}, archer: {health: 2}}}
  - name: A stag charges as it arrives
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [4, 3]}
    when: [{play: great_stag, at: [2, 3], as: stag}, {move: stag, at: [3, 3]}, {attack: stag, at: ogre}]
    then: {entities: {ogre: {at: [5, 3], health: 5}}}
  - name: A forest path and a waking wood lead to any nature tile, such as a puffball's
    rule: duel
    given:
      entities:
        ball: {card: puffball, at: [4, 0]}
        ogre: {card: hill_ogre, side: rival, at: [5, 0], facing: east}
    when:
      - {end_turn: 2}
      - {play: forest_path, at: [3, 0], refused: true}
      - {play: corpse_blast, at: ball}
      - {play: forest_path, at: [4, 0]}
      - {move: hero, at: [2, 0]}
      - {play: waking_wood, at: [4, 0]}
    then: {entities: {hero: {at: [2, 0]}}, you: {summons: [sapling, sapling, sapling]}}
  - name: Full bloom reaches every ally, and a shield wall only those near the hero
    rule: duel
    given:
      entities:
        near: {card: squire, at: [1, 3]}
        far: {card: squire, at: [5, 0]}
    when: [{move: far, at: [5, 2]}, {play: full_bloom}, {play: shield_wall}]
    then: {entities: {near: {hearts: [red, red, nature, stone]}, far: {hearts: [red, red, nature], energy: 2}}}
  - name: A bull rush slams one that cannot give way
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, side: rival, at: [3, 3]}
        wall: {card: barricade, side: rival, at: [4, 3]}
    when: [{play: bull_rush, at: [2, 3]}]
    then: {entities: {ogre: {at: [3, 3], health: 5}}}
  - name: A weapon bearer finds the first weapon in the deck
    rule: duel
    given:
      you: {deck: [fog, bow, shield]}
    when: [{play: weapon_bearer, at: [1, 3]}]
    then: {you: {hand: [bow]}}
  - name: One that is on guard turns, and answers first and harder
    rule: duel
    given:
      entities:
        squire: {card: squire, side: rival, at: [0, 2]}
    when: [{play: en_garde, at: hero}, {end_turn: 1}, {attack: squire, at: hero}]
    then: {entities: {hero: {health: 10}, squire: {alive: false}}}
  - name: A sweeping blow reaches the corners, and is not answered
    rule: duel
    given:
      entities:
        hero: {arms: iron_sword}
        one: {card: hill_ogre, side: rival, at: [1, 2]}
        other: {card: hill_ogre, side: rival, at: [1, 3]}
    when: [{play: sweeping_blow}]
    then: {entities: {one: {health: 5}, other: {health: 5}, hero: {health: 10, stats: {uses: 1}}}}
  - name: An avalanche throws the stone hearts away
    rule: duel
    given:
      entities:
        hero: {hearts: [red, stone, stone]}
        ogre: {card: hill_ogre, side: rival, at: [2, 3]}
    when: [{play: avalanche, at: ogre}]
    then: {entities: {ogre: {health: 3}, hero: {hearts: [red]}}}
  - name: A drill sergeant rewards whoever strikes back
    rule: duel
    given:
      entities:
        sergeant: {card: drill_sergeant, at: [0, 0]}
        squire: {card: squire, side: rival, at: [1, 3]}
    when: [{end_turn: 1}, {attack: squire, at: hero}]
    then: {entities: {hero: {stats: {stone_hearts: 1}}}}
  - name: Twin blades strike twice, so a stone heart stops only the first
    rule: duel
    given:
      entities:
        hero: {arms: twin_blades}
        ogre: {card: hill_ogre, side: rival, at: [1, 3], facing: east, hearts: [red, red, red, stone]}
    when: [{attack: hero, at: ogre}]
    then: {entities: {ogre: {health: 1}}}
  - name: A bumper throws its attacker back
    rule: duel
    given:
      entities:
        post: {card: bumper, side: rival, at: [3, 2]}
        squire: {card: squire, at: [2, 2]}
    when: [{attack: squire, at: post}]
    then: {entities: {squire: {at: [0, 2]}}}
  - name: A humming top leaves a card, and a nesting top two more tops
    rule: duel
    given:
      you: {deck: [bow]}
      entities:
        hum: {card: humming_top, at: [1, 0]}
        doll: {card: nesting_top, at: [4, 0]}
    when: [{play: corpse_blast, at: hum}, {play: corpse_blast, at: doll}]
    then: {you: {hand: [bow], summons: [wooden_top, wooden_top]}}
  - name: A gyroscope counts the tops of a toy box
    rule: duel
    given:
      entities:
        hero: {arms: gyroscope}
    when: [{play: toy_box}]
    then: {entities: {hero: {stats: {attack: 4}}}}
  - name: A pirouette needs a top, and a smoke top brings fog
    rule: duel
    given:
      entities:
        top: {card: iron_top, at: [4, 0]}
        squire: {card: squire, at: [4, 6]}
    when:
      - {play: pirouette, at: squire, refused: true}
      - {play: pirouette, at: top}
      - {play: smoke_top, at: [3, 0]}
    then: {entities: {hero: {at: [4, 0]}, top: {at: [0, 3]}}, rival: {blind: true}}
  - name: The carousel moves every Automate, and one more spin only the tops
    rule: duel
    given:
      entities:
        hound: {card: clockwork_hound, at: [5, 3]}
        top: {card: iron_top, at: [6, 2]}
        rival: {facing: east, hearts: [red, red, red, red, red, red, red, red, red, red]}
    when: [{play: grand_carousel}, {play: one_more_spin}]
    then: {entities: {rival: {health: 7}}}
  - name: A comet, a wolf and an onslaught reach a rival that keeps away
    rule: duel
    given:
      entities:
        rival: {at: [4, 3]}
        hero: {arms: iron_sword}
    when: [{play: comet, at: rival}, {play: onslaught, at: rival}, {play: call_of_the_wild, as: wolf}]
    then: {entities: {rival: {health: 3}, wolf: {energy: 5}}}
  - name: A cold snap stops those nearby, and mud those beside its target
    rule: duel
    given:
      entities:
        near: {card: hill_ogre, side: rival, at: [1, 3]}
        far: {card: hill_ogre, side: rival, at: [4, 3]}
        beside: {card: hill_ogre, side: rival, at: [4, 2]}
    when: [{play: cold_snap}, {play: sucking_mud, at: far}]
    then: {entities: {near: {statuses: {frozen: 1, web: 0}}, beside: {statuses: {frozen: 0, web: 1}}}}
  - name: Cinders burn for two turns, and a dust devil blinds only the rival
    rule: duel
    given: {entities: {ogre: {card: hill_ogre, side: rival, at: [4, 3]}}}
    when: [{play: cinder_rain, at: ogre}, {end_turn: 6}, {play: dust_devil}]
    then: {entities: {ogre: {health: 5, facing: east}}, you: {blind: false}, rival: {blind: true}}
