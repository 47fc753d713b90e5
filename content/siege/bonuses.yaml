bonuses:
  - {id: elites, name: Elites, gives: levels, max_rank: 1, weight: 6}
  - {id: sovereign, name: Sovereign, gives: influence, amount: 2, max_rank: 3, weight: 7}
  - {id: training_bonus, name: Training, gives: training, max_rank: 2}
  - {id: windfall, name: Windfall, gives: resources, amount: 12, weight: 6}
  - {id: inspiration, name: Inspiration, gives: spells, amount: 2, weight: 7}
  - {id: piety, name: Piety, gives: discount, max_rank: 5}
  - {id: community_leader, name: Community Leader, gives: workers, max_rank: 2}
  - {id: vaults, name: Vaults, gives: pillage, max_rank: 2}
  - {id: outlaws, name: Outlaws, gives: outlaws, amount: 4, max_rank: 4}
  - {id: demolition, name: Demolition, gives: area_pieces, max_rank: 1}
  - {id: assassin, name: Assassin, gives: piercing_power, max_rank: 1, weight: 7}

  # The bonuses above soon reach their last rank. These keep the later levels a choice.
  - id: discipline
    name: Discipline
    max_rank: 4
    needs: {who: defenders, type: defender}
    auras: [{to: {who: defenders, type: defender}, adds: {rate: 5}}]

  - id: barbed_traps
    name: Barbed Traps
    max_rank: 1
    weight: 7
    needs: {who: defenders, type: trap}
    auras: [{to: {who: defenders, type: trap}, adds: {attack: 1}}]

  - id: recruiter
    name: Recruiter
    max_rank: 1
    weight: 7
    needs: {who: defenders, stat: soldiers, at_least: 1}
    auras: [{to: defenders, adds: {soldiers: 1}}]

  - id: tactician
    name: Tactician
    max_rank: 3
    needs: {stat: command, at_least: 1}
    auras: [{adds: {command: 20}}]

  - {id: stewardship, name: Stewardship, max_rank: 3, auras: [{adds: {harvest: 1}}]}
  - {id: sanctuary, name: Sanctuary, weight: 7, needs: {wounded: true}, effects: [{do: heal, lives: 3}]}
