"""A bot that tries each morning's cards out against the first wave that it could not yet hold."""

from collections.abc import Generator

import msgspec
from msgspec import Struct

from shrinehold.bots.siege.appraisal import Appraisal
from shrinehold.bots.siege.bends import best_bend
from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.bots.siege.styles import FARSIGHTED
from shrinehold.bots.siege.trials import Verdict, trial
from shrinehold.content.siege.buildings import Building, Defender, Trap
from shrinehold.content.siege.card import SiegeCard
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.siege.actions import Play, SetTargeting
from shrinehold.siege.view import SiegeView

STEPS = 9000  # Ticks of trials in a morning.
TRUST = 0.7  # In a trial, beside the appraisal.
HOLDS, OVERRUN = 0.8, 0.5  # Shares of a wave that are stopped. Trials tell most between the two.
TRIED = ("defender", "trap", "training", "crossroads", "influence")


class Mind(Struct):
    day: int = 0  # The morning that it last thought about.
    feared: int = 4  # The day whose wave it tries things against.
    factors: dict[str, float] = {}  # What this morning's trials made of each card's appraisal.
    bend: tuple[str, Cell] | None = None
    at_strongest: bool = False  # Defenders that break heavy armour aim at the strongest enemy.


class LookaheadBot:
    def __init__(self, seed: int, steps: int = STEPS) -> None:
        self._seed, self._steps, self._mind = seed, steps, Mind()

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self._mind)

    def recall(self, memory: bytes) -> None:
        self._mind = msgspec.msgpack.decode(memory, type=Mind)

    def choose(self, view: SiegeView) -> Action | None:
        for _ in self._think(view):
            pass
        return self._act(view)

    def ponder(self, view: SiegeView) -> Generator[None, None, Action]:
        yield from self._think(view)
        action = self._act(view)
        assert action, "it ponders only while the game waits"
        return action

    def _act(self, view: SiegeView) -> Action | None:
        mind = self._mind
        if view.phase == "morning":
            if mind.bend:
                bend, mind.bend = Play(*mind.bend), None
                if not view.refusal(bend):
                    return bend
            if aims := _aims(view, mind.at_strongest):
                return aims[0]
        return GreedyBot(style=FARSIGHTED, factors=mind.factors if view.phase == "morning" else {}).choose(view)

    def _think(self, view: SiegeView) -> Generator[None, None, None]:
        if view.phase != "morning" or self._mind.day == view.day:
            return
        last = view.day + 5 if view.endless else view.last_day
        mind = Mind(view.day, max(view.day, min(last, self._mind.feared)), {}, None, self._mind.at_strongest)
        seed, steps = Dice.seeded(self._seed, "lookahead", view.day).below(2**62), self._steps
        appraisal = Appraisal(view, FARSIGHTED)
        defence = sum(appraisal.of_placed(each, each.level) for each in appraisal.placed if _fights(each.card))
        before = yield from trial(view, seed, (), mind.feared)
        steps -= before.ticks

        def gain(verdict: Verdict) -> float:
            """In the appraisal's unit."""
            return defence * (verdict.stopped / before.stopped - 1)

        bids = [(*appraisal.bid(card), card) for card in view.offer if not view.unavailable(Play(card.id))]
        bids = sorted((bid for bid in bids if bid[0] > 0), key=lambda bid: -bid[0])
        if before.stopped:
            if (wall := next((card for _, _, card in bids[:3] if isinstance(card, Building)), None)) and (
                bend := best_bend(appraisal, wall)
            ):
                usual = next(Play(card.id, cell) for _, cell, card in bids if card is wall)
                bent = yield from trial(view, seed, [bend], mind.feared)
                plain = (yield from trial(view, seed, [usual], mind.feared)) if _fights(wall) else before
                steps -= bent.ticks + plain.ticks
                if bent.stopped > plain.stopped and bend.cell:
                    mind.bend = (bend.card, bend.cell)
            if aims := _aims(view, not mind.at_strongest):
                aimed = yield from trial(view, seed, aims, mind.feared)
                steps -= aimed.ticks
                mind.at_strongest ^= aimed.stopped > before.stopped
            for worth, cell, card in bids:
                if card.type in TRIED and steps > 0:
                    after = yield from trial(view, seed, [Play(card.id, cell)], mind.feared)
                    steps -= after.ticks
                    mind.factors[card.id] = 1 - TRUST + TRUST * max(0, gain(after)) / worth
        share = before.stopped / max(1, before.brought)
        mind.feared += 2 if share > HOLDS else 1 if share > OVERRUN else 0
        self._mind = mind


def _fights(card: SiegeCard) -> bool:
    return isinstance(card, Defender | Trap)


def _aims(view: SiegeView, at_strongest: bool) -> list[SetTargeting]:
    """The changes that it takes to aim so."""
    changes = []
    for each in view.placed("defender"):
        breaks = any("heavy" in hit.kinds for hit in each.card.hits())
        wanted = SetTargeting(each.id, "strongest" if at_strongest and breaks else "first")
        changes += [wanted] if wanted.targeting != each.targeting else []
    return changes
