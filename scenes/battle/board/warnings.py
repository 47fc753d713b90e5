"""The hexes on which a boss's next move will land. They stay marked whatever the mouse points at."""

from collections.abc import Mapping, Sequence

from godot import Node2D, Vector2, exposed
from scenes.battle.board.lettering import draw_icon
from scenes.battle.board.places import Places
from scenes.ui.cutouts import emblem
from scenes.ui.palette import INK, colour
from shrinehold.core.hexes import Hex

ICON = 18
BESIDE = Vector2(-25, -8)  # From a hex's middle, where a figure leaves it in sight.

Moves = Mapping[int, tuple[str, Sequence[Hex]]]
"""By the boss's id: its skill, and where that lands."""


@exposed
class Warnings(Node2D):
    moves: Moves = {}
    places: Places

    def present(self, moves: Moves) -> None:
        self.moves = moves
        self._icons = {skill: emblem(skill, ICON) for skill, _ in moves.values()}
        self.queue_redraw()

    def forget(self, boss: int) -> None:
        if boss in self.moves:
            self.present({id: move for id, move in self.moves.items() if id != boss})

    def _draw(self) -> None:
        for skill, hexes in self.moves.values():
            for hex in hexes:
                self.draw_colored_polygon(self.places.outline(hex, 0.9)[:6], colour("#a0189c", 0.5))
            if ends := list(self.places.border(set(hexes))):
                self.draw_multiline(ends, INK, 8, True)
                self.draw_multiline(ends, colour("hex"), 4, True)
            for hex in hexes:
                self.draw_circle(at := self.places.of(hex) + BESIDE, ICON / 2 + 1, colour("#ffd0f4"), antialiased=True)
                draw_icon(self, self._icons[skill], at, ICON)
