"""Shows what the rules say has happened: lost armour, deaths, loot and building."""

import math
import random
from collections import deque
from itertools import count

from scenes.siege.world.buildings import GATE, SHRINE, Buildings, nth
from scenes.siege.world.callouts import Callouts
from scenes.siege.world.enemies import FEW, Enemies, Seen
from scenes.siege.world.shots import BUSY, CHEST, FLIGHT, Shots
from scenes.siege.world.soldiers import Soldiers
from scenes.siege.world.units import Point, above, feet, middle
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.particles import Particles
from scenes.sprites.rows import Tint
from shrinehold.art import CELL
from shrinehold.core.game import Event
from shrinehold.core.language import later, tr
from shrinehold.siege import events as happened
from shrinehold.siege.combat.armour import Mark
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.statuses import SiegeStatus
from shrinehold.siege.view import SiegeView

QUIET = 4  # With more callouts than this, words about each kill would bury those that matter.
AT_ONCE, LATE = 16, 0.15  # The rest of a volley lands in the next frames, but never later than so many seconds.
RING = 96  # How wide its picture is.
NAMED_EVERY, MARKED_EVERY = 6, 2  # Seconds between two callouts of one status, and of one of the marks below.
# Where a hit did not simply take something: what is seen, and what is said.
MARKS = {
    "blocked": ("no_effect", later("Too heavy")),
    "blessing": ("blessing", later("Blessed")),
    "curse": ("curse", later("Blessing broken")),
    "instant": ("spark", later("Slain")),
    "resisted": ("no_effect", later("Resisted")),
    "immune": ("no_effect", later("Immune")),
}


