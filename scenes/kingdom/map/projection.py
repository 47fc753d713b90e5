"""The flat world bent into a planet. `planet.gdshader` has the same sums, for each pixel."""

import math
from typing import NamedTuple

from godot import Vector2

LIMB = 0.12  # Ground that faces the eye less than this is too near the edge to be read or clicked.


class Projection(NamedTuple):
    """The map is the sphere's Mercator chart, so a hex keeps its shape. The sphere is seen from far away.

    A point "in view" is in the world's units, and measured from the middle of the planet.
    """

    centre: Vector2  # The point of the map that faces the eye.
    equator: float
    radius: float

    @property
    def tilt(self) -> float:
        return self.latitude(self.centre.y)

    def latitude(self, y: float) -> float:
        return math.atan(math.sinh((y - self.equator) / self.radius))

    def to_view(self, point: Vector2) -> Vector2 | None:
        """None on the far side."""
        longitude, latitude, tilt = (point.x - self.centre.x) / self.radius, self.latitude(point.y), self.tilt
        across, down = math.cos(latitude) * math.sin(longitude), math.sin(latitude)
        out = math.cos(latitude) * math.cos(longitude)
        if down * math.sin(tilt) + out * math.cos(tilt) < LIMB:
            return None
        return Vector2(across, down * math.cos(tilt) - out * math.sin(tilt)) * self.radius

    def to_map(self, in_view: Vector2) -> Vector2 | None:
        """None in the sky."""
        across, lower, tilt = in_view.x / self.radius, in_view.y / self.radius, self.tilt
        if (rest := 1 - across**2 - lower**2) < 0:
            return None
        down = lower * math.cos(tilt) + math.sqrt(rest) * math.sin(tilt)
        out = math.sqrt(rest) * math.cos(tilt) - lower * math.sin(tilt)
        south = math.atanh(max(-0.9999, min(0.9999, down)))
        return Vector2(self.centre.x + math.atan2(across, out) * self.radius, self.equator + south * self.radius)
