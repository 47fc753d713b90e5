"""The estimate's numbers. `benchmarks/calibration.py --fit` writes this file."""

GEAR = 0.8
HEALTH = 0.3
VETERAN = 1.4
EDGE = 1.5
BATTLE = (0.01, 8.39, -0.4, -1.08, -1.27, 0.67, 0.5, 0.19, -0.25, -0.03, 0.01, 0.2)
FALLEN = (1.09, -0.73)
SIEGE = (2.49, -5.29, -0.29, 1.39)
DUEL = (-1.28, -1.45, 0.11)
MERITS = {
    "cleric_class": 0.0,
}
