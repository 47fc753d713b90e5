"""Plays one turn on a copy of the board, always taking whatever leaves it best off."""

from collections.abc import Generator, Iterable

from shrinehold.bots.duel import shortlist
from shrinehold.bots.duel.judgement import Temper, judge
from shrinehold.bots.duel.shortlist import Line
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.duel import automates
from shrinehold.duel.actions import Activate, Move, Play, Turn
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import steps
from shrinehold.duel.legality import MAX_DEEDS, price
from shrinehold.duel.playing import perform
from shrinehold.duel.refusals import refusal
from shrinehold.duel.state import Entity

WORTH_DOING = 0.01
UNLOCKED_MANA = 1.2  # For mana that lets it play a card that it could not.
PASSES = 3


class Tactician:
    """`arena` goes from the start of the turn to just before its end. `steps` counts the actions that were tried."""

    def __init__(self, arena: Arena, temper: Temper, dice: Dice, whimsy: float = 0) -> None:
        self.arena, self.temper, self.dice = arena.copy(quiet=True), temper, dice
        self.seat = arena.state.seat
        self.whimsy = whimsy  # Up to this much is added by chance to what a line seems to gain.
        self.actions: list[Action] = []
        self.steps = 0

    def play(self) -> Generator[None, None, None]:
        """Cards, then orders, and again while those make room for more cards. Last, each turns to the enemy."""
        for number in range(PASSES):
            made = len(self.actions)
            while (hero := self._ready(self.seat)) and self._take_best(
                shortlist.cards(self.arena, hero, self.temper, self.dice), with_automates=True
            ):
                yield
            if number and len(self.actions) == made:
                break
            for id in self._marching_order():
                while (entity := self._ready(id)) and self._take_best(self._orders(entity)):
                    yield
        for id in self._marching_order() if self.temper.minds_facing else ():
            entity = self._ready(id)
            if entity and not entity.has_turned and (way := shortlist.best_facing(self.arena, entity)) != entity.facing:
                self._do((Turn(id, way),))

    def _ready(self, id: int) -> Entity | None:
        state = self.arena.state
        return None if state.outcome or state.deeds >= MAX_DEEDS else self.arena.entity(id)

    def _marching_order(self) -> list[int]:
        """The foremost go first, and make room."""
        rival = self.arena.entity(1 - self.seat)
        goal = rival.cell if rival else self.arena.middle
        own = [each for each in self.arena.state.entities if each.seat == self.seat and not each.automate]
        return [each.id for each in sorted(own, key=lambda each: steps(each.cell, goal))]

    def _orders(self, entity: Entity) -> list[Line]:
        arena, temper = self.arena, self.temper
        walks = shortlist.walks(arena, entity, temper)
        return [*shortlist.assaults(arena, entity, temper), *shortlist.abilities(arena, entity, self.dice), *walks]

    def _take_best(self, lines: list[Line], with_automates: bool = False) -> bool:
        """Whether any was worth taking."""
        if not lines:
            return False
        now = self._judge(self.arena, with_automates)
        best: Line = ()
        most = 0.0
        for line in lines:
            score, kept = self._try(self.arena, line, with_automates)
            if score > now + WORTH_DOING:
                gain = score - now + (self.whimsy and self.whimsy * self.dice.below(100) / 100)
                if gain > most:
                    best, most = kept, gain
        self._do(best)
        return bool(best)

    def _try(self, before: Arena, line: Line, with_automates: bool) -> tuple[float, Line]:
        """The score where it is best broken off, and the line up to there."""
        arena, best, kept = before.copy(quiet=True), float("-inf"), 0
        for index, action in enumerate(line, 1):
            if refusal(arena, action):
                break
            perform(arena, action)
            self.steps += 1
            if index < len(line) and isinstance(action, Move):
                continue
            score = self._judge(arena, with_automates)
            if isinstance(action, Play | Activate) and not arena.state.outcome:
                score += self._opened_up(before, arena, action)
            if score > best:
                best, kept = score, index
        return best, line[:kept]

    def _opened_up(self, before: Arena, after: Arena, action: Play | Activate) -> float:
        """What the action adds to the rest of the turn: harder blows, or a dearer card."""
        side, mana = after.state.sides[self.seat], before.state.sides[self.seat].mana
        prices = (price(side, card) for id in side.hand if (card := after.book.cards.get(id)))
        gain = UNLOCKED_MANA * (side.mana > mana and any(mana < each <= side.mana for each in prices))
        there = after.standing.get(action.cell) if action.cell else None
        doer = action.entity if isinstance(action, Activate) else self.seat
        new = there if there and there.seat == self.seat else after.entity(doer)
        old = new and before.entity(new.id)
        if new and old and (new.attack > old.attack or new.energy > old.energy or new.weapon is not old.weapon):
            gain += self._blows(after, new) - self._blows(before, old)
        return gain

    def _blows(self, arena: Arena, entity: Entity) -> float:
        """What its best assault would gain."""
        lines = shortlist.assaults(arena, entity, self.temper)
        if not lines:
            return 0
        return max(0, max(self._try(arena, line, False)[0] for line in lines) - self._judge(arena, False))

    def _judge(self, arena: Arena, with_automates: bool) -> float:
        if with_automates and any(each.automate and each.seat == self.seat for each in arena.state.entities):
            arena = arena.copy(quiet=True)
            automates.act(arena, self.seat)
            self.steps += 1
        return judge(arena, self.seat, self.temper)

    def _do(self, line: Iterable[Action]) -> None:
        for action in line:
            perform(self.arena, action)
            self.actions.append(action)