class Effects:
    def __init__(
        self,
        view: SiegeView,
        wardrobe: Wardrobe,
        buildings: Buildings,
        enemies: Enemies,
        soldiers: Soldiers,
        callouts: Callouts,
    ) -> None:
        self._view, self._wardrobe, self._buildings, self._enemies = view, wardrobe, buildings, enemies
        self._soldiers = soldiers
        self._callouts, self._say = callouts, callouts.say
        self.particles = Particles()
        self._shots = Shots(wardrobe, buildings, self.particles)
        self._named: dict[str, float] = {}
        self._dice = random.Random(0)
        self._in_flight: deque[tuple[float, Event, Seen | None]] = deque()

    def show(self, event: Event) -> None:
        shrine = self._view.land.shrine
        match event:
            case happened.Hurt():
                self._enemies.hold(event.id)
                self._land_later(event)
            case happened.Fired():
                self._shots.shoot(event)
                if event.source in self._soldiers.seen:
                    self._soldiers.lunge(event.source, math.copysign(1, event.at[0] - event.start[0]))
                elif event.target in self._soldiers.seen:
                    self._enemies.lunge(event.source)
            case happened.Killed():
                if seen := self._enemies.seen(event.id):
                    at = seen.x, seen.y
                    self.particles.add(
                        seen.slot, at, FLIGHT, size=(seen.size, seen.size), fades=False, facing=seen.facing
                    )
                self._land_later(event, seen)
            case happened.BuildingHurt() | happened.Gained() | happened.Wrecked() | happened.SoldierHurt():
                self._land_later(event)
            case happened.StatusResisted() | happened.Missed():
                self._land_later(event)
            case happened.StatusGained():
                self._name_status(event)
            case happened.PhaseBegan():
                self._ring(above(event.at, CHEST), 5, (1, 0.4, 0.3, 1))
                self._scatter("spark", above(event.at, CHEST), 10, 160)
            case happened.SoldierCame() | happened.Transformed():
                self._burst("puff", above(event.at, 30), 1.2)
            case happened.SoldierLeft() if seen := self._soldiers.seen.get(event.id):
                self._leave(seen, event.fell)
            case happened.Mended() if len(self.particles) < BUSY:
                at = above(event.at, 60)
                self.particles.add(self._effect("mend"), at, 0.8, to=(at[0], at[1] - 50), size=(0.5, 1.1))
                self._ring(above(event.at, CHEST), 0.9, (0.5, 1, 0.55, 1))
            case happened.Paid():
                losses = {str(each): amount for each, amount in event.resources.items()} | {"lives": event.lives}
                for line, icon in enumerate(each for each in losses if losses[each]):
                    self._say(f"−{losses[icon]}", above(event.at, 100 - 40 * line), "#ff8f7d", icon)
            case happened.Spawned():
                self._enemies.emerge(event.id)
                if len(self.particles) < BUSY and all(math.dist(event.at, gate) > 1 for gate in self._view.road.gates):
                    self._scatter("puff", above(event.at, 20), 3, 36)
            case happened.Invoked():
                self._invoke(event)
            case happened.Pushed():
                self.particles.add(self._effect("dust"), feet(event.start), 0.3, to=feet(event.at))
            case happened.Strengthened():
                self._burst("bubble", above(event.at, CHEST), life=0.7)
                if self._is_due("strengthened"):
                    self._say(tr("Stronger!"), above(event.at, 100), "energy", "armour")
            case happened.GotThrough():
                self._buildings.flash(SHRINE)
                self._burst("curse", above(shrine, 80), 2)
                self._say(f"−{event.lives}", above(shrine, 150), "#ff8f7d", "lives", urgent=True)
            case happened.Healed():
                self._say(f"+{event.lives}", above(shrine, 150), "shrine", "lives", urgent=True)
            case happened.Delivered():
                self._tell_of(event.id, f"+{event.amount}", event.resource)
            case happened.Sold():
                self._scatter("dust", feet(event.cell), 6, 55)
            case happened.Specialised() if event.id in self._buildings.sights:
                self._buildings.pop(event.id)
                self._ring(self._buildings.muzzle(event.id), 2.4, (1, 0.85, 0.4, 1))
                self._tell_of(event.id, tr(self._buildings.sights[event.id].specialties[-1].name), "branch")
            case happened.AssaultBegan() if event.number > 1:
                words = tr("Assault {n} of {all}", n=event.number, all=event.of)
                self._say(words, above(self._view.road.gate, 140), "#ff8f7d", "call_wave", urgent=True)
            case happened.Built() | happened.Moved():
                self._buildings.pop(event.id)
                self._scatter("dust", feet(event.cell), 6, 55)
            case happened.Trained():
                self._buildings.pop(event.id)
                self._tell_of(event.id, tr("Level {level}", level=event.level), "up")
            case happened.Repaired() if event.id in self._buildings.sights:
                self._burst("sparkle", self._buildings.muzzle(event.id))
                if not self._callouts.shown:
                    self._tell_of(event.id, tr("Repaired"), "repair")
            case happened.RoadChanged() if event.gate != event.old_gate:
                self._buildings.pop(
                    nth(GATE, self._view.road.gates.index(event.gate) if event.gate in self._view.road.gates else 0)
                )
                self._scatter("puff", middle(event.old_gate), 5, 50)
                self._say(tr("The gate is pushed back"), above(event.gate, 140), "gold", urgent=True)

    def land(self) -> None:
        """Shows the outcome of the shots that have now arrived."""
        for landed in count():
            if not self._in_flight or self._in_flight[0][0] + LATE * (landed >= AT_ONCE) > self.particles.now:
                return
            _, event, seen = self._in_flight.popleft()
            match event:
                case happened.Hurt():
                    self._enemies.strike(event.id, any(mark.lost for mark in event.marks))
                    self._mark(above(event.at, CHEST), event.marks)
                case happened.BuildingHurt():
                    self._buildings.flash(event.id)
                    self._mark(above(event.at, CHEST), event.marks)
                case happened.Killed():
                    self._fall(event, seen)
                case happened.SoldierHurt():
                    self._soldiers.flash(event.id)
                    self._mark(above(event.at, CHEST), event.marks)
                case happened.StatusResisted() if status := self._view.content.of(SiegeStatus).get(event.status):
                    self._say(tr("Can't be {status}", status=tr(status.name).lower()), above(event.at, 100), "ice")
                case happened.Missed():
                    self._say(tr("Dodged") if event.dodged else tr("Missed"), above(event.at, 100), "muted")
                case happened.Wrecked() if event.id in self._buildings.sights:
                    self._scatter("puff", self._buildings.muzzle(event.id), 6, 50)
                    self._tell_of(event.id, tr("Wrecked"), "warning")
                case happened.Gained() if event.at:
                    for line, (resource, amount) in enumerate(event.resources.items()):
                        self._say(f"+{amount}", above(event.at, 20 - 40 * line), "paper", resource)

    def _land_later(self, event: Event, seen: Seen | None = None) -> None:
        self._in_flight.append((self.particles.now + FLIGHT, event, seen))

    def _invoke(self, invoked: happened.Invoked) -> None:
        if invoked.temple in self._buildings.sights:
            self._buildings.pop(invoked.temple)
        card, commander = self._view.content.of(SiegeCard).get(invoked.card), self._view.commander
        if commander and commander.id == invoked.card:
            self._command(commander, invoked)
            return
        if invoked.cell is None:
            self._scatter("sparkle", above(self._view.land.shrine, 80), 10, 150)
            self._say(tr(card.name) if card else "", above(self._view.land.shrine, 200), "gold", urgent=True)
        else:
            self._shots.rain(self._view.content, card, invoked.cell, invoked.radius)

    def _command(self, commander: Commander, invoked: happened.Invoked) -> None:
        cell = invoked.cell or self._view.land.shrine
        self._ring(middle(cell), max(1, invoked.radius) * 2 * CELL / RING, (1, 0.85, 0.4, 1))
        self._say(tr(commander.ability_name), above(cell, 130), "gold", "flag", urgent=True)
        if invoked.cell and commander.hits():
            self._shots.rain(self._view.content, commander, invoked.cell, invoked.radius)

    def _mark(self, at: Point, marks: list[Mark]) -> None:
        for mark in marks:
            if mark.kind == "pieces":
                for pieces in range(mark.before, mark.before - min(mark.lost, 4), -1):
                    self._toss(self._wardrobe.piece(mark.types, pieces), at)
            elif mark.kind == "body" and mark.before > mark.lost:
                self._toss(self._wardrobe.named("hearts/one"), at, 1.5)
            if mark.kind in MARKS:
                effect, why = MARKS[mark.kind]
                self._burst(effect, at)
                if self._is_due(mark.kind, MARKED_EVERY):
                    self._say(tr(why), (at[0], at[1] - 70), "muted" if effect == "no_effect" else "blessed")
            elif len(self.particles) < BUSY:
                self._burst("spark", at, life=0.18)

    def _fall(self, killed: happened.Killed, seen: Seen | None) -> None:
        if seen:
            slot, at, back = seen.slot, (seen.x, seen.y), -seen.facing
            to = seen.x + back * 34, seen.y
            self.particles.add(slot, at, 0.4, to=to, arc=26, spin=back * 1.6, size=(seen.size, 0.6), facing=seen.facing)
        self._burst("puff", above(killed.at, 30), 1.2)
        if killed.xp and len(self._callouts.shown) < QUIET and len(self._enemies) <= FEW:
            self._say(tr("+{xp} XP", xp=killed.xp), above(killed.at, 90), "shrine")

    def _leave(self, soldier: Seen, fell: bool) -> None:
        slot, at, back = soldier.slot, (soldier.x, soldier.y), -soldier.facing * fell
        size, to = (soldier.size, soldier.size * 0.8), (soldier.x + back * 34, soldier.y)
        self.particles.add(slot, at, 0.5, to=to, arc=26 * fell, spin=back * 1.6, size=size, facing=soldier.facing)

    def _name_status(self, gained: happened.StatusGained) -> None:
        """Now and then, so that the player learns the icon and the map stays clear."""
        status = self._view.content.of(SiegeStatus).get(gained.status)
        if status and status.look.covers:
            self._scatter("dust", feet(gained.at), 4, 40)
        elif status and status.harmful and gained.id in self._buildings.sights:
            self._ring(above(gained.at, CHEST), 1.4, (0.8, 0.5, 1, 1))
        if status and self._is_due(status.address):
            self._say(tr(status.name), above(gained.at, 110), status.look.tint or "paper")

    def _is_due(self, word: str, every: float = NAMED_EVERY) -> bool:
        due = len(self._callouts.shown) < QUIET and self.particles.now - self._named.get(word, -every) >= every
        if due:
            self._named[word] = self.particles.now
        return due

    def _ring(self, at: Point, size: float, tint: Tint) -> None:
        self.particles.add(self._effect("ring"), at, 0.6, size=(size * 0.2, size), tint=tint)

    def _toss(self, slot: int, at: Point, size: float = 1.15) -> None:
        away = self._dice.uniform(45, 100) * self._dice.choice((-1, 1))
        to = at[0] + away, at[1] + CHEST
        self.particles.add(slot, at, 0.6, to=to, arc=self._dice.uniform(80, 120), spin=away / 11, size=(size, size))

    def _burst(self, name: str, at: Point, size: float = 1, life: float = 0.35) -> None:
        self.particles.add(self._effect(name), at, life, size=(size * 0.4, size * 1.1))

    def _scatter(self, name: str, at: Point, number: int, reach: float) -> None:
        for each in range(number):
            angle = (each + self._dice.random()) / number * math.tau
            to = at[0] + math.cos(angle) * reach, at[1] + math.sin(angle) * reach * 0.5
            self.particles.add(self._effect(name), at, 0.5, to=to, size=(0.3, 0.8))

    def _tell_of(self, building: int, words: str, icon: str) -> None:
        if sight := self._buildings.sights.get(building):
            self._say(words, above(sight.spot, 100), "paper", icon)

    def _effect(self, name: str) -> int:
        return self._wardrobe.named(f"effects/{name}")
