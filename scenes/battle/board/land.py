"""The ground: the hexes, what grows on them, and the country around."""

from collections.abc import Sequence

from godot import Node2D, Rect2, Sprite2D, Vector2, exposed
from scenes.battle.board.places import SCALE, Places, floor_of
from scenes.content.shelf import shelf
from scenes.ui.cutouts import SIDES, Cutout, drawing, emblem, turf
from scenes.ui.palette import INK, colour
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.masks import HEXES, NOWHERE
from shrinehold.battle.terms import Terms
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex

COUNTRY = Vector2(1000, 620)  # Half of it: enough for the widest and the tallest window.
PICTURE, SHUT_PICTURE = 58, 72  # Pixels. Nobody stands on a wall, so it may fill its hex.
SHADE = colour("#bccad2")  # The country lies in shade, so that the field stands out from it.
TREE, PINE, BUSH = "scenery/tree_", "scenery/pine_", "scenery/bush_"

# What stands on each look of ground: a sort of scenery, its scale and its place. Trees keep to the back, so units show.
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
    _around: tuple[tuple[Cutout, Vector2], ...] = ()
    _field: Field | None = None
    _claims: Sequence[tuple[Hex, int]] = ()

    def lay_out(self, terms: Terms, seed: int, places: Places, standing: Node2D) -> None:
        """What stands on the field goes into `standing`, to be sorted with the units."""
        self._seed, self._places, self._standing, self._floor = seed, places, standing, terms.terrain.floor
        self._dice = dice = Dice.seeded(seed, "scenery")
        self._paint, *sorts = _SURROUNDS[terms.terrain.floor]
        own, usual = f"fields/{terms.terrain.id}", _USUAL_TURF[terms.terrain.floor]
        self._sorts: dict[str, list[str]] = {}
        self._variants = [dice.between(1, 3) for _ in HEXES.all]
        self._around = tuple((self._any(dice.pick(sorts), dice.pick((0.8, 1.0))), at) for at in self._country())
        self._turf = turf(own if own in shelf.studio.names() else usual)
        self._growth: dict[Hex, list[Sprite2D]] = {}
        if terms.field.banner != NOWHERE:
            self._stand(drawing("world/hold_banner", 0.9), places.of(terms.field.banner) + Vector2(-24, -10))

    def present(self, field: Field, claims: Sequence[tuple[Hex, int]] | None) -> None:
        """Without `claims`, they stay as they were."""
        old, claims = self._field, self._claims if claims is None else claims
        if field is old and claims == self._claims:
            return
        self._field, self._claims = field, claims
        looks = [ground.look or self._floor for ground in field.grounds]
        self._tiles = [
            (drawing(f"hexes/{look}_{self._variants[hex]}", SCALE), floor_of(hex))
            for hex, look in enumerate(looks)
            if look != "none"
        ]
        # A ground that has no tile of its own is known by its picture.
        self._pictures = [
            (emblem(ground.address, PICTURE if ground.cost else SHUT_PICTURE), hex)
            for hex in HEXES.all
            for ground in field.layers(hex)
            if ground.look not in (ground.id, "none")
        ]
        for hex in (hex for hex in HEXES.all if not old or old.grounds[hex].look != field.grounds[hex].look):
            self._grow(hex, looks[hex])
        self.queue_redraw()

    def _draw(self) -> None:
        if not self._field:
            return
        self.draw_rect(Rect2(COUNTRY * -2, COUNTRY * 4), colour(self._paint))
        self._turf.draw(self, Vector2.ZERO, SHADE)
        for cutout, at in (*self._around, *self._tiles):
            cutout.draw(self, at)
        for picture, hex in self._pictures:
            self.draw_texture(picture, self._places.of(hex) - picture.get_size() / 2)
        for hex, side in self._claims:
            self.draw_polyline(self._places.outline(hex, 0.86), INK, 6, True)
            self.draw_polyline(self._places.outline(hex, 0.86), colour(SIDES[side]), 3.5, True)

    def _grow(self, hex: Hex, look: str) -> None:
        for sprite in self._growth.get(hex, ()):
            sprite.queue_free()
        self._dice, at = Dice.seeded(self._seed, "growth", hex), self._places.of(hex)
        self._growth[hex] = [
            self._stand(self._any(sort, scale), at + Vector2(x, y)) for sort, scale, x, y in _GROWTH.get(look, ())
        ]

    def _country(self) -> list[Vector2]:
        """From back to front, and never where something would hide a hex."""
        clearing = self._places.bounds.grow_individual(26, 14, 26, 84)
        spots = [
            Vector2(x + self._dice.between(-24, 24), y + self._dice.between(-20, 20))
            for y in range(-int(COUNTRY.y), int(COUNTRY.y), 52)
            for x in range(-int(COUNTRY.x), int(COUNTRY.x), 64)
        ]
        return sorted((at for at in spots if not clearing.has_point(at) and self._dice.below(6)), key=lambda at: at.y)

    def _any(self, sort: str, scale: float) -> Cutout:
        if sort not in self._sorts:
            self._sorts[sort] = [each for each in shelf.studio.names() if each.startswith(sort)]
        return drawing(self._dice.pick(self._sorts[sort]), scale)

    def _stand(self, cutout: Cutout, at: Vector2) -> Sprite2D:
        sprite = cutout.dress(Sprite2D())
        sprite.position = at
        self._standing.add_child(sprite)
        return sprite
