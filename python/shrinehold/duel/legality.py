"""What the player whose turn it is may do. It is only ever asked of what that player can see."""

from shrinehold.content.duel.cards import Creature, DuelCard
from shrinehold.core.game import Action
from shrinehold.duel import aiming, attacks, hearts, summoning, walking
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play, Turn, Undo
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import AHEAD
from shrinehold.duel.state import Entity, Side

MAX_DEEDS = 100  # In one turn, so that it ends even with cards that pay for themselves.


def price(side: Side, card: DuelCard) -> int:
    return 0 if card.id in side.gifts else card.mana


def legal(arena: Arena) -> list[Action]:
    state = arena.state
    if state.outcome:
        return []
    found: list[Action] = [EndTurn(), Undo()] if state.undo else [EndTurn()]
    side, hero = state.sides[state.seat], arena.entity(state.seat)
    if state.deeds >= MAX_DEEDS or hero is None:
        return found
    for id in dict.fromkeys(side.hand):
        if (card := arena.book.cards.get(id)) and price(side, card) <= side.mana:
            cells = aiming.cells_for_card(arena, card, hero)
            found += [Play(id, cell) for cell in cells] if aiming.aim_of(card) else [Play(id)]
    for entity in state.entities:
        if entity.seat == state.seat and not entity.automate:
            found += orders(arena, entity)
    return found


def orders(arena: Arena, entity: Entity) -> list[Action]:
    id = entity.id
    found: list[Action] = [*attacks_of(arena, entity), *(Move(id, cell) for cell in walking.routes(arena, entity))]
    if not entity.has_turned:
        found += [Turn(id, facing) for facing in AHEAD if facing != entity.facing]
    ability = arena.book.abilities.get(entity.card)
    if ability and not entity.has_activated and entity.can_pay(ability.cost):
        aim = ability.aim
        found += [Activate(id, cell) for cell in aiming.cells_for(arena, aim, entity)] if aim else [Activate(id)]
    return found


def attacks_of(arena: Arena, entity: Entity) -> list[Attack]:
    if entity.weapon is None or not entity.can_pay(entity.weapon.cost):
        return []
    return [Attack(entity.id, enemy.cell) for enemy in arena.enemies(entity.seat) if entity.reaches(enemy.cell)]


def refusal(arena: Arena, action: Action) -> str | None:
    """Why not, in a player's words. It is None for just what `legal` lists."""
    state = arena.state
    if state.outcome:
        return "The duel is over."
    if isinstance(action, EndTurn):
        return None
    if isinstance(action, Undo):
        return None if state.undo else "Only a move that has shown and set off nothing can be taken back."
    if state.deeds >= MAX_DEEDS:
        return f"A turn has at most {MAX_DEEDS} actions."
    if isinstance(action, Play):
        return _refuse_card(arena, action)
    if not isinstance(action, Move | Turn | Attack | Activate):
        return "That is not something to do in a duel."
    entity = arena.entity(action.entity)
    if entity is None or entity.seat != state.seat:
        return "Choose one of your own that you can see."
    return "An Automate takes no orders." if entity.automate else _refuse_order(arena, entity, action)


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
        return "That card is not in your hand."
    if price(side, card) > side.mana:
        return f"{card.name} costs {card.mana} mana, and you have {side.mana}."
    if missed := aiming.miss(arena, aiming.aim_of(card), hero, action.cell):
        return missed
    return summoning.unwelcome(arena, card, hero, action.cell) if isinstance(card, Creature) and action.cell else None


def _refuse_order(arena: Arena, entity: Entity, action: Move | Turn | Attack | Activate) -> str | None:
    match action:
        case Move():
            if arena.webbed(entity):
                return "It is caught in a web."
            if not arena.free(action.cell):
                return "That cell is not free."
            if action.cell not in walking.routes(arena, entity):
                weight = " It is weighed down: each step costs 2." if hearts.step_cost(entity.hearts) > 1 else ""
                return f"It has not the energy to get there.{weight}"
        case Turn():
            if entity.has_turned:
                return "It has turned on the spot already this turn."
            if action.facing == entity.facing or action.facing not in AHEAD:
                return "Choose another way to face."
        case Attack():
            target = arena.standing.get(action.cell)
            return attacks.refusal(entity, target) if target and target.seat != entity.seat else "Choose an enemy."
        case Activate():
            if (ability := arena.book.abilities.get(entity.card)) is None:
                return "It has no ability."
            if entity.has_activated:
                return f"{ability.name} has been used this turn."
            if not entity.can_pay(ability.cost):
                return f"{ability.name} takes {ability.cost} energy."
            return aiming.miss(arena, ability.aim, entity, action.cell)
    return None
