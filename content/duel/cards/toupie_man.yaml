duel_cards:
  - id: wooden_top
    name: Wooden Top
    type: automate
    mana: 1
    hero: toupie_man
    kin: top
    acts: rolls
    hearts: [red, red]
    energy: 2
    regain: 2
    weapon: {attack: 1}
    flavour: Every child has one. His bite.

  - id: iron_top
    name: Iron Top
    type: automate
    mana: 3
    hero: toupie_man
    kin: top
    acts: rolls
    hearts: [red, red, red, red]
    energy: 3
    regain: 3
    weapon: {attack: 1}
    flavour: It leaves a groove.

  - id: razor_top
    name: Razor Top
    type: automate
    mana: 4
    hero: toupie_man
    kin: top
    acts: rolls
    hearts: [red, red, red]
    energy: 4
    regain: 4
    weapon: {attack: 2}
    flavour: Do not try to catch it.

  - id: wind_up
    name: Wind Up
    type: spell
    mana: 1
    hero: toupie_man
    effects: [{do: sharpen, to: friends, only: {kin: top}}, {do: draw}]
    flavour: Tighter.

  - id: whip_cord
    name: Whip Cord
    type: weapon
    mana: 2
    hero: toupie_man
    weapon: {range: 2, attack: 1, cost: 1, durability: 4}
    flavour: For tops, mostly.

  - id: top_maker
    name: Top Maker
    type: summon
    mana: 3
    hero: toupie_man
    hearts: [red, red, red]
    energy: 2
    ability: {name: Carve, cost: 2, effects: [{do: summon, card: tiny_top}]}
    flavour: Just one more.

  - id: bomb_top
    name: Bomb Top
    type: automate
    mana: 3
    hero: toupie_man
    level: 2
    kin: top
    acts: rolls
    hearts: [red]
    energy: 3
    regain: 3
    weapon: {attack: 1}
    triggers: [{when: death, effects: [{do: hit, power: 2, to: others, within: 1}]}]
    flavour: The fuse is part of the fun.

  - id: dizzy_spell
    name: Dizzy Spell
    type: spell
    mana: 1
    hero: toupie_man
    level: 3
    effects: [{do: turn_away, to: enemies}, {do: drain, to: rival, per: top}, {do: draw}]
    flavour: Which way was forward?

  - id: whirlwind
    name: Whirlwind
    type: spell
    mana: 2
    hero: toupie_man
    level: 4
    effects: [{do: hit, to: enemies, within: 2, per: top}]
    flavour: Everybody spins.

  - id: king_top
    name: King Top
    type: automate
    mana: 8
    hero: toupie_man
    level: 5
    kin: top
    acts: rolls
    hearts: [red, red, red, red, red]
    energy: 3
    regain: 3
    weapon: {attack: 2}
    triggers: [{when: arrival, effects: [{do: summon, card: tiny_top, copies: 2}]}]
    flavour: It never travels alone.

  - id: bumper
    name: Bumper
    type: automate
    mana: 2
    hero: toupie_man
    acts: guards
    hearts: [red, red, red]
    energy: 0
    keywords: [protector]
    triggers: [{when: struck, effects: [{do: push, cells: 2, slam: 1}]}]
    flavour: Ding.

  - id: flick
    name: Flick
    type: spell
    mana: 1
    hero: toupie_man
    aim: {at: friend, only: {automate: true}}
    effects: [{do: stir}, {do: draw}]
    flavour: It is all in the wrist.

  - id: humming_top
    name: Humming Top
    type: automate
    mana: 2
    hero: toupie_man
    kin: top
    acts: rolls
    hearts: [red]
    energy: 3
    regain: 3
    weapon: {attack: 1}
    triggers: [{when: death, effects: [{do: draw}]}]
    flavour: The tune stays with you.

  - id: toy_box
    name: Toy Box
    type: spell
    mana: 4
    hero: toupie_man
    effects: [{do: summon, card: tiny_top, copies: 3}]
    flavour: Somebody will have to tidy this up.

  - id: pirouette
    name: Pirouette
    type: spell
    mana: 1
    hero: toupie_man
    aim: {at: friend, only: {kin: top}}
    effects: [{do: swap}, {do: draw}]
    flavour: Which one was he?

  - id: smoke_top
    name: Smoke Top
    type: automate
    mana: 3
    hero: toupie_man
    level: 2
    kin: top
    acts: rolls
    hearts: [red, red]
    energy: 3
    regain: 3
    weapon: {attack: 1}
    keywords: [prowler]
    effects: [{do: fog}]
    flavour: It is meant to do that.

  - id: nesting_top
    name: Nesting Top
    type: automate
    mana: 5
    hero: toupie_man
    level: 3
    kin: top
    acts: rolls
    hearts: [red, red, red]
    energy: 3
    regain: 3
    weapon: {attack: 1}
    triggers: [{when: death, effects: [{do: summon, card: wooden_top, copies: 2}]}]
    flavour: There is always another inside.

  - id: gyroscope
    name: Gyroscope
    type: weapon
    mana: 3
    hero: toupie_man
    level: 4
    weapon: {range: 2, attack: 1, cost: 3, durability: 2}
    auras: [{adds: {attack: {count: {who: friends, tag: top}}}}]
    flavour: It hums along with the others.

  - id: grand_carousel
    name: Grand Carousel
    type: spell
    mana: 2
    hero: toupie_man
    level: 5
    effects: [{do: stir, to: {who: friends, automate: true}}]
    flavour: Once more round, everybody!
