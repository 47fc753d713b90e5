"""What the player whose turn it is may do. It is only ever asked of what that player can see.

Actions never change, so the same ones are handed out again and again.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, repeat

from shrinehold.core.game import Action
from shrinehold.duel.actions import Activate, Attack, Concede, EndTurn, Move, Mulligan, Play, Turn, Undo
from shrinehold.duel.board import routes
from shrinehold.duel.board.cellsets import BIT, BOARD, Cells, cells_of, flood, listed, near
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.definitions.abilities import Ability
from shrinehold.duel.definitions.cards import Creature, DuelCard
from shrinehold.duel.definitions.selectors import Aim
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.play import aiming, attacks, hands
from shrinehold.duel.play.summoning import welcoming
from shrinehold.duel.state import Entity, Side
from shrinehold.duel.world import DuelWorld, Listing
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
    bits, listings = world.present & book.of_orders, world.listed().orders
    all_unusual = bits & book.for_others or book.status_abilities or book.steps_vary
    unusual = [each.id for each in world.having(bits)] if bits else ()
    for entity in ordered:
        id = entity.id
        if id == seat:
            found += plays(world, entity, free, foes)
        if not entity.has_turned:
            found += _turns(id, entity.facing)
        if all_unusual or id in unusual:
            found += _orders(world, entity, free, foes)
            continue
        # Most actions change nothing for most entities.
        own = entity.cell, entity.energy, entity.hearts, entity.statuses, entity.weapon, entity.card
        old = listings.get(id)
        if old is None or old.own != own or old.free != free & old.zone:
            old = listings[id] = _listing(world, entity, own, free)
        found += old.moves
        if prey := foes & old.in_range:
            found += _attacks(world, entity, prey)
        if (ability := old.ability) and not entity.has_activated:
            found += (
                activations(world, entity, free, foes) if ability.needs else _uses(world, entity, ability, free, foes)
            )
    return found


def _listing(world: DuelWorld, entity: Entity, own: tuple[object, ...], free: Cells) -> Listing:
    """For one whose numbers nothing changes."""
    book, size, cell, weapon = world.book, world.state.size, entity.cell, entity.weapon
    means, steps, upsetting = routes.gait(entity.hearts, entity.energy, 0)
    in_range = near(size, cell, weapon.range) if weapon and weapon.cost <= means else 0
    if (ability := book.abilities.get(entity.card)) and ability.cost > means:
        ability = None
    if not steps:
        return Listing(own, 0, 0, (), in_range, ability)
    zone = near(size, cell, steps)
    cells = flood(BIT[cell], free & zone, steps)
    if (kinds := book.upsetting[upsetting]) and cells & world.lie[kinds]:
        cells = routes.reach(world, entity, free)
        zone = cells | flood(cells | BIT[cell], -1, 1)
    return Listing(own, zone, free & zone, _aimed(Move, entity.id, cells), in_range, ability)


def mulligans(side: Side) -> tuple[Mulligan, ...]:
    return _mulligans(min(len(side.hand), hands.MOST_PUT_BACK), min(len(side.deck), hands.MOST_PUT_BACK))


def _orders(world: DuelWorld, entity: Entity, free: Cells, foes: Cells) -> tuple[Action, ...]:
    """Its moves, its attacks and its ability."""
    actions = _aimed(Move, entity.id, routes.reach(world, entity, free))
    if entity.weapon and entity.can_pay(world.attack_cost(entity)):
        actions += _attacks(world, entity, foes & near(world.state.size, entity.cell, world.range(entity)))
    return actions + activations(world, entity, free, foes)


def _attacks(world: DuelWorld, entity: Entity, in_range: Cells) -> tuple[Action, ...]:
    if world.present & (world.book.of_targets if in_range & (in_range - 1) else world.book.of_attacking):
        found = [world.standing[cell] for cell in listed(in_range)]
        if (allowed := attacks.allowed(world, entity, found)) is not found:
            in_range = cells_of([each.cell for each in allowed])
    return _aimed(Attack, entity.id, in_range)


def plays(world: DuelWorld, hero: Entity, free: Cells, foes: Cells) -> list[Play]:
    side, book = world.state.sides[hero.seat], world.book
    unusual = world.present & book.of_plays
    playable = book.playable(side.hand, side.gifts, hands.MOST_MANA if unusual else side.mana)
    found: list[Play] = []
    known, size, kept = world.listed().plays, world.state.size, not world.present & book.of_aims
    for card, aim, simple in playable:
        if (unusual or card.discount or card.needs) and not (
            hands.price(world, hero.seat, card) <= side.mana and hands.allowed(world, hero, card)
        ):
            continue
        if not (simple and kept):
            found += _ways_to_play(world, card, aim, hero, free, foes)
            continue
        zone = 0 if aim is None or aim.at == "tile" else near(size, hero.cell, aim.range or 2 * size)
        asked = hero.cell, free & zone, foes & zone
        if (old := known.get(card.id)) is None or old[0] != asked:
            old = known[card.id] = asked, _ways_to_play(world, card, aim, hero, free, foes)
        found += old[1]
    return found


def _ways_to_play(
    world: DuelWorld, card: DuelCard, aim: Aim | None, hero: Entity, free: Cells, foes: Cells
) -> Sequence[Play]:
    if aim is None:
        return (Play(card.id),)
    cells = aiming.cells_for(world, aim, hero, free, foes)
    if not (cells and isinstance(card, Creature)):
        return _plays(card.id, cells)
    cells &= welcoming(world, card.id, hero)
    if card.aim is None:
        return _plays(card.id, cells)
    found: list[Play] = []
    for cell in listed(cells):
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


@lru_cache(maxsize=4096)
def _aimed(order: type[Move | Attack | Activate], id: int, cells: Cells) -> tuple[Action, ...]:
    return tuple(map(order, repeat(id), listed(cells)))


@cache
def _mulligans(cards: int, most: int) -> tuple[Mulligan, ...]:
    return tuple(Mulligan(places) for number in range(most + 1) for places in combinations(range(cards), number))


@lru_cache(maxsize=1024)
def _plays(card: str, cells: Cells) -> tuple[Play, ...]:
    return tuple(map(Play, repeat(card), listed(cells)))


@lru_cache(maxsize=256)
def _turns(id: int, facing: Facing) -> tuple[Turn, ...]:
    return tuple(Turn(id, way) for way in AHEAD if way != facing)
