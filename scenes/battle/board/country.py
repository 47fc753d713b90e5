"""The land around the field."""

from functools import lru_cache

from godot import Node2D, Vector2, exposed
from scenes.battle.board.places import Places
from scenes.content.shelf import shelf
from scenes.ui.cutouts import Cutout, composed, drawing
from scenes.ui.palette import colour
from shrinehold.art import Studio
from shrinehold.art.countries import COUNTRIES, blotch
from shrinehold.core.dice import Dice

BEYOND = Vector2(560, 330)  # How far it reaches past the field: enough for the widest and the tallest window.
SHADE = colour("#d4d8e4")  # It lies in shade, so that the field stands out from it.
# From the foot of a tree, the points at which it would hide a hex or stand on one's side.
EXTENT = [Vector2(x, y) for x in (-30, 30) for y in (-84, -40, 12)]


@lru_cache(maxsize=32)
def drawings_of(studio: Studio, sort: str) -> list[str]:
    return [each for each in studio.names() if each.startswith(sort)]


@exposed
class Country(Node2D):
    _things: tuple[tuple[Cutout, Vector2], ...] = ()

    def lay_out(self, floor: str, seed: int, places: Places) -> None:
        dice, country = Dice.seeded(seed, "scenery"), COUNTRIES[floor]
        self._paint = colour(country.around) * SHADE
        self._box = places.bounds.grow_individual(BEYOND.x, BEYOND.y, BEYOND.x, BEYOND.y)
        blotches = [(composed(blotch, 1, floor, dice.between(1, 2)), at) for at in self._spots(dice, 190, 110)]
        near = places.bounds.grow(90)
        free = [
            at
            for at in self._spots(dice, 66, 54)
            if dice.below(5) and not (near.has_point(at) and any(places.under(at + by) is not None for by in EXTENT))
        ]
        wilds = [drawings_of(shelf.studio, sort) for sort in country.wilds]
        standing = [(drawing(dice.pick(dice.pick(wilds)), dice.pick((0.75, 0.95))), at) for at in free]
        self._things = (*blotches, *sorted(standing, key=lambda each: each[1].y))
        self.queue_redraw()

    def _draw(self) -> None:
        if self._things:
            self.draw_rect(self._box.grow(4000), self._paint)
        for cutout, at in self._things:
            cutout.draw(self, at, SHADE)

    def _spots(self, dice: Dice, across: int, down: int) -> list[Vector2]:
        box = self._box
        return [
            Vector2(x + dice.between(-across // 3, across // 3), y + dice.between(-down // 3, down // 3))
            for y in range(int(box.position.y), int(box.end.y), down)
            for x in range(int(box.position.x), int(box.end.x), across)
        ]
