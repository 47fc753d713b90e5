"""Shows what the rules say has happened: shots, lost armour, deaths, loot and building."""

import math
import random
from collections import deque

from scenes.siege.world.buildings import GATE, SHRINE, Buildings
from scenes.siege.world.callouts import Callouts
from scenes.siege.world.enemies import SIZE, Enemies, Seen
from scenes.siege.world.units import Point, above, feet, middle
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.particles import Particles
from shrinehold.art import CELL
from shrinehold.content.siege.card import SiegeCard
from shrinehold.core.game import Event
from shrinehold.core.language import later, tr
from shrinehold.siege import events as happened
from shrinehold.siege.armour import Mark
from shrinehold.siege.view import SiegeView

FLIGHT = 0.2  # Seconds from a shot to its landing.
CHEST = 42
QUIET = 4  # With more callouts than this, words about each kill would bury those that matter.
BUSY = 500  # With more particles than this, only those that tell the player something are added.
ARCS = {"arrow": 0.14, "stone": 0.35, "cannonball": 0.22, "water": 0.25, "fire": 0.08, "curse": 0.1}
BURSTS = {"fire": "blast", "cannonball": "blast", "stone": "dust", "water": "splash", "lightning": "zap"}
BURSTS |= {"frost": "frost", "curse": "curse"}
ELEMENT_SHOTS = {"fire": "fire", "water": "water", "electric": "lightning"}
DAMAGE_SHOTS = {"cursed": "curse", "heavy": "stone", "piercing": "arrow"}
# Where a hit did not simply take something: what is seen, and what is said.
MARKS = {
    "blocked": ("no_effect", later("Too heavy")),
    "blessing": ("blessing", later("Blessed")),
    "curse": ("curse", later("Blessing broken")),
    "instant": ("spark", later("Slain")),
}


