# Mechanics of hex and grid tactics games. Each is followed by examples that `shrinehold try` plays.

tags:
  - {id: structure, name: Structure, about: It is built and not born.}
  - {id: swimmer, name: Swimming, about: It is at home in deep water.}

battle_elements:
  - {id: thunder, name: Thunder, shot: lightning, impact: zap}

battle_statuses:
  - id: festering
    name: Festering
    harmful: true
    triggers:
      - when: turn_start
        effects: [{do: damage, to: self, amount: {base: 8, at_most: {stat: health, minus: 1}}, pure: true}]

  - id: devotion
    name: Devotion
    stacking: add
    max_stacks: 10
    auras:
      - if: {by: spell}
        scales:
          damage_dealt: {base: stacks, times: 10, plus: 100}
          damage_taken: {base: stacks, times: 10, plus: 100}

  - id: momentum
    name: Momentum
    stacking: add
    adds: {speed: {base: stacks, times: -5}}

  - {id: dazzled, name: Dazzled, harmful: true, lasts: 2, adds: {accuracy: -40}}
  - {id: nimble, name: Nimble, adds: {dodge: {base: stacks, times: 10}}}
  - {id: unerring, name: Unerring, at_least: {hit_chance: 70}}

  - id: blood_frenzy
    name: Blood Frenzy
    triggers:
      - {when: strike, if: {by: melee}, limit: 30, effects: [{do: attack, attacker: target, to: self}]}
      - {when: missed, if: {by: melee}, limit: 30, effects: [{do: attack, attacker: target, to: self}]}
      - {when: struck, if: {by: melee}, limit: 30, effects: [{do: attack}]}
      - {when: dodged, if: {by: melee}, limit: 30, effects: [{do: attack}]}

  - {id: knocked_out, name: Knocked Out, harmful: true, forbids: [take_turns, react]}

  - id: slumber
    name: Slumber
    harmful: true
    lasts: 3
    forbids: [take_turns, react]
    triggers: [{when: damaged, effects: [{do: remove, status: slumber, to: self}]}]

  - id: barrier
    name: Barrier
    stacking: add
    adds: {damage_taken: {base: stacks, times: -1}}
    triggers: [{when: blocked, effects: [{do: remove, status: barrier, stacks: that_much, to: self}]}]

  - {id: keen_edge, name: Keen Edge, lasts: 0, scales: {damage_dealt: 300}}

  - id: beguiled
    name: Beguiled
    harmful: true
    triggers:
      - {when: applied, effects: [{do: convert, to: self, side: enemy}]}
      - {when: expired, effects: [{do: convert, to: self, side: enemy}]}

  - id: toad_curse
    name: Toad Curse
    harmful: true
    triggers:
      - {when: applied, effects: [{do: transform, to: self, monster: bog_toad}]}
      - {when: expired, effects: [{do: transform, to: self}]}

  - id: death_knell
    name: Death Knell
    harmful: true
    lasts: 3
    triggers: [{when: expired, effects: [{do: destroy, to: self}]}]

  - id: hidden_in_leaves
    name: Hidden in Leaves
    auras: [{if: {on: woods, not: {who: enemies, within: 1}}, forbids: [be_aimed_at]}]

  - {id: inert, name: Inert, tags: [structure], forbids: [take_turns, keep_fighting, be_moved, be_healed, change_sides]}

  - id: winding_up
    name: Winding Up
    triggers:
      - when: turn_start
        effects:
          - {do: damage, amount: 15, to: {who: everyone, on: falling_shadow}}
          - {do: set_ground, at: {who: hexes, on: falling_shadow}}
          - {do: remove, status: winding_up, to: self}

