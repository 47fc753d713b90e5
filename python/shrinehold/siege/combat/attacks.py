"""One attack, whoever makes it: whom it may aim at, whether it misses, and what it then does."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.combat.hits import in_cells
from shrinehold.siege.definitions.attacks import BaseAttack
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.definitions.types import Shot
from shrinehold.siege.events import Fired, Missed
from shrinehold.siege.map.track import Point, spot
from shrinehold.siege.state import Placed, Thing
from shrinehold.siege.world import SiegeWorld

T = TypeVar("T", bound=Thing)

LOOKS_AGAIN_AFTER = 4  # Ticks, for a fighter that has found nobody to hit.
SLOWEST_RATE = 5  # percent


class Arms(NamedTuple):
    attack: BaseAttack  # Kept, so that its id stays its own.
    missile: Shot
    cause: tuple[str, ...]
    by: tuple[str, ...]  # With its kinds of damage and its element.


class Attacking(Context[SiegeWorld]):
    __slots__ = ("only",)

    only: SiegeSelector | None


def arms_of(world: SiegeWorld, doer: Thing, attack: BaseAttack) -> Arms:
    profile = doer.profile
    arms: Arms | None = profile.arms.get(key := (id(attack), world.ids(doer)))
    if arms is None:
        missile, element = attack.missile(world.content, profile.element), profile.element or attack.element
        types = ("defender",) if isinstance(doer, Placed) else ()
        cause = ("attack", attack.way(missile), *types, *world.ids(doer), *sorted(profile.sheet.tags))
        by = (*cause, *attack.hit.kinds, *([element] if element else ()))
        arms = profile.arms[key] = Arms(attack, missile, cause, by)
    return arms


def in_sight(world: SiegeWorld, doer: Thing, attack: BaseAttack, things: Sequence[T]) -> list[T]:
    """Those of them that it may aim at."""
    by = arms_of(world, doer, attack).by
    found = [it for it in things if not it.profile.evasive or world.may(it, "be_aimed_at", doer, by)]
    if attack.only:
        context = Context(world, doer, (), None, by)
        return [it for it in found if attack.only.holds(context, it)]
    return found


def hastened(world: SiegeWorld, doer: Thing, wait: int) -> int:
    return wait * 100 // max(SLOWEST_RATE, world.changed(doer, "rate", 100))


def deliver(world: SiegeWorld, doer: Thing, attack: BaseAttack, targets: Sequence[Thing], point: Point) -> None:
    arms, first = arms_of(world, doer, attack), targets[0]
    radius = attack.hit.area and in_cells(world, doer, "blast", attack.hit.area)
    at = first.cell if isinstance(first, Placed) else spot(point)
    world.events.append(Fired(doer.id, arms.missile, world.spot_of(doer), first.id, at, radius))
    if doer.profile.contested or len(targets) > 1 or first.profile.contested or world.contests_watched:
        targets = _contest(world, doer, targets, arms.by, bool(radius))
    if targets:
        context = Attacking(world, doer, targets, point, arms.by)
        context.cause, context.only = arms.cause, attack.only
        perform(attack.doings, context)
    if world.due or world.auras_stale:
        settle(world)


def _contest(world: SiegeWorld, doer: Thing, targets: Sequence[Thing], by: tuple[str, ...], blast: bool) -> list[Thing]:
    """Those whom it hits, once the triggers before the blow have happened."""
    world.announce("attack", doer, targets[0], 0, by)
    for it in targets:
        world.announce("attacked", it, doer, 0, by)
    world.settle()
    hit = []
    for it in targets[: 1 if blast else None] if world.alive(doer) else ():
        if not (blast or world.alive(it)):
            continue
        missed = not world.chance(world.changed(doer, "accuracy", 100, it, by))
        if missed or (not blast and world.chance(world.changed(it, "dodge", 0, doer, by))):
            world.events.append(Missed(it.id, world.spot_of(it), not missed))
            world.announce("missed", doer, it, 0, by)
            if not missed:
                world.announce("dodged", it, doer, 0, by)
        else:
            hit.append(it)
    return hit
