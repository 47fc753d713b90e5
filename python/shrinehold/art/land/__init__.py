"""The siege's map as pictures. In each, the origin is the top left corner of cell (0, 0), and a cell is CELL wide."""

from shrinehold.art.land.borders import influence
from shrinehold.art.land.ground import ground
from shrinehold.art.land.map import MARGIN, Land
from shrinehold.art.land.road import road, weary_road
from shrinehold.art.land.scenery import Placement, scenery
from shrinehold.art.land.sketch import sketch
from shrinehold.art.land.water import bridges

__all__ = ["MARGIN", "Land", "Placement", "bridges", "ground", "influence", "road", "scenery", "sketch", "weary_road"]
