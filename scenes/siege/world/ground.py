"""Grass, river, road, border and forest. They are painted once into one texture, and again when the map changes."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from godot import Image, ImageTexture, Node2D, Rect2, Sprite2D, SubViewport, Transform2D, Vector2, Vector2i, exposed
from scenes.content.shelf import shelf
from scenes.siege.world.units import middle
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.batch import Batch
from scenes.sprites.rows import sprites
from shrinehold.art import Picture
from shrinehold.art import land as painter
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.track import Spot, lines_of
from shrinehold.siege.view import SiegeView

KEPT_LOW = 0.65


@exposed
class Ground(Sprite2D):
    def open(self, view: SiegeView, seed: int, wardrobe: Wardrobe, density: float) -> None:
        self._view, self._wardrobe, self._density = view, wardrobe, density
        rows = [[view.land.terrain((x, y)) for x in range(GRID.width)] for y in range(GRID.height)]
        self._land = painter.Land(rows, seed, floor=view.land.floor)
        self._scenery = painter.scenery(self._land)
        box = self._land.box
        self.bounds = Rect2(box.left, box.top, box.width, box.height)

        self._easel: SubViewport = self.get_node("Easel")
        self._easel.size = Vector2i(self.bounds.size * density)
        self._easel.canvas_transform = Transform2D(0, Vector2(density, density), 0, -self.bounds.position * density)
        self.texture = self._easel.get_texture()
        self.position, self.scale = self.bounds.position, Vector2.ONE / density

        self._trees: Batch = self.get_node("Easel/Trees")
        self._trees.open(wardrobe.atlas)
        self._paint("Grass", [painter.ground(self._land)])
        self._paint("Bridges", painter.bridges(self._land, shelf.studio))
        self._painted: dict[str, object] = {}

    def refresh(self, anew: bool = False) -> None:
        """Paints what has changed; and the trees `anew` when the atlas has been emptied."""
        view = self._view
        approaches = view.approaches()
        if self._differs("Road", view.road):
            self._paint("Road", list(self._roads(approaches)))
        if self._differs("Border", view.influence):
            self._paint("Border", [painter.influence(view.influence)])
        taken = {*view.road.cells(), *(each.cell for each in view.placed())}
        taken |= {(round(x), round(y)) for approach in approaches for x, y in approach}
        # A tree's crown reaches over the cell to its north. It shrinks but stays, to show that its cell is not free.
        shading = {(x, y + 1) for x, y in taken}
        standing = [
            each._replace(scale=each.scale * KEPT_LOW) if each.cell in shading else each
            for each in self._scenery
            if each.cell not in taken
        ]
        if self._differs("Trees", standing) or anew:
            names, x, y, scale, mirrored, _ = zip(*standing, strict=True)
            slots = [self._wardrobe.named(name) for name in names]
            self._trees.show_rows(sprites(slots, x, y, scale=scale, facing=np.where(mirrored, -1, 1)))
            self._easel.render_target_update_mode = SubViewport.UPDATE_ONCE

    def _roads(self, approaches: list[list[Spot]]) -> Iterator[Picture]:
        view, seed, look = self._view, self._land.seed, self._land.look
        for (x, y), gate, approach in zip(view.land.keeps, view.road.gates, approaches, strict=True):
            yield painter.road([[middle((x, y + 1)), *map(middle, approach or [gate])]], seed, bool(approach), look)
        lines, weary = lines_of(view.road), set(view.weary_cells())
        yield painter.road([[middle(spot) for spot in line] for line in lines], seed, look=look)
        runs = (groupby(line, lambda spot: (round(spot[0]), round(spot[1])) in weary) for line in lines)
        if stretches := [[middle(spot) for spot in run] for each in runs for tiring, run in each if tiring]:
            yield painter.weary_road(stretches)

    def _differs(self, layer: str, facts: object) -> bool:
        before, self._painted[layer] = self._painted.get(layer), facts
        return before != facts

    def _paint(self, name: str, pictures: list[Picture]) -> None:
        layer: Node2D = self._easel.get_node(name)
        for old in layer.get_children():
            old.free()
        for picture in pictures:
            image, sheet = Image(), Sprite2D()
            image.load_svg_from_string(picture.svg, self._density)
            sheet.texture, sheet.centered = ImageTexture.create_from_image(image), False
            sheet.position, sheet.scale = -Vector2(*picture.anchor), Vector2.ONE / self._density
            layer.add_child(sheet)
        self._easel.render_target_update_mode = SubViewport.UPDATE_ONCE
