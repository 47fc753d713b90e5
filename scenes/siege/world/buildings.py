"""What stands still on the map: the keep, the gate, the shrine, and all that cards have left."""

from typing import NamedTuple

import numpy as np

from godot import Rect2, Vector2
from scenes.settings.current import settings
from scenes.siege.world.statuses import StatusLooks, icon_rows
from scenes.siege.world.units import Point, cell_at, feet, middle
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.rows import NONE, Rows, sprites
from shrinehold.art import Light, Picture
from shrinehold.core.grid import Cell, apart
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.sights import PlacedSight

KEEP, GATE, SHRINE = -1, -2, -3  # They stand beside the ids that the rules give out.
SIZE, LANDMARK, PACKED_LANDMARK = 1.05, 1.15, 0.8
POP, RECOIL, FLASH = 0.35, 0.3, 0.12  # Seconds.
LONG_AGO = -9.0
# The most room that a building takes when it has something behind it, or beside it, to leave in sight.
PACKED_HEIGHT, PACKED_WIDTH = 90, 88


def nth(id: int, number: int) -> int:
    """The id of a further keep or gate."""
    return id - 10 * number


def landmark(id: int) -> int:
    """KEEP, GATE or SHRINE, for any one of them."""
    return -(-id % 10)


class Stand(NamedTuple):
    id: int
    slot: int
    x: float
    y: float
    size: float = SIZE
    flat: bool = False
    alive: bool = False  # It breathes.
    shade: float = 1


