"""Which actions are allowed. Actions never change, so each is made once and listed many times."""

from functools import lru_cache
from typing import get_args

from shrinehold.battle import abilities, deployment, movement, taming
from shrinehold.battle.actions import Bench, Choose, EndTurn, Move, Place, Ready, SetTies, Tame, Undo, Use, Withdraw
from shrinehold.battle.field import ZONES
from shrinehold.battle.fight import Fight
from shrinehold.battle.masks import BIT, HEXES, NOWHERE, by_byte, disc, hexes_in, picked
from shrinehold.core.bands import TieRule
from shrinehold.core.game import Action

_MOVES = by_byte([Move(hex) for hex in HEXES.all])
_END_TURN, _UNDO = EndTurn(), Undo()
_ANY_TIME = {
    rule: (*(SetTies(other) for other in get_args(TieRule) if other != rule), Withdraw()) for rule in get_args(TieRule)
}


def options(fight: Fight) -> list[Action]:
    """The actions that bring the battle on, which are all that a bot needs. Those of one sort come together."""
    state = fight.state
    if state.phase != "turn":
        return [Ready()] if state.phase == "deploy" else [Choose(each) for each in state.tied]
    found: list[Action] = [_END_TURN]
    unit = state.units[state.active]
    left = movement.allowance(fight, unit) - state.moved
    if left <= 0 and not state.interactions:
        return found
    friends, foes = fight.sides(unit.side)
    if left > 0:
        found += picked(_MOVES, movement.walks(fight, unit, left, foes)[-1] & ~friends)
    if state.interactions:
        kit = fight.kits[unit.id]
        for ability in kit.abilities.values() if foes & disc(unit.hex, kit.farthest) else kit.needing_no_foe:
            if abilities.ready(unit, ability) and (aims := abilities.targets(fight, unit, ability, friends, foes)):
                found += map(_uses(ability.id).__getitem__, hexes_in(aims))
        if fight.terms.bands[1 - unit.side].wild and (near := foes & disc(unit.hex, 1)):
            found += [Tame(each.hex) for each in state.units if near & BIT[each.hex] and taming.can(fight, unit, each)]
    return found


def legal(fight: Fight) -> list[Action]:
    state = fight.state
    if state.phase == "over":
        return []
    found = options(fight)
    if state.phase == "deploy":
        found += _arrangements(fight)
    elif state.steps_back and state.phase == "turn":
        found.append(_UNDO)
    found += _ANY_TIME[state.clock.rules[state.seat]]
    return found


def _arrangements(fight: Fight) -> list[Action]:
    found: list[Action] = []
    for unit in fight.state.units:
        if unit.side != fight.state.seat:
            continue
        places = _places(unit.id, unit.side, unit.hex)
        if unit.hex == NOWHERE:
            found += [each for each in places if not deployment.cannot_place(fight, unit, each.hex)]
        else:
            found += places if deployment.cannot_bench(fight, unit) else (*places, Bench(unit.id))
    return found


@lru_cache(maxsize=256)
def _uses(id: str | None) -> tuple[Use, ...]:
    return tuple([Use(hex, id) for hex in HEXES.all])


@lru_cache(maxsize=1024)
def _places(id: int, side: int, but: int) -> list[Place]:
    return [Place(id, hex) for hex in ZONES[side] if hex != but]
