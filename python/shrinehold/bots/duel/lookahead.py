"""A bot that drafts its turn in many ways, and plays each draft on against the hands that the rival might hold."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

from shrinehold.bots.duel.duellist import Planner, fingerprint
from shrinehold.bots.duel.guessing import guess
from shrinehold.bots.duel.judgement import RUSH, VICTORY, Temper, judge
from shrinehold.bots.duel.tactics import Tactician
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.duel import hearts
from shrinehold.duel.board import compass
from shrinehold.duel.play import turns
from shrinehold.duel.view import DuelView
from shrinehold.duel.world import DuelWorld

STEPS = 1400  # Actions tried for one turn. A turn that is planned again midway gets a quarter of them.
CROWD = 10  # With more entities than this each action takes longer, so it tries fewer.
MOST_DRAFTS = 12
MOST_GUESSES = 6
CLOSE = 4  # In steps between the heroes.
LOW = 5  # In hits that its hero can take.
DECISIVE = 40.0  # What a won or lost trial counts for, so that one lucky guess does not outweigh all others.

OWN = Temper(foresight=True)
RIVAL = Temper()
TEMPERS = (
    OWN,
    OWN._replace(caution=4, lead=0, wariness=0.25),
    OWN._replace(bloodlust=2.5, caution=0.4, wariness=0),
    OWN._replace(wariness=0.45, advance=0.15),
    OWN._replace(centre=0.35, lead=0.35),
    OWN._replace(bloodlust=0.4),
)


@dataclass
class Draft:
    actions: list[Action]
    world: DuelWorld
    score: float = 0  # The sum over the guesses so far.


class LookaheadDuellist(Planner):
    """All drafts meet the same guesses, and after each guess the worse half is dropped."""

    def plan(self, view: DuelView, dice: Dice) -> Generator[None, None, Sequence[Action]]:
        budget = STEPS * CROWD // max(CROWD, len(view.state.entities)) // (4 if view.state.deeds else 1)
        drafts: dict[int, Draft] = {}
        spent = 0
        for number in range(MOST_DRAFTS):
            temper = TEMPERS[number % len(TEMPERS)]
            tactician = Tactician(view.world, temper, dice, whimsy=2.5 * (number >= len(TEMPERS)))
            yield from tactician.play()
            if judge(tactician.world, view.seat, OWN) == VICTORY:
                return tactician.actions
            drafts.setdefault(fingerprint(tactician.world), Draft(tactician.actions, tactician.world))
            if (spent := spent + tactician.steps) > budget // 4:
                break
        left, cost = list(drafts.values()), 0
        for _ in range(MOST_GUESSES):
            if len(left) == 1 or spent + cost * len(left) > budget:
                break
            luck, tried = dice.below(2**62), list[Draft]()
            for draft in left:
                if len(tried) >= 2 and spent + cost > budget:
                    break
                score, cost = yield from _play_on(view, draft.world, Dice(luck))
                draft.score += score
                spent += cost
                tried.append(draft)
            left = sorted(tried, key=lambda draft: -draft.score)[: max(2, (len(tried) + 1) // 2)]
        return left[0].actions


def _play_on(view: DuelView, drafted: DuelWorld, dice: Dice) -> Generator[None, None, tuple[float, int]]:
    """The rival's answer, and then its own next turn. Gives how that leaves it, and the steps that it took."""
    world, steps, scores = guess(view, drafted, dice), 0, []
    turns.end(world)
    for temper in (RUSH if _is_rushed(view) else RIVAL, OWN):
        if not world.state.outcome:
            tactician = Tactician(world, temper, dice)
            yield from tactician.play()
            world, steps = tactician.world, steps + tactician.steps
        if not world.state.outcome:
            turns.end(world)
        scores.append(_lead(world, view.seat))
    # The rival answers in full sight, so what darkness is worth shows only in the draft itself.
    return sum(scores) / len(scores) + 0.2 * _lead(drafted, view.seat), steps


def _is_rushed(view: DuelView) -> bool:
    """A rival that hurts its hero early and has come close, or has nearly felled it, is expected to go on so."""
    hero, rival = view.world.entity(view.seat), view.world.entity(1 - view.seat)
    if hero is None or rival is None:
        return False
    early = view.state.round < view.rules.middle_round and hero.hearts.count("empty") >= 2
    return hearts.toughness(hero.hearts) <= LOW or (early and compass.steps(hero.cell, rival.cell) <= CLOSE)


def _lead(world: DuelWorld, seat: int) -> float:
    lead = (judge(world, seat, OWN) - judge(world, 1 - seat, OWN)) / 2
    return max(-DECISIVE, min(DECISIVE, lead))
