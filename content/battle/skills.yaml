skills:
  # Knight
  - id: shield_slam
    name: Shield Slam
    cost: {metal: 4}
    effects:
      - {do: damage, amount: 6}
      - {do: push}
      - {do: delay, time: 30}

  - id: cleave
    name: Cleave
    cost: {metal: 5}
    target: self
    radius: 1
    touches: foes
    effects:
      - {do: damage, amount: 8}

  - id: battle_cry
    name: Battle Cry
    cost: {food: 5}
    target: self
    radius: 2
    touches: friends
    cooldown: 3
    effects:
      - {do: boost, might: 2}

  - id: bulwark
    name: Bulwark
    cost: {metal: 3}
    target: self
    radius: 1
    touches: friends
    cooldown: 3
    effects:
      - {do: boost, guard: 3}

  - id: lance_charge
    name: Lance Charge
    cost: {timber: 3, metal: 4}
    range: 3
    leap: true
    cooldown: 3
    effects:
      - {do: damage, amount: 11}

  - id: sunder
    name: Sunder
    cost: {metal: 4}
    cooldown: 2
    effects:
      - {do: damage, amount: 7}
      - {do: boost, guard: -3}

  # Archer
  - id: aimed_shot
    name: Aimed Shot
    cost: {timber: 6}
    style: arrows
    range: 5
    cooldown: 2
    effects:
      - {do: damage, amount: 8}

  - id: double_shot
    name: Double Shot
    cost: {timber: 7}
    style: arrows
    range: 3
    cooldown: 2
    effects:
      - {do: damage, amount: 5, times: 2}

  - id: arrow_volley
    name: Volley
    cost: {timber: 6}
    style: arrows
    target: hex
    range: 4
    radius: 1
    cooldown: 2
    effects:
      - {do: damage, amount: 5}

  - id: pinning_shot
    name: Pinning Shot
    cost: {timber: 4}
    style: arrows
    range: 4
    cooldown: 2
    effects:
      - {do: damage, amount: 5}
      - {do: root, turns: 1}

  - id: venom_arrow
    name: Venom Arrow
    cost: {timber: 1, food: 1}
    style: arrows
    element: venom
    range: 3
    cooldown: 2
    effects:
      - {do: damage, amount: 4}
      - {do: poison, amount: 2, turns: 3}

  - id: tumble
    name: Tumble
    cost: {food: 2}
    target: empty
    range: 3
    leap: true
    radius: 1
    touches: foes
    effects:
      - {do: damage, amount: 4}
      - {do: delay, time: 25}

  # Mage
  - id: flame_wave
    name: Flame Wave
    cost: {money: 9}
    style: spell
    element: fire
    target: hex
    range: 3
    radius: 1
    cooldown: 2
    effects:
      - {do: damage, amount: 7}

  - id: ice_lance
    name: Ice Lance
    cost: {money: 5}
    style: spell
    element: frost
    range: 4
    effects:
      - {do: damage, amount: 7}
      - {do: boost, move: -2, turns: 1}

  - id: spark_bolt
    name: Spark Bolt
    cost: {money: 6}
    style: spell
    element: electric
    range: 3
    effects:
      - {do: damage, amount: 9}

  - id: time_warp
    name: Time Warp
    cost: {money: 8}
    style: spell
    target: friend
    range: 3
    cooldown: 3
    effects:
      - {do: haste, turns: 3}

  - id: time_snare
    name: Time Snare
    cost: {money: 4}
    style: spell
    range: 4
    cooldown: 2
    effects:
      - {do: damage, amount: 3}
      - {do: delay, time: 70}

  - id: phase_step
    name: Phase Step
    cost: {money: 3}
    style: spell
    target: empty
    range: 5
    leap: true
    radius: 1
    touches: foes
    cooldown: 2
    effects:
      - {do: damage, amount: 4}
      - {do: push}

  - id: gust
    name: Gust
    cost: {money: 4}
    style: spell
    range: 3
    effects:
      - {do: damage, amount: 7}
      - {do: push, cells: 2}

  # Cleric
  - id: healing_touch
    name: Healing Touch
    cost: {food: 6}
    style: spell
    element: holy
    target: friend
    range: 2
    cooldown: 2
    effects:
      - {do: heal, amount: 10}

  - id: prayer_circle
    name: Prayer Circle
    cost: {food: 5}
    style: spell
    element: holy
    target: self
    radius: 2
    touches: friends
    cooldown: 3
    effects:
      - {do: heal, amount: 8}

  - id: smite
    name: Smite
    cost: {money: 6}
    style: spell
    element: holy
    range: 3
    cooldown: 2
    effects:
      - {do: damage, amount: 7}

  - id: benediction
    name: Benediction
    cost: {money: 8}
    style: spell
    element: holy
    target: friend
    range: 3
    cooldown: 2
    effects:
      - {do: boost, might: 2, guard: 2, turns: 3}

  - id: purify
    name: Purify
    cost: {food: 2}
    style: spell
    element: holy
    target: friend
    range: 3
    effects:
      - {do: cleanse}
      - {do: heal, amount: 5}

  - id: renewal
    name: Renewal
    cost: {food: 3}
    style: spell
    target: friend
    range: 3
    cooldown: 2
    effects:
      - {do: heal, amount: 4}
      - {do: regrow, amount: 4, turns: 3}

  - id: sacrificial_dagger
    name: Sacrificial Dagger
    flavour: For a friend who can bear it, or a foe who cannot.
    cost: {metal: 2}
    element: dark
    target: unit
    effects:
      - {do: sacrifice, amount: 10}

  # Rogue
  - id: backstab
    name: Backstab
    cost: {money: 5}
    effects:
      - {do: damage, amount: 5, flanking: 3}

  - id: throwing_knife
    name: Throwing Knife
    cost: {metal: 4}
    range: 2
    cooldown: 0
    effects:
      - {do: damage, amount: 3}

  - id: poison_blade
    name: Poison Blade
    cost: {food: 3}
    element: venom
    cooldown: 2
    effects:
      - {do: damage, amount: 4}
      - {do: poison, amount: 2, turns: 3}

  - id: shadow_step
    name: Shadow Step
    cost: {money: 6}
    style: spell
    element: dark
    range: 4
    leap: true
    cooldown: 3
    effects:
      - {do: damage, amount: 5}

  - id: hamstring
    name: Hamstring
    cost: {metal: 3}
    cooldown: 2
    effects:
      - {do: damage, amount: 5}
      - {do: boost, move: -2}

  - id: smoke_bomb
    name: Smoke Bomb
    cost: {timber: 3}
    target: hex
    range: 3
    radius: 1
    touches: foes
    cooldown: 3
    effects:
      - {do: boost, might: -3, turns: 1}

  - id: garrotte
    name: Garrotte
    cost: {money: 2}
    cooldown: 2
    effects:
      - {do: damage, amount: 5}
      - {do: silence}

  # Monsters
  - id: savage_bite
    name: Savage Bite
    effects:
      - {do: damage, amount: 5, flanking: 4}

  - id: pack_howl
    name: Pack Howl
    target: self
    radius: 3
    touches: friends
    cooldown: 5
    effects:
      - {do: boost, might: 1, move: 1}

  - id: gore
    name: Gore
    range: 3
    leap: true
    cooldown: 2
    effects:
      - {do: damage, amount: 6}
      - {do: push}

  - id: maul
    name: Maul
    cooldown: 2
    effects:
      - {do: damage, amount: 6, times: 2}

  - id: web_shot
    name: Web Shot
    range: 3
    cooldown: 2
    effects:
      - {do: damage, amount: 3}
      - {do: root, turns: 1}

  - id: venom_fang
    name: Venom Fang
    element: venom
    effects:
      - {do: damage, amount: 4}
      - {do: poison, amount: 2, turns: 3}

  - id: acid_spit
    name: Acid Spit
    element: venom
    range: 3
    effects:
      - {do: damage, amount: 4}
      - {do: boost, guard: -2}

  - id: dark_hex
    name: Dark Hex
    style: spell
    element: dark
    range: 4
    cooldown: 2
    effects:
      - {do: damage, amount: 4}
      - {do: boost, might: -3}

  - id: life_drain
    name: Life Drain
    style: spell
    element: dark
    range: 2
    cooldown: 2
    effects:
      - {do: damage, amount: 7, drain: true}

  - id: wing_buffet
    name: Wing Buffet
    cooldown: 2
    effects:
      - {do: damage, amount: 5}
      - {do: push, cells: 2}

  - id: boulder_toss
    name: Boulder Toss
    range: 4
    cooldown: 2
    effects:
      - {do: damage, amount: 8}

  - id: ground_slam
    name: Ground Slam
    target: self
    radius: 1
    touches: foes
    cooldown: 2
    effects:
      - {do: damage, amount: 7}
      - {do: delay, time: 30}

  - id: drake_breath
    name: Drake Breath
    style: spell
    element: fire
    target: hex
    range: 2
    radius: 1
    touches: foes
    cooldown: 2
    effects:
      - {do: damage, amount: 8}

  - id: troll_blood
    name: Troll Blood
    target: self
    cooldown: 5
    effects:
      - {do: cleanse}
      - {do: regrow, amount: 5, turns: 3}