grounds:
  - id: hamlet
    name: Hamlet
    look: road
    cover: 1
    triggers: [{when: enter, effects: [{do: claim, at: self}]}]

  - id: smoke_cloud
    name: Smoke
    overlay: true
    auras: [{adds: {accuracy: -30, dodge: 30}}]

  - id: wildfire
    name: Wildfire
    overlay: true
    triggers: [{when: turn_end, effects: [{do: damage, to: self, amount: 4, element: fire}]}]

  - id: snare
    name: Snare
    overlay: true
    triggers:
      - when: enter
        effects: [{do: damage, to: self, amount: 6}, {do: root, to: self, turns: 1}, {do: set_ground, at: self}]

  - {id: falling_shadow, name: Falling Shadow, overlay: true}

  - id: chasm
    name: Chasm
    look: water
    cost: 0
    pit: true
    triggers: [{when: enter, if: {not: {has: flying}}, effects: [{do: destroy, to: self}]}]

  - {id: quagmire, name: Quagmire, look: shallows, cost: 3}
  - {id: lagoon, name: Lagoon, look: water, cost: 0, open_to: [swimmer]}

skills:
  - id: steady_breath
    name: Steady Breath
    cost: {food: 5}
    triggers: [{when: turn_start, effects: [{do: heal, to: self, amount: 4}]}]

  - id: hearth_step
    name: Hearth Step
    cost: {money: 4}
    style: spell
    target: empty
    range: 20
    sight: false
    spends: move
    cooldown: 0
    if: {on: hamlet, claimed: true}
    only: {on: hamlet, claimed: true}
    effects: [{do: teleport, to: self}]

  - id: dazzling_dust
    name: Dazzling Dust
    cost: {money: 4}
    target: hex
    range: 3
    radius: 1
    effects: [{do: apply, status: dazzled}]

  - id: sermon
    name: Sermon
    cost: {money: 3}
    target: unit
    range: 3
    cooldown: 0
    effects: [{do: apply, status: devotion, stacks: 5}]

  - id: war_shout
    name: War Shout
    cost: {food: 3}
    target: friend
    range: 3
    cooldown: 0
    effects: [{do: apply, status: momentum}]

  - id: skull_knock
    name: Skull Knock
    cost: {metal: 4}
    accuracy: 75
    effects: [{do: damage, amount: 4}, {do: apply, status: knocked_out, for: 1}]

  - id: lullaby
    name: Lullaby
    cost: {money: 4}
    style: spell
    range: 3
    effects: [{do: apply, status: slumber}]

  - id: arcane_shell
    name: Arcane Shell
    cost: {money: 4}
    style: spell
    target: friend
    range: 3
    effects: [{do: apply, status: barrier, stacks: 8}]

  - id: forked_bolt
    name: Forked Bolt
    cost: {money: 6}
    style: spell
    element: thunder
    range: 3
    effects:
      - {do: damage, amount: 8}
      - {do: damage, amount: 4, to: {who: enemies, from: aim, beyond: 0, within: 2, lowest: distance, take: 2}}

  - id: skewer
    name: Skewer
    cost: {metal: 4}
    shape: line
    radius: 1
    effects: [{do: damage, amount: 6, pierce: true}]

  - id: grapnel
    name: Grapnel
    cost: {metal: 3}
    range: 4
    effects: [{do: pull, cells: 3}]

  - id: changeling_step
    name: Changeling Step
    cost: {money: 3}
    target: unit
    range: 4
    effects: [{do: swap}]

  - id: coup_de_grace
    name: Coup de Grace
    cost: {metal: 5}
    only: {stat: health_percent, at_most: 25}
    effects:
      - {do: destroy}
      - {do: refresh, what: interaction, to: self, if: {last: killed}}

  - id: encore
    name: Encore
    cost: {money: 7}
    target: friend
    cooldown: 3
    effects: [{do: hurry, time: 1000}]

  - id: raise_the_fallen
    name: Raise the Fallen
    cost: {money: 9}
    style: spell
    element: holy
    target: self
    cooldown: 9
    if: {who: fallen, within: 2}
    effects: [{do: revive, amount: 10, to: {who: fallen, within: 2, lowest: distance}}]

  - id: honeyed_words
    name: Honeyed Words
    cost: {money: 8}
    style: spell
    range: 2
    cooldown: 4
    only: {not: {has: beguiled}}
    effects: [{do: apply, status: beguiled, for: 1}]

  - id: toadify
    name: Toadify
    cost: {money: 8}
    style: spell
    range: 3
    cooldown: 4
    effects: [{do: apply, status: toad_curse, for: 2}]

  - id: toll_the_bell
    name: Toll the Bell
    cost: {money: 8}
    style: spell
    element: dark
    range: 3
    cooldown: 9
    effects: [{do: apply, status: death_knell}]

  - id: call_the_pack
    name: Call the Pack
    cost: {food: 9}
    target: empty
    range: 2
    cooldown: 3
    if: {count: summons, at_most: 1}
    effects: [{do: summon, monster: timber_wolf}]

  - id: roll_out_keg
    name: Roll Out a Keg
    cost: {timber: 4}
    target: empty
    range: 2
    cooldown: 3
    effects: [{do: summon, monster: blasting_keg, side: neutral}]

  - id: scorch_the_earth
    name: Scorch the Earth
    cost: {money: 5}
    style: spell
    element: fire
    target: hex
    range: 3
    radius: 1
    cooldown: 3
    effects: [{do: set_ground, ground: wildfire, time: 200}]

  - id: smoke_screen
    name: Smoke Screen
    cost: {timber: 3}
    target: hex
    range: 3
    radius: 1
    cooldown: 3
    effects: [{do: set_ground, ground: smoke_cloud, time: 200}]

  - id: set_snare
    name: Set a Snare
    cost: {timber: 2}
    target: empty
    effects: [{do: set_ground, ground: snare}]

  - id: stone_spire
    name: Stone Spire
    cost: {money: 3}
    style: spell
    target: empty
    range: 3
    effects: [{do: set_ground, ground: rock, time: 150}]

  - id: mark_for_ruin
    name: Mark for Ruin
    target: hex
    range: 5
    radius: 1
    cooldown: 2
    effects: [{do: set_ground, ground: falling_shadow}, {do: apply, status: winding_up, to: self}]

  - {id: hold_the_line, name: Hold the Line, cost: {metal: 4}, auras: [{adds: {control: 1}}]}
  - {id: goad, name: Goad, cost: {food: 3}, auras: [{adds: {priority: 1}}]}
  - {id: woodcraft, name: Woodcraft, cost: {timber: 3}, keywords: [hidden_in_leaves],
     auras: [{if: {by: woods}, at_most: {step_cost: 1}}]}

  - id: rallying_presence
    name: Rallying Presence
    cost: {food: 6}
    auras: [{to: {who: friends, within: 1}, scales: {damage_dealt: 125}}]

  - id: overwatch
    name: Overwatch
    cost: {timber: 6}
    triggers: [{when: moved, of: {who: enemies, in_range: true}, limit: 1, effects: [{do: attack}]}]

  - id: running_start
    name: Running Start
    cost: {food: 3}
    auras: [{adds: {attack: {stat: moves_spent}}}]

  - id: reckless
    name: Reckless
    cost: {food: 3}
    auras: [{if: {by: reaction, not: {by: opportunity_attack}}, scales: {damage_taken: 200}}]

  - id: first_strike
    name: First Strike
    cost: {metal: 6}
    triggers: [{when: attacked, if: {by: melee, not: {by: trigger}}, effects: [{do: attack}]}]

