"""A bot that tries each morning's cards out against the first waves that it could not yet hold."""

from collections.abc import Generator, Sequence

import msgspec
from msgspec import field

from shrinehold.bots.siege.appraisal import Appraisal, Findings
from shrinehold.bots.siege.bends import best_bend
from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.bots.siege.pupils import rate_pupils
from shrinehold.bots.siege.styles import FARSIGHTED, OPENING, Style
from shrinehold.bots.siege.trials import Verdict, trial
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.core.pondering import concluded
from shrinehold.core.stored import Stored
from shrinehold.siege.actions import Play
from shrinehold.siege.definitions.buildings import Building, Defender, Trap
from shrinehold.siege.view import SiegeView

STEPS = 5000  # Ticks of trials in a morning. The trial that passes it is finished.
TRUST = 0.6  # In a trial, beside the appraisal.
HOLDS, OVERRUN = 0.85, 0.6  # Shares of a wave that are stopped. Trials tell most between the two.
FIRST_DEFENDERS = 3
PUPILS_EVERY = 3  # Days between two ratings of pupils. Each may take the steps of all those days.
TRIED = ("defender", "trap", "training", "crossroads")


class Mind(Stored):
    day: int = 0  # The morning that it last thought about.
    feared: int = 4  # The day whose wave it tries things against.
    findings: Findings = field(default_factory=Findings)


class LookaheadBot:
    def __init__(self, seed: int, steps: int = STEPS) -> None:
        self._seed, self._steps, self._mind = seed, steps, Mind()

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self._mind)

    def recall(self, memory: bytes) -> None:
        self._mind = msgspec.msgpack.decode(memory, type=Mind)

    def choose(self, view: SiegeView) -> Action | None:
        concluded(self._think(view))
        return self._act(view)

    def ponder(self, view: SiegeView) -> Generator[None, None, Action]:
        yield from self._think(view)
        action = self._act(view)
        assert action, "it ponders only while the game waits"
        return action

    def _act(self, view: SiegeView) -> Action | None:
        action = GreedyBot(style=_style(view), findings=self._mind.findings).choose(view)
        if isinstance(action, Play) and isinstance(view.content[action.card], Building):
            return best_bend(Appraisal(view, _style(view), self._mind.findings), action)
        return action

    def _think(self, view: SiegeView) -> Generator[None, None, None]:
        if view.phase != "morning" or self._mind.day == view.day:
            return
        feared = max(view.day, min(view.day + 5 if view.endless else view.last_day, self._mind.feared))
        seed, findings = Dice.seeded(self._seed, "lookahead", view.day).below(2**62), Findings()
        before = yield from trial(view, seed, (), feared)
        if before.stopped:
            findings.posts = _rate_posts(Appraisal(view, _style(view)), before)
            appraisal, steps = Appraisal(view, _style(view), findings), self._steps - before.ticks
            for worth, play in _candidates(appraisal):
                if steps > 0:
                    after = yield from trial(view, seed, [play], feared)
                    gain = appraisal.defence * max(0, after.stopped / before.stopped - 1)
                    findings.cards[play.card] = gain / worth
                    steps -= after.ticks
            findings.cards = _levelled(findings.cards)
        findings.pupils = self._mind.findings.pupils
        if view.day % PUPILS_EVERY == 0 or not findings.pupils:
            last = view.day + 5 if view.endless else view.last_day
            findings.pupils = yield from rate_pupils(
                Appraisal(view, _style(view)), seed, last, self._steps * PUPILS_EVERY
            )
        share = before.stopped / max(1, before.brought)
        self._mind = Mind(view.day, feared + (2 if share > HOLDS else 1 if share > OVERRUN else 0), findings)


def _style(view: SiegeView) -> Style:
    """It must live through the first days to profit by the last."""
    return OPENING if len(view.placed("defender")) < FIRST_DEFENDERS else FARSIGHTED


def _rate_posts(appraisal: Appraisal, verdict: Verdict) -> dict[int, float]:
    """Each one's share of the damage, against the share that it was thought to have."""
    total, factors = max(1, sum(verdict.damage.values())), {}
    for post in appraisal.placed:
        if (
            isinstance(post.card, Defender | Trap)
            and not post.idle
            and (worth := appraisal.of_placed(post, post.level))
        ):
            factors[post.id] = 1 - TRUST + TRUST * verdict.damage.get(post.id, 0) / total * appraisal.defence / worth
    return factors


def _candidates(appraisal: Appraisal) -> Sequence[tuple[float, Play]]:
    """The most promising first."""
    view = appraisal.view
    cards = (card for card in view.offer if card.type in TRIED and not view.unavailable(Play(card.id)))
    bids = ((*appraisal.bid(card), card) for card in cards)
    return sorted(((worth, Play(card.id, cell)) for worth, cell, card in bids if worth > 0), key=lambda bid: -bid[0])


def _levelled(factors: dict[str, float]) -> dict[str, float]:
    """Trials rank the cards that fight. How those stand beside towns and harvests is left to the appraisal."""
    mean = sum(factors.values()) / max(1, len(factors))
    return {card: 1 - TRUST + TRUST * factor / mean for card, factor in factors.items()} if mean else {}
