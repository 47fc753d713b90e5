duel_statuses:
  - id: knell
    name: Knell
    harmful: true
    triggers: [{when: expired, effects: [{do: destroy, to: self}]}]
  - id: rallying
    name: Rallying
    lasts: 0
    triggers:
      - when: arrival
        of: friends
        effects: [{do: sharpen, lasting: true}, {do: grant, heart: red}]
  - id: decoy
    name: Decoy
    auras: [{adds: {priority: 1}, if: {who: target, stat: range, at_least: 2}}]
  - id: dazed
    name: Dazed
    harmful: true
    scales: {accuracy: 0}
    triggers: [{when: missed, effects: [{do: remove, status: dazed, to: self}]}]

tiles:
  - id: embers
    name: Bed of embers
    plural: Beds of embers
    triggers: [{when: turn_end, effects: [{do: hit, to: self}]}]

heroes:
  - id: marshal
    extends: warrior
    name: Odile
    title: Marshal
    triggers: []
    ability: {name: Rally, cost: 2, aim: null, effects: [{do: apply, status: rallying, to: self}]}

duel_cards:
  - id: pat_on_the_back
    name: Pat on the Back
    type: spell
    aim: {at: friend, only: {hero: false, shape: around}}
    effects: [{do: sharpen, attack: 2, lasting: true}]
  - id: line_of_fire
    name: Line of Fire
    type: terrain
    mana: 4
    effects: [{do: change_tile, tile: embers, at: {shape: column, from: middle}}]
  - id: passing_bell
    name: Passing Bell
    type: spell
    mana: 8
    effects: [{do: apply, status: knell, to: rival, for: 3}]
  - id: hall_of_mirrors
    name: Hall of Mirrors
    type: spell
    mana: 6
    effects: [{do: hit, to: {hero: false}, power: {stat: attack, of: it}}]
  - id: straw_knight
    name: Straw Knight
    type: summon
    mana: 2
    hearts: [red, red, red, red]
    keywords: [decoy]
  - id: bell_ringer
    name: Bell Ringer
    type: summon
    mana: 4
    hearts: [red, red, red]
    weapon: {attack: 1}
    triggers: [{when: dealt, effects: [{do: apply, status: dazed}]}]
  - id: rust_slug
    name: Rust Slug
    type: summon
    mana: 2
    hearts: [red, red]
    weapon: {attack: 1}
    triggers: [{when: arrival, effects: [{do: disarm, to: rival}]}]
  - id: zealous_novice
    name: Zealous Novice
    type: summon
    hearts: [red, red]
    weapon: {attack: 1}
    triggers: [{when: healed, of: everyone, effects: [{do: sharpen, to: self, attack: 2, lasting: true}]}]
  - id: alley_boss
    name: Alley Boss
    type: summon
    mana: 2
    hearts: [red, red]
    weapon: {attack: 2, cost: 2}
    effects: [{do: summon, card: squire, if: {who: hero, happened: card}}]
  - id: last_straw
    name: Last Straw
    type: spell
    aim: {at: anyone, only: {hero: false}}
    effects: [{do: hit}, {do: draw, if: {last: killed}}]
  - id: sling_boy
    name: Sling Boy
    type: summon
    weapon: {attack: 1}
    aim: {at: enemy, range: 3}
    effects: [{do: hit}]