equipment:
  - id: fickle_blade
    name: Fickle Blade
    cost: {metal: 7}
    slot: weapon
    triggers: [{when: attack, if: {chance: 20}, effects: [{do: apply, status: keen_edge, to: self}]}]

  - id: bramble_mail
    name: Bramble Mail
    cost: {timber: 6}
    slot: garb
    triggers:
      - {when: struck, if: {by: melee}, effects: [{do: damage, amount: {base: that_much, percent: 50}}]}

  - id: salamander_scale
    name: Salamander Scale
    cost: {money: 4}
    slot: charm
    auras: [{if: {by: fire}, scales: {damage_taken: 0}}]

  - id: phoenix_feather
    name: Phoenix Feather
    cost: {money: 9}
    slot: charm
    triggers: [{when: death, limit: 1, per: game, effects: [{do: revive, to: self, amount: 5}]}]

  - {id: scrying_rod, name: Scrying Rod, cost: {money: 6}, slot: weapon, skills: [forked_bolt], keywords: [unerring]}

reactions:
  - id: parry
    name: Parry
    cost: {metal: 4}
    when: attacked
    if: {chance: 50}
    dodge: true
    effects: [{do: push, to: attacker}]

monsters:
  - id: fen_ghoul
    name: Fen Ghoul
    cost: {food: 24}
    health: 22
    attack: {damage: 4, effects: [{do: apply, status: festering}]}

  - id: wolfskin
    name: Wolfskin
    cost: {food: 30}
    health: 30
    attack: {damage: 7}
    keywords: [blood_frenzy]

  - {id: bog_toad, name: Bog Toad, roams: false, health: 10, move: 2, tags: [swimmer], attack: {damage: 1}}

  - id: blasting_keg
    name: Blasting Keg
    roams: false
    health: 4
    attack: {damage: 1}
    keywords: [inert]
    triggers:
      - {when: collided, effects: [{do: destroy, to: self}]}
      - {when: death, effects: [{do: damage, amount: 10, element: fire, to: {who: others, within: 1}}]}

  - id: town_gate
    name: Town Gate
    roams: false
    health: 20
    attack: {damage: 1}
    keywords: [inert]
    auras: [{if: {by: arrows}, at_most: {damage_taken: 1}}]

  - id: cairn_lord
    name: Cairn Lord
    roams: false
    health: 60
    attack: {damage: 8}
    skills: [mark_for_ruin]
    triggers:
      - when: damaged
        if: {stat: health_percent, at_most: 50}
        effects: [{do: transform, to: self, monster: cairn_lord_unbound}, {do: summon, monster: bone_sentinel, at: self}]

  - {id: cairn_lord_unbound, name: Cairn Lord Unbound, roams: false, health: 60, speed: 60, attack: {damage: 12}}

