"""Why an action is not allowed, in a player's words. There is no reason for just those that `legality` lists."""

from shrinehold.content.definition import plain
from shrinehold.core.game import Action
from shrinehold.core.language import tr
from shrinehold.duel.actions import Activate, Attack, Concede, EndTurn, Move, Mulligan, Play, Turn, Undo
from shrinehold.duel.board import routes
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.definitions.abilities import needs_text
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.names import card_voice, own_voice
from shrinehold.duel.play import aiming, attacks, hands, summoning
from shrinehold.duel.play.legality import MAX_DEEDS, mulligans
from shrinehold.duel.play.orders import can_activate
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld


def refusal(world: DuelWorld, action: Action) -> str | None:
    state = world.state
    if state.outcome:
        return tr("The duel is over.")
    if state.deeds >= MAX_DEEDS and not isinstance(action, EndTurn | Undo | Concede):
        return tr("A turn has at most {most} actions.", most=MAX_DEEDS)
    if type(action) is Move or type(action) is Turn or type(action) is Attack or type(action) is Activate:
        entity = world.by_id.get(action.entity)
        if entity is None or entity.seat != state.seat:
            return tr("Choose one of your own that you can see.")
        return tr("An Automate takes no orders.") if entity.automate else _refuse_order(world, entity, action)
    if type(action) is Play:
        return _unplayable(world, action.card) or _misplayed(world, action)
    if isinstance(action, EndTurn | Concede):
        return None
    if isinstance(action, Undo):
        return None if state.undo else tr("A move can be taken back only if it revealed nothing and set nothing off.")
    if isinstance(action, Mulligan):
        if not state.sides[state.seat].may_mulligan:
            return tr("A mulligan can only be your first action.")
        return None if action in mulligans(state.sides[state.seat]) else tr("Choose cards of your hand, each once.")
    return tr("That is not something to do in a duel.")


def unaffordable(world: DuelWorld, wish: Play | Activate) -> bool:
    """Whether it would be refused wherever it were aimed."""
    if world.state.deeds >= MAX_DEEDS:
        return True
    if isinstance(wish, Play):
        return _unplayable(world, wish.card) is not None
    entity = world.entity(wish.entity)
    return entity is None or entity.seat != world.state.seat or _unusable(world, entity) is not None


def _unplayable(world: DuelWorld, id: str) -> str | None:
    seat = world.state.seat
    side, hero, card = world.state.sides[seat], world.entity(seat), world.book.cards.get(id)
    if card is None or hero is None or card.id not in side.hand:
        return tr("That card is not in your hand.")
    if (price := hands.price(world, seat, card)) > side.mana:
        return tr("{card} costs {cost} mana, and you have {mana}.", card=tr(card.name), cost=price, mana=side.mana)
    if hands.allowed(world, hero, card):
        return None
    if not world.may(hero, "play_cards", None, world.book.causes[id]):
        return world.because(hero, "play_cards", tr("You cannot play that card now."))
    return plain(needs_text(card.needs, card_voice(world.book.content)))


def _misplayed(world: DuelWorld, action: Play) -> str | None:
    hero, card = world.by_id[world.state.seat], world.book.cards[action.card]
    if missed := aiming.miss(world, world.book.aims[card.id], hero, action.cell):
        return missed
    targets = []
    if isinstance(card, Creature) and action.cell:
        if unwelcome := summoning.unwelcome(world, card.id, hero, action.cell):
            return unwelcome
        if card.aim and (targets := aiming.next_aims(world, card, hero.seat, action.cell)):
            return None if action.target in targets else aiming.choose(world, card.aim)
    return tr("That is not aimed at anything.") if action.target else None


def _refuse_order(world: DuelWorld, entity: Entity, action: Move | Turn | Attack | Activate) -> str | None:
    if isinstance(action, Move):
        if routes.can_reach(world, entity, action.cell):
            return None
        if not world.may(entity, "move"):
            return world.because(entity, "move", tr("It cannot move."))
        if not world.free(action.cell):
            return tr("That cell is not free.")
        if (cost := world.step_cost(entity)) > 1:
            return tr("It has not the energy to get there. It is weighed down: each step costs {cost}.", cost=cost)
        return tr("It has not the energy to get there.")
    if isinstance(action, Turn):
        if entity.has_turned:
            return tr("It has turned on the spot already this turn.")
        return None if entity.facing != action.facing in AHEAD else tr("Choose another way to face.")
    if isinstance(action, Attack):
        target = world.standing.get(action.cell)
        return (
            attacks.refusal(world, entity, target) if target and target.seat != entity.seat else tr("Choose an enemy.")
        )
    ability = world.ability(entity)
    return _unusable(world, entity) or aiming.miss(world, ability.aim if ability else None, entity, action.cell)


def _unusable(world: DuelWorld, entity: Entity) -> str | None:
    if (ability := world.ability(entity)) is None:
        return tr("It has no ability.")
    if can_activate(world, entity, ability):
        return None
    if entity.has_activated:
        return tr("{ability} has been used this turn.", ability=tr(ability.name))
    if not entity.can_pay(cost := world.ability_cost(entity, ability)):
        return tr("{ability} takes {cost} energy.", ability=tr(ability.name), cost=cost)
    if not world.may(entity, "use_abilities"):
        return world.because(entity, "use_abilities", tr("It cannot use abilities."))
    return plain(needs_text(ability.needs, own_voice(world.book.content)))
