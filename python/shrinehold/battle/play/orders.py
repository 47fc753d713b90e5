"""Carrying an action out, or refusing it."""

from collections.abc import Callable
from typing import Any

from shrinehold.battle import timeline
from shrinehold.battle.actions import Bench, Choose, EndTurn, Move, Place, Ready, SetTies, Tame, Undo, Use, Withdraw
from shrinehold.battle.fields.masks import BIT, HEXES, NOWHERE
from shrinehold.battle.play import abilities, deployment, movement, taming, turns
from shrinehold.battle.play.stance import Stance
from shrinehold.battle.state import Phase, Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.core.game import Action, Refused
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr

_HEXES = len(HEXES.all)
_WAITS_FOR = {
    "deploy": later("The units are still deploying."),
    "tie": later("First say who goes first."),
    "turn": later("The battle is under way."),
    "over": later("The battle is over."),
}


def carry_out(world: BattleWorld, action: Action) -> None:
    """Raises Refused, and then has changed nothing."""
    stance, phase, sort = world.stance, world.state.phase, type(action)
    world.stance, world.fired = None, 0
    if phase == "turn" and (step := _STEPS.get(sort)):
        step(world, action, stance)
    elif order := _ORDERS[phase].get(sort):
        order(world, action)
    else:
        raise Refused(tr(_WAITS_FOR[phase]))


def _move(world: BattleWorld, move: Move, stance: Stance | None) -> None:
    state = world.state
    unit, hex = state.units[state.active], move.hex
    if stance is None or stance.within is None:
        stance = movement.stance_of(world, unit)
        stance.within = movement.spread(BIT[unit.hex], stance.allowance - state.moved, stance.step_costs, stance.foes)
    if (watching := stance.watchers) is None:
        watching = stance.watchers = movement.watchers(world, unit, stance.allowance)
    route = movement.route((stance.within, stance.others, stance.step_costs), _on_field(hex), watching)
    if route is None:
        if world.is_free(hex):
            raise Refused(tr("{unit} cannot get there this turn.", unit=world.name_of(unit)))
        raise Refused(tr("That hex is not free."))
    if movement.walk(world, route, watching):
        turns.settle(world)
    elif stance.steady:
        world.stance, stance.within, stance.aims = stance, None, None


def _end_turn(world: BattleWorld, _: EndTurn, stance: Stance | None) -> None:
    """If nothing comes of it but the next turn, everybody still stands where they stood."""
    state, told = world.state, len(world.events)
    unit = state.units[state.active]
    turns.end(world)
    if stance and len(world.events) == told + 1 and state.phase == "turn":
        friends, foes, next_one = stance.others | BIT[unit.hex], stance.foes, state.units[state.active]
        if next_one.side != unit.side:
            friends, foes = foes, friends
            for id in world.neutrals:
                friends, foes = friends ^ (neutral := BIT[state.units[id].hex]), foes | neutral
        world.stance = movement.stance_of(world, next_one, (friends, foes))


def _use(world: BattleWorld, use: Use, stance: Stance | None) -> None:
    unit, hex = world.active, _on_field(use.hex)
    ability = world.kit(unit).abilities.get(use.ability)
    if ability is None:
        raise Refused(tr("{unit} has no such skill or item.", unit=world.name_of(unit)))
    if not (stance and stance.aims and stance.aims.get(use.ability, 0) & BIT[hex]):
        _unless(abilities.unavailable(world, unit, ability) or abilities.misaimed(world, unit, ability, hex))
    abilities.use(world, ability, hex)
    turns.settle(world)


def _tame(world: BattleWorld, tame: Tame) -> None:
    monster = world.at(_on_field(tame.hex))
    _unless(taming.refusal(world, world.active, monster) if world.state.interactions else tr(abilities.NO_INTERACTION))
    assert monster
    taming.attempt(world, monster)
    turns.settle(world)


def _undo(world: BattleWorld, _: Undo) -> None:
    if not world.state.steps_back:
        raise Refused(tr("There is no move that can be taken back."))
    movement.step_back(world)


def _choose(world: BattleWorld, choose: Choose) -> None:
    if choose.unit not in world.state.tied:
        raise Refused(tr("That unit is not one of those that are tied."))
    turns.begin(world, world.state.units[choose.unit])


def _place(world: BattleWorld, place: Place) -> None:
    unit = _own(world, place.unit)
    _unless(deployment.cannot_place(world, unit, _on_field(place.hex)))
    deployment.place(world, unit, place.hex)


def _bench(world: BattleWorld, bench: Bench) -> None:
    unit = _own(world, bench.unit)
    _unless(deployment.cannot_bench(world, unit))
    unit.hex = NOWHERE


def _set_ties(world: BattleWorld, change: SetTies) -> None:
    """The new rule also settles a tie that is being asked about."""
    clock, seat = world.state.clock, world.state.seat
    if clock.rules[seat] == change.rule:
        raise Refused(tr("That is the rule already."))
    clock.rules = (clock.rules[0], change.rule) if seat else (change.rule, clock.rules[1])
    if world.state.phase == "tie":
        tied = [world.state.units[id] for id in world.state.tied]
        turns.begin(world, timeline.in_order(clock, tied)[0])


def _withdraw(world: BattleWorld, _: Withdraw) -> None:
    turns.finish(world, 1 - world.state.seat, "withdrawal")


def _on_field(hex: Hex) -> Hex:
    if not 0 <= hex < _HEXES:
        raise Refused(tr("That is off the field."))
    return hex


def _own(world: BattleWorld, id: int) -> Unit:
    units = world.state.units
    if not (0 <= id < len(units) and units[id].side == world.state.seat):
        raise Refused(tr("That unit is not yours."))
    return units[id]


def _unless(refusal: str | None) -> None:
    if refusal:
        raise Refused(refusal)


# Most of a battle is these, which make use of what listing the actions has found.
_STEPS: dict[type, Callable[[BattleWorld, Any, Stance | None], None]] = {Move: _move, Use: _use, EndTurn: _end_turn}
_Orders = dict[type, Callable[[BattleWorld, Any], None]]
_ANY_TIME: _Orders = {SetTies: _set_ties, Withdraw: _withdraw}
_ORDERS: dict[Phase, _Orders] = {
    "deploy": {Place: _place, Bench: _bench, Ready: lambda world, _: deployment.ready(world), **_ANY_TIME},
    "tie": {Choose: _choose, **_ANY_TIME},
    "turn": {Tame: _tame, Undo: _undo, **_ANY_TIME},
    "over": {},
}
