# Mechanics of tower defence games. In the examples the road runs along row 8, from column 10 to the shrine in 28.

tags:
  - {id: arcane, name: arcane}
  - {id: trophy, name: trophy}

siege_elements:
  - {id: acid, name: Acid, melts: true, shot: curse}

siege_statuses:
  - id: doomed
    name: Doomed
    harmful: true
    lasts: 5
    scales: {damage_taken: 200}
    look: {tint: "#ff9090"}

  - id: spellproof
    name: Spellproof
    auras: [{if: {by: arcane}, scales: {damage_taken: 50}}]

  - id: festering
    name: Festering
    harmful: true
    stacking: add
    max_stacks: 5
    lasts: 3
    look: {tint: "#c0f070"}
    triggers:
      - {when: second, effects: [{do: hit, to: self, power: stacks, direct: true}]}
      - {when: death, effects: [{do: apply, status: festering, to: {who: friends, within: 1.2}}]}

  - id: chilled
    name: Chilled
    harmful: true
    stacking: add
    lasts: 4
    adds: {speed: {base: stacks, times: -10}}
    triggers:
      - when: applied
        if: {amount: stacks, at_least: 3}
        effects: [{do: remove, status: chilled, to: self}, {do: apply, status: stunned, to: self, for: 2}]

  - id: veiled
    name: Veiled
    forbids: [be_aimed_at]
    look: {opacity: 50}

  - {id: revealed, name: Revealed, harmful: true, immune: [veiled]}
  - {id: frenzied, name: Frenzied, adds: {speed: 100}, look: {tint: "#ffb080", size: 115}}
  - {id: warmed_up, name: Warmed Up, stacking: add, max_stacks: 4, lasts: 2, adds: {rate: {base: stacks, times: 25}}}

soldiers:
  - id: fencer
    name: Fencer
    body: 4
    auras: [{adds: {dodge: 40}}]
    triggers: [{when: dodged, effects: [{do: hit, power: 2}]}]

  - id: gate_warden
    name: Gate Warden
    body: 5
    blocks: 2
    armour: [{types: [metal], pieces: 3}]
    attack: {cooldown: 2}
    auras: [{adds: {priority: 1}}]
    triggers: [{when: second, if: {fighting: false}, effects: [{do: heal, to: self, amount: 1}]}]

  - {id: yeoman, name: Yeoman, body: 2}

