reactions:
  - id: arrow_catcher
    name: Arrow Catcher
    cost: {food: 7}
    when: shot
    dodge: true

  - id: retaliate
    name: Retaliate
    cost: {metal: 5}
    when: attacked
    attack: true

  - id: opportunity_attack
    name: Opportunity Attack
    cost: {metal: 3}
    when: left
    attack: true

  - id: quicken
    name: Quicken
    cost: {food: 8}
    when: damaged
    effects:
      - {do: haste, turns: 1}

  - id: counter_flame
    name: "Counterspell: Flame"
    cost: {money: 2}
    when: spell
    cast: flame_wave

  - id: counter_frost
    name: "Counterspell: Frost"
    cost: {money: 2}
    when: spell
    cast: ice_lance

  - id: counter_spark
    name: "Counterspell: Spark"
    cost: {money: 3}
    when: spell
    cast: spark_bolt

  - id: counter_smite
    name: "Counterspell: Smite"
    cost: {money: 2}
    when: spell
    cast: smite