class Effects:
    def __init__(
        self, view: SiegeView, wardrobe: Wardrobe, buildings: Buildings, enemies: Enemies, callouts: Callouts
    ) -> None:
        self._view, self._wardrobe, self._buildings, self._enemies = view, wardrobe, buildings, enemies
        self._callouts, self._say = callouts, callouts.say
        self.particles = Particles()
        self._dice = random.Random(0)
        self._in_flight: deque[tuple[float, Event, Seen | None]] = deque()

    def show(self, event: Event) -> None:
        shrine = self._view.land.shrine
        match event:
            case happened.Hurt():
                self._enemies.hold(event.id)
                self._land_later(event)
            case happened.Fired():
                self._shoot(event)
            case happened.Killed():
                if seen := self._enemies.seen(event.id):
                    slot, at = self._wardrobe.enemy(seen.look), (seen.x, seen.y)
                    self.particles.add(slot, at, FLIGHT, size=(SIZE, SIZE), fades=False, facing=seen.facing)
                self._land_later(event, seen)
            case happened.BuildingHurt() | happened.Gained() | happened.Wrecked() | happened.Slowed():
                self._land_later(event)
            case happened.Spawned():
                self._enemies.emerge(event.id)
            case happened.Invoked():
                self._invoke(event)
            case happened.Pushed():
                self.particles.add(self._effect("dust"), feet(event.start), 0.3, to=feet(event.at))
            case happened.Strengthened():
                self._burst("sparkle", above(event.at, CHEST))
                self._say(tr("Stronger!"), above(event.at, 100), "#ff8f7d", "up")
            case happened.GotThrough():
                self._buildings.flash(SHRINE)
                self._burst("curse", above(shrine, 80), 2)
                self._say(f"−{event.lives}", above(shrine, 150), "#ff8f7d", "lives", urgent=True)
            case happened.Healed():
                self._say(f"+{event.lives}", above(shrine, 150), "shrine", "lives", urgent=True)
            case happened.Delivered():
                self._tell_of(event.id, f"+{event.amount}", event.resource)
            case happened.Built():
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
                self._buildings.pop(GATE)
                self._scatter("puff", middle(event.old_gate), 5, 50)
                self._say(tr("The gate is pushed back"), above(event.gate, 140), "gold", urgent=True)

    def land(self) -> None:
        """Shows the outcome of the shots that have now arrived."""
        while self._in_flight and self._in_flight[0][0] <= self.particles.now:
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
                case happened.Slowed() if event.resisted:
                    self._say(tr("Can't be slowed"), above(event.at, 100), "ice")
                case happened.Wrecked() if event.id in self._buildings.sights:
                    self._scatter("puff", self._buildings.muzzle(event.id), 6, 50)
                    self._tell_of(event.id, tr("Wrecked"), "warning")
                case happened.Gained() if event.at:
                    for line, (resource, amount) in enumerate(event.resources.items()):
                        self._say(f"+{amount}", above(event.at, 20 - 40 * line), "paper", resource)

    def _land_later(self, event: Event, seen: Seen | None = None) -> None:
        self._in_flight.append((self.particles.now + FLIGHT, event, seen))

    def _shoot(self, fired: happened.Fired) -> None:
        start, target = above(fired.start, CHEST), above(fired.at, CHEST)
        if sight := self._buildings.sights.get(fired.source):
            self._buildings.recoil(fired.source, math.copysign(1, target[0] - start[0]))
            start = self._buildings.muzzle(fired.source)
        if not (sight and sight.card.type == "trap"):
            self._fly(fired.shot, start, target)
        if fired.radius or (fired.shot in BURSTS and len(self.particles) < BUSY):
            self._blast(fired.shot, target, fired.radius)

    def _fly(self, shot: str, start: Point, target: Point, size: float = 1.3) -> None:
        slot, (x, y) = self._wardrobe.named(f"shots/{shot}"), start
        dx, dy = target[0] - x, target[1] - y
        if shot == "lightning":
            links = max(1, round(math.hypot(dx, dy) / self._wardrobe.picture(slot).width))
            for link in range(links):
                at = x + dx * (link + 0.5) / links, y + dy * (link + 0.5) / links
                ahead = at[0] + dx / 50, at[1] + dy / 50
                self.particles.add(slot, at, FLIGHT, to=ahead, aimed=True, size=(size, size), delay=FLIGHT / 2)
        else:
            start = (x + dx * 0.6, y + dy * 0.6) if shot == "slash" else start
            arc = math.hypot(dx, dy) * ARCS.get(shot, 0)
            self.particles.add(slot, start, FLIGHT, to=target, arc=arc, aimed=True, fades=False, size=(size, size))

    def _blast(self, shot: str, at: Point, radius: float) -> None:
        slot = self._effect(BURSTS.get(shot, "dust"))
        size = max(50, min(radius, 3) * 2 * CELL) / self._wardrobe.picture(slot).width
        self.particles.add(slot, at, 0.35, size=(size * 0.3, size), delay=FLIGHT, tint=(1, 1, 1, 0.85))

    def _invoke(self, invoked: happened.Invoked) -> None:
        if invoked.temple in self._buildings.sights:
            self._buildings.pop(invoked.temple)
        card = self._view.content.of(SiegeCard).get(invoked.card)
        if invoked.cell is None:
            self._scatter("sparkle", above(self._view.land.shrine, 80), 10, 150)
            self._say(tr(card.name) if card else "", above(self._view.land.shrine, 200), "gold", urgent=True)
            return
        (x, y), shot, reach = middle(invoked.cell), _shot_of(card), invoked.radius * CELL * 0.6
        for dx, dy in ((0, 0), (-0.8, -0.4), (0.7, -0.6), (0.6, 0.6), (-0.5, 0.7)):
            at = x + dx * reach, y + dy * reach
            self._fly(shot, (at[0] - 160, at[1] - 420), at, size=1.4 if dx else 2.6)
        self._blast(shot, (x, y), invoked.radius)

    def _mark(self, at: Point, marks: list[Mark]) -> None:
        for mark in marks:
            if mark.kind == "pieces":
                for pieces in range(mark.before, mark.before - min(mark.lost, 4), -1):
                    self._toss(self._wardrobe.piece(mark.types, pieces), at)
            elif mark.kind == "body" and mark.before > mark.lost:
                self._toss(self._wardrobe.named("hearts/one"), (at[0], at[1] - 40), 1.5)
            if mark.kind in MARKS and (mark.kind != "instant" or len(self._callouts.shown) < QUIET):
                effect, why = MARKS[mark.kind]
                self._burst(effect, at)
                self._say(tr(why), (at[0], at[1] - 70), "muted" if mark.kind == "blocked" else "blessed")
            elif len(self.particles) < BUSY:
                self._burst("spark", at, life=0.18)

    def _fall(self, killed: happened.Killed, seen: Seen | None) -> None:
        if seen:
            look, at, back = seen.look._replace(layers=()), (seen.x, seen.y), -seen.facing
            to, slot = (seen.x + back * 34, seen.y), self._wardrobe.enemy(look)
            self.particles.add(slot, at, 0.4, to=to, arc=26, spin=back * 1.6, size=(SIZE, 0.8), facing=seen.facing)
        self._burst("puff", above(killed.at, 30), 1.2)
        if killed.xp and len(self._callouts.shown) < QUIET:
            self._say(tr("+{xp} XP", xp=killed.xp), above(killed.at, 90), "shrine")

    def _toss(self, slot: int, at: Point, size: float = 1.15) -> None:
        away = self._dice.uniform(45, 100) * self._dice.choice((-1, 1))
        to = at[0] + away, at[1] + CHEST
        self.particles.add(slot, at, 0.6, to=to, arc=self._dice.uniform(80, 120), spin=away / 11, size=(size, size))

    def _burst(self, name: str, at: Point, size: float = 1, life: float = 0.35) -> None:
        self.particles.add(self._effect(name), at, life, size=(size * 0.4, size * 1.1))

    def _scatter(self, name: str, at: Point, count: int, reach: float) -> None:
        for each in range(count):
            angle = (each + self._dice.random()) / count * math.tau
            to = at[0] + math.cos(angle) * reach, at[1] + math.sin(angle) * reach * 0.5
            self.particles.add(self._effect(name), at, 0.5, to=to, size=(0.3, 0.8))

    def _tell_of(self, building: int, words: str, icon: str) -> None:
        if sight := self._buildings.sights.get(building):
            self._say(words, above(sight.spot, 100), "paper", icon)

    def _effect(self, name: str) -> int:
        return self._wardrobe.named(f"effects/{name}")


def _shot_of(card: SiegeCard | None) -> str:
    """What falls from the sky when it is cast."""
    for hit in card.hits() if card else ():
        if hit.element:
            return ELEMENT_SHOTS[hit.element]
        return next((shot for kind, shot in DAMAGE_SHOTS.items() if kind in hit.kinds), "stone")
    return "frost"
