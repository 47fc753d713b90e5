"""The estimate's numbers. `benchmarks/calibration.py --fit` writes this file."""

GEAR = 1.0
HEALTH = 0.45
VETERAN = 1.0
EDGE = 1.0
BATTLE = (-0.2, 9.03, -1.95, -0.34, -1.37, -2.36, 0.6, 0.9, 0.46, -0.94, 0.42, 0.33)
FALLEN = (1.11, -0.79)
SIEGE = (1.92, -4.15, -0.77, 2.14)
DUEL = (0.02, -2.13, -0.0)
MERITS = {
    "archer_class": 0.2,
    "bog_hag": 0.02,
    "bone_sentinel": 0.35,
    "boss_brann": -0.29,
    "boss_ilyra": 0.16,
    "boss_maelis": 0.2,
    "boss_toupie": -0.03,
    "boss_vorn": 0.03,
    "cave_bear": 0.72,
    "cleric_class": 0.34,
    "cursed": -0.02,
    "druid": 0.13,
    "elder_drake": 0.09,
    "giant_spider": -0.61,
    "goblin_bowman": 0.6,
    "goblin_cutter": -0.46,
    "goblin_overlord": -0.13,
    "goblin_shaman": -0.73,
    "harpy": -0.11,
    "hex_priest": 0.11,
    "ice_jotun": 0.68,
    "knight_class": 0.35,
    "mage": -0.12,
    "mage_class": -0.75,
    "marsh_light": 0.06,
    "marsh_slime": 0.11,
    "moss_troll": 0.05,
    "orc_chieftain": -0.12,
    "orc_reaver": 1.37,
    "rock_golem": 0.15,
    "rogue_class": -0.64,
    "sand_wyrm": 0.07,
    "stone_colossus": -0.16,
    "timber_wolf": -0.76,
    "toupie_man": -0.03,
    "warrior": 0.04,
    "web_queen": -0.38,
    "wild_boar": -0.02,
    "young_drake": -0.46,
}
