"""Reinforcements, of a scenario or a battlefield."""

from msgspec.structs import astuple

from shrinehold.battle.combat import placing
from shrinehold.battle.events import Arrived
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.state import Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.core.hexes import Hex


def awaited(world: BattleWorld) -> list[tuple[Unit, Hex, int]]:
    """Each reinforcement that has not come yet, with where and when it is due."""
    late = [(world.state.units[id], hex, time) for id, hex, time in map(astuple, world.terms.late.values())]
    return [each for each in late if each[0].hex == NOWHERE and not each[0].fall]


def reinforce(world: BattleWorld, routed: int | None = None) -> bool:
    """Brings on those that are due, or the next of a side that has nobody left. Says whether any came."""
    now, late, came = world.state.clock.now, awaited(world), False
    due = now if routed is None else min((time for unit, _, time in late if unit.side == routed), default=now)
    for unit, place, time in late:
        if time <= due and routed in (None, unit.side) and (hex := placing.room_at(world, [place])) is not None:
            unit.hex, came = hex, True
            unit.due = now + world.wait(unit)
            world.events.append(Arrived(unit.id, hex, unit.health))
            world.announce("arrival", unit)
            world.announce("enter", unit, by=("walk",))
    return came
