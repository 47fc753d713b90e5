# Cards for any hero that answer a rush.
duel_cards:
  - id: barricade
    name: Barricade
    type: automate
    mana: 1
    acts: guards
    hearts: [red, red, red, red]
    energy: 0
    keywords: [protector]
    flavour: Two carts and a wardrobe.

  - id: iron_porter
    name: Iron Porter
    type: summon
    mana: 5
    hearts: [red, red, red, red, stone]
    energy: 3
    regain: 2
    weapon: {attack: 2, cost: 2}
    keywords: [protector, watchful]
    flavour: Your name is not on the list.

  - id: bodyguard
    name: Bodyguard
    type: summon
    mana: 3
    hearts: [red, red, red, red]
    energy: 2
    weapon: {attack: 1}
    auras: [{to: {who: hero, within: 1}, adds: {damage_taken: -1}}]
    flavour: Paid by the arrow.

  - id: guardian_charm
    name: Guardian Charm
    type: spell
    mana: 2
    aim: {at: friend}
    effects: [{do: apply, status: aegis}, {do: draw}]
    flavour: Good for one bad day.

  - id: mantrap
    name: Mantrap
    type: automate
    mana: 2
    acts: guards
    hearts: [red, red]
    energy: 1
    weapon: {attack: 3, durability: 1}
    keywords: [protector, alert, watchful]
    flavour: It only needs to work once.

  - id: shockwave
    name: Shockwave
    type: spell
    mana: 3
    effects: [{do: hit, to: {who: enemies, within: 2}}, {do: push, to: them, cells: 2, slam: 1}]
    flavour: Give me some room.

  - id: last_stand
    name: Last Stand
    type: spell
    mana: 3
    needs: {stat: health, at_most: 6}
    effects: [{do: grant, heart: stone, hearts: 3, to: self}, {do: draw}]
    flavour: No further.
