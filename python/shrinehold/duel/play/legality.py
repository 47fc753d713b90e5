"""What the player whose turn it is may do. It is only ever asked of what that player can see.

Actions never change, so the same ones are handed out again and again.
"""

from functools import cache, lru_cache
from itertools import combinations, repeat

from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.duel.actions import Activate, Attack, Concede, EndTurn, Move, Mulligan, Play, Turn, Undo
from shrinehold.duel.bearers import carries
from shrinehold.duel.board import routes
from shrinehold.duel.board.cellsets import BIT, BOARD, Cells, cells_of, flood, listed, near
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.definitions.abilities import Ability
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.play import aiming, attacks, hands
from shrinehold.duel.play.summoning import welcoming
from shrinehold.duel.state import Entity, Side
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.context import Context

MAX_DEEDS = 100  # In one turn, so that it ends even with cards that pay for themselves.
END_TURN, CONCEDE, UNDO = EndTurn(), Concede(), Undo()


def legal(world: DuelWorld) -> list[Action]:
    state, book = world.state, world.book
    if state.outcome:
        return []
    found: list[Action] = [END_TURN, CONCEDE, UNDO] if state.undo else [END_TURN, CONCEDE]
    if state.deeds >= MAX_DEEDS:
        return found
    seat, size = state.seat, state.size
    if state.sides[seat].may_mulligan:
        found += mulligans(state.sides[seat])
    free, foes, ordered = BOARD[size], 0, []
    for entity in state.entities:
        free ^= (bit := BIT[entity.cell])
        if entity.seat != seat:
            foes |= bit
        elif not entity.automate:
            ordered.append(entity)
    reached, unusual = book.orders_reach and world.anyone_has(book.orders_reach), book.of_orders
    for entity in ordered:
        id = entity.id
        if id == seat:
            found += plays(world, entity, free, foes)
        if not entity.has_turned:
            found += _turns(id, entity.facing)
        if (
            reached
            or entity.card in unusual
            or ((entity.statuses or entity.arms or entity.relics) and carries(entity, unusual))
        ):
            found += _orders(world, entity, free, foes)
            continue
        # The same as `_orders`, for the many whose numbers nothing changes.
        means, steps, upsetting = routes.gait(entity.hearts, entity.energy, 0)
        if steps:
            cells, moves = _walks(id, entity.cell, steps, free & near(size, entity.cell, steps))
            if book.steps_vary or cells & world.lie[book.upsetting[upsetting]]:
                moves = _aimed(Move, id, routes.reach(world, entity, free))
            found += moves
        if (
            (weapon := entity.weapon)
            and weapon.cost <= means
            and (prey := foes & near(size, entity.cell, weapon.range))
        ):
            found += _attacks(world, entity, prey)
        if not entity.has_activated and (ability := book.abilities.get(entity.card)) and ability.cost <= means:
            found += (
                activations(world, entity, free, foes) if ability.needs else _uses(world, entity, ability, free, foes)
            )
    return found


def mulligans(side: Side) -> tuple[Mulligan, ...]:
    return _mulligans(min(len(side.hand), hands.MOST_PUT_BACK), min(len(side.deck), hands.MOST_PUT_BACK))


def _orders(world: DuelWorld, entity: Entity, free: Cells, foes: Cells) -> tuple[Action, ...]:
    """Its moves, its attacks and its ability."""
    actions = _aimed(Move, entity.id, routes.reach(world, entity, free))
    if entity.weapon and entity.can_pay(world.attack_cost(entity)):
        actions += _attacks(world, entity, foes & near(world.state.size, entity.cell, world.range(entity)))
    return actions + activations(world, entity, free, foes)


def _attacks(world: DuelWorld, entity: Entity, in_range: Cells) -> tuple[Action, ...]:
    if in_range and attacks.restricted(world):
        in_range = cells_of([each.cell for each in attacks.targets(world, entity)])
    return _aimed(Attack, entity.id, in_range)


def plays(world: DuelWorld, hero: Entity, free: Cells, foes: Cells) -> list[Play]:
    side, book = world.state.sides[hero.seat], world.book
    found: list[Play] = []
    unusual = side.hand and world.anyone_has(book.of_plays)
    for card, aim in book.playable(side.hand, side.gifts, hands.MOST_MANA if unusual else side.mana):
        if (unusual or card.discount or card.needs) and not (
            hands.price(world, hero.seat, card) <= side.mana and hands.allowed(world, hero, card)
        ):
            continue
        if aim is None:
            found.append(Play(card.id))
        elif not (cells := aiming.cells_for(world, aim, hero, free, foes)):
            continue
        elif not isinstance(card, Creature):
            found += _plays(card.id, cells)
        elif card.aim is None:
            found += _plays(card.id, cells & welcoming(world, card.id, hero))
        else:
            for cell in listed(cells & welcoming(world, card.id, hero)):
                targets = aiming.next_aims(world, card, hero.seat, cell)
                found += [Play(card.id, cell, target) for target in targets] or [Play(card.id, cell)]
    return found


def can_activate(world: DuelWorld, entity: Entity, ability: Ability) -> bool:
    """But for its aim."""
    if entity.has_activated or not entity.can_pay(world.ability_cost(entity, ability)):
        return False
    return world.may(entity, "use_abilities") and (
        not ability.needs or ability.needs.holds(Context(world, entity), entity)
    )


def activations(world: DuelWorld, entity: Entity, free: Cells, foes: Cells) -> tuple[Action, ...]:
    ability = world.ability(entity)
    if ability is None or not can_activate(world, entity, ability):
        return ()
    return _uses(world, entity, ability, free, foes)


def _uses(world: DuelWorld, entity: Entity, ability: Ability, free: Cells, foes: Cells) -> tuple[Action, ...]:
    if ability.aim is None:
        return (Activate(entity.id),)
    return _aimed(Activate, entity.id, aiming.cells_for(world, ability.aim, entity, free, foes))


@lru_cache(maxsize=2048)
def _aimed(order: type[Move | Attack | Activate], id: int, cells: Cells) -> tuple[Action, ...]:
    return tuple(map(order, repeat(id), listed(cells)))


@lru_cache(maxsize=4096)
def _walks(id: int, start: Cell, steps: int, free: Cells) -> tuple[Cells, tuple[Action, ...]]:
    cells = flood(BIT[start], free, steps)
    return cells, tuple(map(Move, repeat(id), listed(cells)))


@cache
def _mulligans(cards: int, most: int) -> tuple[Mulligan, ...]:
    return tuple(Mulligan(places) for number in range(most + 1) for places in combinations(range(cards), number))


@lru_cache(maxsize=1024)
def _plays(card: str, cells: Cells) -> tuple[Play, ...]:
    return tuple(map(Play, repeat(card), listed(cells)))


@lru_cache(maxsize=256)
def _turns(id: int, facing: Facing) -> tuple[Turn, ...]:
    return tuple(Turn(id, way) for way in AHEAD if way != facing)
