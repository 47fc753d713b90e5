"""What a click would do, drawn on the map before it: range, the new road and gate, the land won, and a ghost."""

import math
from collections.abc import Collection, Iterable
from itertools import groupby
from typing import NamedTuple

import numpy as np

from godot import Color, Node2D, Rect2, Vector2, exposed
from scenes.siege.world.buildings import LANDMARK, SIZE, Buildings
from scenes.siege.world.units import feet, middle
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.batch import Batch
from scenes.sprites.rows import NONE, sprites
from scenes.ui.palette import GOLD, GOOD, INK, WHITE, colour
from scenes.ui.pictures import icon
from shrinehold.art import CELL
from shrinehold.art.land.borders import rings
from shrinehold.core.grid import Cell
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.map.road import Road
from shrinehold.siege.map.track import Spot, lines_of
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.preview import Preview

FEW = 50
FOE, FRIEND = colour("foe"), colour("friend")


class Plan(NamedTuple):
    cell: Cell | None
    preview: Preview
    ghost: SiegeCard | None = None


@exposed
class Previews(Node2D):
    def open(self, view: SiegeView, wardrobe: Wardrobe, buildings: Buildings, ghosts: Batch) -> None:
        self._view, self._wardrobe, self._buildings, self._ghosts = view, wardrobe, buildings, ghosts
        self.plans: list[Plan] = []
        self.open_cells: Collection[Cell] = ()

    def show_open_cells(self, cells: Collection[Cell]) -> None:
        self.open_cells = cells
        self.queue_redraw()

    def show_plans(self, plans: list[Plan]) -> None:
        if plans == self.plans:
            return
        self.plans = plans
        self.queue_redraw()
        ghosts = [NONE]
        for cell, preview, card in plans:
            if card and cell:
                tint = (1, 0.45, 0.45, 0.6) if preview.refusal else (1, 1, 1, 0.85)
                x, y = middle(cell) if card.type == "trap" else feet(cell)
                facing = self._buildings.facing(cell) if card.type == "defender" else 1
                slot = self._wardrobe.card(card.id)
                size = SIZE if card.type == "trap" else self._buildings.size_on(cell, self._wardrobe.picture(slot))
                ghosts.append(sprites([slot], x, y, scale=size, tint=tint, facing=facing))
            for moved in set(preview.road.gates if preview.road else ()) - set(self._view.road.gates):
                gate = self._wardrobe.named("world/gate")
                ghosts.append(sprites([gate], *middle(moved), scale=LANDMARK, tint=(1, 1, 1, 0.75)))
        self._ghosts.show_rows(np.concatenate(ghosts))

    def _draw(self) -> None:
        # A few cells must stand out, even on the pale road; a whole field of them must not hide the map.
        self._tiles(self.open_cells, Color(WHITE, 0.4 if len(self.open_cells) <= FEW else 0.15))
        for cell, preview, _ in self.plans:
            self._tiles(preview.claims, Color(GOLD, 0.25), inset=0)
            self._outline(preview.claims)
            if preview.road:
                self._road(preview.road)
            if cell and preview.range:
                self._range(Vector2(*middle(cell)), preview.range * CELL, FOE if preview.refusal else FRIEND)
            for id in preview.touches:
                if sight := self._buildings.sights.get(id):
                    self._brackets(sight.cell, GOLD)
            for id in dict.fromkeys((*preview.helps, *preview.helped_by)):
                if cell and (sight := self._buildings.sights.get(id)):
                    self._link(cell, sight.cell)
            if cell:
                self._brackets(cell, FOE if preview.refusal else GOLD)
            if cell and preview.refusal:
                self._cross(Vector2(*middle(cell)))

    def _tiles(self, cells: Iterable[Cell], paint: Color, inset: float = 5) -> None:
        for x, y in cells:
            self.draw_rect(Rect2(x * CELL, y * CELL, CELL, CELL).grow(-inset), paint)

    def _outline(self, cells: Collection[Cell]) -> None:
        for ring in rings(cells):
            self._inked([Vector2(x * CELL, y * CELL) for x, y in [*ring, ring[0]]], GOLD, 4)

    def _road(self, road: Road) -> None:
        """Dims the stretches that would go, and lays out those that would come, with arrows."""
        old, new = lines_of(self._view.road), lines_of(road)
        for stretch in _apart(old, new):
            self.draw_polyline(stretch, Color(INK, 0.42), 66)
        for stretch in _apart(new, old):
            self.draw_polyline(stretch, colour("#f4dca4", 0.85), 54)
            for before, at, after in zip(stretch[:-2:3], stretch[1:-1:3], stretch[2::3], strict=False):
                ahead = (after - before).normalized() * 9
                tip, side = at + ahead, ahead.orthogonal() * 1.3
                self._inked([tip - ahead * 1.6 + side, tip, tip - ahead * 1.6 - side], GOLD, 6)

    def _range(self, centre: Vector2, radius: float, paint: Color) -> None:
        self.draw_circle(centre, radius, Color(WHITE, 0.13))
        self.draw_arc(centre, radius, 0, math.tau, 72, Color(paint, 0.85), 9, True)
        dashes = 2 * round(radius / 7)
        self.draw_multiline(
            [centre + Vector2.from_angle(n / dashes * math.tau) * radius for n in range(dashes)], WHITE, 4
        )

    def _brackets(self, cell: Cell, paint: Color) -> None:
        centre, half, arm = Vector2(*middle(cell)), CELL / 2, CELL / 4
        for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            corner = centre + Vector2(x, y) * half
            self._inked([corner - Vector2(x * arm, 0), corner, corner - Vector2(0, y * arm)], paint, 6)

    def _link(self, cell: Cell, neighbour: Cell) -> None:
        ends = [Vector2(*feet(each)) for each in (cell, neighbour)]
        self._inked(ends, GOOD, 6)
        self.draw_texture_rect(icon("neighbours", 40), Rect2((ends[0] + ends[1]) / 2, Vector2.ZERO).grow(20), False)

    def _cross(self, centre: Vector2) -> None:
        for slant in (Vector2(16, 16), Vector2(16, -16)):
            self._inked([centre - slant, centre + slant], FOE, 7)

    def _inked(self, points: list[Vector2], paint: Color, width: float) -> None:
        self.draw_polyline(points, INK, width + 5, True)
        self.draw_polyline(points, paint, width, True)


def _apart(lines: list[list[Spot]], others: list[list[Spot]]) -> list[list[Vector2]]:
    """The stretches of `lines` that `others` do not share."""
    shared = {spot for line in others for spot in line}
    runs = (list(run) for line in lines for common, run in groupby(line, shared.__contains__) if not common)
    return [[Vector2(*middle(spot)) for spot in run] for run in runs if len(run) > 2]
