"""Plays coming waves out against the defence, by the real rules, to see how much of them would be stopped."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from shrinehold.core.game import Action
from shrinehold.siege import days, legality
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.definitions.buildings import Trap
from shrinehold.siege.invasion.muster import Group
from shrinehold.siege.invasion.waves import gate_wave
from shrinehold.siege.state import Foe, Placed
from shrinehold.siege.view import SiegeView
from shrinehold.siege.world import SiegeWorld

SLICE = 10  # Ticks between two chances for a window to draw.
LONGEST = 2400  # ticks
WOUNDED = 0.5  # What an enemy that gets through all but dead counts for, beside one that is killed.


class Verdict(NamedTuple):
    stopped: float  # Pieces and body points.
    brought: float
    damage: dict[int, int]  # By the id of each thing that is placed.
    ticks: int


def trial(
    view: SiegeView, seed: int, plays: Sequence[Action], day: int, *, spread: int = 1, elite: int | None = None
) -> Generator[None, None, Verdict]:
    """After those plays, with no spells and no end to the shrine's lives. The seed rolls what is hidden.

    The wave is a blend of the days within `spread` of that one. The post `elite` fights at the highest level.
    """
    world = view.imagine(seed)
    for play in plays:
        legality.permit(world, play)()
        settle(world)
    state, began = world.state, world.state.tick
    if elite is not None:
        _promote(world, state.placed[elite])
    if day > state.day:
        world.foreseen[day] = _blend(
            world, range(max(1, day - spread), min(day + spread, max(day, world.last_day)) + 1)
        )
    state.day, state.picks, state.lives = day, 0, 10**6
    days.start_day(world)
    met: list[tuple[Foe, int]] = []
    while state.stage == "day" and state.tick - began < LONGEST:
        last_id = state.last_id
        days.tick(world)
        for id in range(last_id + 1, state.last_id + 1):
            if foe := state.foes.get(id):
                met.append((foe, foe.armour.strength()))
        if state.tick % SLICE == 0:
            world.events.clear()
            yield
    stopped = sum(WOUNDED * max(0, full - foe.armour.strength()) if foe.armour.body else full for foe, full in met)
    damage = {placed.id: placed.tally.damage for placed in state.placed.values()}
    return Verdict(stopped, sum(full for _, full in met), damage, state.tick - began)


def _promote(world: SiegeWorld, post: Placed) -> None:
    post.level, post.training = world.rules.max_level, 0
    if isinstance(card := world.cards[post.card], Trap):
        post.left = card.uses_at(post.level)


def _blend(world: SiegeWorld, span: range) -> list[Group]:
    """A share of each of those days' waves, as one day has too few kinds of enemy to show the defence's gaps."""
    groups = (group for day in span for group in gate_wave(world, day))
    shares = (group._replace(number=max(1, round(group.number / len(span)))) for group in groups)
    return [group for group in shares if not world.enemies[group.enemy].boss]