horoscopes:
  - id: the_leech
    name: The Leech
    omens:
      - units: all
        triggers: [{when: kill, effects: [{do: heal, to: self, amount: 6}]}]

terrains:
  - id: misty_fen
    name: Misty Fen
    patches: {quagmire: 14, lagoon: 8, woods: 8, hamlet: 6}
    auras: [{if: {by: ranged}, adds: {accuracy: -20}}]

classes:
  - id: warden_class
    name: Warden
    cost: {food: 14, metal: 14}
    second_cost: {money: 3}
    health: 28
    attack: {damage: 7, accuracy: 90}
    skills: [steady_breath, war_shout, skull_knock, skewer, grapnel, coup_de_grace, hold_the_line, goad,
             rallying_presence, running_start, first_strike, reckless]
    reactions: [parry]

  - id: trapper_class
    name: Trapper
    cost: {food: 12, timber: 14}
    second_cost: {money: 3}
    health: 20
    attack: {damage: 6, range: 3, style: arrows}
    keywords: {nimble: 2}
    skills: [dazzling_dust, call_the_pack, roll_out_keg, smoke_screen, set_snare, woodcraft, overwatch, encore]

  - id: enchanter_class
    name: Enchanter
    cost: {food: 10, money: 16}
    second_cost: {money: 4}
    health: 18
    attack: {damage: 5, range: 3, style: spell}
    skills: [hearth_step, sermon, lullaby, arcane_shell, changeling_step, raise_the_fallen, honeyed_words, toadify,
             toll_the_bell, scorch_the_earth, stone_spire]

