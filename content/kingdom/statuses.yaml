# What a kingdom brings to its battles.
battle_statuses:
  - {id: dug_in, name: Dug In, adds: {guard: 1, might: 1}}
  - {id: river_guard, name: Holding the Bank, adds: {guard: 1}}
  - {id: barricaded, name: Barricaded, adds: {guard: 1}}
  - {id: freshly_armed, name: Freshly Armed, adds: {might: 2}}
  - {id: low_spirits, name: Low Spirits, harmful: true, adds: {might: -1}}
  - {id: whetted, name: Whetted, adds: {might: 1}}
  - {id: steel_edged, name: Steel-Edged, adds: {might: 2}}
  - {id: mail_clad, name: Mail-Clad, adds: {max_health: 4}}
  - {id: oath_bound, name: Oath-Bound, adds: {guard: 1, ward: 1, max_health: 3}}
  - {id: long_served, name: Long-Served, adds: {max_health: 8, might: 1}}
  - {id: star_warded, name: Star-Warded, adds: {ward: 1}}
  - {id: ash_choked, name: Ash-Choked, harmful: true, adds: {max_health: -4}}

kingdom_statuses:
  - {id: good_times, name: Good Times, lasts: 3, scales: {output: 125}}
  - {id: parched, name: Parched, harmful: true, lasts: 3, scales: {food: 70}}
  - {id: quarantine, name: Quarantine, harmful: true, lasts: 2, scales: {money: 50}, forbids: [trade]}
  - {id: idle_looms, name: Idle Looms, harmful: true, lasts: 3, scales: {output: 85}}
  - {id: ill_omen, name: Ill Omen, harmful: true, lasts: 3, adds: {cheer: -6}}
  - {id: clemency, name: Clemency, lasts: 6, adds: {cheer: 6}}
  - id: war_footing
    name: War Footing
    flavour: They have seen a crown fall, and do not mean to be next.
    stacking: add
    max_stacks: 2
    adds: {fighters: stacks, quarters: stacks, experience: {base: stacks, times: 4}, patience: {base: stacks, times: -1}}
