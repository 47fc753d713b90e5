"""Which actions are allowed, and what each then does. Checking and doing are one path, so they cannot disagree."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from shrinehold.content.resources import RESOURCES
from shrinehold.core.game import Action, Refused
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.siege import days
from shrinehold.siege.actions import (
    CallWave,
    Cast,
    Command,
    Move,
    NextMorning,
    Pass,
    Play,
    Reroll,
    Sell,
    SetResting,
    SetTargeting,
    SkipTraining,
    Specialise,
    StartDay,
    TakeBonus,
    Upgrade,
    UseAbility,
)
from shrinehold.siege.combat import casting
from shrinehold.siege.definitions.buildings import Defender, Trap, Workplace
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import is_on_enemies
from shrinehold.siege.definitions.orders import Spell
from shrinehold.siege.economy import playing, spending
from shrinehold.siege.economy.level_ups import take_bonus
from shrinehold.siege.economy.staffing import staff
from shrinehold.siege.invasion import waves
from shrinehold.siege.map.land import GRID
from shrinehold.siege.state import Choice, Placed, Targeting
from shrinehold.siege.world import SiegeWorld

Doing = Callable[[], None]


def permit(world: SiegeWorld, action: Action) -> Doing:
    """Changes nothing. Raises Refused, or returns what carries the action out."""
    state = world.state
    if state.stage == "lost" or (state.stage == "won" and not isinstance(action, NextMorning)):
        raise Refused(tr("The siege is over."))
    match action:
        case Play(card_id, cell):
            card = playing.check_card(world, card_id)
            playing.check_target(world, card, cell)
            return partial(playing.play, world, card, cell)
        case Pass(resource) if resource in RESOURCES:
            playing.check_morning(world)
            playing.check_pick(world)
            return partial(days.pass_pick, world, resource)
        case Cast(card_id, cell):
            spell = casting.check_spell(world, card_id)
            casting.check_aim(world, spell.effects, cell, state.shrine)
            return partial(casting.cast, world, spell, cell)
        case UseAbility(temple_id, cell):
            placed, temple = casting.check_temple(world, temple_id)
            casting.check_aim(world, temple.ability.effects, cell, placed)
            return partial(casting.use_ability, world, placed, temple, cell)
        case Command(cell):
            commander = casting.check_command(world)
            casting.check_aim(world, commander.doings(), cell, state.shrine)
            return partial(casting.command, world, commander, cell)
        case CallWave():
            return partial(waves.call_assault, world, waves.check_call(world))
        case Reroll():
            spending.check_reroll(world)
            return partial(spending.reroll, world)
        case Upgrade(building):
            return partial(spending.upgrade, world, spending.check_upgrade(world, building))
        case Specialise(_, specialty):
            return partial(spending.specialise, world, spending.check_specialty(world, action), specialty)
        case Move(_, cell):
            return partial(spending.move, world, spending.check_move(world, action), cell)
        case Sell(building):
            return partial(spending.sell, world, spending.check_parting(world, building))
        case SetTargeting(defender, targeting) if targeting in get_args(Targeting):
            return partial(setattr, _check_targeting(world, defender, targeting), "targeting", targeting)
        case SetResting(building, resting):
            return partial(_rest, world, _check_resting(world, building, resting), resting)
        case StartDay():
            playing.check_morning(world)
            return partial(days.start_day, world)
        case TakeBonus(bonus, card_type):
            if Choice(bonus, card_type) not in state.choices:
                raise Refused(tr("That bonus is not on offer."))
            return partial(take_bonus, world, Choice(bonus, card_type))
        case SkipTraining():
            if not state.lessons:
                raise Refused(tr("You have no training cards to skip."))
            return state.lessons.clear
        case NextMorning():
            if state.stage not in ("dusk", "won") or state.choices or state.lessons:
                raise Refused(tr("The day is not over yet."))
            return partial(days.next_morning, world)
    raise Refused(tr("That cannot be done in a siege."))


def refusal(world: SiegeWorld, action: Action) -> str | None:
    try:
        permit(world, action)
    except Refused as refused:
        return str(refused)
    return None


def legal(world: SiegeWorld) -> list[Action]:
    return [action for action in _candidates(world) if refusal(world, action) is None]


def _candidates(world: SiegeWorld) -> Iterator[Action]:
    state = world.state
    yield from (StartDay(), NextMorning(), SkipTraining(), Reroll(), CallWave(), *map(Pass, RESOURCES))
    if (commander := world.terms.commander) and state.stage == "day" and state.command_at <= state.tick:
        yield from map(Command, _aims(world, commander.doings()))
    yield from (TakeBonus(choice.bonus, choice.card_type) for choice in state.choices)
    for card_id in dict.fromkeys([*state.lessons, *state.hand, *state.offer]):
        card = world.cards[card_id]
        if isinstance(card, Spell):
            yield from (Cast(card_id, cell) for cell in _aims(world, card.effects) if card_id in state.hand)
        if not playing.needs_cell(card):
            yield Play(card_id)
        elif state.stage == "morning" or state.lessons:
            yield from (Play(card_id, cell) for cell in playing.cells_for(world, card))
    for placed in state.placed.values():
        card = world.cards[placed.card]
        yield from (SetResting(placed.id, not placed.resting), Upgrade(placed.id), Sell(placed.id))
        yield from (Specialise(placed.id, id) for id in spending.specialties_due(world, placed))
        if state.stage == "morning" and world.is_unit(placed):
            yield from (Move(placed.id, cell) for cell in playing.cells_for(world, spending.as_moved(world, placed)))
        if card.type == "defender":
            yield from (SetTargeting(placed.id, each) for each in get_args(Targeting))
        elif card.type == "temple":
            yield from (UseAbility(placed.id, cell) for cell in _aims(world, card.doings()))


def _aims(world: SiegeWorld, effects: tuple[SiegeEffect, ...]) -> tuple[Cell | None, ...]:
    if not casting.aimed(effects):
        return (None,)
    return GRID.cells if world.state.foes or not all(map(is_on_enemies, effects)) else ()


def _check_targeting(world: SiegeWorld, id: int, targeting: Targeting) -> Placed:
    placed = world.state.placed.get(id)
    if placed is None or not (isinstance(card := world.cards[placed.card], Defender) and card.attack):
        raise Refused(tr("Only a defender chooses its target."))
    if placed.targeting == targeting:
        raise Refused(tr("It already aims that way."))
    return placed


def _check_resting(world: SiegeWorld, id: int, resting: bool) -> Placed:
    playing.check_morning(world)
    placed = world.state.placed.get(id)
    if placed is None or not isinstance(world.cards[placed.card], Workplace | Trap):
        raise Refused(tr("Only a trap, or a building that needs workers, can rest."))
    if placed.resting == resting:
        raise Refused(tr("It is already resting.") if resting else tr("It is not resting."))
    return placed


def _rest(world: SiegeWorld, placed: Placed, resting: bool) -> None:
    placed.resting = resting
    staff(world)
