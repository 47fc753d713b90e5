"""Which actions are allowed, and carrying one out."""

from typing import get_args

from shrinehold.battle import abilities, deployment, movement, taming, turns
from shrinehold.battle.actions import Bench, Choose, EndTurn, Move, Place, Ready, SetTies, Tame, Undo, Use, Withdraw
from shrinehold.battle.field import HEXES, NOWHERE, ZONES
from shrinehold.battle.fight import Fight
from shrinehold.battle.state import Unit
from shrinehold.core.bands import TieRule
from shrinehold.core.game import Action, Refused

_MOVES = tuple(map(Move, HEXES.all))
_END_TURN = EndTurn()
_WAITS_FOR = {
    "deploy": "The units are still deploying.",
    "tie": "First say who goes first.",
    "turn": "The battle is under way.",
    "over": "The battle is over.",
}
_NO_INTERACTION = "No interaction is left this turn."


def options(fight: Fight) -> list[Action]:
    """The actions that bring the battle on, which are all that a bot needs."""
    state = fight.state
    if state.phase != "turn":
        return [Ready()] if state.phase == "deploy" else [Choose(each) for each in state.tied]
    unit = fight.active
    found: list[Action] = [_END_TURN]
    if left := movement.moves_left(fight):
        found += [_MOVES[each] for each in movement.stops(fight, movement.walks(fight, unit, left))]
    if state.interactions:
        for id, ability in fight.kits[unit.id].abilities.items():
            if not abilities.unavailable(unit, ability):
                found += [Use(each, id) for each in abilities.targets(fight, unit, ability)]
        if fight.terms.bands[1 - unit.side].wild:
            near = HEXES.beside[unit.hex]
            found += [
                Tame(each.hex) for each in state.units if each.hex in near and not taming.refusal(fight, unit, each)
            ]
    return found


def legal(fight: Fight) -> list[Action]:
    state = fight.state
    if state.phase == "over":
        return []
    found = options(fight)
    if state.phase == "deploy":
        for unit in (each for each in state.units if each.side == state.seat):
            found += [Place(unit.id, hex) for hex in ZONES[unit.side] if not deployment.cannot_place(fight, unit, hex)]
            found += [] if deployment.cannot_bench(fight, unit) else [Bench(unit.id)]
    if state.phase == "turn" and state.steps_back:
        found.append(Undo())
    return [*found, *(SetTies(rule) for rule in get_args(TieRule) if rule != state.clock.rules[state.seat]), Withdraw()]


def carry_out(fight: Fight, action: Action) -> None:
    """Raises Refused, and then has changed nothing."""
    state = fight.state
    if isinstance(action, Move | Use | Tame | Place) and action.hex not in HEXES.all:
        raise Refused("That is off the field.")
    match state.phase, action:
        case "turn", _ if isinstance(action, Move | Use | Tame | EndTurn | Undo):
            _act(fight, action)
        case "tie", Choose(id):
            _unless(None if id in state.tied else "That unit is not one of those that are tied.")
            turns.begin(fight, state.units[id])
        case "deploy", Place(id, hex):
            _unless(deployment.cannot_place(fight, _own(fight, id), hex))
            deployment.place(fight, state.units[id], hex)
        case "deploy", Bench(id):
            _unless(deployment.cannot_bench(fight, _own(fight, id)))
            state.units[id].hex = NOWHERE
        case "deploy", Ready():
            deployment.ready(fight)
        case "deploy" | "tie" | "turn", SetTies(rule):
            _set_ties(fight, rule)
        case "deploy" | "tie" | "turn", Withdraw():
            turns.finish(fight, 1 - state.seat, "withdrawal")
        case _:
            raise Refused(_WAITS_FOR[state.phase])


def _act(fight: Fight, action: Move | Use | Tame | EndTurn | Undo) -> None:
    state, unit = fight.state, fight.active
    match action:
        case EndTurn():
            return turns.end(fight)
        case Move(hex):
            route = movement.routes(fight, hex).get(hex)
            if route is None:
                raise Refused(
                    f"{unit.name} cannot get there this turn." if fight.is_free(hex) else "That hex is not free."
                )
            movement.walk(fight, route)
        case Use(hex, id):
            ability = fight.kits[unit.id].abilities.get(id)
            if ability is None:
                raise Refused(f"{unit.name} has no such skill or item.")
            _unless(None if state.interactions else _NO_INTERACTION)
            _unless(abilities.unavailable(unit, ability) or abilities.misaimed(fight, unit, ability, hex))
            abilities.use(fight, ability, hex)
        case Tame(hex):
            monster = fight.at(hex)
            _unless(taming.refusal(fight, unit, monster) if state.interactions else _NO_INTERACTION)
            assert monster
            taming.attempt(fight, monster)
        case Undo():
            _unless(None if state.steps_back else "There is no move that can be taken back.")
            movement.step_back(fight)
    return turns.settle(fight)


def _set_ties(fight: Fight, rule: TieRule) -> None:
    """A tie that is being asked about is still answered by the player."""
    clock, seat = fight.state.clock, fight.state.seat
    _unless("That is the rule already." if clock.rules[seat] == rule else None)
    clock.rules = (clock.rules[0], rule) if seat else (rule, clock.rules[1])


def _own(fight: Fight, id: int) -> Unit:
    units = fight.state.units
    _unless(None if 0 <= id < len(units) and units[id].side == fight.state.seat else "That unit is not yours.")
    return units[id]


def _unless(refusal: str | None) -> None:
    if refusal:
        raise Refused(refusal)
