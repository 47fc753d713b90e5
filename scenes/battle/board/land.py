"""The ground: the hexes, and what grows or is built on them."""

from collections.abc import Sequence

from godot import Node2D, Sprite2D, Vector2, exposed
from scenes.battle.board.country import drawings_of
from scenes.battle.board.places import SCALE, STRETCH, Places, floor_of
from scenes.content.shelf import shelf
from scenes.ui.cutouts import SIDES, Cutout, composed, drawing, emblem
from scenes.ui.palette import INK, colour
from shrinehold.art import countries
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.masks import HEXES, NOWHERE
from shrinehold.battle.view import BattleView
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex

PICTURE, SHUT_PICTURE = 60, 72  # Pixels. Where nobody can stand, a picture may fill its hex.
JOINS = ("wall", "tower")
SPANNED = ("lava", "ravine")  # What a bridge may lie over, other than water.


@exposed
class Land(Node2D):
    _field: Field | None = None
    _claims: Sequence[tuple[Hex, int]] = ()

    def lay_out(self, view: BattleView, places: Places, standing: Node2D) -> None:
        """What stands on the field goes into `standing`, to be sorted with the units."""
        terms = view.terms
        self._seed, self._places, self._standing = view.state.clock.seed, places, standing
        self._floor = terms.terrain.floor
        self._growth: dict[Hex, list[Sprite2D]] = {}
        dice = Dice.seeded(self._seed, "tiles")
        self._variants = [dice.between(1, countries.VARIANTS) for _ in HEXES.all]
        if terms.field.banner != NOWHERE:
            self._stand(drawing("world/hold_banner", 0.8), places.of(terms.field.banner) + Vector2(-26, -10))

    def present(self, field: Field, claims: Sequence[tuple[Hex, int]] | None) -> None:
        """Without `claims`, they stay as they were."""
        old, claims = self._field, self._claims if claims is None else claims
        if field is old and claims == self._claims:
            return
        self._field, self._claims = field, claims
        looks, shown = [ground.look or self._floor for ground in field.grounds], self._places.shown
        self._tiles = [
            (composed(countries.tile, SCALE, self._floor, _bed(looks, hex), self._variants[hex]), hex) for hex in shown
        ]
        # Walls are part of the ground, so that they hide neither a unit nor a mark.
        self._tiles += [(work, hex) for hex in shown if (work := _work(looks, hex))]
        # A ground that has no tile of its own is known by its picture.
        self._pictures = [
            (emblem(ground.address, PICTURE if ground.cost else SHUT_PICTURE), hex)
            for hex in shown
            for ground in field.layers(hex)
            if ground.look not in (ground.id, "none")
        ]
        for hex in (hex for hex in HEXES.all if not old or old.grounds[hex].look != field.grounds[hex].look):
            self._grow(hex, looks[hex])
        self.queue_redraw()

    def _draw(self) -> None:
        if not self._field:
            return
        self.draw_set_transform(Vector2.ZERO, 0, stretch := Vector2(1, STRETCH))
        for cutout, hex in self._tiles:
            cutout.draw(self, floor_of(hex) / stretch)
        self.draw_set_transform(Vector2.ZERO)
        for picture, hex in self._pictures:
            self.draw_texture(picture, self._places.of(hex) - picture.get_size() / 2)
        for hex, side in self._claims:
            self.draw_polyline(self._places.outline(hex, 0.86), INK, 6, True)
            self.draw_polyline(self._places.outline(hex, 0.86), colour(SIDES[side]), 3.5, True)

    def _grow(self, hex: Hex, look: str) -> None:
        for sprite in self._growth.pop(hex, ()):
            sprite.queue_free()
        for place, (sort, height, x, y) in enumerate(countries.growth(self._floor, look)):
            name = Dice.seeded(self._seed, "growth", hex, place).pick(drawings_of(shelf.studio, sort))
            cutout = drawing(name, min(1, height / shelf.studio.picture(name).height))
            self._growth.setdefault(hex, []).append(self._stand(cutout, self._places.of(hex) + Vector2(x, y)))

    def _stand(self, cutout: Cutout, at: Vector2) -> Sprite2D:
        sprite = cutout.dress(Sprite2D())
        sprite.position = at
        self._standing.add_child(sprite)
        return sprite


def _bed(looks: Sequence[str], hex: Hex) -> str:
    if looks[hex] != "bridge":
        return looks[hex]
    return next((looks[each] for each in HEXES.beside[hex] if looks[each] in SPANNED), "water")


def _work(looks: Sequence[str], hex: Hex) -> Cutout | None:
    if looks[hex] != "wall":
        return drawing(f"works/{looks[hex]}", SCALE) if looks[hex] in ("tower", "bridge") else None
    around = HEXES.around[hex]
    towards = [side for side, other in enumerate(around) if other is not None and looks[other] in JOINS]
    if len(towards) < 2:  # Its end runs on to the gap in which a gate stands, or to the field's edge.
        gaps = [side for side, other in enumerate(around) if other is not None and _spans(looks, hex, other)]
        towards += gaps[:1] or [(side + 3) % 6 for side in towards]
    return composed(countries.wall, SCALE, tuple(sorted(towards)))


def _spans(looks: Sequence[str], hex: Hex, gap: Hex) -> bool:
    """Whether that neighbour lies between the hex and more of the wall."""
    beyond = [each for each in HEXES.beside[gap] if HEXES.apart[hex][each] == 2 and looks[each] in JOINS]
    near = [each for each in HEXES.beside[hex] if looks[each] in JOINS]
    return bool(beyond) and all(HEXES.apart[gap][each] > 1 for each in near)
