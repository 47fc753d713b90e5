"""Whom each word of the language means in a siege. Every list has the oldest first."""

from operator import attrgetter
from typing import TYPE_CHECKING

from shrinehold.core.grid import within
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.track import STRIDE, Point, cell_of
from shrinehold.siege.state import Foe, Placed, Thing, Trooper

if TYPE_CHECKING:
    from shrinehold.siege.world import SiegeWorld

NEXT_DOOR = 1.5  # cells
OWN = ("defenders", "neighbours", "buildings", "soldiers", "own_soldiers", "sites", "wrecks")
GROUPS = frozenset((*OWN, "friends", "allies", "enemies", "others", "everyone", "invaders"))
BY_AGE = attrgetter("id")


class Positions:
    """Where every enemy is at one moment, for when many look for those near them."""

    def __init__(self, world: "SiegeWorld") -> None:
        import numpy as np  # A check of a mod imports this module, and would wait for it.

        self._foes = foes = list(world.state.foes.values())
        memo = world.chart.memo
        if "whole curves" not in memo:
            memo["whole curves"] = np.array([step.curve for step in world.chart.steps], np.int64)
        now = world.state.tick
        step = np.array([foe.step for foe in foes], np.int64)
        along = np.array([foe.along + foe.pace * (now - foe.since) for foe in foes], np.int64)
        rest = STRIDE - along
        weights = np.stack([rest * rest, 2 * rest * along, along * along], axis=1)
        self._x, self._y = ((memo["whole curves"][step] * weights[:, :, None]).sum(axis=1) // STRIDE**2).T.copy()

    def within(self, point: Point, squared: int) -> list[Foe]:
        x, y, foes = self._x - point[0], self._y - point[1], self._foes
        return [foes[index] for index in (x * x + y * y <= squared).nonzero()[0].tolist()]


def own_things(world: "SiegeWorld") -> list[Thing]:
    """The shrine, all that is placed, and the soldiers, who are younger as they stay only for a day."""
    state = world.state
    return [state.shrine, *state.placed.values(), *state.troopers.values()]


def sides(who: str, doer: Thing) -> tuple[bool, bool]:
    """Whether a word can mean any of the player's side, and any enemy on the road."""
    invader = isinstance(doer, Foe)
    if who in ("self", "friends", "allies"):
        return not invader, invader
    if who in ("enemies", "opponents"):
        return invader, not invader
    return who != "invaders", who not in OWN and who not in ("shrine", "home")


def belongs(world: "SiegeWorld", who: str, thing: Thing, doer: Thing) -> bool:
    """It holds of one who has just died, too."""
    if not sides(who, doer)[isinstance(thing, Foe)] or (thing is doer and who in ("friends", "others")):
        return False
    if who not in OWN:
        return world.is_unit(thing)
    if isinstance(thing, Trooper):
        return who == "soldiers" or (who == "own_soldiers" and thing.home == doer.id)
    if not isinstance(thing, Placed):
        return False
    if who == "neighbours" and (thing is doer or not within(thing.cell, cell_of(world.place(doer)), NEXT_DOOR)):
        return False
    if who in ("defenders", "neighbours"):
        return world.cards[thing.card].type in ("defender", "trap")
    if who == "wrecks":
        return thing.wrecked
    return thing.armour is not None if who == "buildings" else who == "sites" and not world.is_unit(thing)


def members(world: "SiegeWorld", who: str, doer: Thing) -> list[Thing]:
    state = world.state
    if who == "shrine":
        return [state.shrine]
    if who == "neighbours":
        near = filter(None, map(world.chart.at.get, GRID.disc(cell_of(world.place(doer)), NEXT_DOOR)))
        return sorted((each for each in near if not each.wrecked and belongs(world, who, each, doer)), key=BY_AGE)
    if who == "invaders":
        return [*state.foes.values()]
    if who in GROUPS:
        return _gathered(world, who, doer, list(state.foes.values()) if sides(who, doer)[1] else [])
    if who == "home":
        ids = [doer.home] if isinstance(doer, Trooper) else []
    else:
        ids = doer.holds if isinstance(doer, Trooper) else [doer.held_by] if isinstance(doer, Foe) else []
    return [thing for id in sorted(ids) if id and (thing := world.thing(id))]


def near(world: "SiegeWorld", who: str, doer: Thing, point: Point, radius: float) -> list[Thing]:
    if who not in GROUPS:
        return [each for each in members(world, who, doer) if world.distance(point, world.place(each)) <= radius]
    foes = world.foes_within(point, radius) if sides(who, doer)[1] else []
    return _gathered(world, who, doer, foes, (point, radius))


def _gathered(
    world: "SiegeWorld", who: str, doer: Thing, foes: list[Foe], circle: tuple[Point, float] | None = None
) -> list[Thing]:
    found: list[Thing] = [each for each in foes if each is not doer] if who in ("friends", "others") else [*foes]
    if not sides(who, doer)[0]:
        return found
    placed, troopers = list(world.state.placed.values()), list(world.state.troopers.values())
    if who in ("soldiers", "own_soldiers"):
        placed = []
    if circle:
        (x, y), limit = circle[0], round(circle[1] * STRIDE) ** 2
        placed = [it for it in placed if (it.cell[0] * STRIDE - x) ** 2 + (it.cell[1] * STRIDE - y) ** 2 <= limit]
        troopers = [it for it in troopers if (it.at[0] - x) ** 2 + (it.at[1] - y) ** 2 <= limit]
    standing: list[Thing] = [*(each for each in placed if each.wrecked == (who == "wrecks")), *troopers]
    return sorted([*found, *(each for each in standing if belongs(world, who, each, doer))], key=BY_AGE)
