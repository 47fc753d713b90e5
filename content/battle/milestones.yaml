milestones:
  - id: battle_first_road
    name: Tales of the Road
    mode: battle
    needs: {runs: 1}
    opens: [bloodstone, thorn_amulet, sunken_road, the_pit]
  - id: battle_far_north
    name: The Far North
    mode: battle
    needs: {runs: 3}
    opens: [tundra, stormbow]
  - id: battle_renown
    name: A Band of Renown
    mode: battle
    needs: {score: 1200}
    opens: [giants_maul, widows_kiss, river_keep, boss_toupie]
  - id: battle_road_end
    name: The Road's End
    mode: battle
    needs: {wins: 1}
    opens: [ashland, dragonscale, phoenix_staff]
  - id: battle_high_road
    name: The High Road
    mode: battle
    needs: {ladder: 3}
    opens: [crown_of_hours, seven_league_boots]
