"""Whom each aura reaches is settled on a beat and kept in the state, as a crowd is too large to ask every time."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from shrinehold.rules.amounts import select
from shrinehold.rules.auras import Aura
from shrinehold.rules.context import Context
from shrinehold.rules.selectors import admits, holds
from shrinehold.siege import groups
from shrinehold.siege.economy.staffing import staff
from shrinehold.siege.profiles import ANYONE, LIT, RADIANT, RESTLESS, ROVING, Glow, Lent
from shrinehold.siege.state import Foe, Placed, Shrine, Thing, Trooper
from shrinehold.siege.world import SiegeWorld

BEAT = 5  # Ticks. It is twice as long for each of these numbers of enemies that the crowd has passed,
THRONGS = (150, 400)  # as nobody follows one enemy among so many.
CROWD = 60  # With more enemies, it pays to work out where they all are at once.

Sides = tuple[bool, bool]  # The player's side, and the enemies on the road.
OWN_SIDE, BOTH_SIDES = (True, False), (True, True)


def settle(world: SiegeWorld) -> None:
    """Call when a shot, a cast or an action is done. The player's side need not wait for the beat."""
    if world.due:
        world.settle()
    if world.auras_stale:
        _shine_and_staff(world, OWN_SIDE)


def is_beat(world: SiegeWorld) -> bool:
    now, foes = world.state.tick, len(world.state.foes)
    return now % BEAT == 0 and now % (BEAT << sum(foes > many for many in THRONGS)) == 0


def beat(world: SiegeWorld) -> None:
    """It settles only where an aura may have reached others since the last beat, or had on that one."""
    roving = world.indexes[ROVING]
    rovers = [it for it in world.indexes[RADIANT].values() if it.id in roving or isinstance(it, Foe | Trooper)]
    if rovers or world.roved or world.auras_stale:
        on_own = any(_sides(shining.aura, it)[0] for it in rovers for shining in it.profile.own.auras)
        if rovers and len(world.state.foes) > CROWD:
            world.positions = groups.Positions(world)
        _shine_and_staff(world, (on_own or world.roved_own or world.auras_stale, True))
        world.positions, world.roved, world.roved_own = None, bool(rovers), on_own
    for thing in world.indexed(RESTLESS):
        if isinstance(thing, Foe):
            world.set_pace(thing)


def greet(world: SiegeWorld, newcomer: Thing) -> None:
    """The shrine's auras, which stand for the rules of the siege, reach a fighter as it comes. So do its home's."""
    state, roving = world.state, world.indexes[ROVING]
    if isinstance(newcomer, Foe):
        bearers: list[Thing] = [state.shrine] if state.shrine.id in roving else []
    else:
        home = state.placed.get(newcomer.home) if isinstance(newcomer, Trooper) else None
        bearers = [state.shrine, home] if home and home.staffed else [state.shrine]
    if any(each.profile.sheet.auras for each in bearers):
        if any(each.id in roving for each in bearers):
            world.roved, world.roved_own = True, world.roved_own or not isinstance(newcomer, Foe)
        lent, glows = _reached(world, bearers, BOTH_SIDES, newcomer)
        _light(world, newcomer, lent[newcomer.id], glows[newcomer.id])


def _shine_and_staff(world: SiegeWorld, sides: Sides) -> None:
    """Auras may give workers, and who has workers decides which auras hold. One round of that is all."""
    shrine, stale = world.state.shrine, world.auras_stale
    before = shrine.profile
    _shine(world, sides)
    world.roved, world.roved_own, world.auras_stale = True, True, False
    if "workers" in world.book.touched and (stale or "workers" in before.touched | shrine.profile.touched):
        staff(world)
        if world.auras_stale:
            _shine(world, OWN_SIDE)
    world.auras_stale = False


def _shine(world: SiegeWorld, sides: Sides) -> None:
    if not (world.indexes[RADIANT] or world.indexes[LIT]):
        return
    bearers = [each for each in world.indexed(RADIANT) if not isinstance(each, Placed) or each.staffed]
    lent, glows = _reached(world, bearers, sides)
    (on_own, on_foes), foes = sides, world.state.foes
    for id in sorted({*lent, *glows, *world.indexes[LIT]}):
        if thing := (on_foes and foes[id]) if id in foes else (on_own and world.thing(id)):
            _light(world, thing, lent.get(id), glows.get(id))


def _sides(aura: Aura[Any], bearer: Thing) -> Sides:
    to = aura.to or "self"
    return groups.sides(to if isinstance(to, str) else to.who or "everyone", bearer)


def _light(world: SiegeWorld, thing: Thing, lent: dict[str, int] | None, glows: list[Glow] | None) -> None:
    statuses: tuple[Lent, ...] = () if not lent else tuple(sorted(lent.items()) if len(lent) > 1 else lent.items())
    changes = () if not glows else tuple(sorted(glows) if len(glows) > 1 else glows)
    if statuses != thing.lent or changes != thing.glows:
        thing.lent, thing.glows, paced = statuses, changes, thing.profile.paced
        if not isinstance(thing, Foe):
            world.refresh(thing)
            return
        # A crowd walks in and out of auras all the time, and no event tells of that.
        world.enrol(thing)
        if paced or thing.profile.paced:
            world.set_pace(thing)


def _reached(
    world: SiegeWorld, bearers: list[Thing], sides: Sides, only: Thing | None = None
) -> tuple[dict[int, dict[str, int]], dict[int, list[Glow]]]:
    """By the id of each thing: the statuses that it is lent, each with its lender, and the auras that change it."""
    book = world.book
    lent: dict[int, dict[str, int]] = defaultdict(dict)
    glows: dict[int, list[Glow]] = defaultdict(list)
    with world.judging(lending=True):
        for bearer in bearers:
            for aura, stacks, source in bearer.profile.own.auras:
                own, foes = _sides(aura, bearer)
                if not ((own and sides[0]) or (foes and sides[1])):
                    continue
                context = Context(world, bearer)
                context.stacks, context.source = stacks, source
                found = _reach(context, aura) if only is None else [only] * admits(aura.to or "self", context, only)
                if status := aura.status:
                    lender = bearer.id if status in book.sourced else ANYONE
                    for it in [it for it in found if holds(aura.condition, context, it)] if aura.condition else found:
                        lent[it.id].setdefault(status, lender)
                if aura.touches:
                    glow = (book.aura_names[id(aura)], stacks, ANYONE if id(aura) in book.steady else bearer.id)
                    for it in found:
                        glows[it.id].append(glow)
    return lent, glows


def _reach(context: Context[SiegeWorld], aura: Aura[Any]) -> Sequence[Thing]:
    world, bearer = context.world, context.doer
    if not (id(aura) in world.book.fixed and isinstance(bearer, Placed | Shrine)):
        return select(aura.to or "self", context, bearer)
    if (key := (bearer.id, id(aura))) not in world.reaches:
        world.reaches[key] = select(aura.to or "self", context, bearer)
    return world.reaches[key]
