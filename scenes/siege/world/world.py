"""The map and all that is on it. It shows the view and plays events back, and decides nothing."""

from collections.abc import Sequence

import numpy as np

from godot import DisplayServer, Node2D, exposed
from scenes.settings.current import settings
from scenes.siege.world.ambience import Ambience
from scenes.siege.world.badges import Badges, signs_of
from scenes.siege.world.buildings import GATE, SHRINE, Buildings
from scenes.siege.world.callouts import Callouts
from scenes.siege.world.camera import Camera, for_fighting, for_planning
from scenes.siege.world.daylight import Daylight
from scenes.siege.world.effects import Effects
from scenes.siege.world.enemies import Enemies
from scenes.siege.world.ground import Ground
from scenes.siege.world.previews import Previews
from scenes.siege.world.rota import Rota
from scenes.siege.world.soldiers import Soldiers
from scenes.siege.world.wardrobe import Wardrobe
from scenes.siege.world.workers import worker_rows
from scenes.sprites.atlas import Atlas
from scenes.sprites.batch import Batch
from scenes.sprites.rows import NONE, Rows, X, Y, sprites
from shrinehold.art import CELL
from shrinehold.core.game import Event
from shrinehold.siege import events as happened
from shrinehold.siege.view import SiegeView

HIDE_A_TRAP = 2  # enemies
RESHAPING = (
    happened.Built,
    happened.Exhausted,
    happened.RoadChanged,
    happened.InfluenceGrew,
    happened.Moved,
    happened.Sold,
)
RESTAFFING = (happened.Wrecked, happened.Repaired, happened.Trained, happened.DayEnded)
TOUCHING = (
    happened.BuildingHurt,
    happened.Repaired,
    happened.Trained,
    happened.Mended,
    happened.Strengthened,
    happened.StatusGained,
    happened.StatusLost,
)


