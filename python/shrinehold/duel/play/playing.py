"""Carries out an action that has been found legal."""

from collections.abc import Sequence

from msgspec.structs import replace

from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.duel.actions import Activate, Attack, Concede, EndTurn, Move, Mulligan, Play, Turn
from shrinehold.duel.board import routes, walking
from shrinehold.duel.definitions.cards import Creature, Sorcery, Spell
from shrinehold.duel.definitions.verbs import DuelEffect
from shrinehold.duel.events import Activated, DuelEnded, Played, Stepped, Turned
from shrinehold.duel.play import attacks, hands, orders, summoning, turns, vitals
from shrinehold.duel.state import Before, Entity
from shrinehold.duel.world import DuelWorld
from shrinehold.rules import effects
from shrinehold.rules.context import Context


def perform(world: DuelWorld, action: Action, known: DuelWorld | None = None) -> None:
    """A way is planned on what the player knows, which is `known` if that is less than all."""
    state = world.state
    undo, state.undo, world.fired, world.disturbed = state.undo, (), 0, False
    state.sides[state.seat].may_mulligan, world.listed = False, ()
    # `isinstance` takes five times as long to say no to a Struct, and bots come through here all the time.
    if type(action) is Move or type(action) is Turn:
        entity = world.by_id[action.entity]
        before = Before(replace(entity), state.tallies)
        revocable = (
            _move(world, entity, action.cell, known) if isinstance(action, Move) else _turn(world, entity, action)
        )
        if world.due:
            world.settle()
        if revocable and not world.disturbed:
            state.undo = (*undo, before)
        else:
            state.deeds += 1
    elif type(action) is Attack:
        attacks.attack(world, world.by_id[action.entity], world.standing[action.cell])
        state.deeds += 1
    elif type(action) is Play:
        state.deeds += 1
        _play(world, action)
    elif type(action) is Activate:
        _activate(world, world.by_id[action.entity], action.cell, known or world)
        state.deeds += 1
    elif type(action) is EndTurn:
        turns.end(world)
    elif type(action) is Mulligan:
        hands.mulligan(world, state.seat, action.places)
    elif type(action) is Concede:
        state.conceded, state.outcome = state.seat, "win" if state.seat else "loss"
    else:
        _restore(world, undo[-1])
        state.undo = undo[:-1]
    if world.book.sight_varies:
        sight = [side.blind for side in state.sides]
        world.look_again()
        if sight != [side.blind for side in state.sides]:
            state.undo = ()
    if state.outcome:
        world.tell(DuelEnded(state.outcome))


def cast(world: DuelWorld, doings: Sequence[DuelEffect], doer: Entity, cell: Cell | None, by: tuple[str, ...]) -> None:
    target = world.standing.get(cell) if cell else None
    effects.perform(doings, Context(world, doer, (target,) if target else (), cell or doer.cell, by))


def _move(world: DuelWorld, entity: Entity, cell: Cell, known: DuelWorld | None) -> bool:
    """Whether it can be taken back, if it sets nothing off."""
    if not world.blind(entity.seat):
        return walking.walk(world, entity, routes.way(world, entity, cell))
    known = known or world
    path = routes.way(known, known.entity(entity.id) or entity, cell)
    # In the dark, any step of the hero shows new cells, and any step out of sight shows that a cell is free.
    shows = entity.hero or not all(world.sees(entity.seat, each) for each in path)
    return walking.walk(world, entity, path) and not shows


def _turn(world: DuelWorld, entity: Entity, action: Turn) -> bool:
    orders.turn(world, entity, action.facing)
    world.tell_of(Turned, entity)
    return True


def _activate(world: DuelWorld, entity: Entity, cell: Cell | None, known: DuelWorld) -> None:
    if ability := known.ability(known.entity(entity.id) or entity):
        entity.has_activated = True
        world.tell_of(Activated, entity)
        vitals.pay(world, entity, world.ability_cost(entity, ability))
        cast(world, ability.effects, entity, cell, (entity.card, "ability"))
        world.announce("ability", entity)
        world.settle()


def _restore(world: DuelWorld, before: Before) -> None:
    earlier = before.entity
    moved = world.by_id[earlier.id]
    world.put(replace(earlier), world.take_off(moved))
    world.state.tallies = before.tallies
    world.tell_of(Stepped, earlier, moved.cell, "undo", also=moved.cell)


def _play(world: DuelWorld, action: Play) -> None:
    seat, card = world.state.seat, world.book.cards[action.card]
    side, hero, by = world.state.sides[seat], world.by_id[seat], world.book.causes[card.id]
    side.mana = max(0, side.mana - hands.price(world, seat, card))
    hands.spend(side, card.id)
    world.tell_of_side(Played(seat, card.id), seat)
    if "playing" in world.book.noticed and _is_stopped(world, action, hero):
        return
    if isinstance(card, Sorcery):
        cast(world, card.effects, hero, action.cell, by)
        if isinstance(card, Spell):
            world.announce("spell", hero, None, card.mana, by)
    elif isinstance(card, Creature) and action.cell:
        entity = summoning.summon(world, card.id, hero, seat, action.cell)
        if card.effects and (action.target or not card.aim):
            cast(world, card.effects, entity, action.target, by)
    elif action.cell:
        attacks.arm(world, world.standing[action.cell], card.id)
    world.settle()
    # Last, so that all that the card sets off still sees only the cards before it.
    world.announce("card", hero, None, card.mana, by)
    world.settle()


def _is_stopped(world: DuelWorld, action: Play, hero: Entity) -> bool:
    """Those who answer a card may cancel it, fell its player, or change who stands on its cell. It is still spent."""
    there, world.cancelled = world.standing.get(action.cell) if action.cell else None, False
    world.announce("playing", hero, None, world.book.cards[action.card].mana, world.book.causes[action.card])
    world.settle()
    changed = action.cell is not None and world.standing.get(action.cell) is not there
    return world.cancelled or changed or world.decided
