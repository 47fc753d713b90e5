"""Small life that means nothing: the shrine's sparkles, chimney smoke, glints on the river, fireflies at night."""

import random

from scenes.settings.current import settings
from scenes.siege.world.buildings import Buildings
from scenes.siege.world.units import Point, above, middle
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.particles import Particles
from scenes.sprites.rows import Tint
from shrinehold.siege.map.land import GRID
from shrinehold.siege.view import SiegeView

EVERY = 0.25  # Seconds.
NIGHT = 0.8


class Ambience:
    def __init__(self, view: SiegeView, wardrobe: Wardrobe, buildings: Buildings, particles: Particles) -> None:
        self._view, self._wardrobe, self._buildings, self._particles = view, wardrobe, buildings, particles
        self._dice = random.Random(0)
        self._waited = 0.0

    def stir(self, seconds: float, hour: float) -> None:
        self._waited += seconds
        if self._waited < EVERY or settings.reduced_motion:
            return
        self._waited = 0
        view, pick = self._view, self._dice.choice
        self._drift("sparkle", above(view.land.shrine, 70), 80, rise=60, size=(0, 0.4), tint=(0.7, 1, 1, 1))
        self._drift("glow", above(view.road.gate, 50), 36, rise=60, size=(0, 0.25), tint=(1, 0.5, 0.9, 1))
        if view.land.river:
            self._drift("sparkle", middle(pick(view.land.river)), 18, rise=-30, size=(0, 0.22), tint=(1, 1, 1, 0.7))
        sight = pick([None, *self._buildings.sights.values()])
        if sight and sight.card.type in ("town", "gatherer") and not sight.idle:
            self._drift("puff", above(sight.spot, 75), 8, rise=60, size=(0.05, 0.4), tint=(1, 1, 1, 0.5))
        for _ in range(4 if hour > NIGHT else 0):
            self._drift("glow", middle(pick(GRID.cells)), 40, rise=25, size=(0, 0.26), tint=(1, 1, 0.55, 1))

    def _drift(self, name: str, near: Point, spread: float, rise: float, size: tuple[float, float], tint: Tint) -> None:
        stray = self._dice.uniform
        x, y = near[0] + stray(-spread, spread), near[1] + stray(-spread, spread) / 2
        slot, to = self._wardrobe.named(f"effects/{name}"), (x + stray(-16, 16), y - rise)
        self._particles.add(slot, (x, y), stray(1.4, 2.4), to=to, size=size, tint=tint)
