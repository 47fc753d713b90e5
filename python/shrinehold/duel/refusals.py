"""Why an action is not allowed, in a player's words. There is no reason for just those that `legality` lists."""

from shrinehold.core.game import Action
from shrinehold.core.language import tr
from shrinehold.duel import aiming, attacks, hearts, summoning, ways
from shrinehold.duel.actions import ORDERS, Activate, Attack, EndTurn, Move, Play, Turn, Undo
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import AHEAD
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.legality import MAX_DEEDS, price
from shrinehold.duel.state import Entity


def refusal(arena: Arena, action: Action) -> str | None:
    state = arena.state
    if state.outcome:
        return tr("The duel is over.")
    if state.deeds >= MAX_DEEDS and not isinstance(action, EndTurn | Undo):
        return tr("A turn has at most {most} actions.", most=MAX_DEEDS)
    if isinstance(action, ORDERS):
        entity = arena.entity(action.entity)
        if entity is None or entity.seat != state.seat:
            return tr("Choose one of your own that you can see.")
        return tr("An Automate takes no orders.") if entity.automate else _refuse_order(arena, entity, action)
    if isinstance(action, Play):
        return _refuse_card(arena, action)
    if isinstance(action, Undo):
        return None if state.undo else tr("Only a move that has shown and set off nothing can be taken back.")
    return None if isinstance(action, EndTurn) else tr("That is not something to do in a duel.")


def unaffordable(arena: Arena, wish: Play | Activate) -> bool:
    """Whether it would be refused wherever it were aimed."""
    if arena.state.deeds >= MAX_DEEDS:
        return True
    if isinstance(wish, Play):
        side = arena.state.sides[arena.state.seat]
        return wish.card not in side.hand or price(side, arena.book.cards[wish.card]) > side.mana
    entity = arena.entity(wish.entity)
    ability = arena.book.abilities.get(entity.card) if entity and entity.seat == arena.state.seat else None
    return not (entity and ability) or entity.has_activated or not entity.can_pay(ability.cost)


def _refuse_card(arena: Arena, action: Play) -> str | None:
    side, hero = arena.state.sides[arena.state.seat], arena.entity(arena.state.seat)
    card = arena.book.cards.get(action.card)
    if card is None or hero is None or card.id not in side.hand:
        return tr("That card is not in your hand.")
    if price(side, card) > side.mana:
        return tr("{card} costs {cost} mana, and you have {mana}.", card=tr(card.name), cost=card.mana, mana=side.mana)
    if missed := aiming.miss(arena, arena.book.aims[card.id], hero, action.cell):
        return missed
    return summoning.unwelcome(arena, card, hero, action.cell) if isinstance(card, Creature) and action.cell else None


def _refuse_order(arena: Arena, entity: Entity, action: Move | Turn | Attack | Activate) -> str | None:
    if isinstance(action, Move):
        if ways.can_reach(arena, entity, action.cell):
            return None
        if arena.webbed(entity):
            return tr("It is caught in a web.")
        if not arena.free(action.cell):
            return tr("That cell is not free.")
        if hearts.step_cost(entity.hearts) > 1:
            return tr("It has not the energy to get there. It is weighed down: each step costs 2.")
        return tr("It has not the energy to get there.")
    if isinstance(action, Turn):
        if entity.has_turned:
            return tr("It has turned on the spot already this turn.")
        return None if entity.facing != action.facing in AHEAD else tr("Choose another way to face.")
    if isinstance(action, Attack):
        target = arena.standing.get(action.cell)
        return attacks.refusal(entity, target) if target and target.seat != entity.seat else tr("Choose an enemy.")
    if (ability := arena.book.abilities.get(entity.card)) is None:
        return tr("It has no ability.")
    if entity.has_activated:
        return tr("{ability} has been used this turn.", ability=tr(ability.name))
    if not entity.can_pay(ability.cost):
        return tr("{ability} takes {cost} energy.", ability=tr(ability.name), cost=ability.cost)
    return aiming.miss(arena, ability.aim, entity, action.cell)
