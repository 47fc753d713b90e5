"""Draws any number of an atlas's pictures in one call, in the order given."""

import numpy as np

from godot import (
    AABB,
    ArrayMesh,
    Mesh,
    MultiMesh,
    MultiMeshInstance2D,
    PackedVector2Array,
    ShaderMaterial,
    Vector2,
    Vector3,
    exposed,
)
from scenes.sprites.atlas import Atlas
from scenes.sprites.rows import NONE, WIDTH, Rows

EVERYWHERE = AABB(Vector3(-1e4, -1e4, -1), Vector3(2e4, 2e4, 2))


@exposed
class Batch(MultiMeshInstance2D):
    """Its material has `sprite.gdshader` or `shadow.gdshader`."""

    def open(self, atlas: Atlas, same_as: "Batch | None" = None) -> None:
        """With `same_as`, it draws that batch's sprites in its own way, at no cost to Python."""
        assert isinstance(self.material, ShaderMaterial)
        self.paint = self.material
        atlas.serve(self.paint)
        self.rows, self._buffer = NONE, NONE
        self._sprites: MultiMesh = same_as._sprites if same_as else _empty_multimesh()
        self.multimesh = self._sprites

    def show_rows(self, rows: Rows) -> None:
        if len(rows) > len(self._buffer):
            self._buffer = np.zeros((len(rows) * 3 // 2 + 32, WIDTH), np.float32)
            self._sprites.instance_count = len(self._buffer)
        if len(rows):
            self._buffer[: len(rows)] = rows
            self._sprites.buffer = self._buffer.reshape(-1)
        self._sprites.visible_instance_count = len(rows)
        self.rows = rows


def _empty_multimesh() -> MultiMesh:
    corners = [Vector2(x, y) for x, y in ((0, 0), (1, 0), (0, 1), (1, 1))]
    square = ArrayMesh()
    square.add_surface_from_arrays(
        Mesh.PRIMITIVE_TRIANGLE_STRIP, [PackedVector2Array(corners), *[None] * (Mesh.ARRAY_MAX - 1)]
    )
    sprites = MultiMesh()
    sprites.use_colors = sprites.use_custom_data = True
    sprites.mesh = square
    sprites.custom_aabb = EVERYWHERE  # The shader sizes each sprite, so the engine cannot measure them.
    return sprites
