"""The estimate's numbers. `benchmarks/calibration.py --fit` writes this file."""

GEAR = 1.0
HEALTH = 0.45
VETERAN = 1.0
EDGE = 1.0
BATTLE = (-0.37, 9.49, -1.43, -1.54, -0.4, -1.83, 0.43, 0.76, -0.14, -0.06, -0.3, 0.14)
FALLEN = (1.09, -0.67)
SIEGE = (1.92, -4.15, -0.77, 2.14)
DUEL = (-0.05, -2.05, -0.0)
MERITS = {
    "archer_class": 0.53,
    "bog_hag": 0.08,
    "bone_sentinel": -0.85,
    "boss_brann": -0.39,
    "boss_ilyra": 0.42,
    "boss_maelis": 0.38,
    "boss_toupie": 0.1,
    "boss_vorn": 0.04,
    "cave_bear": 0.2,
    "cleric_class": 0.51,
    "cursed": -0.0,
    "druid": 0.06,
    "elder_drake": 0.25,
    "giant_spider": 0.33,
    "goblin_bowman": 0.64,
    "goblin_cutter": 0.54,
    "goblin_overlord": -0.5,
    "goblin_shaman": -0.35,
    "harpy": 0.4,
    "hex_priest": 0.57,
    "ice_jotun": 0.04,
    "knight_class": -0.89,
    "mage": 0.07,
    "mage_class": 0.9,
    "marsh_light": 0.23,
    "marsh_slime": -0.23,
    "moss_troll": 1.07,
    "orc_chieftain": -0.34,
    "orc_reaver": 0.72,
    "rock_golem": -0.79,
    "rogue_class": -1.16,
    "sand_wyrm": 0.28,
    "stone_colossus": -0.27,
    "timber_wolf": -0.72,
    "toupie_man": -0.22,
    "warrior": 0.1,
    "web_queen": -0.04,
    "wild_boar": -0.4,
    "young_drake": -1.3,
}
