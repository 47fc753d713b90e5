"""How turns begin and end, and how a battle does."""

from shrinehold.battle import health, reactions, timeline
from shrinehold.battle.events import BannerHeld, BattleEnded, TurnBegan
from shrinehold.battle.fight import Fight
from shrinehold.battle.masks import NOWHERE
from shrinehold.battle.state import Ending, Unit


def open_battle(fight: Fight) -> None:
    for unit in fight.standing():
        unit.due = timeline.wait_of(fight.state.clock, unit)
    _next_turn(fight)


def begin(fight: Fight, unit: Unit) -> None:
    state = fight.state
    state.phase, state.seat, state.active, state.tied = "turn", unit.side, unit.id, ()
    state.moved, state.interactions, state.steps_back = 0, fight.kits[unit.id].interactions, ()
    fight.events.append(TurnBegan(unit.id, state.clock.now))


def end(fight: Fight) -> None:
    state, unit = fight.state, fight.active
    state.active = -1
    if unit.statuses and health.run_statuses(fight, unit) and reactions.waiting_for(fight, unit, "damaged"):
        reactions.react(fight, unit, None)
    unit.turns += 1
    unit.charged = True
    unit.due += timeline.wait_of(state.clock, unit)
    if unit.resting:
        unit.resting = tuple(each for each in unit.resting if each[1] > unit.turns)
    if unit.hex == fight.field.banner != NOWHERE and unit.side == fight.terms.attacker:
        state.held += 1
        fight.events.append(BannerHeld(unit.id, state.held))
    eventful = not unit.health or state.held
    if not (eventful and _decided(fight)):
        _next_turn(fight)


def settle(fight: Fight) -> None:
    """After an action: the battle may be over, or the turn of a unit that has fallen in it."""
    if not _decided(fight) and not fight.active.health:
        _next_turn(fight)


def finish(fight: Fight, winner: int | None, ending: Ending) -> None:
    state = fight.state
    state.phase, state.winner, state.ending, state.active, state.tied = "over", winner, ending, -1, ()
    fight.events.append(BattleEnded(winner, ending))


def _next_turn(fight: Fight) -> None:
    """Time passes with every turn, and the limit ends the battle. So even one that nobody can win ends."""
    state = fight.state
    tied = timeline.call_next(state.clock, state.units)
    side = tied[0].side
    if state.clock.now > fight.terms.limit:
        state.clock.now = fight.terms.limit
        finish(fight, 1 - fight.terms.attacker, "time")
    elif len(tied) > 1 and state.clock.rules[side] == "ask":
        state.phase, state.seat, state.active, state.tied = "tie", side, -1, tuple(unit.id for unit in tied)
    else:
        begin(fight, tied[0])


def _decided(fight: Fight) -> bool:
    state, terms = fight.state, fight.terms
    first, second = fight.sides(0)
    if not (first and second):
        finish(fight, 0 if first else 1 if second else None, "rout")
    elif terms.leader is not None and not state.units[terms.leader].health:
        finish(fight, terms.attacker, "leader")
    elif state.held >= terms.rules.hold_turns:
        finish(fight, terms.attacker, "banner")
    return state.phase == "over"
