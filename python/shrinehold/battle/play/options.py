"""Which actions are allowed. Actions never change, so each is made once and listed many times."""

from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from shrinehold.battle.actions import Bench, Choose, EndTurn, Move, Place, Ready, SetTies, Tame, Undo, Use, Withdraw
from shrinehold.battle.bands.kit import Ability
from shrinehold.battle.fields.field import ZONES
from shrinehold.battle.fields.masks import BIT, HEXES, NOWHERE, Mask, by_byte, disc, hexes_in, picked
from shrinehold.battle.play import abilities, deployment, movement, taming
from shrinehold.battle.state import Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.core.bands import TieRule
from shrinehold.core.game import Action

_MOVES = by_byte([Move(hex) for hex in HEXES.all])
_END_TURN, _UNDO = EndTurn(), Undo()
_ANY_TIME = {
    rule: (*(SetTies(other) for other in get_args(TieRule) if other != rule), Withdraw()) for rule in get_args(TieRule)
}


def options(world: BattleWorld) -> list[Action]:
    """The actions that bring the battle on, which are all that a bot needs. Those of one sort come together."""
    state = world.state
    if state.phase != "turn":
        return [Ready()] if state.phase == "deploy" else [Choose(each) for each in state.tied]
    found: list[Action] = [_END_TURN]
    unit = state.units[state.active]
    left = movement.allowance(world, unit) - state.moved
    if left <= 0 and not (state.interactions or world.kit(unit).free):
        return found
    friends, foes = world.sides(unit.side)
    if left > 0:
        found += _moves(movement.walks(world, unit, left, foes)[-1] & ~friends)
    return found + interactions(world, unit, friends, foes)


def interactions(world: BattleWorld, unit: Unit, friends: Mask, foes: Mask) -> list[Action]:
    """All that the active unit can use or tame from where it stands."""
    state, kit = world.state, world.kit(unit)
    found: list[Action] = []
    if not state.interactions:
        usable: Iterable[Ability] = kit.free
    elif foes & disc(unit.hex, kit.farthest):
        usable = kit.abilities.values()
    else:
        usable = kit.needing_no_foe
    for ability in usable:
        aims = abilities.usable(world, unit, ability) and abilities.targets(world, unit, ability, friends, foes)
        if aims:
            found += _uses(ability.id, aims)
    if state.interactions and world.terms.bands[1 - unit.side].wild and (near := foes & disc(unit.hex, 1)):
        found += [Tame(each.hex) for each in state.units if near & BIT[each.hex] and taming.can(world, unit, each)]
    return found


def legal(world: BattleWorld) -> list[Action]:
    state = world.state
    if state.phase == "over":
        return []
    found = options(world)
    if state.phase == "deploy":
        found += _arrangements(world)
    elif state.steps_back and state.phase == "turn":
        found.append(_UNDO)
    found += _ANY_TIME[state.clock.rules[state.seat]]
    return found


def _arrangements(world: BattleWorld) -> list[Action]:
    found: list[Action] = []
    for unit in world.state.units:
        if unit.side != world.state.seat:
            continue
        places = _places(unit.id, unit.side, unit.hex)
        if unit.hex == NOWHERE:
            found += [each for each in places if not deployment.cannot_place(world, unit, each.hex)]
        else:
            found += places if deployment.cannot_bench(world, unit) else (*places, Bench(unit.id))
    return found


@lru_cache(maxsize=1024)
def _moves(stops: Mask) -> tuple[Move, ...]:
    return tuple(picked(_MOVES, stops))


@lru_cache(maxsize=1024)
def _uses(id: str | None, aims: Mask) -> tuple[Use, ...]:
    return tuple(map(_every_use(id).__getitem__, hexes_in(aims)))


@lru_cache(maxsize=256)
def _every_use(id: str | None) -> tuple[Use, ...]:
    return tuple([Use(hex, id) for hex in HEXES.all])


@lru_cache(maxsize=1024)
def _places(id: int, side: int, but: int) -> list[Place]:
    return [Place(id, hex) for hex in ZONES[side] if hex != but]
