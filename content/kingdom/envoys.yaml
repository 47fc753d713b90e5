events:
  - id: envoy_tribute
    name: A Demand for Tribute
    flavour: The envoy has brought an empty chest, and measures your doorway to be sure that it will go out full.
    envoy: demand
    first_round: 5
    if: {count: rivals, at_least: 2}
    about: {who: rivals, truce: false, stat: menace, at_least: 80, all: [{stat: greed, at_least: 40}]}
    weight: 20
    scales: true
    choices:
      - name: Pay
        cost: {money: 9}
        effects: [{do: truce, rounds: 5}]
      - name: Refuse
        effects: [{do: regard, change: -20}, {do: event, event: envoy_ultimatum, after: 2, about: target}]
      - name: Send hostages instead
        effects: [{do: truce, rounds: 3}, {do: mood, happiness: -20}]

  - id: envoy_ultimatum
    name: An Ultimatum
    flavour: The same envoy, with a bigger chest. This time he has not unsaddled.
    envoy: demand
    about: rivals
    weight: 0
    scales: true
    choices:
      - name: Pay after all
        cost: {money: 14}
        effects: [{do: truce, rounds: 5}]
      - name: Let them come
        effects: [{do: march}, {do: regard, change: -20}, {do: mood, happiness: 10}]
      - name: Kneel to him in the square
        effects: [{do: truce, rounds: 3}, {do: mood, happiness: -35}]

  - id: envoy_truce
    name: An Offer of Truce
    flavour: They have troubles on another border, and would like you not to be one more.
    envoy: truce
    first_round: 7
    if: {count: rivals, at_least: 2}
    about: {who: rivals, truce: false, bordering: true, stat: menace, at_least: 60, at_most: 110}
    weight: 20
    scales: true
    choices:
      - name: Swear to it
        effects: [{do: truce, rounds: 6}, {do: gain, goods: {money: 5}}, {do: regard, change: 15}]
      - name: Send the envoy home
        effects: [{do: regard, change: -10}, {do: mood, happiness: 5}]

  - id: envoy_gift
    name: An Exchange of Gifts
    flavour: They have sent a cart of good things, and are watching to see what comes back in it.
    envoy: truce
    first_round: 4
    about: {who: rivals, stat: regard, at_least: -10, all: [{stat: greed, at_most: 60}]}
    scales: true
    choices:
      - name: Send it back fuller
        cost: {food: 8}
        effects: [{do: gain, goods: {metal: 5}}, {do: regard, change: 40}]
      - name: Keep the cart too
        effects: [{do: gain, goods: {metal: 5, timber: 4}}, {do: regard, change: -25}]
      - name: Send it back unopened, with thanks
        effects: [{do: regard, change: 15}]

  - id: envoy_league
    name: A League Against You
    flavour: The other crowns have dined together, and you were the only subject.
    envoy: march
    if: {count: tiles, at_least: 14, all: [{count: rivals, at_least: 2}]}
    about: {who: rivals, truce: false, highest: menace}
    once: true
    weight: 60
    scales: true
    choices:
      - name: Bribe its leader
        cost: {money: 14}
        effects: [{do: truce, rounds: 4}]
      - name: Defy them all
        effects: [{do: march}, {do: regard, to: rivals, change: -30}, {do: mood, happiness: 20}]
      - name: Swear to leave them all in peace
        effects: [{do: truce, to: rivals, rounds: 3}, {do: mood, happiness: -15}]
