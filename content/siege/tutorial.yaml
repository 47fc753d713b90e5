tutorials:
  - id: siege_tutorial
    name: Hold the Shrine
    flavour: Build along the road, read the armour and outlast three days.
    mode: siege
    setup:
      seed: 3
      difficulty: easy
      days: 3
      strength: 30
      extra_cards: [watchtower, spike_pit, fireball, hammer_guard, banner, drill]
    steps:
      - say: Enemies come out of the gate and walk the road to your shrine. Each one that arrives takes a life.
        point: [{thing: gate}, {thing: shrine}]
