"""The world as a picture: sea, land, borders and all that stands. It knows owners and buildings, and no rule."""

from collections.abc import Mapping, Sequence

from godot import Node2D, Rect2, Vector2, exposed, signal
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.borders import Borders
from scenes.kingdom.map.camera import Camera
from scenes.kingdom.map.lanes import Lanes
from scenes.kingdom.map.places import Places
from scenes.kingdom.map.planet import Planet
from scenes.kingdom.map.rivers import Rivers
from scenes.kingdom.map.scenery import Feature, Scenery
from scenes.kingdom.map.sea import Sea
from scenes.kingdom.map.stage import Prop, Stage
from scenes.settings.current import settings
from scenes.sprites.batch import Batch
from scenes.ui import clock
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.map.geography import Geography
from shrinehold.kingdom.state import PLAYER

WASH = 0.24  # How much of a rival's colour lies over its land.
FAR_WASH, FAR, FURTHEST = 0.68, 0.7, 0.35  # Between these zooms the map turns into one of realms.
PLAIN = Feature()
POP = 0.35  # The seconds that a new building takes to spring up.


@exposed
class WorldMap(Node2D):
    moved = signal()  # The camera has.

    def _ready(self) -> None:
        self.set_process(False)

    def open(self, world: Geography, seed: int) -> None:
        self.world, self.places = world, Places(world)
        self._seed = seed
        self.camera = Camera(self.places)
        sharpness = self.get_window().get_final_transform().get_scale().y
        self.stage = Stage(min(3.5, max(1.6, 1.8 * sharpness)), self.places.copies)
        self._scenery, self._sea = Scenery(self.places, self.stage, seed), Sea(self.places, self.stage, seed)
        self.flat: Node2D = self.get_node("Flat")  # The planet takes it in, and so changes the path to it.
        self._planet: Planet = self.get_node("Planet")
        self._shown: object = None  # What the camera saw when the map was last placed.
        self._batches: dict[str, Batch] = {
            name: self.flat.get_node(name) for name in ("Sea", "Ground", "Standing", "Realms", "Moving")
        }
        for batch in self._batches.values():
            batch.open(self.stage.atlas)
        self.owners: list[int] = []
        self.buildings: list[tuple[str, ...]] = []
        self.marchers: Sequence[Prop] = ()
        self._figures: Sequence[Prop] = ()
        self.features: Mapping[Hex, Feature] = {}
        self._props: dict[tuple[Hex, str, int, tuple[str, ...], Feature], list[Prop]] = {}
        self._popping: dict[Hex, float] = {}
        self._age = 0.0
        rivers: Rivers = self.flat.get_node("Rivers")
        rivers.present(self.places)
        lanes: Lanes = self.flat.get_node("Lanes")
        lanes.present(self.places)
        self._show("Sea", self._sea.still(), by_depth=False)
        self.set_process(True)

    def reshape(self, world: Geography, features: Mapping[Hex, Feature]) -> None:
        """Some tiles may have been explored, or have become other land. `present` draws them."""
        if features != self.features or (world is not self.world and world != self.world):
            self.world = self.places.world = world
            self.features, self.owners = features, []

    def fit(self, room: Rect2) -> None:
        self.camera.screen, self.camera.room = self.get_viewport_rect(), room

    def present(self, owners: Sequence[int], buildings: Sequence[tuple[str, ...]]) -> None:
        if (list(owners), list(buildings)) == (self.owners, self.buildings):
            return
        self.owners, self.buildings = list(owners), list(buildings)
        land, top = self.world.land, self.stage.drawing("kingdom/wash")
        paints = [arms_of(realm).on_charts for realm in range(len(self.world.capitals))]

        def wash(hex: Hex, share: float) -> Prop:
            paint = paints[owners[hex]]
            return Prop(top, *self.places.xy(hex), tint=(paint.r, paint.g, paint.b, share))

        ground = [self._scenery.ground(hex, owners[hex], self.features.get(hex, PLAIN).hidden) for hex in land]
        self._show("Ground", [*ground, *(wash(hex, WASH) for hex in land if owners[hex] > PLAYER)], by_depth=False)
        self._show("Realms", [wash(hex, FAR_WASH) for hex in land if owners[hex] >= PLAYER], by_depth=False)
        borders: Borders = self.flat.get_node("Borders")
        borders.present(self.places, owners, buildings)
        self._stand()

    def people(self, figures: Sequence[Prop]) -> None:
        """Garrisons, guards and raiders."""
        if figures != self._figures:
            self._figures = figures
            self._stand()

    def pop(self, hex: Hex) -> None:
        if not settings.reduced_motion:
            self._popping[hex] = 0.0

    def on_screen(self, hex: Hex) -> Vector2:
        return self.camera.to_screen(self.places.of(hex))

    def tile_at(self, on_screen: Vector2) -> Hex | None:
        point = self.camera.to_world(on_screen)
        hex = None if point is None else self.places.under(point)
        return hex if hex in self.world.land else None

    def _process(self, delta: float) -> None:
        self.camera.advance(clock.seconds(delta))
        if self._shown != (seen := (self.camera.transform, self.camera.screen)):
            self._shown = seen
            self._planet.present(self.camera, self.places, self.flat)
            far = min(1, max(0, (FAR - self.camera.zoom) / (FAR - FURTHEST)))
            self._batches["Realms"].paint.set_shader_parameter("opacity", far)
            self.moved.emit()
        self._age += 0 if settings.reduced_motion else clock.seconds(delta)
        self._show("Moving", [*self._sea.moving(self._age), *self.marchers], by_depth=False)
        if self._popping:
            ages = {hex: age + clock.animated(delta) for hex, age in self._popping.items()}
            self._popping = {hex: age for hex, age in ages.items() if age < POP}
            self._stand()
        self.stage.atlas.upload()

    def _stand(self) -> None:
        props = list(self._figures)
        known, self._props = self._props, {}
        for hex, tile in self.world.land.items():
            key = (hex, tile.land, self.owners[hex], self.buildings[hex], self.features.get(hex, PLAIN))
            self._props[key] = known[key] if key in known else list(self._scenery.standing(*key))
            if hex in self._popping:
                swell = _overshoot(self._popping[hex] / POP)
                props += [each._replace(scale=each.scale * swell) for each in self._props[key]]
            else:
                props += self._props[key]
        self._show("Standing", props)

    def _show(self, batch: str, props: Sequence[Prop], *, by_depth: bool = True) -> None:
        self._batches[batch].show_rows(self.stage.rows(props, by_depth=by_depth))


def _overshoot(share: float) -> float:
    return 1 + 0.6 * (3.7 * (share - 1) ** 3 + 2.7 * (share - 1) ** 2)
