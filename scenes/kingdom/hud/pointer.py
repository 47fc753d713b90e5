"""The mouse and the keys over the world: they pan, point and choose."""

from godot import Vector2, exposed, signal
from scenes.kingdom.map.world_map import WorldMap
from scenes.ui import clock
from scenes.ui.map_pointer import MapPointer
from shrinehold.core.hexes import Hex

DWELL = 0.4  # The seconds after which the mouse counts as resting on a tile.


@exposed
class Pointer(MapPointer):
    pointed = signal()
    rested = signal()
    chose = signal(hex=object)  # None is the sea, or the right button.

    hex: Hex | None = None
    holds_still = False  # A planet turns by itself, but not from under the mouse or what is being shown.
    _resting = 0.0

    def _ready(self) -> None:
        self.set_process(False)

    def open(self, world_map: WorldMap) -> None:
        self._map = world_map
        self.steer(world_map.camera)
        world_map.moved.connect(lambda: self.point(self.at))
        self.set_process(True)

    def point(self, at: Vector2 | None) -> None:
        super().point(at)
        if (hex := None if at is None or self.dragging else self._map.tile_at(at)) != self.hex:
            self.hex, self._resting = hex, 0.0
            self.pointed.emit()

    def click(self, at: Vector2) -> None:
        self.chose.emit(self._map.tile_at(at))

    def right_click(self) -> None:
        self.chose.emit(None)

    def _process(self, delta: float) -> None:
        self.pan_by_keys(seconds := clock.seconds(delta))
        camera = self._map.camera
        in_the_sky = self.at is not None and camera.to_world(self.at) is None
        camera.spins = in_the_sky and not (self.holds_still or self.dragging)
        self._resting += seconds
        if self._resting - seconds < DWELL <= self._resting:
            self.rested.emit()