examples:
  - name: A pat reaches the eight cells around the hero, and lasts
    rule: duel
    given:
      entities:
        near: {card: squire, at: [1, 2]}
        far: {card: squire, at: [2, 3]}
    when:
      - {play: pat_on_the_back, at: far, refused: true}
      - {play: pat_on_the_back, at: near}
      - {end_turn: 4}
    then: {entities: {near: {stats: {attack: 3}}, far: {stats: {attack: 1}}}}
  - name: The middle column turns to embers, all but the middle, which never changes
    rule: duel
    given: {entities: {toasted: {card: squire, at: [3, 0]}}}
    when: [play: line_of_fire, end_turn: 1]
    then:
      tiles: {embers: [[3, 0], [3, 1], [3, 2], [3, 4], [3, 5], [3, 6]]}
      entities: {toasted: {hearts: [red, empty]}}
  - name: The rival lives through its third turn after the bell
    rule: duel
    when: [play: passing_bell, end_turn: 5]
    then: {outcome: open}
  - name: The rival dies as that turn ends
    rule: duel
    when: [play: passing_bell, end_turn: 6]
    then: {outcome: win}
  - name: Each summon takes its own attack, and the heroes nothing
    rule: duel
    given:
      entities:
        ogre: {card: hill_ogre, at: [3, 1], side: rival}
        squire: {card: squire, at: [2, 1]}
        medic: {card: field_medic, at: [1, 1]}
    when: [play: hall_of_mirrors]
    then: {entities: {ogre: {health: 4}, squire: {health: 1}, medic: {health: 3}, hero: {health: 10}}}
  - name: Summons arrive stronger in the turn of a rally, and not in the next
    rule: duel
    given: {you: {hero: marshal}}
    when:
      - {ability: hero}
      - {play: squire, at: [1, 3], as: early}
      - {end_turn: 2}
      - {play: squire, at: [0, 2], as: late}
    then: {entities: {early: {health: 3, stats: {attack: 2}}, late: {health: 2, stats: {attack: 1}}}}
  - name: An archer must shoot the decoy first, and a squire need not
    rule: duel
    given:
      entities:
        archer: {card: archer, at: [2, 0]}
        squire: {card: squire, at: [4, 1]}
        decoy: {card: straw_knight, at: [4, 0], side: rival}
        medic: {card: field_medic, at: [3, 1], side: rival}
    when:
      - {attack: archer, at: medic, refused: true}
      - {attack: archer, at: decoy}
      - {attack: squire, at: medic}
    then: {entities: {decoy: {health: 3}, medic: {health: 2}}}
  - name: Whoever the ringer hurts misses once
    rule: duel
    given:
      entities:
        ringer: {card: bell_ringer, at: [2, 0]}
        squire: {card: squire, at: [3, 0], side: rival, facing: east}
    when:
      - {attack: ringer, at: squire}
      - {turn: ringer, facing: west}
      - {end_turn: 1}
      - {attack: squire, at: ringer}
      - {attack: squire, at: ringer}
    then: {entities: {ringer: {health: 2}, squire: {statuses: {dazed: 0}}}}
  - name: The slug breaks the rival's axe as it arrives
    rule: duel
    given: {entities: {rival: {arms: war_axe}}}
    when: [{play: rust_slug, at: [1, 3]}]
    then: {entities: {rival: {stats: {attack: 1, uses: 0}}}}
  - name: The novice grows when an enemy is healed too
    rule: duel
    given:
      entities:
        novice: {card: zealous_novice, at: [1, 1]}
        rival: {hearts: [red, empty]}
    when: [end_turn: 1, {play: healing_draught, at: rival}]
    then: {entities: {novice: {stats: {attack: 3}}}}
  - name: Only a boss that follows another card brings a helper
    rule: duel
    when:
      - {play: alley_boss, at: [1, 3]}
      - {play: alley_boss, at: [0, 2]}
    then: {you: {summons: [alley_boss, alley_boss, squire]}}
  - name: The straw that kills draws a card
    rule: duel
    given:
      you: {deck: [bow, fog]}
      entities: {squire: {card: squire, at: [3, 0], side: rival}}
    when: [{play: last_straw, at: squire}, {play: last_straw, at: squire}]
    then: {you: {hand: [bow]}, entities: {squire: {alive: false}}}
  - name: The boy slings a stone from where he lands
    rule: duel
    given: {entities: {squire: {card: squire, at: [5, 3], side: rival}}}
    when:
      - {play: sling_boy, at: [2, 3], refused: true}
      - {play: sling_boy, at: [2, 3], target: squire}
    then: {entities: {squire: {health: 1}}}
