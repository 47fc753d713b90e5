"""The estimate's numbers. `benchmarks/calibration.py --fit` writes this file."""

GEAR = 1.0
HEALTH = 0.45
VETERAN = 1.0
EDGE = 1.0
BATTLE = (0.48, 6.0, 0.0, 0.64, 0.43, 0.0, 0.0, -0.5, 0.02, 0.5, -0.5, 0.3)
FALLEN = (0.3, -0.45)
SIEGE = (-1.39, -3.62, 0.24, 1.27)
DUEL = (0.4, -1.7, 0.03)