enemies:
  - id: iron_hulk
    name: Iron Hulk
    first_day: 17
    body: 32
    armour: [{types: [heavy, metal], pieces: 12}, {types: [metal], pieces: 3}, {types: [metal], pieces: 3}]

  - {id: straw_man, name: Straw Man, weight: 0, body: 100, speed: 1}

  - id: witch_hound
    name: Witch Hound
    first_day: 5
    speed: 2.2
    body: 4
    keywords: [spellproof]

  - id: mist_runner
    name: Mist Runner
    first_day: 9
    speed: 3.2
    body: 4
    keywords: [spellproof]
    auras: [{adds: {dodge: 30}}]

  - id: bog_slinger
    name: Bog Slinger
    first_day: 8
    body: 6
    attack: {range: 3, cooldown: 2, shot: stone}
    triggers: [{when: second, effects: [{do: heal, to: self, amount: 1}]}]

  - {id: carrion_kite, name: Carrion Kite, first_day: 4, speed: 1.6, body: 2, keywords: [flying]}
  - {id: shade, name: Shade, first_day: 12, speed: 1.4, body: 2, keywords: [veiled], weight: 3}

  - id: bone_mender
    name: Bone Mender
    first_day: 7
    body: 3
    triggers:
      - when: second
        every: 3
        effects: [{do: heal, amount: 2, to: {who: friends, within: 2.5, wounded: true, lowest: health}}]

  - id: pavise_bearer
    name: Pavise Bearer
    first_day: 9
    body: 3
    triggers:
      - when: second
        every: 4
        effects: [{do: strengthen, armour: [{pieces: 2}], to: {who: friends, within: 1.5, stat: armour, at_most: 0}}]

  - id: tunneller
    name: Tunneller
    first_day: 6
    body: 3
    triggers: [{when: damaged, limit: 1, effects: [{do: apply, status: burrowed, to: self}]}]

  - id: war_drummer
    name: War Drummer
    first_day: 8
    body: 3
    auras: [{to: {who: friends, within: 2}, adds: {speed: 40}}]

  - {id: mad_boar, name: Mad Boar, first_day: 6, body: 3, auras: [{if: {wounded: true}, status: frenzied}]}

  - id: hush_priest
    name: Hush Priest
    first_day: 10
    body: 3
    attack: {power: 0, range: 2.5, cooldown: 6, shot: curse, effects: [{do: apply, status: silenced}]}

  - id: blast_beetle
    name: Blast Beetle
    first_day: 7
    triggers: [{when: death, effects: [{do: hit, damage: area, power: 3, radius: 1.5}]}]

  - id: purse_snatcher
    name: Purse Snatcher
    first_day: 5
    speed: 2
    triggers: [{when: got_through, effects: [{do: pay, resources: {money: 3}}]}]

  - id: blink_imp
    name: Blink Imp
    first_day: 9
    body: 3
    triggers: [{when: struck, limit: 2, effects: [{do: advance, to: self, cells: 3}]}]

  - id: barrow_king
    name: Barrow King
    boss: true
    first_day: 12
    speed: 0.7
    body: 40
    auras: [{forbids: [be_destroyed, be_moved, die]}]
    triggers:
      - {when: second, every: 8, effects: [{do: summon, enemy: skeleton, count: 2}]}
      - when: damaged
        if: {stat: health, at_most: {stat: max_health, percent: 50}}
        effects: [{do: transform, to: self, enemy: barrow_ghost}]

  - id: barrow_ghost
    name: Barrow Ghost
    boss: true
    weight: 0
    body: 20
    keywords: [flying]
    triggers: [{when: death, effects: [{do: reward, tag: trophy}]}]

  - {id: ewe, name: Ewe, weight: 0, speed: 0.8}

bonuses:
  - id: hunters_charm
    name: Hunter's Charm
    tags: [trophy]
    weight: 0
    max_rank: 1
    auras: [{to: defenders, if: {who: target, has: slowed}, adds: {damage_dealt: 1}}]

  - id: counting_house
    name: Counting House
    tags: [trophy]
    weight: 0
    max_rank: 1
    triggers: [{when: morning, effects: [{do: gain, resources: {money: 1}, times: {stat: money, per: 10}}]}]

  - id: guild_seal
    name: Guild Seal
    tags: [trophy]
    weight: 0
    max_rank: 1
    needs: {who: defenders}
    auras: [{if: {by: defender}, adds: {cost: -2}}, {adds: {picks: 1}}]

