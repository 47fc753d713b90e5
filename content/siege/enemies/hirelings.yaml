# Bosses who march with any faction.
enemies:
  - id: ogre_mercenary
    name: Ogre Mercenary
    flavour: Paid in advance, and carrying it.
    boss: true
    first_day: 4
    speed: 0.9
    xp: 25
    body: 24
    treasure: {money: 12}
    armour: [{types: [metal], pieces: 2}]
    attack: {damage: heavy, range: 1.5, cooldown: 3, shot: slash}
    phases:
      - {name: Overtime, at: 40, effects: [{do: apply, status: enraged, to: self}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: old_wyvern
    name: Old Wyvern
    flavour: Follows armies for the leftovers.
    boss: true
    first_day: 4
    speed: 1
    xp: 25
    body: 17
    keywords: [flying]
    treasure: {food: 6, money: 4}
    phases:
      - {name: Swoop, at: 50, effects: [{do: apply, status: rushing, to: self}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]