examples:
  - name: A passive skill heals at the start of each turn
    rule: battle
    given:
      units:
        hero: {at: [2, 4], health: 50, skills: [steady_breath]}
        foe: {side: rival, at: [3, 4]}
    when: [turn_of: hero]
    then: {units: {hero: {health: 58}}}

  - name: A unit steps between two hamlets that its side has claimed, for one move
    rule: battle
    given:
      grounds: {hamlet: [[0, 0], [10, 0], [3, 4]]}
      units:
        hero: {at: [2, 4], skills: [hearth_step]}
        scout: {at: [9, 0]}
        foe: {side: rival, at: [11, 7]}
    when:
      - turn_of: scout
      - move: [10, 0]
      - move: [9, 0]
      - turn_of: hero
      - move: [3, 4]
      - {use: hearth_step, at: [0, 0], refused: true}
      - {use: hearth_step, at: [10, 0]}
    then: {units: {hero: {at: [10, 0]}}, moves_left: 2, interactions: 1}

  - name: Blood Frenzy trades blows until one of the two falls
    rule: battle
    given:
      units:
        hero: {at: [2, 4], monster: wolfskin}
        foe: {side: rival, at: [3, 4], health: 25}
        other: {side: rival, at: [9, 4]}
    when: [attack: foe]
    then: {units: {hero: {health: 15}, foe: {alive: false}}}

  - name: Blood Frenzy also does so when its bearer is attacked
    rule: battle
    given:
      units:
        hero: {at: [2, 4]}
        foe: {side: rival, at: [3, 4], monster: wolfskin}
        other: {side: rival, at: [9, 4]}
    when: [attack: foe]
    then: {units: {hero: {health: 65}, foe: {alive: false}}}

  - name: Dodge lowers the chance to hit
    rule: battle
    given:
      luck: bad
      units:
        hero: {at: [2, 4]}
        foe: {side: rival, at: [3, 4], statuses: {nimble: 6}}
    when: [attack: foe]
    then: {units: {foe: {health: 100, hurt_chance: 40}}}

  - name: An unerring attack hits at least seven times in ten
    rule: battle
    given:
      units:
        hero: {at: [2, 4], statuses: {unerring: 1}}
        foe: {side: rival, at: [3, 4], statuses: {nimble: 6}}
    when: [attack: foe]
    then: {units: {foe: {hurt_chance: 70}}}

  - name: A ghoul's default attack festers, which never kills
    rule: battle
    given:
      units:
        hero: {at: [2, 4], monster: fen_ghoul}
        foe: {side: rival, at: [3, 4], health: 24}
    when: [attack: foe, end_turn: 10]
    then: {units: {foe: {health: 1, statuses: {festering: 1}}}}

  - name: Festering lasts until it is cured
    rule: battle
    given:
      units:
        hero: {at: [2, 4], statuses: {festering: 1}, items: [antidote]}
        foe: {side: rival, at: [3, 4]}
    when: [use: antidote, turn_of: hero]
    then: {units: {hero: {health: 95, statuses: {festering: 0}}}}

  - name: Those in the dust miss more often
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [dazzling_dust]}
        foe: {side: rival, at: [4, 4]}
        other: {side: rival, at: [5, 4]}
    when: [{use: dazzling_dust, at: foe}, turn_of: foe, move: [3, 4], attack: hero]
    then: {units: {hero: {hurt_chance: 60}, other: {stats: {accuracy: 60}}}}

  - name: Devotion scales both the spells that a unit casts and those that it takes
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [sermon, smite]}
        foe: {side: rival, at: [3, 4], skills: [smite]}
    when: [use: sermon, turn_of: foe, {use: smite, at: hero}, turn_of: hero, {use: smite, at: foe}]
    then: {units: {hero: {health: 90}, foe: {health: 90}}}

  - name: Momentum stacks, and lasts for the battle
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [war_shout]}
        foe: {side: rival, at: [3, 4]}
    when: [use: war_shout, turn_of: hero, use: war_shout, end_turn: 10]
    then: {units: {hero: {stats: {speed: 90}}}}

  - name: A unit that is knocked out skips its turn
    rule: battle
    given:
      luck: good
      units:
        hero: {at: [2, 4], skills: [skull_knock]}
        foe: {side: rival, at: [3, 4]}
    when: [{use: skull_knock, at: foe}, end_turn: 1]
    then: {acting: hero, units: {foe: {due: 200, statuses: {knocked_out: 0}}}}

  - name: Damage ends a slumber
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [lullaby]}
        foe: {side: rival, at: [3, 4]}
    when: [{use: lullaby, at: foe}, end_turn: 1, attack: foe]
    then: {units: {foe: {health: 95, statuses: {slumber: 0}}}}

  - name: A barrier absorbs damage until it is used up
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [arcane_shell]}
        foe: {side: rival, at: [3, 4]}
    when: [use: arcane_shell, turn_of: foe, attack: hero, turn_of: foe, attack: hero]
    then: {units: {hero: {health: 98, statuses: {barrier: 0}}}}

  - name: One blow in five is critical
    rule: battle
    given:
      luck: good
      units:
        hero: {at: [2, 4], equipment: [fickle_blade]}
        foe: {side: rival, at: [3, 4]}
    when: [attack: foe, end_turn: 1]
    then: {units: {foe: {health: 85}, hero: {statuses: {keen_edge: 0}}}}

  - name: A bolt forks to the two nearest foes
    rule: battle
    given:
      units:
        hero: {at: [2, 4], equipment: [scrying_rod]}
        foe: {side: rival, at: [3, 4]}
        near: {side: rival, at: [4, 4]}
        next: {side: rival, at: [5, 4]}
        out: {side: rival, at: [6, 4]}
    when: [{use: forked_bolt, at: foe}]
    then: {units: {foe: {health: 92}, near: {health: 96}, next: {health: 96}, out: {health: 100}}}

  - name: A skewer goes through guard, and into whoever is behind
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [skewer]}
        foe: {side: rival, at: [3, 4], monster: rock_golem}
        behind: {side: rival, at: [4, 4]}
        beside: {side: rival, at: [3, 3]}
    when: [{use: skewer, at: foe}]
    then: {units: {foe: {health: 28}, behind: {health: 94}, beside: {health: 100}}}

  - name: A grapnel pulls a foe over a snare
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [grapnel, set_snare]}
        foe: {side: rival, at: [6, 4]}
    when: [{use: set_snare, at: [3, 4]}, turn_of: hero, {use: grapnel, at: foe}]
    then: {units: {foe: {at: [3, 4], health: 94, statuses: {rooted: 1}}}, grounds: {snare: []}}

  - name: Two units change places
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [changeling_step]}
        foe: {side: rival, at: [5, 4]}
    when: [{use: changeling_step, at: foe}]
    then: {units: {hero: {at: [5, 4]}, foe: {at: [2, 4]}}}

  - name: A finishing blow needs a weak foe, and gives the interaction back
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [coup_de_grace]}
        foe: {side: rival, at: [3, 4], health: 25}
        other: {side: rival, at: [1, 4], health: 26}
    when: [{use: coup_de_grace, at: other, refused: true}, {use: coup_de_grace, at: foe}]
    then: {units: {foe: {alive: false}}, interactions: 1}

  - name: An encore lets a friend act next
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [encore]}
        singer: {at: [1, 4]}
        foe: {side: rival, at: [3, 4]}
    when: [{use: encore, at: singer}, end_turn: 1]
    then: {acting: singer, time: 1}

  - name: A fallen friend is raised
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [raise_the_fallen]}
        squire: {at: [4, 4], health: 1}
        foe: {side: rival, at: [3, 4]}
    when:
      - {use: raise_the_fallen, refused: true}
      - turn_of: foe
      - attack: squire
      - turn_of: hero
      - use: raise_the_fallen
    then: {units: {squire: {at: [4, 4], health: 10}}}

  - name: A feather revives its wearer once
    rule: battle
    given:
      units:
        hero: {at: [2, 4]}
        foe: {side: rival, at: [3, 4], health: 1, equipment: [phoenix_feather]}
    when: [attack: foe, turn_of: hero, attack: foe]
    then: {outcome: win}

  - name: A beguiled foe fights one turn for the other side
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [honeyed_words]}
        foe: {side: rival, at: [3, 4]}
        other: {side: rival, at: [4, 4]}
    when: [{use: honeyed_words, at: foe}, turn_of: foe, attack: other, end_turn: 1]
    then: {units: {foe: {side: rival}, other: {health: 95}}}

  - name: A curse makes a toad of a knight
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [toadify]}
        foe: {side: rival, at: [3, 4], unit_class: knight_class, health: 15}
    when: [{use: toadify, at: foe}]
    then: {units: {foe: {kind: bog_toad, health: 5}}}

  - name: The toad is a knight again after two turns
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [toadify]}
        foe: {side: rival, at: [3, 4], unit_class: knight_class, health: 15}
    when: [{use: toadify, at: foe}, turn_of: foe, turn_of: foe, end_turn: 1]
    then: {units: {foe: {kind: knight_class, health: 15}}}

  - name: The bell kills after three turns
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [toll_the_bell]}
        foe: {side: rival, at: [3, 4]}
    when: [{use: toll_the_bell, at: foe}, turn_of: foe, turn_of: foe, turn_of: foe, end_turn: 1]
    then: {outcome: win}

  - name: A summoned wolf takes turns of its own
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [call_the_pack]}
        foe: {side: rival, at: [5, 4]}
    when: [{use: call_the_pack, at: [4, 4], as: wolf}, turn_of: wolf, attack: foe]
    then: {units: {foe: {health: 95}}, time: 80}

  - name: A foe that is shoved into a keg sets it off
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [roll_out_keg, shield_slam]}
        foe: {side: rival, at: [3, 4]}
    when: [{use: roll_out_keg, at: [4, 4], as: keg}, turn_of: hero, {use: shield_slam, at: foe}]
    then: {units: {keg: {alive: false, side: neutral}, foe: {health: 81}, hero: {health: 100}}}

  - name: A foe that is shoved into a chasm is lost
    rule: battle
    given:
      grounds: {chasm: [[4, 4]]}
      units:
        hero: {at: [2, 4], skills: [gust]}
        foe: {side: rival, at: [3, 4]}
    when: [{use: gust, at: foe}]
    then: {outcome: win}

  - name: Wildfire burns for a time, but not a salamander's scale
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [scorch_the_earth]}
        foe: {side: rival, at: [5, 4]}
        other: {side: rival, at: [6, 4], equipment: [salamander_scale]}
    when: [{use: scorch_the_earth, at: foe}, end_turn: 9]
    then: {units: {foe: {health: 96}, other: {health: 100}}, grounds: {wildfire: []}}

  - name: Smoke spoils attacks into it
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [smoke_screen]}
        foe: {side: rival, at: [5, 4], unit_class: archer_class}
    when: [use: smoke_screen, turn_of: foe, attack: hero]
    then: {units: {hero: {hurt_chance: 70}}}

  - name: A spire of rock blocks a shot
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [stone_spire]}
        foe: {side: rival, at: [5, 4], unit_class: archer_class}
    when:
      - {use: stone_spire, at: [3, 4]}
      - turn_of: foe
      - {attack: hero, refused: true}
      - turn_of: foe
      - attack: hero
    then: {units: {hero: {health: 94}}}

  - name: A zone of control ends a walk
    rule: battle
    given:
      units:
        hero: {at: [2, 4]}
        foe: {side: rival, at: [4, 4], skills: [hold_the_line]}
    when: [move: [3, 4]]
    then: {moves_left: 0}

  - name: A foe that goads must be shot first
    rule: battle
    given:
      units:
        hero: {at: [2, 4], unit_class: archer_class}
        foe: {side: rival, at: [3, 4]}
        loud: {side: rival, at: [5, 4], skills: [goad]}
    when: [{attack: foe, refused: true}, attack: loud]
    then: {units: {loud: {health: 94}}}

  - name: A woodsman walks through woods as through grass, and hides there
    rule: battle
    given:
      grounds: {woods: [[3, 4], [4, 4]]}
      units:
        hero: {at: [2, 4], skills: [woodcraft]}
        foe: {side: rival, at: [7, 4], unit_class: archer_class}
    when: [move: [6, 4], undo: move, move: [4, 4], turn_of: foe, {attack: hero, refused: true}]

  - name: A quagmire costs three moves, and only a swimmer enters a lagoon
    rule: battle
    given:
      grounds: {quagmire: [[3, 4]], lagoon: [[4, 4], [5, 4]]}
      units:
        hero: {at: [2, 4]}
        foe: {side: rival, at: [6, 4], monster: bog_toad}
    when: [move: [3, 4], {move: [4, 4], refused: true}, turn_of: foe, move: [4, 4]]
    then: {units: {foe: {at: [4, 4]}}}

  - name: A leader strengthens the friends next to it
    rule: battle
    given:
      units:
        hero: {at: [2, 4], unit_class: knight_class}
        leader: {at: [1, 4], skills: [rallying_presence]}
        foe: {side: rival, at: [3, 4]}
    when: [attack: foe]
    then: {units: {foe: {health: 90}}}

  - name: Overwatch shoots a foe that walks into range
    rule: battle
    given:
      units:
        hero: {at: [2, 4]}
        foe: {side: rival, at: [8, 4], unit_class: archer_class, skills: [overwatch]}
    when: [move: [5, 4], {undo: move, refused: true}]
    then: {units: {hero: {health: 94}}}

  - name: A running start adds to the attack
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [running_start]}
        foe: {side: rival, at: [6, 4]}
    when: [move: [5, 4], attack: foe]
    then: {units: {foe: {health: 92}}}

  - name: A first strike can fell the attacker before its blow
    rule: battle
    given:
      units:
        hero: {at: [2, 4], health: 5}
        other: {at: [0, 0]}
        foe: {side: rival, at: [3, 4], skills: [first_strike]}
    when: [attack: foe]
    then: {units: {hero: {alive: false}, foe: {health: 100}}}

  - name: The reckless take double from a retaliation, but not from an opportunity attack
    rule: battle
    given:
      units:
        hero: {at: [2, 4], skills: [reckless]}
        foe: {side: rival, at: [3, 4], reaction: retaliate}
        other: {side: rival, at: [2, 3], reaction: opportunity_attack}
    when: [attack: foe, move: [0, 4]]
    then: {units: {hero: {health: 85}}}

  - name: Brambles give half the damage back
    rule: battle
    given:
      units:
        hero: {at: [2, 4], unit_class: knight_class}
        foe: {side: rival, at: [3, 4], equipment: [bramble_mail]}
    when: [attack: foe]
    then: {units: {hero: {health: 26}}}

  - name: A parry works half the time, and throws the attacker back
    rule: battle
    given:
      luck: good
      units:
        hero: {at: [2, 4]}
        foe: {side: rival, at: [3, 4], reaction: parry}
    when: [attack: foe]
    then: {units: {hero: {at: [1, 4]}, foe: {health: 100, hurt_chance: 50}}}

  - name: A gate shrugs arrows off, and does not keep its side in the battle
    rule: battle
    given:
      units:
        hero: {at: [2, 4], unit_class: archer_class}
        gate: {side: rival, at: [3, 4], monster: town_gate}
        foe: {side: rival, at: [5, 4], health: 1}
    when: [attack: gate, turn_of: hero, attack: foe]
    then: {units: {gate: {health: 19}}, outcome: win}

  - name: A boss shows where it will strike a turn ahead
    rule: battle
    given:
      acting: king
      units:
        hero: {at: [2, 4]}
        slow: {at: [1, 4]}
        king: {side: rival, at: [6, 4], monster: cairn_lord}
    when: [{use: mark_for_ruin, at: hero}, turn_of: hero, move: [4, 4], turn_of: king, turn_of: king]
    then: {units: {hero: {health: 100}, slow: {health: 85}}, grounds: {falling_shadow: []}}

  - name: A boss changes at half its health, and calls a guard
    rule: battle
    given:
      units:
        hero: {at: [2, 4]}
        king: {side: rival, at: [3, 4], monster: cairn_lord, health: 35}
    when: [attack: king]
    then: {units: {king: {kind: cairn_lord_unbound, health: 30}}, standing: {rival: 2}}

  - name: Under the Leech, a kill heals
    rule: battle
    given:
      horoscope: the_leech
      units:
        hero: {at: [2, 4], health: 50}
        foe: {side: rival, at: [3, 4], health: 1}
        other: {side: rival, at: [9, 4]}
    when: [attack: foe]
    then: {units: {hero: {health: 56}}}

  - name: Shots go astray in the mist
    rule: battle
    given:
      terrain: misty_fen
      units:
        hero: {at: [2, 4], unit_class: archer_class}
        foe: {side: rival, at: [5, 4]}
    when: [attack: foe]
    then: {units: {foe: {hurt_chance: 80}}}
