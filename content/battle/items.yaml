items:
  - id: healing_potion
    name: Healing Potion
    cost: {money: 3}
    target: friend
    effects:
      - {do: heal, amount: 10}

  - id: grand_elixir
    name: Grand Elixir
    cost: {money: 8}
    target: friend
    effects:
      - {do: cleanse}
      - {do: heal, amount: 25}

  - id: antidote
    name: Antidote
    cost: {money: 1}
    target: friend
    effects:
      - {do: cleanse}
      - {do: heal, amount: 3}

  - id: fire_flask
    name: Fire Flask
    cost: {money: 5}
    element: fire
    target: hex
    range: 3
    radius: 1
    effects:
      - {do: damage, amount: 6}

  - id: haste_draught
    name: Haste Draught
    cost: {money: 4}
    target: friend
    effects:
      - {do: haste, turns: 3}

  - id: iron_tonic
    name: Iron Tonic
    cost: {money: 2}
    target: friend
    effects:
      - {do: boost, guard: 3, turns: 3}

  - id: throwing_net
    name: Throwing Net
    cost: {money: 2}
    range: 3
    effects:
      - {do: damage, amount: 4}
      - {do: root, turns: 2}

  - id: blink_scroll
    name: Blink Scroll
    cost: {money: 3}
    style: spell
    target: empty
    range: 5
    leap: true
    radius: 1
    touches: friends
    effects:
      - {do: haste, turns: 1}
