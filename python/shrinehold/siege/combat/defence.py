"""Defenders fire and traps spring."""

from shrinehold.siege.combat import attacks, hits
from shrinehold.siege.definitions.attacks import Attack, Spring
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.economy import levels
from shrinehold.siege.economy.levels import FINE
from shrinehold.siege.groups import BY_AGE
from shrinehold.siege.map.track import STRIDE, centre
from shrinehold.siege.profiles import PRIORITY
from shrinehold.siege.state import Foe, Placed
from shrinehold.siege.world import SiegeWorld

NEAR_THE_SHRINE = 10  # steps
MOST_TARGETS = 50


class Post:
    """A defender or trap that has its workers, with what stays the same from shot to shot."""

    __slots__ = ("attack", "card", "cooldown", "mask", "measured_for", "placed", "steps", "targets")

    def __init__(self, placed: Placed, card: Defender | Trap, attack: Attack | Spring) -> None:
        self.placed, self.card, self.attack = placed, card, attack
        self.cooldown = levels.cooldown(card, placed.level)
        self.measured_for: object = None

    def measure(self, world: SiegeWorld) -> None:
        placed, card, profile = self.placed, self.card, self.placed.profile
        self.measured_for = None if "range" in profile.varying or "targets" in profile.varying else profile
        self.steps = world.chart.steps_within(placed.cell, reach := reach_now(world, placed, card))
        self.mask = world.chart.mask_within(placed.cell, reach)
        self.targets = max(1, min(MOST_TARGETS, world.stat(placed, "targets"))) if isinstance(card, Defender) else 0


def reach_now(world: SiegeWorld, placed: Placed, card: Defender | Trap) -> float:
    reach = levels.reach(world.rules, card, placed.level)
    return hits.in_cells(world, placed, "range", reach) if isinstance(card, Defender) and card.attack else reach


def defend(world: SiegeWorld) -> None:
    """One tick."""
    if world.posts is None:
        armed: list[tuple[Placed, Defender | Trap]] = [*world.placed(Trap), *world.placed(Defender)]
        world.posts = [Post(placed, card, card.attack) for placed, card in armed if placed.staffed and card.attack]
    now = world.state.tick * FINE
    for post in world.posts:
        placed = post.placed
        if placed.ready_at <= now:
            if post.measured_for is not placed.profile:
                post.measure(world)
            if post.mask & world.occupied and placed.staffed and world.may(placed, "attack"):
                if post.targets:
                    _fire(world, post)
                elif placed.left:
                    _spring(world, post)


def in_action(world: SiegeWorld) -> list[Placed]:
    """The defenders at work that have an enemy in range."""
    return [
        placed
        for placed, card in world.placed(Defender)
        if placed.staffed and world.chart.mask_within(placed.cell, reach_now(world, placed, card)) & world.occupied
    ]


def is_uneventful(world: SiegeWorld) -> bool:
    state = world.state
    if state.stage != "day" or state.today.gone or any(each.tally.shots for each in state.placed.values()):
        return False
    return not any(foe.held_by or world.chart.steps[foe.step].to_go < NEAR_THE_SHRINE for foe in state.foes.values())


def _fire(world: SiegeWorld, post: Post) -> None:
    if targets := _targets(world, post):
        _reload(world, post)
    for foe in targets:
        if foe.armour.body:
            attacks.deliver(world, post.placed, post.attack, [foe], world.point_of(foe))


def _spring(world: SiegeWorld, post: Post) -> None:
    placed = post.placed
    here = sorted((foe for step in post.steps for foe in world.on_step[step].values()), key=BY_AGE)
    if caught := attacks.in_sight(world, placed, post.attack, here):
        _reload(world, post)
        placed.left -= 1
        # A blast starts under the first foe, who may be at the very edge of the cell.
        point = world.point_of(caught[0]) if post.attack.hit.area else centre(placed.cell)
        attacks.deliver(world, placed, post.attack, caught, point)


def _reload(world: SiegeWorld, post: Post) -> None:
    placed = post.placed
    # The part of a tick by which it was ready early is kept, and no more.
    ready_since = max(placed.ready_at, (world.state.tick - 1) * FINE + 1)
    placed.ready_at = ready_since + attacks.hastened(world, placed, post.cooldown)
    placed.tally.shots += 1


def _targets(world: SiegeWorld, post: Post) -> list[Foe]:
    steps, on_step, placed, targeting = world.chart.steps, world.on_step, post.placed, post.placed.targeting
    ranked = bool(world.indexes[PRIORITY])
    found: list[Foe] = []
    to_go = -1
    for step in reversed(post.steps) if targeting == "last" else post.steps:
        if on_step[step]:
            if len(found) >= post.targets and steps[step].to_go != to_go and targeting != "strongest" and not ranked:
                break
            found += attacks.in_sight(world, placed, post.attack, list(on_step[step].values()))
            to_go = steps[step].to_go
    if len(found) > 1:
        found.sort(
            key=lambda foe: (steps[foe.step].to_go * STRIDE - world.along_of(foe), foe.id), reverse=targeting == "last"
        )
        if targeting == "strongest":
            found.sort(key=lambda foe: -foe.armour.strength())
        if ranked:
            found.sort(key=lambda foe: -world.changed(foe, "priority", 0, placed))
    return found[: post.targets]
