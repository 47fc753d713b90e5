"""Which actions are allowed. Actions never change, so each is made once and listed many times."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from shrinehold.battle.actions import Bench, Choose, EndTurn, Move, Place, Ready, SetTies, Tame, Undo, Use, Withdraw
from shrinehold.battle.bands.kit import Ability
from shrinehold.battle.fields.masks import BIT, HEXES, LAST, NOWHERE, Mask, discs, hexes_in
from shrinehold.battle.play import abilities, deployment, movement, taming
from shrinehold.battle.play.stance import Stance
from shrinehold.battle.state import Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.core.bands import TieRule
from shrinehold.core.game import Action

_MOVES = tuple(map(Move, HEXES.all))
_NEXT_TO = discs(1)
_END_TURN, _UNDO = EndTurn(), Undo()
_ANY_TIME = {
    rule: (*(SetTies(other) for other in get_args(TieRule) if other != rule), Withdraw()) for rule in get_args(TieRule)
}


def options(world: BattleWorld) -> list[Action]:
    """The actions that bring the battle on, which are all that a bot needs. Those of one sort come together."""
    state = world.state
    if state.phase != "turn":
        return [Ready()] if state.phase == "deploy" else [Choose(each) for each in state.tied]
    unit, stance = state.units[state.active], world.stance
    if stance is None or stance.within is not None:
        world.stance = stance = movement.stance_of(world, unit)
    found: list[Action] = [_END_TURN]
    if (left := stance.allowance - state.moved) > 0:
        stance.within = within = movement.spread(BIT[unit.hex], left, stance.step_costs, stance.foes)
        found += _picked(_MOVES, within[-1] ^ within[0] ^ within[-1] & stance.others)
    else:
        stance.within = [BIT[unit.hex]]
    if state.interactions or stance.kit.free:
        add_interactions(found, world, unit, stance)
    return found


def add_interactions(found: list[Action], world: BattleWorld, unit: Unit, stance: Stance) -> None:
    """All that the active unit can use or tame from where it stands."""
    hex, foes, ready = unit.hex, stance.foes, stance.ready
    if ready is None:
        ready = stance.ready = _ready(world, unit, stance)
    near, friends = foes & stance.kit.farthest[hex], stance.others | BIT[hex]
    stance.aims = listed = {}
    for ability in ready:
        if ability.target == "foe" and not (near and near & ability.around[hex]):
            continue
        if ability.conditional or not stance.free:
            aims = abilities.usable(world, unit, ability) and abilities.targets(world, unit, ability, friends, foes)
        else:
            aims = abilities.reachable(world, unit, ability, friends, foes)
        if aims:
            listed[ability.id] = aims
            found += _picked(_uses(ability.id), aims)
    if near and (near := near & _NEXT_TO[hex]) and world.state.interactions and world.terms.bands[1 - unit.side].wild:
        units = world.state.units
        found += [Tame(each.hex) for each in units if near & BIT[each.hex] and taming.can(world, unit, each)]


def _ready(world: BattleWorld, unit: Unit, stance: Stance) -> Sequence[Ability]:
    """The abilities that it has at hand, and has the time for."""
    state, kit = world.state, stance.kit
    if state.uses >= world.terms.rules.most_uses:
        return ()
    known = kit.usables if state.interactions else kit.free
    if unit.items != kit.recruit.items:
        known = tuple([each for each in known if not each.item or each.id in unit.items])
    if resting := unit.resting and [id for id, until in unit.resting if until > unit.turns]:
        return [each for each in known if each.id not in resting]
    return known


def legal(world: BattleWorld) -> list[Action]:
    state, found = world.state, options(world)
    if state.phase == "turn":
        if state.steps_back:
            found.append(_UNDO)
    elif state.phase == "over":
        return []
    elif state.phase == "deploy":
        found += _arrangements(world)
    found += _ANY_TIME[state.clock.rules[state.seat]]
    return found


def _arrangements(world: BattleWorld) -> list[Action]:
    found: list[Action] = []
    for unit in world.state.units:
        if unit.side != world.state.seat or world.terms.is_fixed(unit.id):
            continue
        places = _places(unit.id, world.terms.zones[unit.side], unit.hex)
        if unit.hex == NOWHERE or world.book.scenario:
            places = [each for each in places if not deployment.cannot_place(world, unit, each.hex)]
        found += places if deployment.cannot_bench(world, unit) else (*places, Bench(unit.id))
    return found


@lru_cache(maxsize=256)
def _uses(id: str | None) -> tuple[Use, ...]:
    return tuple([Use(hex, id) for hex in HEXES.all])


def _picked(by_hex: Sequence[Action], mask: Mask) -> Sequence[Action]:
    if mask.bit_count() == 1:
        return (by_hex[LAST[mask.bit_length()]],)
    return [by_hex[hex] for hex in hexes_in(mask)]


@lru_cache(maxsize=1024)
def _places(id: int, zone: tuple[int, ...], but: int) -> list[Place]:
    return [Place(id, hex) for hex in zone if hex != but]
