resources:
  - id: food
    name: Food
    about: Feeds the people and the army, trains recruits and heals wounds.
    traded: true
  - {id: timber, name: Timber, about: Builds., traded: true}
  - id: metal
    name: Metal
    about: Equips units, and goes into the stronger buildings.
    traded: true
  - {id: money, name: Money, about: Hires mercenaries and pays for skills., traded: true}
