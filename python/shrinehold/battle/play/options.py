"""Which actions are allowed. Actions never change, so each is made once and listed many times."""

from functools import lru_cache
from typing import get_args

from shrinehold.battle.actions import Bench, Choose, EndTurn, Move, Place, Ready, SetTies, Tame, Undo, Use, Withdraw
from shrinehold.battle.bands.kit import Kit
from shrinehold.battle.fields.masks import BIT, HEXES, NOWHERE, ROW_BY_ROW, Mask, by_byte, disc, hexes_in, picked
from shrinehold.battle.play import abilities, deployment, movement, taming
from shrinehold.battle.profile import PLAIN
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
    unit = state.units[state.active]
    kit = world.kits[unit.id]
    if ordinary := not (unit.statuses or kit.potent or world.stirred):
        left = kit.move - state.moved
    else:
        left, kit = movement.allowance(world, unit) - state.moved, world.kit(unit)
    if left <= 0 and not (state.interactions or kit.free):
        return [_END_TURN]
    friends, foes = world.sides(unit.side)
    found: list[Action] = [_END_TURN]
    if left > 0:
        going = world.field.going if ordinary else movement.going_for(world, unit)
        within = movement.walks(world, unit, left, foes, going)
        world.walkable = within, friends, going
        found += picked(_MOVES, within[-1] & ~friends)
    if state.interactions or kit.free:
        add_interactions(found, world, unit, kit, friends, foes)
    return found


def add_interactions(found: list[Action], world: BattleWorld, unit: Unit, kit: Kit, friends: Mask, foes: Mask) -> None:
    """All that the active unit can use or tame from where it stands."""
    state, near = world.state, foes & disc(unit.hex, kit.farthest)
    known = kit.free if not state.interactions else kit.abilities.values() if near else kit.needing_no_foe
    if known and state.uses < world.terms.rules.most_uses:
        # Mostly nothing but rest and empty pockets can stand in the way, which spares asking.
        profile = world.profile(unit) if unit.statuses or kit.potent or world.stirred else PLAIN
        easy = profile.steady and not profile.banned and not world.book.guards_aims
        for ability in known:
            if not easy or ability.fussy:
                aims = abilities.usable(world, unit, ability) and abilities.targets(world, unit, ability, friends, foes)
            elif ability.id not in unit.items if ability.item else unit.resting and unit.rest_left(ability.id) > 0:
                continue
            else:
                aims = abilities.reachable(world, unit, ability, friends, foes)
            if aims & (aims - 1):
                found += map(_uses(ability.id).__getitem__, hexes_in(aims))
            elif aims:
                found.append(_uses(ability.id)[ROW_BY_ROW[aims.bit_length() - 1]])
    if near and state.interactions and world.terms.bands[1 - unit.side].wild and (near := near & disc(unit.hex, 1)):
        found += [Tame(each.hex) for each in state.units if near & BIT[each.hex] and taming.can(world, unit, each)]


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


@lru_cache(maxsize=1024)
def _places(id: int, zone: tuple[int, ...], but: int) -> list[Place]:
    return [Place(id, hex) for hex in zone if hex != but]
