# Events that continue. A sequel has no weight, so it comes only when a choice has called for it.
events:
  - id: cub_grown
    name: The Cub's Mother
    flavour: Something very large has been walking round the camp at night, and sniffing.
    weight: 0
    if: {who: units, is: cave_bear}
    choices:
      - name: Leave out the honey
        cost: {food: 24}
        effects: [{do: befriend, monster: cave_bear}]
      - name: Drive her off
        effects: [{do: provoke, raid: hungry_beasts}]
      - name: Keep everybody indoors
        effects: [{do: apply, status: idle_looms, to: realm}]

  - id: the_pretender
    name: The Pretender
    flavour: A goose-girl has a birthmark in the shape of your crown, and a growing number of friends.
    first_round: 8
    once: true
    scales: true
    choices:
      - name: Give her a pension
        cost: {money: 12}
      - name: Give her a command
        cost: {metal: 6}
        effects: [{do: volunteer, unit_class: archer_class, strength: 80}, {do: mood, happiness: -10}]
      - name: Laugh at her
        effects: [{do: event, event: pretender_marches, after: 3}]
      - name: Lock her up
        effects: [{do: mood, happiness: -20}]

  - id: pretender_marches
    name: The Pretender Marches
    flavour: Nobody is laughing now. She has found an army, and it has found her a horse.
    weight: 0
    about: {who: tiles, capital: false, posted: false}
    choices:
      - name: Meet her in the field
        effects: [{do: provoke, raid: orc_warband}, {do: mood, happiness: 10}]
      - name: Give her a valley to be queen of
        effects: [{do: convert, wild: true}]

  - id: red_cough
    name: The Red Cough
    flavour: It came with a bale of wool. So far it is in one street.
    first_round: 9
    if: {building: hearth_village}
    choices:
      - name: Shut the gates
        effects: [{do: apply, status: quarantine, to: realm}]
      - name: Keep the markets open
        effects: [{do: event, event: red_cough_spreads, after: 2}]

  - id: red_cough_spreads
    name: The Cough Spreads
    flavour: It is in the barracks now, and the bell-ringer has asked for an assistant.
    weight: 0
    scales: true
    effects: [{do: mend, percent: -25}]
    choices:
      - name: Send for physicians
        cost: {money: 10}
      - name: Wait for the frost
        effects: [{do: mood, happiness: -20}, {do: apply, status: idle_looms, to: realm}]
      - name: Turn the army out into the fields
        effects: [{do: mend, percent: -25}]

  - id: bearded_star
    name: A Bearded Star
    flavour: It hangs over the granary every night, a little larger.
    first_round: 5
    once: true
    scales: true
    choices:
      - name: Pay the astrologers to follow it
        cost: {money: 5}
        effects: [{do: event, event: star_falls, after: 3}]
      - name: Declare it a good sign
        effects: [{do: mood, happiness: 10}, {do: apply, status: ill_omen, to: realm, if: {chance: 50}}]
      - name: Order a fast
        effects: [{do: gain, goods: {food: 8}}, {do: mood, happiness: -10}]

  - id: star_falls
    name: The Star Comes Down
    flavour: The astrologers were right to within a field. It is still warm, and it rings when struck.
    weight: 0
    scales: true
    choices:
      - name: Forge it
        effects: [{do: gain, goods: {metal: 18}}]
      - name: Charge people to see it
        effects: [{do: gain, goods: {money: 10}}, {do: mood, happiness: 15}]

  - id: moneylender
    name: The Moneylender
    flavour: She has a small black book, and your name is already ruled into it.
    first_round: 4
    scales: true
    choices:
      - name: Borrow, and owe her about a fifth more
        effects: [{do: gain, goods: {money: 22}}, {do: event, event: debt_due, after: 5}]
      - name: Show her out

  - id: debt_due
    name: The Debt Falls Due
    flavour: She has brought the book, and some large nephews.
    weight: 0
    scales: true
    choices:
      - name: Pay her
        cost: {money: 22}
      - name: Pay in kind
        cost: {timber: 14, metal: 10}
      - name: Default
        effects: [{do: provoke, raid: orc_warband}, {do: regard, to: rivals, change: -15}]
      - name: Pledge the looms
        effects: [{do: apply, status: idle_looms, to: realm}, {do: mood, happiness: -20}]
