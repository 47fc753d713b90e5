"""Which part of the world is in sight. A small world stays on the screen; a globe curls into a planet from afar."""

import math

from godot import Rect2, Transform2D, Vector2
from scenes.kingdom.map.places import Places
from scenes.kingdom.map.projection import Projection
from scenes.settings.current import settings

CLOSEST, CLOSEST_UNASKED, FURTHEST_UNASKED, OVER_A_GLOBE = 2.0, 1.45, 0.8, 1.1
LEEWAY = Vector2(120, 80)  # How far past the land a player may pan.
GLIDE = 7
CURLING = 1.7  # A globe begins to bend at this many times the zoom at which it is a whole planet.
SPIN = 0.07  # In radians a second.
NOWHERE = Vector2(-1e5, -1e5)  # Where the far side of the planet is on the screen.


class Camera:
    spins = False  # A whole planet turns by itself.

    def __init__(self, places: Places) -> None:
        self._places = places
        self.screen = self.room = Rect2(0, 0, 1280, 720)  # The room is what the HUD leaves of the screen.
        self.centre, self.zoom = places.land.get_center(), 1.0
        self.bend = 0.0  # From 0 for a flat map to 1 for a whole planet.
        self.projection: Projection | None = None  # While it is bent.
        self._goal: Vector2 | None = None
        self._goal_zoom: float | None = None

    @property
    def transform(self) -> Transform2D:
        """Of the flat map."""
        return Transform2D(0, Vector2.ONE * self.zoom, 0, self.room.get_center() - self.centre * self.zoom)

    @property
    def gliding(self) -> bool:
        return self._goal is not None or self._goal_zoom is not None

    @property
    def sight(self) -> Rect2:
        """Of a planet, roughly its near side."""
        flat = Rect2(self.centre - self.room.get_center() / self.zoom, self.screen.size / self.zoom)
        if not self.projection:
            return flat
        half = Vector2(1.2, 1) * self.projection.radius
        return flat.intersection(Rect2(self.centre - half, half * 2))

    @property
    def sees_all(self) -> bool:
        return not self._places.girth and self.sight.grow(30).encloses(self._places.land)

    def go_home(self, capital: Vector2) -> None:
        self._goal = self._goal_zoom = None
        if self._places.girth or self._fitting < FURTHEST_UNASKED:
            self._look(capital, OVER_A_GLOBE if self._places.girth else 1, Vector2.ZERO)
        else:
            self.show_all()

    def show_all(self) -> None:
        self._look(self._places.land.get_center(), min(self._fitting, CLOSEST_UNASKED))

    def rise_or_land(self) -> None:
        """Glides out to the whole planet, or back down to the ground under the camera."""
        self._goal_zoom = max(OVER_A_GLOBE, self._flat) if self.bend > 0.5 else self._fitting

    def jump(self, point: Vector2) -> None:
        self._goal = None
        self._look(point, self.zoom)

    def reveal(self, point: Vector2) -> None:
        """Glides there, unless it is in plain sight."""
        at = self.to_screen(point)
        near_the_edge = self.projection and at.distance_to(self.room.get_center()) > self.planet_radius * 0.7
        if near_the_edge or not self.room.grow(-30).has_point(at):
            self._goal = point

    def drag(self, on_screen: Vector2) -> None:
        self.jump(self.centre - on_screen / self.zoom_at(self.centre))

    def zoom_by(self, factor: float, on_screen: Vector2) -> None:
        """The ground under that point of the screen stays there."""
        fixed, before = self.to_world(on_screen), self.zoom
        self._goal = self._goal_zoom = None
        self._look(self.centre, self.zoom * factor)
        for _ in range(4 * (self.zoom != before)):  # On a planet each step only comes nearer.
            if fixed is not None and (under := self.to_world(on_screen)) is not None:
                self._look(self.centre + self._places.near(fixed, under) - under, self.zoom)

    def advance(self, seconds: float) -> None:
        share = 1 if settings.reduced_motion else 1 - math.exp(-GLIDE * seconds)
        if (zoom := self._goal_zoom) is not None:
            there = abs(zoom / self.zoom - 1) < 0.01
            self._look(self.centre, zoom if there else self.zoom * (zoom / self.zoom) ** share)
            self._goal_zoom = None if there else zoom
        if self._goal is not None:
            before = self.centre
            self._look(before.lerp(self._places.near(self._goal, before), share), self.zoom)
            if self.centre.distance_to(before) <= 40 * seconds:
                self._goal = None
        elif self.spins and self.projection and self.bend == 1 and not settings.reduced_motion:
            self._look(self.centre - Vector2(SPIN * seconds * self.projection.radius, 0), self.zoom)

    def to_world(self, on_screen: Vector2) -> Vector2 | None:
        """None in the sky, and past half a turn from the centre, where the land would come again."""
        in_view = (on_screen - self.room.get_center()) / self.zoom
        point = self.projection.to_map(in_view) if self.projection else self.centre + in_view
        girth = self._places.girth
        return None if point is None or (girth and abs(point.x - self.centre.x) > girth / 2) else point

    def to_screen(self, point: Vector2) -> Vector2:
        point = self._places.near(point, self.centre)
        in_view = self.projection.to_view(point) if self.projection else point - self.centre
        return NOWHERE if in_view is None else in_view * self.zoom + self.room.get_center()

    def zoom_at(self, point: Vector2) -> float:
        """A planet's tiles are smaller towards its poles."""
        return self.zoom * math.cos(self.projection.latitude(point.y)) if self.projection else self.zoom

    @property
    def planet_radius(self) -> float:
        """On the screen."""
        return self.projection.radius * self.zoom if self.projection else math.inf

    @property
    def _fitting(self) -> float:
        girth = self._places.girth
        fit = self.room.size / (Vector2.ONE * girth / math.pi if girth else self._places.land.size)
        return max(0.01, min(fit.x, fit.y))

    @property
    def _flat(self) -> float:
        """The zoom from which a globe lies flat. By then less than one turn of it fits the screen."""
        middle = self.room.get_center().x
        return max(self._fitting * CURLING, 2 * max(middle, self.screen.size.x - middle) / self._places.girth)

    def _look(self, centre: Vector2, zoom: float, leeway: Vector2 = LEEWAY) -> None:
        land, girth = self._places.land, self._places.girth
        self.zoom = min(CLOSEST, max(zoom, min(self._fitting, 1) * 0.9))
        if girth:
            self.bend = min(1, max(0, math.log(self._flat / self.zoom) / math.log(self._flat / self._fitting)))
        # The more it is bent, the less of its height is seen square on, so the further it may be tilted.
        seen = self.room.size / self.zoom * (1 - 0.55 * self.bend)
        slack = ((land.size - seen) / 2).max(Vector2.ZERO) + leeway
        kept = centre.clamp(land.get_center() - slack, land.get_center() + slack)
        self.centre = Vector2(centre.x % girth, kept.y) if girth else kept
        bent = self.bend > 0.02  # A larger sphere is past what the shader's numbers can tell apart.
        self.projection = Projection(self.centre, land.get_center().y, girth / math.tau / self.bend) if bent else None