siege_cards:
  - id: fencing_school
    name: Fencing School
    type: defender
    cost: {food: 4, metal: 2}
    soldiers: {soldier: fencer, count: 2, returns: 8}

  - id: guardhouse
    name: Guardhouse
    type: defender
    cost: {food: 4, metal: 4}
    soldiers: {soldier: gate_warden, count: 3}

  - id: doomsayer
    name: Doomsayer
    type: defender
    cost: {money: 5}
    attack: {power: 0, cooldown: 8, shot: curse, effects: [{do: apply, status: doomed}]}

  - id: headsman
    name: Headsman
    type: defender
    cost: {metal: 6, money: 6}
    attack: {power: 0, cooldown: 20, range: 2, shot: slash, only: {not: {type: boss}}, effects: [{do: destroy}]}

  - id: clockwork_bow
    name: Clockwork Bow
    type: defender
    cost: {timber: 4, metal: 3}
    attack: {cooldown: 1}
    triggers: [{when: second, every: 10, effects: [{do: apply, status: hastened, to: self, stacks: 100, for: 3}]}]

  - {id: rune_spire, name: Rune Spire, type: defender, tags: [arcane], cost: {money: 5}, attack: {shot: curse}}

  - id: plague_pot
    name: Plague Pot
    type: defender
    cost: {food: 5}
    attack: {power: 0, cooldown: 4, element: acid, effects: [{do: apply, status: festering}]}

  - id: rime_totem
    name: Rime Totem
    type: defender
    cost: {money: 4}
    attack: {power: 0, shot: frost, effects: [{do: apply, status: chilled}]}

  - id: arc_coil
    name: Arc Coil
    type: defender
    cost: {metal: 6}
    attack:
      element: electric
      power: 3
      cooldown: 3
      effects:
        - {do: hit, element: electric, to: {who: enemies, from: target, beyond: 0, within: 2, lowest: distance, take: 2}}

  - id: mortar
    name: Mortar
    type: defender
    cost: {metal: 5}
    attack: {damage: area, cooldown: 4, range: 6, only: {beyond: 2, not: {has: flying}}}

  - id: marksman
    name: Marksman
    type: defender
    cost: {timber: 6}
    attack: {cooldown: 1, range: 5}
    triggers: [{when: strike, every: 3, effects: [{do: hit, power: 4}]}]

  - id: repeater
    name: Repeater
    type: defender
    cost: {timber: 5}
    attack: {cooldown: 1}
    triggers: [{when: attack, effects: [{do: apply, status: warmed_up, to: self}]}]

  - id: war_horn
    name: War Horn
    type: defender
    cost: {food: 3, money: 2}
    auras: [{to: {who: defenders, within: 1.5, beyond: 0}, adds: {range: 1}, scales: {rate: 125}}]

  - id: pack_archers
    name: Pack Archers
    type: defender
    cost: {timber: 4}
    attack: {cooldown: 2}
    auras: [{adds: {attack: {count: {who: friends, is: pack_archers, within: 1.5}}}}]

  - id: lantern_post
    name: Lantern Post
    type: defender
    cost: {timber: 2}
    auras: [{to: {who: enemies, within: 3}, status: revealed}]

  - id: tilt_yard
    name: Tilt Yard
    type: defender
    cost: {food: 3}
    attack: {range: 2, shot: slash}
    triggers:
      - {when: kill, every: 2, effects: [{do: train, to: self}]}
      - {when: trained, if: {stat: level, at_least: 2}, effects: [{do: transform, to: self, card: champion}]}

  - id: grave_warden
    name: Grave Warden
    type: defender
    cost: {money: 6}
    triggers: [{when: death, of: {who: enemies, within: 3}, effects: [{do: summon, soldier: yeoman, at: subject, for: 10}]}]

  - {id: levy, name: Levy, type: spell, effects: [{do: summon, soldier: yeoman, count: 2, for: 15}]}
  - {id: baa, name: Baa, type: spell, effects: [{do: transform, enemy: ewe}]}
  - {id: turncoat, name: Turncoat, type: spell, effects: [{do: convert, for: 20}]}
  - {id: rust, name: Rust, type: spell, effects: [{do: strip, pieces: 3, to: {who: enemies, within: 2, from: aim}}]}

  - id: wasting
    name: Wasting
    type: spell
    effects: [{do: hit, damage: area, radius: 2, direct: true, power: {stat: health, of: it, percent: 50}}]

