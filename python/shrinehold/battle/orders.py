"""Carrying an action out, or refusing it."""

from collections.abc import Callable
from typing import Any

from shrinehold.battle import abilities, deployment, movement, taming, turns
from shrinehold.battle.actions import Bench, Choose, EndTurn, Move, Place, Ready, SetTies, Tame, Undo, Use, Withdraw
from shrinehold.battle.fight import Fight
from shrinehold.battle.masks import HEXES, NOWHERE
from shrinehold.battle.state import Phase, Unit
from shrinehold.core.game import Action, Refused
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr

NO_INTERACTION = later("No interaction is left this turn.")
_WAITS_FOR = {
    "deploy": later("The units are still deploying."),
    "tie": later("First say who goes first."),
    "turn": later("The battle is under way."),
    "over": later("The battle is over."),
}


def carry_out(fight: Fight, action: Action) -> None:
    """Raises Refused, and then has changed nothing."""
    order = _ORDERS[fight.state.phase].get(type(action))
    if order is None:
        raise Refused(tr(_WAITS_FOR[fight.state.phase]))
    order(fight, action)


def _move(fight: Fight, move: Move) -> None:
    unit = fight.active
    watching = movement.watchers(fight, unit)
    route = movement.route(fight, _on_field(move.hex), watching)
    if route is None and fight.is_free(move.hex):
        raise Refused(tr("{unit} cannot get there this turn.", unit=fight.name_of(unit)))
    if route is None:
        raise Refused(tr("That hex is not free."))
    movement.walk(fight, route, watching)
    if not fight.state.steps_back:  # It has provoked somebody.
        turns.settle(fight)


def _use(fight: Fight, use: Use) -> None:
    unit, hex = fight.active, _on_field(use.hex)
    ability = fight.kits[unit.id].abilities.get(use.ability)
    if ability is None:
        raise Refused(tr("{unit} has no such skill or item.", unit=fight.name_of(unit)))
    if not fight.state.interactions:
        raise Refused(tr(NO_INTERACTION))
    _unless(abilities.unavailable(fight, unit, ability) or abilities.misaimed(fight, unit, ability, hex))
    abilities.use(fight, ability, hex)
    turns.settle(fight)


def _tame(fight: Fight, tame: Tame) -> None:
    monster = fight.at(_on_field(tame.hex))
    _unless(taming.refusal(fight, fight.active, monster) if fight.state.interactions else tr(NO_INTERACTION))
    assert monster
    taming.attempt(fight, monster)
    turns.settle(fight)


def _undo(fight: Fight, _: Undo) -> None:
    if not fight.state.steps_back:
        raise Refused(tr("There is no move that can be taken back."))
    movement.step_back(fight)


def _choose(fight: Fight, choose: Choose) -> None:
    if choose.unit not in fight.state.tied:
        raise Refused(tr("That unit is not one of those that are tied."))
    turns.begin(fight, fight.state.units[choose.unit])


def _place(fight: Fight, place: Place) -> None:
    unit = _own(fight, place.unit)
    _unless(deployment.cannot_place(fight, unit, _on_field(place.hex)))
    deployment.place(fight, unit, place.hex)


def _bench(fight: Fight, bench: Bench) -> None:
    unit = _own(fight, bench.unit)
    _unless(deployment.cannot_bench(fight, unit))
    unit.hex = NOWHERE


def _set_ties(fight: Fight, change: SetTies) -> None:
    """A tie that is being asked about is still answered by the player."""
    clock, seat = fight.state.clock, fight.state.seat
    if clock.rules[seat] == change.rule:
        raise Refused(tr("That is the rule already."))
    clock.rules = (clock.rules[0], change.rule) if seat else (change.rule, clock.rules[1])


def _withdraw(fight: Fight, _: Withdraw) -> None:
    turns.finish(fight, 1 - fight.state.seat, "withdrawal")


def _on_field(hex: Hex) -> Hex:
    if hex not in HEXES.all:
        raise Refused(tr("That is off the field."))
    return hex


def _own(fight: Fight, id: int) -> Unit:
    units = fight.state.units
    if not (0 <= id < len(units) and units[id].side == fight.state.seat):
        raise Refused(tr("That unit is not yours."))
    return units[id]


def _unless(refusal: str | None) -> None:
    if refusal:
        raise Refused(refusal)


_Orders = dict[type, Callable[[Fight, Any], None]]
_ANY_TIME: _Orders = {SetTies: _set_ties, Withdraw: _withdraw}
_ORDERS: dict[Phase, _Orders] = {
    "deploy": {Place: _place, Bench: _bench, Ready: lambda fight, _: deployment.ready(fight), **_ANY_TIME},
    "tie": {Choose: _choose, **_ANY_TIME},
    "turn": {Move: _move, Use: _use, Tame: _tame, Undo: _undo, EndTurn: lambda fight, _: turns.end(fight), **_ANY_TIME},
    "over": {},
}
