"""The player's soldiers, who walk to their posts and lunge at whom they hit."""

import numpy as np

from godot import Rect2, Vector2
from scenes.settings.current import settings
from scenes.siege.world import statuses
from scenes.siege.world.crowding import shares_in
from scenes.siege.world.enemies import FLASH, LUNGE, Seen
from scenes.siege.world.statuses import StatusLooks, icon_rows
from scenes.siege.world.units import feet
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.rows import NONE, Rows, sprites
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.view import SiegeView

SIZE = 0.72
GIVES_WAY = 0.1  # The share of the way to its size in a throng that a figure has still to go after a second.
LONG_AGO = -9.0


class Soldiers:
    def __init__(self, view: SiegeView, wardrobe: Wardrobe) -> None:
        self._view, self._wardrobe = view, wardrobe
        self.seen: dict[int, Seen] = {}
        self._now = 0.0
        self._lunged: dict[int, tuple[float, float]] = {}  # When, and which way.
        self._flashed: dict[int, float] = {}

    def lunge(self, id: int, towards: float) -> None:
        self._lunged[id] = self._now, towards

    def flash(self, id: int) -> None:
        self._flashed[id] = self._now

    def at(self, point: Vector2) -> int | None:
        apart = {id: np.hypot(each.x - point.x, (each.y - 36 - point.y) * 0.75) for id, each in self.seen.items()}
        return min((id for id in apart if apart[id] < 30), key=apart.__getitem__, default=None)

    def box(self, id: int) -> Rect2 | None:
        seen = self.seen.get(id)
        return Rect2(seen.x - 30, seen.y - 76, 60, 86) if seen else None

    def rows(self, seconds: float, between: float, status_looks: StatusLooks) -> tuple[Rows, np.ndarray, Rows]:
        """The figures, how far to the front each stands, and the marks that are shown over them unlit."""
        self._now += seconds
        guards, wardrobe, last, self.seen = self._view.guards(between), self._wardrobe, self.seen, {}
        if not guards:
            self._lunged, self._flashed = {}, {}
            return NONE, np.zeros(0), NONE
        columns = []
        sizes = SIZE * shares_in(np.array([guard.spot for guard in guards]))
        for guard, size in zip(guards, sizes.tolist(), strict=True):
            if guard.id in last:
                size += (last[guard.id].size - size) * GIVES_WAY**seconds
            lunged, towards = self._lunged.get(guard.id, (LONG_AGO, 0))
            facing = towards if self._now - lunged < 1.5 and not guard.walking else guard.facing
            slot = wardrobe.enemy(guard.look._replace(body=1))
            self.seen[guard.id] = Seen(guard.look, slot, *feet(guard.spot), facing, size)
            sight = self._view.soldier(guard.id) if guard.wounded else None
            bar = wardrobe.bar(guard.look.body / sight.full_body, "shrine") if sight else 0
            times = lunged, self._flashed.get(guard.id, LONG_AGO)
            columns.append(
                (guard.id, slot, bar, wardrobe.picture(slot).top, *feet(guard.spot), facing, guard.walking, *times)
            )
        ids, slots, bars, top, x, y, facings, walking, lunges, flashes = np.array(columns).T
        looks, lively = np.array([status_looks.row(each.statuses) for each in guards]), not settings.reduced_motion
        beat = (self._view.tick + between) / TICKS_PER_SECOND * 11 + ids
        swing = np.sin(np.minimum(1, (self._now - lunges) / LUNGE) * np.pi) * lively
        sizes = np.array([each.size for each in self.seen.values()]) * looks[:, statuses.SIZE]
        raised = y - looks[:, statuses.LIFT]
        figures = sprites(
            slots,
            x + swing * facings * 14,
            raised - np.abs(np.sin(beat)) * 5 * walking * lively,
            scale=sizes,
            turn=swing * facings * 0.3 + np.cos(beat) * 0.07 * walking * lively,
            facing=facings,
            tint=looks[:, statuses.TINT],
            flash=(self._now - flashes < FLASH) * lively,
        )
        hurt = bars > 0
        marks = [
            sprites(bars[hurt], x[hurt], (raised - top * sizes - 6)[hurt], scale=0.6),
            *icon_rows(looks, x, raised, sizes),
        ]
        return figures, y, np.concatenate(marks)
