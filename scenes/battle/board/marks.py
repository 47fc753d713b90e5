"""What is painted on the hexes, under the units: where one can go, aim or be hit."""

from collections.abc import Collection

from godot import Color, Node2D, Vector2, exposed
from scenes.battle.board.places import CORNERS, Places
from scenes.battle.pointing import Pointing
from scenes.ui.palette import GOLD, INK, WHITE, colour
from shrinehold.core.hexes import Hex

FOE = colour("foe")
_A, _B, _C, _D, _E, _F = CORNERS[:6]
HATCHING = (_E.lerp(_D, 0.5), _F.lerp(_A, 0.5), _D, _A, _D.lerp(_C, 0.5), _A.lerp(_B, 0.5))
TRIANGLE = (Vector2(0, -7), Vector2(7, 5), Vector2(-7, 5), Vector2(0, -7))


@exposed
class Marks(Node2D):
    """It is drawn anew only when what it shows has changed, as most moves of the mouse change only the `Cursor`."""

    places: Places
    _shown: Pointing | None = None

    def present(self, shown: Pointing | None) -> None:
        if _wash(shown) != _wash(self._shown):
            self.queue_redraw()
        self._shown = shown

    def _draw(self) -> None:
        if not (shown := self._shown):
            return
        own = colour("foe" if shown.side else "friend")
        if shown.banner is not None:
            self._fill([shown.banner], Color(GOLD, 0.45))
        self._fill(shown.hatched, Color(FOE, 0.16))
        self._hatch(shown.hatched)
        self._border(shown.hatched, FOE, 2)
        self._fill(shown.range, Color(GOLD, 0.24))
        self._border(shown.range, GOLD, 2.5)
        self._border(shown.reach, own, 3.5)
        if not shown.hatched:
            self._fill(shown.reach, Color(WHITE, 0.26))
            for hex in shown.reach:
                self._dot(self.places.of(hex), own, hex in shown.unsafe)

    def _fill(self, hexes: Collection[Hex], paint: Color) -> None:
        for hex in hexes:
            self.draw_colored_polygon(self.places.outline(hex)[:6], paint)

    def _hatch(self, hexes: Collection[Hex]) -> None:
        if hexes:
            self.draw_multiline([self.places.of(hex) + end for hex in hexes for end in HATCHING], Color(FOE, 0.4), 1.6)

    def _border(self, hexes: Collection[Hex], paint: Color, width: float) -> None:
        if ends := list(self.places.border(set(hexes))):
            self.draw_multiline(ends, Color(INK, 0.55), width + 4.5, True)
            self.draw_multiline(ends, Color(WHITE, 0.7), width + 2, True)
            self.draw_multiline(ends, paint, width, True)

    def _dot(self, at: Vector2, paint: Color, unsafe: bool) -> None:
        """An unsafe hex has a triangle in place of its dot, so that colour alone does not tell."""
        if unsafe:
            points = [at + corner for corner in TRIANGLE]
            self.draw_colored_polygon(points[:3], FOE)
            self.draw_polyline(points, WHITE, 1.2, True)
        else:
            self.draw_circle(at, 5, WHITE, antialiased=True)
            self.draw_circle(at, 3.6, paint, antialiased=True)


def _wash(shown: Pointing | None) -> object:
    return shown and (shown.side, shown.banner, shown.hatched, shown.range, shown.reach, shown.unsafe)
