"""Plays one turn on a copy of the board, always taking whatever leaves it best off."""

from collections.abc import Generator, Iterable

from shrinehold.bots.duel import shortlist
from shrinehold.bots.duel.judgement import Temper, judge
from shrinehold.bots.duel.shortlist import Line
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.duel.actions import Activate, Attack, Move, Play, Turn
from shrinehold.duel.board.compass import steps
from shrinehold.duel.play import automates
from shrinehold.duel.play.hands import price
from shrinehold.duel.play.legality import MAX_DEEDS
from shrinehold.duel.play.playing import perform
from shrinehold.duel.play.refusals import refusal
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld

WORTH_DOING = 0.01
UNLOCKED_MANA = 1.2  # For mana that lets it play a card that it could not.
PASSES = 3


class Tactician:
    """`world` goes from the start of the turn to just before its end. `steps` counts the actions that were tried."""

    def __init__(self, world: DuelWorld, temper: Temper, dice: Dice, whimsy: float = 0) -> None:
        self.world, self.temper, self.dice = world.copy(quiet=True), temper, dice
        self.seat = world.state.seat
        self.whimsy = whimsy  # Up to this much is added by chance to what a line seems to gain.
        self.actions: list[Action] = []
        self.steps = 0
        # Both hold until it acts.
        self._scores: dict[bool, float] = {}  # Of `world`, with its Automates' blows and without.
        self._known_blows: dict[object, float] = {}

    def play(self) -> Generator[None, None, None]:
        """Cards, then orders, and again while those make room for more cards. Last, each turns to the enemy."""
        for number in range(PASSES):
            made = len(self.actions)
            while (hero := self._ready(self.seat)) and self._take_best(
                shortlist.cards(self.world, hero, self.temper, self.dice), with_automates=True
            ):
                yield
            if number and len(self.actions) == made:
                break
            for id in self._marching_order():
                while (entity := self._ready(id)) and self._take_best(self._orders(entity)):
                    yield
        for id in self._marching_order() if self.temper.minds_facing else ():
            entity = self._ready(id)
            if entity and not entity.has_turned and (way := shortlist.best_facing(self.world, entity)) != entity.facing:
                self._do((Turn(id, way),))

    def _ready(self, id: int) -> Entity | None:
        state = self.world.state
        return None if state.outcome or state.deeds >= MAX_DEEDS else self.world.entity(id)

    def _marching_order(self) -> list[int]:
        """The foremost go first, and make room."""
        rival = self.world.entity(1 - self.seat)
        goal = rival.cell if rival else self.world.middle
        own = [each for each in self.world.state.entities if each.seat == self.seat and not each.automate]
        return [each.id for each in sorted(own, key=lambda each: steps(each.cell, goal))]

    def _orders(self, entity: Entity) -> list[Line]:
        world, temper = self.world, self.temper
        walks = shortlist.walks(world, entity, temper)
        return [*shortlist.assaults(world, entity, temper), *shortlist.abilities(world, entity, self.dice), *walks]

    def _take_best(self, lines: list[Line], with_automates: bool = False) -> bool:
        """Whether any was worth taking."""
        if not lines:
            return False
        if with_automates not in self._scores:
            self._scores[with_automates] = self._judge(self.world, with_automates)
        now, most = self._scores[with_automates], 0.0
        best: Line = ()
        for line in lines:
            score, kept = self._try(self.world, line, with_automates)
            if score > now + WORTH_DOING:
                gain = score - now + (self.whimsy and self.whimsy * self.dice.below(100) / 100)
                if gain > most:
                    best, most = kept, gain
        self._do(best)
        return bool(best)

    def _try(self, before: DuelWorld, line: Line, with_automates: bool) -> tuple[float, Line]:
        """The score where it is best broken off, and the line up to there."""
        world, best, kept = before.copy(quiet=True), float("-inf"), 0
        doubtful = isinstance(line[-1], Attack)  # Every other line is one action, taken from the legal ones.
        for index, action in enumerate(line, 1):
            if doubtful and refusal(world, action):
                break
            perform(world, action)
            self.steps += 1
            if index < len(line) and isinstance(action, Move):
                continue
            score = self._judge(world, with_automates)
            if isinstance(action, Play | Activate) and not world.state.outcome:
                score += self._opened_up(before, world, action)
            if score > best:
                best, kept = score, index
        return best, line[:kept]

    def _opened_up(self, before: DuelWorld, after: DuelWorld, action: Play | Activate) -> float:
        """What the action adds to the rest of the turn: harder blows, or a dearer card."""
        side, mana = after.state.sides[self.seat], before.state.sides[self.seat].mana
        prices = (price(after, self.seat, card) for id in side.hand if (card := after.book.cards.get(id)))
        gain = UNLOCKED_MANA * (side.mana > mana and any(mana < each <= side.mana for each in prices))
        there = after.standing.get(action.cell) if action.cell else None
        doer = action.entity if isinstance(action, Activate) else self.seat
        new = there if there and there.seat == self.seat else after.entity(doer)
        old = new and before.entity(new.id)
        if (
            new
            and old
            and (after.attack(new) > before.attack(old) or new.energy > old.energy or new.weapon is not old.weapon)
        ):
            gain += self._blows(after, new) - self._blows(before, old)
        return gain

    def _blows(self, world: DuelWorld, entity: Entity) -> float:
        """What its best assault would gain. Trials that differ only in a summon's wounds share one answer."""
        rival = world.entity(1 - self.seat)
        own = entity.id, entity.energy, entity.hearts, entity.arms, entity.statuses, world.attack(entity)
        key = own, tuple(world.standing), rival and rival.hearts
        if key not in self._known_blows:
            scores = [self._try(world, line, False)[0] for line in shortlist.assaults(world, entity, self.temper)]
            self._known_blows[key] = max(0, max(scores) - self._judge(world, False)) if scores else 0
        return self._known_blows[key]

    def _judge(self, world: DuelWorld, with_automates: bool) -> float:
        if with_automates and any(each.automate and each.seat == self.seat for each in world.state.entities):
            world = world.copy(quiet=True)
            automates.act(world, self.seat)
            self.steps += 1
        return judge(world, self.seat, self.temper)

    def _do(self, line: Iterable[Action]) -> None:
        for action in line:
            perform(self.world, action)
            self.actions.append(action)
            self._scores.clear()
            self._known_blows.clear()