@exposed
class World(Node2D):
    def open(self, view: SiegeView, seed: int) -> None:
        self._view = view
        sharpness = self._sharpness()
        self.atlas = Atlas(density=min(2.5, 1.1 * sharpness))
        self.wardrobe = Wardrobe(self.atlas)
        self.buildings, self.enemies = Buildings(view, self.wardrobe), Enemies(view, self.wardrobe)
        self.soldiers = Soldiers(view, self.wardrobe)

        self.figures, self.sparks, self.marks = (self._batch(name) for name in ("Figures", "Sparks", "Marks"))
        self.ground: Ground = self.get_node("%Ground")
        self.ground.open(view, seed, self.wardrobe, density=min(1.25, 0.7 * sharpness))
        self.camera: Camera = self.get_node("%Camera")
        self.camera.bounds = self.ground.bounds
        self._frame(fighting=bool(view.wave_progress[1]) and view.daylight < 1)
        self.camera.go_home()
        self.daylight: Daylight = self.get_node("%Daylight")
        self.daylight.open(
            self.wardrobe, self.ground.bounds, self._batch("Shadows", self.figures), self._batch("Glows")
        )
        self.previews: Previews = self.get_node("%Previews")
        self.previews.open(view, self.wardrobe, self.buildings, self._batch("Ghosts"))
        self.badges: Badges = self.get_node("%Badges")
        self.badges.open(view, self.camera, self.buildings)
        self.callouts: Callouts = self.get_node("%Callouts")
        self.callouts.open(self.camera)
        self.effects = Effects(view, self.wardrobe, self.buildings, self.enemies, self.soldiers, self.callouts)
        self._ambience = Ambience(view, self.wardrobe, self.buildings, self.effects.particles)
        self._rota, self._tick, self._unposed = Rota(), view.tick, 0.0
        self._behind = 0.0, 0.0  # The time, and the hastened time, that effects have yet to be shown for.
        self.draw_anew()
        self.daylight.hour = view.daylight

    def draw_anew(self) -> None:
        """Forgets every picture: the content has changed, or a long siege has filled the atlas."""
        self.atlas.clear()
        self.enemies.forget_pictures()
        self.effects.particles.clear()
        self.previews.show_plans([])
        self.ground.refresh(anew=True)
        self._refresh_buildings(anew=True)
        self._expect_wave()

    def show_events(self, events: Sequence[Event], acted: bool) -> None:
        """`acted` if an action was made, which may change buildings without any event."""
        view, kinds = self._view, set(map(type, events))
        if happened.MorningCame in kinds and self.atlas.crowded:
            self.draw_anew()
        if kinds.intersection(RESHAPING):
            self.ground.refresh()
        rebuilt = happened.Transformed in kinds and any(
            type(each) is happened.Transformed and each.id in self.buildings.sights for each in events
        )
        if (
            acted
            or rebuilt
            or happened.Exhausted in kinds
            or any(self._moves_workers(each) for each in events if type(each) in RESTAFFING)
        ):
            self._refresh_buildings()
        else:
            self._refresh_touched(events)
        if happened.MorningCame in kinds:
            self._expect_wave()
        if happened.DayStarted in kinds:
            self._frame(fighting=True)
        elif happened.DayEnded in kinds or (happened.RoadChanged in kinds and self._hides_a_gate()):
            self._frame(fighting=view.phase == "day")
        if kinds.intersection((happened.GotThrough, happened.PhaseBegan)):
            self.camera.shake()
        self.enemies.look_again()
        for event in events:
            self.effects.show(event)

    def draw_frame(self, seconds: float, haste: float, between: float) -> None:
        """`haste` speeds up what moves with the game. `between` is the part of the next tick that has passed."""
        view, hastened = self._view, seconds * haste
        self._ambience.stir(seconds, self.daylight.hour)
        ticked = view.tick != self._tick
        chores = self._rota.chores(len(self.enemies), ticked)
        self._tick, self._unposed = view.tick, self._unposed + hastened
        if chores:
            self.effects.land()
        if "read" in chores:
            self.enemies.read()
        if "draw" in chores:
            self.enemies.outfits.catch_up(busy=ticked)
        if "pose" in chores:
            self._pose(between)
        else:
            self._slide(between)
        self.daylight.follow(view.daylight, seconds)
        self._behind = self._behind[0] + seconds, self._behind[1] + hastened
        if chores:
            self._animate(*self._behind)
            self._behind = 0, 0
        self.atlas.upload()

    def _frame(self, fighting: bool) -> None:
        """With reduced motion, the camera does not close in for each day."""
        close = fighting and not settings.reduced_motion
        self.camera.frame((for_fighting if close else for_planning)(self._view.road.cells()))

    def _hides_a_gate(self) -> bool:
        return not all(map(self.camera.shows, self.buildings.bodies(GATE)))

    def _animate(self, seconds: float, hastened: float) -> None:
        self.sparks.show_rows(self.effects.particles.rows(hastened))
        self.callouts.advance(seconds)
        self.badges.keep_up(seconds)

    def _pose(self, between: float) -> None:
        view, seconds, self._unposed = self._view, self._unposed, 0.0
        walking, walking_depth, marks = self.enemies.rows(seconds, between)
        standing, depth = self.buildings.rows(seconds)
        working, working_depth = worker_rows(view, self.wardrobe, between)
        guarding, guarding_depth, wounds = self.soldiers.rows(seconds, between, self.enemies.status_looks)
        order = np.concatenate([walking_depth, depth, working_depth, guarding_depth]).argsort(kind="stable")
        self.figures.show_rows(np.concatenate([walking, standing, working, guarding])[order])
        self.marks.show_rows(
            np.concatenate([marks, wounds, self.buildings.marks(self.enemies.status_looks), self._trodden_traps()])
        )
        strides = np.zeros((len(order), 2))
        strides[: len(self.enemies)] = self.enemies.strides
        self._strides, self._posed_at = strides[order], view.tick + between

    def _trodden_traps(self) -> Rows:
        """A trap that enemies hide is shown again on a plate, at the edge of the road."""
        traps = self.buildings.traps()
        hidden = traps[self.enemies.number_near(traps[:, 1:], CELL * 0.6) >= HIDE_A_TRAP]
        slots, x, y = hidden.T
        plates = np.full(len(hidden), self.wardrobe.named("world/trap_plate"))
        return (
            np.concatenate([sprites(plates, x, y + 30, scale=0.72), sprites(slots, x, y + 30, scale=0.6)])
            if len(hidden)
            else NONE
        )

    def _slide(self, between: float) -> None:
        """Between two poses the enemies only move on, and all else holds still."""
        rows, now = self.figures.rows, self._view.tick + between
        rows[:, (X, Y)] += self._strides * (now - self._posed_at)
        self.figures.show_rows(rows)
        self._posed_at = now

    def _refresh_buildings(self, anew: bool = False) -> None:
        self.buildings.refresh()
        self.camera.landmarks = self.buildings.bodies(GATE, SHRINE)
        self.badges.queue_redraw()
        self.daylight.set_lamps(self.buildings.lamps(), self._view.road, anew)

    def _moves_workers(self, event: Event) -> bool:
        """Then any building may have become idle, or busy again."""
        if isinstance(event, happened.Repaired | happened.Trained) and (sight := self.buildings.sights.get(event.id)):
            return sight.idle == "wrecked" or sight.card.type == "town"
        return True

    def _refresh_touched(self, events: Sequence[Event]) -> None:
        """A trap that has sprung has fewer uses, and a building that was struck less armour."""
        sights = self.buildings.sights
        touched = {each.id for each in events if isinstance(each, TOUCHING) and each.id in sights}
        fired = (each.source for each in events if type(each) is happened.Fired)
        touched.update(id for id in fired if id in sights and sights[id].full)
        for id in touched:
            before = id in sights and signs_of(sights[id])
            self.buildings.refresh_one(id)
            self.badges.stale |= id in sights and signs_of(sights[id]) != before

    def _expect_wave(self) -> None:
        self.enemies.outfits.expect([each.sight.look for wave in self._view.coming()[:1] for each in wave])

    def _batch(self, name: str, same_as: Batch | None = None) -> Batch:
        batch: Batch = self.get_node(f"%{name}")
        batch.open(self.atlas, same_as)
        return batch

    def _sharpness(self) -> float:
        """Screen pixels for each of the layout's, if the window were to fill its screen."""
        if DisplayServer.get_name() == "headless":
            return 0.2
        return max(1, DisplayServer.screen_get_size().y / 720, DisplayServer.window_get_size().y / 720)
