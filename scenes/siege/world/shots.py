"""What flies from a defender, an enemy or the sky, and the blast where it lands."""

import math

from scenes.siege.world.buildings import Buildings
from scenes.siege.world.units import Point, above, middle
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.particles import Particles
from shrinehold.art import CELL
from shrinehold.content.library import Content
from shrinehold.core.grid import Cell
from shrinehold.siege import events as happened
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.elements import Element

FLIGHT = 0.2  # Seconds from a shot to its landing.
CHEST = 42
BUSY = 500  # With more particles than this, only those that tell the player something are added.
ARCS = {"arrow": 0.14, "stone": 0.35, "cannonball": 0.22, "water": 0.25, "fire": 0.08, "curse": 0.1}
BURSTS = {"fire": "blast", "cannonball": "blast", "stone": "dust", "water": "splash", "lightning": "zap"}
BURSTS |= {"frost": "frost", "curse": "curse"}
DAMAGE_SHOTS = {"cursed": "curse", "heavy": "stone", "piercing": "arrow"}


class Shots:
    def __init__(self, wardrobe: Wardrobe, buildings: Buildings, particles: Particles) -> None:
        self._wardrobe, self._buildings, self._particles = wardrobe, buildings, particles

    def shoot(self, fired: happened.Fired) -> None:
        start, target = above(fired.start, CHEST), above(fired.at, CHEST)
        if sight := self._buildings.sights.get(fired.source):
            self._buildings.recoil(fired.source, math.copysign(1, target[0] - start[0]))
            start = self._buildings.muzzle(fired.source)
        if not (sight and sight.card.type == "trap"):
            self._fly(fired.shot, start, target)
        if fired.radius or (fired.shot in BURSTS and len(self._particles) < BUSY):
            self._blast(fired.shot, target, fired.radius)

    def rain(self, content: Content, card: SiegeCard | Commander | None, cell: Cell, radius: float) -> None:
        """A spell falls from the sky."""
        (x, y), shot, reach = middle(cell), _shot_of(content, card), radius * CELL * 0.6
        for dx, dy in ((0, 0), (-0.8, -0.4), (0.7, -0.6), (0.6, 0.6), (-0.5, 0.7)):
            at = x + dx * reach, y + dy * reach
            self._fly(shot, (at[0] - 160, at[1] - 420), at, size=1.4 if dx else 2.6)
        self._blast(shot, (x, y), radius)

    def _fly(self, shot: str, start: Point, target: Point, size: float = 1.3) -> None:
        slot, (x, y) = self._wardrobe.named(f"shots/{shot}"), start
        dx, dy = target[0] - x, target[1] - y
        if shot == "lightning":
            links = max(1, round(math.hypot(dx, dy) / self._wardrobe.picture(slot).width))
            for link in range(links):
                at = x + dx * (link + 0.5) / links, y + dy * (link + 0.5) / links
                ahead = at[0] + dx / 50, at[1] + dy / 50
                self._particles.add(slot, at, FLIGHT, to=ahead, aimed=True, size=(size, size), delay=FLIGHT / 2)
        else:
            start = (x + dx * 0.6, y + dy * 0.6) if shot == "slash" else start
            arc = math.hypot(dx, dy) * ARCS.get(shot, 0)
            self._particles.add(slot, start, FLIGHT, to=target, arc=arc, aimed=True, fades=False, size=(size, size))

    def _blast(self, shot: str, at: Point, radius: float) -> None:
        slot = self._wardrobe.named(f"effects/{BURSTS.get(shot, 'dust')}")
        size = max(50, min(radius, 3) * 2 * CELL) / self._wardrobe.picture(slot).width
        self._particles.add(slot, at, 0.35, size=(size * 0.3, size), delay=FLIGHT, tint=(1, 1, 1, 0.85))


def _shot_of(content: Content, card: SiegeCard | Commander | None) -> str:
    """What falls from the sky when it is cast."""
    for hit in card.hits() if card else ():
        if (element := content.of(Element).get(hit.element or "")) and element.shot:
            return element.shot
        return next((shot for kind, shot in DAMAGE_SHOTS.items() if kind in hit.kinds), "stone")
    return "frost"
