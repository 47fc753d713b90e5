from shrinehold.art.land import Land
from shrinehold.art.land.map import centre
from shrinehold.siege.map.track import curves_through, line_along

TERRAINS = {".": "grass", "T": "woods", "o": "rock", "~": "water", "=": "bridge", "x": "blight", "K": "keep"}
SKETCH = """
xx...~..TT..
xxx..~~..T..
KKx...~.....
KKx...=...o.
xxx..~~.....
x....~..o...
"""
ROWS = [[TERRAINS[letter] for letter in row] for row in SKETCH.split()]
LAND = Land(ROWS, seed=7)
ROAD = [(2, 2), (3, 2), (4, 2), (4, 3), (5, 3), (6, 3), (7, 3), (8, 3), (8, 2), (8, 1)]


def walked(cells):
    """The line that the rules walk through these cells, in units."""
    return [centre(spot) for spot in line_along(curves_through(cells))]