examples:
  - name: A soldier who dodges hits back
    rule: siege
    given:
      luck: good
      things: [{label: guard, soldier: fencer, at: 20}, {label: foe, enemy: straw_man, at: 20}]
    when: [wait: 1.8]
    # Two blows of his own, and two points for the one that he dodged.
    then: {things: {guard: {body: 4, fighting: true}, foe: {body: 96, column: 20}}}

  - name: A soldier who does not dodge is hurt
    rule: siege
    given:
      luck: bad
      things: [{label: guard, soldier: fencer, at: 20}, {label: foe, enemy: straw_man, at: 20}]
    when: [wait: 1.8]
    then: {things: {guard: {body: 3}, foe: {body: 98}}}

  - name: A defender sends its soldiers to the road
    rule: siege
    given:
      things: [{card: fencing_school, at: [20, 7]}]
    when: [wait: 1]
    then: {soldiers: {fencer: 2}}

  - name: A marked enemy takes double damage for a while
    rule: siege
    given:
      things:
        - {card: doomsayer, at: [20, 7]}
        - {card: rune_spire, at: [20, 9]}
        - {label: foe, enemy: straw_man, at: 20, still: true}
    when: [wait: 7]
    # Five of the seven hits came while it lasted.
    then: {things: {foe: {body: 88, statuses: {doomed: 0}}}}

  - name: The headsman kills one enemy outright, and then waits
    rule: siege
    given:
      things:
        - {card: headsman, at: [20, 7]}
        - {label: first, enemy: iron_hulk, at: 21, still: true}
        - {label: second, enemy: iron_hulk, at: 20, still: true}
    when: [wait: 19]
    then: {things: {first: {alive: false}, second: {body: 32}}}

  - name: A tower speeds up in bursts, and no other does
    rule: siege
    given:
      things:
        - {label: bow, card: clockwork_bow, at: [20, 7]}
        - {label: other, card: rune_spire, at: [20, 9]}
        - {enemy: straw_man, at: 20, still: true}
    when: [wait: 15]
    then: {things: {bow: {shots: 18, statuses: {hastened: 0}}, other: {shots: 15}}}

  - name: A fast walker shrugs off half of all magic
    rule: siege
    given:
      things: [{card: rune_spire, at: [20, 7]}, {label: foe, enemy: witch_hound, at: 20, still: true}]
    when: [wait: 4]
    then: {things: {foe: {body: 2}}}

  - name: It does not resist arrows
    rule: siege
    given:
      things: [{card: watchtower, at: [20, 7]}, {label: foe, enemy: witch_hound, at: 20, still: true}]
    when: [wait: 6]
    then: {things: {foe: {alive: false}}}

  - name: A very fast walker dodges blows, but not a blast
    rule: siege
    given:
      luck: good
      things:
        - {card: watchtower, at: [20, 7]}
        - {card: catapult, at: [20, 9]}
        - {label: foe, enemy: mist_runner, at: 20, still: true}
    when: [wait: 5]
    then: {things: {foe: {body: 2, stats: {dodge: 30}, statuses: {spellproof: 1}}}}

  - name: An enemy attacks soldiers from range, and regains health
    rule: siege
    given:
      luck: bad
      things:
        - {label: guard, soldier: fencer, at: 22}
        - {label: foe, enemy: bog_slinger, at: 20, body: 1, still: true}
    when: [wait: 3]
    then: {things: {guard: {body: 2, fighting: false}, foe: {body: 4}}}

  - name: A flier passes soldiers and traps
    rule: siege
    given:
      things: [{card: caltrops, at: 21}, {soldier: yeoman, at: 20}, {label: foe, enemy: carrion_kite, at: 19}]
    when: [wait: 2.5]
    then: {things: {foe: {body: 2, column: 23}}}

  - name: A mortar cannot aim close by or at fliers
    rule: siege
    given:
      things:
        - {card: mortar, at: [20, 7]}
        - {label: near, enemy: straw_man, at: 21, still: true}
        - {label: kite, enemy: carrion_kite, at: 16, still: true}
        - {label: far, enemy: straw_man, at: 16, still: true}
    when: [wait: 1]
    then: {things: {near: {body: 100}, kite: {body: 2}, far: {body: 99}}}

  - name: The veiled can be shot only in lantern light
    rule: siege
    given:
      things:
        - {card: marksman, at: [20, 7]}
        - {card: lantern_post, at: [16, 7]}
        - {label: dark, enemy: shade, at: 22, still: true}
        - {label: lit, enemy: shade, at: 17, still: true}
    when: [wait: 4]
    then: {things: {dark: {body: 2}, lit: {alive: false}}}

  - name: A healer mends the friend who is worst off
    rule: siege
    given:
      things:
        - {enemy: bone_mender, at: 20, still: true}
        - {label: worst, enemy: straw_man, at: 21, body: 5, still: true}
        - {label: better, enemy: straw_man, at: 19, body: 50, still: true}
    when: [wait: 3]
    then: {things: {worst: {body: 7}, better: {body: 50}}}

  - name: A shield goes only to a friend who has none
    rule: siege
    given:
      things: [{enemy: pavise_bearer, at: 20, still: true}, {label: friend, enemy: goblin, at: 21, still: true}]
    when: [wait: 9]
    then: {things: {friend: {pieces: [2]}}}

  - name: An enemy burrows when it is first hurt
    rule: siege
    given:
      things: [{card: watchtower, at: [20, 7]}, {label: foe, enemy: tunneller, at: 18}]
    when: [wait: 2.9]
    then: {things: {foe: {body: 2, column: 21, statuses: {burrowed: 1}}}}

  - name: A drummer hurries those near it
    rule: siege
    given:
      things:
        - {enemy: war_drummer, at: 15}
        - {label: near, enemy: straw_man, at: 14}
        - {label: far, enemy: straw_man, at: 11}
    then: {things: {near: {stats: {pace: 140}}, far: {stats: {pace: 100}}}}

  - name: A boar rushes once it is wounded
    rule: siege
    given:
      things: [{label: hurt, enemy: mad_boar, at: 12, body: 2}, {label: whole, enemy: mad_boar, at: 12}]
    when: [wait: 3]
    then: {things: {hurt: {column: 18}, whole: {column: 15}}}

  - name: A priest silences a tower
    rule: siege
    given:
      things: [{label: tower, card: rune_spire, at: [20, 7]}, {enemy: hush_priest, at: 20, still: true}]
    when: [wait: 3.9]
    then: {things: {tower: {shots: 0, body: 4, statuses: {silenced: 1}}}}

  - name: A beetle bursts where it dies
    rule: siege
    given:
      things:
        - {label: far, card: marksman, at: [24, 7]}
        - {label: near, card: hamlet, at: [20, 9]}
        - {enemy: blast_beetle, at: 20}
    when: [wait: 0.1]
    then: {things: {near: {body: 1}, far: {body: 4}}}

  - name: A thief who gets through steals
    rule: siege
    given: {stores: {money: 5}, things: [{enemy: purse_snatcher, at: 27}]}
    when: [wait: 2]
    then: {lives: 19, stores: {money: 2}}

  - name: An imp leaps forward when it is hit
    rule: siege
    given:
      things: [{card: slingers, at: [15, 7]}, {label: foe, enemy: blink_imp, at: 15, still: true}]
    when: [wait: 2]
    then: {things: {foe: {column: 18, body: 2}}}

  - name: A boss summons, and cannot be turned into a sheep
    rule: siege
    given:
      hand: [baa]
      things: [{label: king, enemy: barrow_king, at: 12}]
    when: [{cast: baa, at: king}, wait: 8]
    then: {enemies: {barrow_king: 1, skeleton: 2}}

  - name: At half its body a boss enters its second phase, and at its death the player chooses a trophy
    rule: siege
    given:
      hand: [meteor, meteor, meteor, meteor]
      things: [{label: king, enemy: barrow_king, at: 12}]
    when: [{cast: meteor, at: king}, {cast: meteor, at: king}, {cast: meteor, at: king}, {cast: meteor, at: king}]
    then: {things: {king: {is: barrow_ghost, alive: false}}, phase: level_up, choices: [counting_house, hunters_charm]}

  - name: Poison stacks, and spreads from the dead
    rule: siege
    given:
      things:
        - {label: carrier, enemy: goblin, at: 20, still: true, statuses: {festering: 1}}
        - {label: beside, enemy: straw_man, at: 21, still: true, statuses: {festering: 2}}
    when: [wait: 1]
    then: {things: {carrier: {alive: false}, beside: {statuses: {festering: 3}}}}

  - name: Poison goes under armour, and its kills are its tower's
    rule: siege
    given:
      things: [{label: pot, card: plague_pot, at: [20, 7]}, {label: foe, enemy: ironclad, at: 20}]
    when: [wait: 1.1]
    then: {things: {foe: {alive: false, pieces: [2, 1]}, pot: {stats: {kills: 1}}}}

  - name: The third chill freezes an enemy solid
    rule: siege
    given:
      things: [{card: rime_totem, at: [20, 7]}, {label: foe, enemy: straw_man, at: 18}]
    when: [wait: 2.5]
    then: {things: {foe: {statuses: {chilled: 0, stunned: 1}, stats: {pace: 0}}}}

  - name: Lightning forks to the two nearest
    rule: siege
    given:
      things:
        - {card: arc_coil, at: [20, 7]}
        - {label: first, enemy: straw_man, at: 22}
        - {label: second, enemy: straw_man, at: 21}
        - {label: third, enemy: straw_man, at: 23}
        - {label: fourth, enemy: straw_man, at: 18}
    when: [wait: 1]
    then: {things: {first: {body: 97}, second: {body: 99}, third: {body: 99}, fourth: {body: 100}}}

  - name: Every third shot is a critical one
    rule: siege
    given:
      things: [{card: marksman, at: [20, 7]}, {label: foe, enemy: straw_man, at: 20, still: true}]
    when: [wait: 6]
    then: {things: {foe: {body: 86}}}

  - name: A tower fires faster the longer it fires
    rule: siege
    given:
      things: [{label: tower, card: repeater, at: [20, 7]}, {enemy: straw_man, at: 20, still: true}]
    when: [wait: 5]
    then: {things: {tower: {stats: {rate: 200}}}}

  - name: Neighbours help each other
    rule: siege
    given:
      things:
        - {card: war_horn, at: [20, 6]}
        - {label: one, card: pack_archers, at: [20, 7]}
        - {card: pack_archers, at: [21, 7]}
        - {label: alone, card: pack_archers, at: [15, 7]}
    then:
      things:
        one: {stats: {range: 4, rate: 125, attack: 2}}
        alone: {stats: {range: 3, rate: 100, attack: 1}}

  - name: A squire learns from kills, and becomes a champion
    rule: siege
    given:
      things:
        - {label: pupil, card: tilt_yard, at: [20, 7]}
        - {enemy: goblin, at: 20, still: true}
        - {enemy: goblin, at: 20, still: true}
    when: [wait: 2]
    then: {things: {pupil: {is: champion, stats: {level: 2}}}}

  - name: The dead rise for the player
    rule: siege
    given:
      things: [{card: grave_warden, at: [20, 9]}, {card: watchtower, at: [20, 7]}, {enemy: goblin, at: 20}]
    when: [wait: 1]
    then: {soldiers: {yeoman: 1}}

  - name: A spell brings soldiers for a while
    rule: siege
    given: {hand: [levy, levy]}
    when: [{cast: levy, at: 15}, wait: 10, {cast: levy, at: 20}, wait: 6]
    then: {soldiers: {yeoman: 2}}

  - name: A spell turns an enemy into a sheep, and another wins one over
    rule: siege
    given:
      hand: [baa, turncoat]
      things: [{label: knight, enemy: iron_hulk, at: 15}, {enemy: orc_brute, at: 20}]
    when: [{cast: baa, at: 25, refused: true}, {cast: baa, at: 15}, {cast: turncoat, at: 20}]
    then: {things: {knight: {is: ewe, body: 1}}, enemies: {orc_brute: 0}, soldiers: {orc_brute: 1}}

  - name: Rust eats armour, and wasting takes half of what is left
    rule: siege
    given:
      hand: [rust, wasting]
      things: [{label: foe, enemy: iron_hulk, at: 15}]
    when: [{cast: rust, at: 16}, {cast: wasting, at: 16}]
    then: {things: {foe: {pieces: [9, 3, 3], body: 16}}}

  - name: A relic makes defenders hit the slowed harder
    rule: siege
    given:
      bonuses: [hunters_charm]
      things: [{card: watchtower, at: [20, 7]}, {label: foe, enemy: straw_man, at: 20, statuses: {slowed: 10}}]
    when: [wait: 0.5]
    then: {things: {foe: {body: 98}}}

  - name: A relic pays interest
    rule: siege
    given: {bonuses: [counting_house], stores: {money: 39}}
    when: [go_to: dusk, go_to: morning]
    then: {stores: {money: 44}}

  - name: A relic makes defenders cheaper, and gives a pick
    rule: siege
    given: {phase: morning, bonuses: [guild_seal], stores: {timber: 2}, offer: [watchtower, mine]}
    when: [{play: mine, at: [20, 5], refused: true}, {play: watchtower, at: [20, 7]}]
    then: {picks: 3, stores: {timber: 0}}
