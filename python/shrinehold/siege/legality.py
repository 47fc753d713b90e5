"""Which actions are allowed, and what each then does. Checking and doing are one path, so they cannot disagree."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from shrinehold.content.resources import RESOURCES
from shrinehold.core.game import Action, Refused
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.siege import casting, days, playing
from shrinehold.siege.actions import (
    Cast,
    NextMorning,
    Pass,
    Play,
    SetResting,
    SetTargeting,
    SkipTraining,
    StartDay,
    TakeBonus,
    UseAbility,
)
from shrinehold.siege.definitions.buildings import Defender, Trap, Workplace
from shrinehold.siege.definitions.effects import Effect
from shrinehold.siege.definitions.orders import Spell
from shrinehold.siege.field import Field
from shrinehold.siege.land import GRID
from shrinehold.siege.level_ups import take_bonus
from shrinehold.siege.staffing import staff
from shrinehold.siege.state import Choice, Placed, Targeting

Deed = Callable[[], None]


def permit(field: Field, action: Action) -> Deed:
    """Changes nothing. Raises Refused, or returns what carries the action out."""
    state = field.state
    if state.stage == "lost" or (state.stage == "won" and not isinstance(action, NextMorning)):
        raise Refused(tr("The siege is over."))
    match action:
        case Play(card_id, cell):
            card = playing.check_card(field, card_id)
            playing.check_target(field, card, cell)
            return partial(playing.play, field, card, cell)
        case Pass(resource) if resource in RESOURCES:
            playing.check_morning(field)
            playing.check_pick(field)
            return partial(days.pass_pick, field, resource)
        case Cast(card_id, cell):
            spell = casting.check_spell(field, card_id)
            casting.check_aim(field, spell.effects, cell)
            return partial(casting.cast, field, spell, cell)
        case UseAbility(temple_id, cell):
            placed, temple = casting.check_temple(field, temple_id)
            casting.check_aim(field, temple.ability.effects, cell)
            return partial(casting.use_ability, field, placed, temple, cell)
        case SetTargeting(defender, targeting) if targeting in get_args(Targeting):
            return partial(setattr, _check_targeting(field, defender, targeting), "targeting", targeting)
        case SetResting(building, resting):
            return partial(_rest, field, _check_resting(field, building, resting), resting)
        case StartDay():
            playing.check_morning(field)
            return partial(days.start_day, field)
        case TakeBonus(bonus, card_type):
            if Choice(bonus, card_type) not in state.choices:
                raise Refused(tr("That bonus is not on offer."))
            return partial(take_bonus, field, Choice(bonus, card_type))
        case SkipTraining():
            if not state.lessons:
                raise Refused(tr("You have no training cards to skip."))
            return state.lessons.clear
        case NextMorning():
            if state.stage not in ("dusk", "won") or state.choices or state.lessons:
                raise Refused(tr("The day is not over yet."))
            return partial(days.next_morning, field)
    raise Refused(tr("That cannot be done in a siege."))


def refusal(field: Field, action: Action) -> str | None:
    try:
        permit(field, action)
    except Refused as refused:
        return str(refused)
    return None


def legal(field: Field) -> list[Action]:
    return [action for action in _candidates(field) if refusal(field, action) is None]


def _candidates(field: Field) -> Iterator[Action]:
    state = field.state
    yield from (StartDay(), NextMorning(), SkipTraining(), *map(Pass, RESOURCES))
    yield from (TakeBonus(choice.bonus, choice.card_type) for choice in state.choices)
    for card_id in dict.fromkeys([*state.lessons, *state.hand, *state.offer]):
        card = field.cards[card_id]
        if isinstance(card, Spell):
            yield from (Cast(card_id, cell) for cell in _aims(field, card.effects) if card_id in state.hand)
        if not playing.needs_cell(card):
            yield Play(card_id)
        elif state.stage == "morning" or state.lessons:
            yield from (Play(card_id, cell) for cell in playing.cells_for(field, card))
    for placed in state.placed.values():
        card = field.cards[placed.card]
        yield SetResting(placed.id, not placed.resting)
        if card.type == "defender":
            yield from (SetTargeting(placed.id, each) for each in get_args(Targeting))
        elif card.type == "temple":
            yield from (UseAbility(placed.id, cell) for cell in _aims(field, card.doings()))


def _aims(field: Field, effects: tuple[Effect, ...]) -> tuple[Cell | None, ...]:
    if not casting.aimed(effects):
        return (None,)
    return GRID.cells if field.state.foes or not all(effect.on_enemies for effect in effects) else ()


def _check_targeting(field: Field, id: int, targeting: Targeting) -> Placed:
    placed = field.state.placed.get(id)
    if placed is None or not isinstance(field.cards[placed.card], Defender):
        raise Refused(tr("Only a defender chooses its target."))
    if placed.targeting == targeting:
        raise Refused(tr("It already aims that way."))
    return placed


def _check_resting(field: Field, id: int, resting: bool) -> Placed:
    playing.check_morning(field)
    placed = field.state.placed.get(id)
    if placed is None or not isinstance(field.cards[placed.card], Workplace | Trap):
        raise Refused(tr("Only a trap, or a building that needs workers, can rest."))
    if placed.resting == resting:
        raise Refused(tr("It is already resting.") if resting else tr("It is not resting."))
    return placed


def _rest(field: Field, placed: Placed, resting: bool) -> None:
    placed.resting = resting
    staff(field)
