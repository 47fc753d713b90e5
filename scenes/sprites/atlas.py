"""Pictures packed into the pages of one texture, so that any number of them can be drawn in one call."""

from collections.abc import Callable, Hashable, Iterator

import numpy as np

from godot import Image, ImageTexture, Rect2i, ShaderMaterial, Texture2DArray, Vector2i
from shrinehold.art import Picture

GAP = 8  # Keeps neighbours apart in the smaller mipmaps too.
ROW = 1024  # Slots in one row of the table. A slot travels as two half floats, which are exact up to 2048.
CROWDED = 40  # Pages.
SPARE = 3  # Empty pages in the texture, which has to be made anew to gain one.


class Atlas:
    """A slot is a picture's number. Slot 0 is empty, for what should draw nothing."""

    def __init__(self, density: float) -> None:
        self.density = density  # Pixels for each unit of a picture.
        # A new picture costs the upload of its whole page, so a page is no larger than the largest picture needs.
        self._side = 512 if density < 1.6 else 1024
        self._materials: list[ShaderMaterial] = []
        self.clear()

    def clear(self) -> None:
        self._slots: dict[Hashable, int] = {}
        self.pictures: list[Picture] = [Picture("", 0, 0, (0, 0))]
        # For each slot: its box on its page, its box around the feet, and its page.
        self._table = np.zeros((ROW, 3, 4), np.float32)
        self._pages: list[Image] = []
        self._shelves: list[list[int]] = []  # Page, top, height, and how much of the width is used.
        self._free_from = self._side
        self._changed: set[int] = set()
        self._texture = Texture2DArray()

    @property
    def crowded(self) -> bool:
        return len(self._pages) > CROWDED

    def serve(self, material: ShaderMaterial) -> None:
        self._materials.append(material)

    def slot(self, key: Hashable, draw: Callable[[], Picture]) -> int:
        """`draw` is called only the first time that `key` is asked for."""
        if key not in self._slots:
            picture = draw()
            self._slots[key] = self._add(picture, self._rasterise(picture))
        return self._slots[key]

    def prepare(self, key: Hashable, draw: Callable[[], Picture]) -> Iterator[None]:
        """Does the work of `slot` in three steps, each of which is short enough for one frame."""
        if key not in self._slots:
            picture = draw()
            yield
            image = self._rasterise(picture)
            yield
            if key not in self._slots:
                self._slots[key] = self._add(picture, image)

    def upload(self) -> None:
        """Call it once a frame, after the last `slot`."""
        if not self._changed:
            return
        for page in self._changed:
            self._pages[page].generate_mipmaps()
        if self._texture.get_layers() >= len(self._pages):
            for page in self._changed:
                self._texture.update_layer(self._pages[page], page)
        else:
            self._texture = Texture2DArray()
            self._texture.create_from_images(self._pages + self._pages[-1:] * SPARE)
        self._changed.clear()
        table = Image.create_from_data(
            ROW * 3, len(self._table) // ROW, False, Image.FORMAT_RGBAF, self._table.tobytes()
        )
        self._lookup = ImageTexture.create_from_image(table)
        for material in self._materials:
            material.set_shader_parameter("pages", self._texture)
            material.set_shader_parameter("table", self._lookup)

    def _rasterise(self, picture: Picture) -> Image:
        image = Image()
        image.load_svg_from_string(
            picture.svg, min(self.density, (self._side - 3 * GAP) / max(picture.width, picture.height))
        )
        image.premultiply_alpha()
        return image

    def _add(self, picture: Picture, image: Image) -> int:
        if image.is_empty():
            return 0
        width, height = image.get_width(), image.get_height()
        page, x, y = self._find_room(width, height)
        self._pages[page].blit_rect(image, Rect2i(0, 0, width, height), Vector2i(x, y))
        self._changed.add(page)
        slot = len(self.pictures)
        if slot == len(self._table):
            self._table = np.concatenate([self._table, np.zeros_like(self._table[:ROW])])
        self._table[slot] = [
            (x / self._side, y / self._side, width / self._side, height / self._side),
            (-picture.anchor[0], -picture.anchor[1], picture.width, picture.height),
            (page, 0, 0, 0),
        ]
        self.pictures.append(picture)
        return slot

    def _find_room(self, width: int, height: int) -> tuple[int, int, int]:
        width, height = (-(-side // GAP) * GAP + GAP for side in (width, height))
        fits = (each for each in self._shelves if height <= each[2] <= height * 1.4 and each[3] + width <= self._side)
        shelf = next(fits, None)
        if shelf is None:
            if self._free_from + height > self._side:
                self._pages.append(Image.create_empty(self._side, self._side, False, Image.FORMAT_RGBA8))
                self._free_from = GAP
            self._shelves.append(shelf := [len(self._pages) - 1, self._free_from, height, GAP])
            self._free_from += height
        shelf[3] += width
        return shelf[0], shelf[3] - width, shelf[1]
