"""Whom to train. The last days are won by two or three elites, and a post at its first level hides what it would be."""

from collections.abc import Generator

from shrinehold.bots.siege.appraisal import Appraisal
from shrinehold.bots.siege.trials import trial
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.views.sights import PlacedSight

MOST_TRIED = 7
SPREAD = 4  # The days before the last whose waves are blended into it.


def rate_pupils(appraisal: Appraisal, seed: int, day: int, steps: int) -> Generator[None, None, dict[int, float]]:
    """What each level still to come would add against that day's wave, beside the best pupil's. By id.

    It tries as many as fit into that many ticks.
    """
    view, gains = appraisal.view, {}
    if not (pupils := _shortlist(appraisal)):
        return {}
    before = yield from trial(view, seed, (), day, spread=SPREAD)
    for pupil in pupils:
        if (steps := steps - before.ticks) <= 0:
            break
        after = yield from trial(view, seed, (), day, spread=SPREAD, elite=pupil.id)
        gains[pupil.id] = max(0, after.stopped - before.stopped) / _levels_left(appraisal, pupil)
    best = max(gains.values(), default=0)
    return {id: gain / best for id, gain in gains.items()} if best else {}


def _shortlist(appraisal: Appraisal) -> list[PlacedSight]:
    """The best post of each card, the most promising first."""
    posts = [
        each
        for each in appraisal.placed
        if isinstance(each.card, Defender | Trap) and each.level + each.training < appraisal.top
    ]
    posts.sort(key=lambda each: appraisal.of_placed(each, appraisal.top) / _levels_left(appraisal, each))
    best = set({each.card.id: each.id for each in posts}.values())
    return [each for each in posts if each.id in best][::-1][:MOST_TRIED]


def _levels_left(appraisal: Appraisal, post: PlacedSight) -> int:
    return appraisal.top - post.level - post.training
