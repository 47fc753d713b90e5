duel_statuses:
  - id: marsh_dazzled
    name: Dazzled
    art: art/dazzled.png
    harmful: true
    lasts: 1
    forbids: [attack]
    scales: {damage_taken: 200}

duel_cards:
  - id: marsh_wisp
    name: Marsh Wisp
    type: summon
    flavour: It only wants to show you the way.
    mana: 3
    hearts: [red]
    flight: true
    weapon: {attack: 1}
    triggers:
      - {when: arrival, effects: [{do: apply, status: marsh_dazzled, to: {who: enemies, within: 1}}]}

  - id: marsh_toad
    name: Bog Toad
    type: summon
    art: art/toad.png
    mana: 4
    hearts: [red, red, red, red]
    weapon: {attack: 2}

heroes:
  - id: marsh_king
    extends: warrior
    name: Gulp
    title: Toad King
    flavour: He likes the dark, and he has swallowed every lantern but one.
    art: art/toad.png
