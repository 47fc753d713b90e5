"""The ground: the hexes, what grows on them, and the country around."""

from godot import Node2D, Rect2, Sprite2D, Vector2, exposed
from scenes.battle.board.places import HALF_SIZE, SCALE, Places, floor_of
from scenes.content.shelf import shelf
from scenes.ui.cutouts import Cutout, drawing, turf
from scenes.ui.palette import colour
from shrinehold.battle.fight import Terms
from shrinehold.battle.masks import NOWHERE
from shrinehold.core.dice import Dice

COUNTRY = Vector2(1000, 620)  # Half of it: enough for the widest and the tallest window.

SHADE = colour("#bccad2")  # The country lies in shade, so that the field stands out from it.
TREE, PINE, BUSH = "scenery/tree_", "scenery/pine_", "scenery/bush_"

# What stands on a ground: a sort of scenery, its scale and its place. Trees keep to the back, so units show.
_GROWTH = {
    "woods": ((TREE, 0.44, -20, -8), (PINE, 0.46, 19, -10), (BUSH, 0.4, 27, 9)),
    "brush": ((BUSH, 0.55, -20, -6), (BUSH, 0.48, 18, -11), (BUSH, 0.42, 24, 10)),
    "rock": (("wilds/boulder", 0.8, 0, 8),),
}
_USUAL_TURF = {"grass": "fields/grassland", "scree": "fields/mountain"}  # For a mod's terrain that has none.
_SURROUNDS = {
    "grass": ("#4d8449", TREE, TREE, PINE, BUSH, "wilds/autumn_"),
    "scree": ("#66766a", PINE, PINE, PINE, "scenery/rock_", "wilds/peak_"),
}


@exposed
class Land(Node2D):
    _layers: tuple[tuple[Cutout, Vector2], ...] = ()

    def lay_out(self, terms: Terms, seed: int, places: Places, standing: Node2D) -> None:
        """What stands on the field goes into `standing`, to be sorted with the units."""
        self._dice = dice = Dice.seeded(seed, "scenery")
        self._paint, *sorts = _SURROUNDS[terms.terrain.floor]
        own, usual = f"fields/{terms.terrain.id}", _USUAL_TURF[terms.terrain.floor]
        tiles = [
            (drawing(f"hexes/{ground.id}_{dice.between(1, 3)}", SCALE), floor_of(hex))
            for hex, ground in enumerate(terms.field.grounds)
        ]
        around = [(self._any(dice.pick(sorts), dice.pick((0.8, 1.0))), at) for at in self._country()]
        self._turf, self._layers = turf(own if own in shelf.studio.names() else usual), (*around, *tiles)
        for hex, ground in enumerate(terms.field.grounds):
            for sort, scale, x, y in _GROWTH.get(ground.id, ()):
                self._stand(standing, self._any(sort, scale), places.of(hex) + Vector2(x, y))
        if terms.field.banner != NOWHERE:
            self._stand(standing, drawing("world/hold_banner", 0.9), places.of(terms.field.banner) + Vector2(-24, -10))
        self.queue_redraw()

    def _draw(self) -> None:
        if not self._layers:
            return
        self.draw_rect(Rect2(COUNTRY * -2, COUNTRY * 4), colour(self._paint))
        self._turf.draw(self, Vector2.ZERO, SHADE)
        for cutout, at in self._layers:
            cutout.draw(self, at)

    def _country(self) -> list[Vector2]:
        """From back to front, and never where something would hide a hex."""
        clearing = Rect2(-HALF_SIZE, HALF_SIZE * 2).grow_individual(26, 14, 26, 84)
        spots = [
            Vector2(x + self._dice.between(-24, 24), y + self._dice.between(-20, 20))
            for y in range(-int(COUNTRY.y), int(COUNTRY.y), 52)
            for x in range(-int(COUNTRY.x), int(COUNTRY.x), 64)
        ]
        return sorted((at for at in spots if not clearing.has_point(at) and self._dice.below(6)), key=lambda at: at.y)

    def _any(self, sort: str, scale: float) -> Cutout:
        return drawing(self._dice.pick([each for each in shelf.studio.names() if each.startswith(sort)]), scale)

    def _stand(self, standing: Node2D, cutout: Cutout, at: Vector2) -> None:
        sprite = cutout.dress(Sprite2D())
        sprite.position = at
        standing.add_child(sprite)
