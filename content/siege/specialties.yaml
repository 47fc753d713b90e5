specialties:
  # A defender's first choice.
  - {id: rapid_fire, name: Rapid Fire, rate: 130}
  - {id: far_sight, name: Far Sight, range: 1.5, rate: 110}
  - {id: fire_tipped, name: Fire-Tipped, element: fire, rate: 110}
  - {id: bodkins, name: Bodkins, damage: piercing}
  - {id: sledge, name: Sledge, damage: heavy}
  - {id: frostbite, name: Frostbite, effects: [{do: slow, percent: 35, seconds: 2}]}
  - {id: hexed, name: Hexed, damage: cursed, rate: 110}
  - {id: wide_blast, name: Wide Blast, radius: 0.4}
  - {id: mentor, name: Mentor, auras: [{to: neighbours, adds: {rate: 12}}]}
  - {id: reinforcements, name: Reinforcements, soldiers: 1}
  - {id: plate_issue, name: Plate Issue, soldier: shrine_knight}

  # Its second.
  - {id: volley, name: Volley, targets: 1, rate: 80}
  - {id: bursting_shot, name: Bursting Shot, radius: 0.7, rate: 65}
  - id: chain_lightning
    name: Chain Lightning
    effects: [{do: hit, element: electric, to: {who: enemies, from: target, beyond: 0, within: 1.5, lowest: distance}}]
  - {id: giant_slayer, name: Giant Slayer, power: 1, rate: 90}
  - {id: concussion, name: Concussion, effects: [{do: apply, status: stunned, for: 0.5}]}
  - {id: venom, name: Venom, effects: [{do: apply, status: poisoned, for: 1}]}
  - {id: war_banner, name: War Banner, auras: [{to: neighbours, adds: {rate: 20}}]}
  - {id: veterans, name: Veterans, auras: [{to: own_soldiers, adds: {rate: 30, blocks: 1}}]}
  - {id: rangers, name: Rangers, soldier: shrine_ranger, soldiers: 1}
