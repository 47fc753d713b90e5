"""The sun's colour, the shadows that swing with it, and the lamps that come on at dusk."""

from collections.abc import Sequence

import numpy as np

from godot import CanvasModulate, Gradient, Image, ImageTexture, PointLight2D, Rect2, Vector2, export, exposed
from scenes.siege.world.units import Point, middle
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.batch import Batch
from scenes.sprites.rows import sprites
from scenes.ui.palette import colour
from shrinehold.art import Light
from shrinehold.siege.map.road import Road
from shrinehold.siege.map.track import lines_of

EASING = 1.5  # Seconds in which the light nearly catches up with the day.
GRAIN = 16  # Units to a pixel of the lamps' texture.
ROADSIDE = (0.12, 0.084, 0.032)


@exposed
class Daylight(CanvasModulate):
    sun = export(Gradient)

    def open(self, wardrobe: Wardrobe, bounds: Rect2, shadows: Batch, glows: Batch) -> None:
        self._wardrobe, self._bounds, self._shadows, self._glows = wardrobe, bounds, shadows, glows
        self.lamps: PointLight2D = self.get_node("Lamps")
        self.lamps.position, self.lamps.texture_scale = bounds.get_center(), GRAIN
        self.hour = 0.0  # From dawn at 0 to night at 1.
        self.fall = Vector2.ZERO
        self._wanted: tuple[Sequence[Light], Road] | None = None
        self._lit: object = None
        self._roadside: tuple[Road, np.ndarray] | None = None

    def follow(self, daylight: float, seconds: float) -> None:
        self.hour += (daylight - self.hour) * min(1, seconds * 3 / EASING)
        self.color = self.sun.sample(self.hour)
        darkness = min(1, max(0, (self.hour - 0.7) / 0.28))
        if darkness and self._wanted and self._wanted is not self._lit:
            self._light(*self._wanted)
            self._lit = self._wanted
        self.lamps.enabled, self.lamps.energy = darkness > 0, darkness
        self._glows.visible = darkness > 0
        self._glows.paint.set_shader_parameter("opacity", darkness * 0.22)
        across = min(1.0, self.hour / 0.85) * 2 - 1
        self.fall = Vector2(-across * 1.05, 0.22 + 0.16 * across * across)
        self._shadows.paint.set_shader_parameter("fall", self.fall)
        self._shadows.paint.set_shader_parameter("opacity", 0.3 - 0.14 * darkness)

    def set_lamps(self, lamps: Sequence[Light], road: Road, anew: bool) -> None:
        """They are put up when it next gets dark."""
        if anew or (lamps, road) != self._wanted:
            self._wanted = lamps, road

    def _light(self, lamps: Sequence[Light], road: Road) -> None:
        """Each light costs a pass over the screen, so all lamps share the texture of one."""
        shine = self._along(road).copy()
        height, width, _ = shine.shape
        tints = [tuple(colour(lamp.colour))[:3] for lamp in lamps]
        for lamp, (red, green, blue) in zip(lamps, tints, strict=True):
            self._pool(shine, (lamp.x, lamp.y), 90 + lamp.radius * 1.8, (red * 0.55, green * 0.4, blue * 0.3))
        pixels = (np.minimum(shine, (0.58, 0.47, 0.24)) * 255).astype(np.uint8).tobytes()
        outgoing = self.lamps.texture  # The engine complains if it is freed before the light has let go of it.
        self.lamps.texture = ImageTexture.create_from_image(
            Image.create_from_data(width, height, False, Image.FORMAT_RGB8, pixels)
        )
        del outgoing
        glow = self._wardrobe.named("effects/glow")
        x, y, radius, _ = zip(*lamps, strict=True)
        scale = np.multiply(radius, 2 / self._wardrobe.picture(glow).width)
        self._glows.show_rows(sprites([glow] * len(lamps), x, y, scale=scale, tint=[(*each, 1) for each in tints]))

    def _along(self, road: Road) -> np.ndarray:
        if self._roadside is None or self._roadside[0] != road:
            shine = np.zeros((int(self._bounds.size.y // GRAIN), int(self._bounds.size.x // GRAIN), 3), np.float32)
            for spot in dict.fromkeys(spot for line in lines_of(road) for spot in line[::2]):
                self._pool(shine, middle(spot), 135, ROADSIDE)
            self._roadside = road, np.minimum(shine, (0.42, 0.3, 0.11), out=shine)
        return self._roadside[1]

    def _pool(self, shine: np.ndarray, at: Point, radius: float, tint: Sequence[float]) -> None:
        x, y = (at[0] - self._bounds.position.x) / GRAIN, (at[1] - self._bounds.position.y) / GRAIN
        reach = radius / GRAIN
        rows = np.arange(max(0, int(y - reach)), min(len(shine), int(y + reach) + 1))
        columns = np.arange(max(0, int(x - reach)), min(shine.shape[1], int(x + reach) + 1))
        if len(rows) and len(columns):
            near = np.maximum(0, 1 - ((rows[:, None] - y) ** 2 + (columns - x) ** 2) / reach**2) ** 2
            shine[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] += near[:, :, None] * tint