class Buildings:
    def __init__(self, view: SiegeView, wardrobe: Wardrobe) -> None:
        self._view, self._wardrobe = view, wardrobe
        self.sights: dict[int, PlacedSight] = {}
        self._now = 0.0
        self._moves: dict[int, list[float]] = {}  # When it last popped, fired and was hit, and which way it faces.
        self._stands: dict[int, list[Stand]] = {}
        self._columns: np.ndarray | None = None
        self._marks: Rows | None = None
        self._taken: set[Cell] = set()  # By the road, or by anything that was placed.

    def refresh(self) -> None:
        view, named = self._view, self._wardrobe.named
        self.sights, placed = {}, view.placed()
        self._taken = {*view.road.cells(), *(sight.cell for sight in placed)}
        x, y = view.land.shrine
        hides = any(abs(sight.cell[0] - x) <= 1 and y - 2 <= sight.cell[1] < y for sight in placed)
        shrine = Stand(SHRINE, named("world/shrine"), *feet((x, y)), PACKED_LANDMARK if hides else LANDMARK)
        self._stands = {SHRINE: [shrine]}
        for number, (keep, door, gate) in enumerate(
            zip(view.land.keeps, view.land.doors, view.road.gates, strict=True)
        ):
            keep_id, gate_id = nth(KEEP, number), nth(GATE, number)
            hides = any((keep[0], keep[1] - rows) in self._taken for rows in (1, 2, 3))
            size = PACKED_LANDMARK if hides else LANDMARK
            self._stands[keep_id] = [Stand(keep_id, named("world/keep"), *feet(keep), size)]
            if gate != door:
                shade = 1 if view.day >= view.gate_opens(number) else 0.68
                self._stands[gate_id] = [Stand(gate_id, named("world/gate"), *middle(gate), LANDMARK, shade=shade)]
        for sight in placed:
            self._put(sight)
        self._columns = self._marks = None

    def refresh_one(self, id: int) -> None:
        if sight := self._view.placed_by_id(id):
            self._put(sight)
            self._columns = self._marks = None

    def pop(self, id: int) -> None:
        self._move(id)[0] = self._now

    def recoil(self, id: int, towards: float) -> None:
        move = self._move(id)
        move[1], move[3] = self._now, towards or move[3]

    def flash(self, id: int) -> None:
        self._move(id)[2] = self._now

    def stands(self, id: int) -> bool:
        return id in self._stands

    def box(self, id: int) -> Rect2:
        stand = self._stands[id][0]
        picture = self._wardrobe.picture(stand.slot)
        corner = Vector2(stand.x, stand.y) - Vector2(*picture.anchor) * stand.size
        return Rect2(corner, Vector2(picture.width, picture.height) * stand.size)

    def bodies(self, *landmarks: int) -> list[Rect2]:
        """The box of each such landmark, without its picture's empty rim."""
        return [self.box(id).grow(-16) for id in self._stands if id < 0 and landmark(id) in landmarks]

    def muzzle(self, id: int) -> Point:
        stand = self._stands[id][0]
        return stand.x, stand.y - self._wardrobe.picture(stand.slot).top * stand.size * 0.65

    def at(self, point: Vector2) -> int | None:
        """What is on that cell, or else what rises over it from the south."""
        x, y = cell_at(point)
        by_cell = {sight.cell: id for id, sight in self.sights.items()}
        if (x, y) in by_cell:
            return by_cell[x, y]
        near = (by_cell.get((x, y + 1)), *(id for id in self._stands if id < 0))
        return next((id for id in near if id in self._stands and self.box(id).grow(-14).has_point(point)), None)

    def facing(self, cell: Cell) -> int:
        """A new defender looks towards the nearest keep."""
        return 1 if min(self._view.land.keeps, key=lambda keep: apart(keep, cell))[0] > cell[0] else -1

    def size_on(self, cell: Cell, picture: Picture) -> float:
        """Smaller where it would hide its neighbours or the road."""
        x, y = cell
        behind, beside = (x, y - 1) in self._taken, not self._taken.isdisjoint([(x - 1, y), (x + 1, y)])
        return min(
            SIZE,
            PACKED_HEIGHT / max(1, picture.top) if behind else SIZE,
            PACKED_WIDTH / max(1, picture.reach * 2) if beside else SIZE,
        )

    def lamps(self) -> list[Light]:
        """A building whose picture has no light of its own has a lantern, as long as someone is at work in it."""
        lamps = []
        for stand, *_ in self._stands.values():
            sight = self.sights.get(stand.id)
            lantern = [Light(0, -40, 18, "#ffd890")] if sight and sight.look and not sight.idle else []
            for x, y, radius, paint in self._wardrobe.picture(stand.slot).lights or lantern:
                lamps.append(Light(stand.x + x * stand.size, stand.y + y * stand.size, radius, paint))
        return lamps

    def rows(self, seconds: float) -> tuple[Rows, np.ndarray]:
        """The sprites, and how far to the front each stands."""
        self._now += seconds
        if self._columns is None:
            stands = [stand for each in self._stands.values() for stand in each]
            self._columns = np.array(stands).T
            self._order = [self._move(stand.id) for stand in stands]
        ids, slots, x, y, size, flat, alive, shade = self._columns
        popped, fired, hit, facing = np.array(self._order).T
        grown, kick = np.minimum(1, (self._now - popped) / POP) - 1, np.minimum(1, (self._now - fired) / RECOIL)
        lunge = np.sin(kick * np.pi) * (1 - kick)
        lively = not settings.reduced_motion
        rows = sprites(
            slots,
            x + lunge * facing * 12 * (1 - flat),
            y,
            scale=size * (1 + 3.4 * grown**3 + 2.4 * grown**2),
            squash=lively * alive * 0.018 * np.sin(self._now * 5.2 + ids * 2.4) - lunge * (0.16 + flat * 0.4),
            facing=np.where(alive, facing, 1),
            tint=np.column_stack([shade, shade, (1 + shade) / 2, np.ones_like(shade)]),
            flash=(self._now - hit < FLASH) * 0.7 * lively,
            casts_shadow=1 - flat,
        )
        return rows, y - flat * 10_000

    def traps(self) -> np.ndarray:
        """The slot, the x and the y of each trap that is set."""
        stands = (self._stands[id][0] for id, sight in self.sights.items() if not sight.idle)
        return np.array([(each.slot, each.x, each.y) for each in stands if each.flat]).reshape(-1, 3)

    def marks(self, status_looks: StatusLooks) -> Rows:
        """The icons of their statuses."""
        if self._marks is None:
            having = [sight for sight in self.sights.values() if sight.statuses]
            looks = np.array([status_looks.row(tuple(each.status.id for each in sight.statuses)) for sight in having])
            self._marks = NONE
            if having:
                x, y = np.array([feet(sight.spot) for sight in having]).T
                self._marks = np.concatenate([NONE, *icon_rows(looks, x - 6, y - 58)])
        return self._marks

    def _move(self, id: int) -> list[float]:
        if id not in self._moves:
            facing = self.facing(self.sights[id].cell) if id in self.sights else 1
            self._moves[id] = [LONG_AGO, LONG_AGO, LONG_AGO, facing]
        return self._moves[id]

    def _put(self, sight: PlacedSight) -> None:
        self.sights[sight.id] = sight
        wrecked, flat = sight.idle == "wrecked", sight.card.type == "trap"
        wardrobe, branches = self._wardrobe, tuple(each.address for each in sight.specialties)
        slot = wardrobe.named("world/wreck") if wrecked else wardrobe.card(sight.card.id, sight.look, branches)
        x, y = middle(sight.spot) if flat else feet(sight.spot)
        alive = sight.card.type == "defender" and not sight.idle
        hindered = (sight.idle and not wrecked) or any(each.status.harmful for each in sight.statuses)
        size = SIZE if flat else self.size_on(sight.cell, wardrobe.picture(slot))
        stands = [Stand(sight.id, slot, x, y, size, flat, alive, 0.68 if hindered else 1)]
        if sight.training and not flat:
            stands.append(Stand(sight.id, wardrobe.named("world/scaffold"), x, y + 1, size))
        self._stands[sight.id] = stands
