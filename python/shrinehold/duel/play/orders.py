"""The orders that each entity can be given: turns, moves, attacks and its ability.

Most actions change nothing for most entities. So each one's orders are kept, together with all that they depend on.
"""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.core.game import Action
from shrinehold.duel.actions import Activate, Attack, Move, Turn
from shrinehold.duel.board import routes
from shrinehold.duel.board.cellsets import BIT, BOARD, PLACES, Cells, TileSets, cells_of, flood, listed, near, picker
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.definitions.abilities import Ability
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.play import aiming, attacks
from shrinehold.duel.questions import Bits
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.context import Context

Orders = tuple[Action, ...]

FOES = len(PLACES)  # A layout is the cells that are taken, and this many bits higher those that enemies take.


class Listing(Struct, gc=False):
    """An entity's orders. They hold for as long as it, and who stands around it, stay the same."""

    entity: Entity
    zone: int  # The part of the layout that matters.
    layout: int
    orders: Orders
    whole: bool  # Otherwise its attacks and its ability depend on more, and are left out.


class Listings(Struct):
    """They hold for one turn, one laying of the board, and the same questions in play."""

    turn: int
    tiled: TileSets
    present: Bits
    by_id: dict[int, Listing]


class Repertoire(Struct, gc=False):
    """Every order that one id could be given. Actions never change, so the same are handed out again and again."""

    turns: dict[Facing, Orders]  # By the way that it faces.
    moves: Orders  # One for each of `PLACES`; so too the rest.
    attacks: Orders
    uses: Orders


def of_all(world: DuelWorld) -> list[Action]:
    """For the player whose turn it is, oldest first."""
    state, book, listings, present = world.state, world.book, world.listings, world.present
    if not (listings and listings.turn == state.turn and listings.tiled is world.tiled and listings.present == present):
        listings = world.listings = Listings(state.turn, world.tiled, present, {})
    seat, known, unusual = state.seat, listings.by_id, present & book.of_orders
    foes = world.held[1 - seat]
    layout = world.held[seat] | foes | foes << FOES
    all_unusual = unusual & book.for_others or book.status_abilities or book.steps_vary
    found: list[Action] = []
    for entity in state.entities:
        if entity.seat != seat or entity.automate:
            continue
        if all_unusual or (unusual and unusual & world.noted[entity.id]):
            found += of_one(world, entity)
            continue
        listing = known.get(entity.id)
        if listing is None or listing.entity != entity or listing.layout != layout & listing.zone:
            listing = known[entity.id] = _listing(world, entity, layout)
        found += listing.orders
        if not listing.whole:
            found += _attacks(world, entity) + activations(world, entity)
    return found


def of_one(world: DuelWorld, entity: Entity) -> Orders:
    """Worked out afresh, whatever bears on it."""
    repertoire = _repertoire(entity.id)
    turns = () if entity.has_turned else repertoire.turns[entity.facing]
    moves = picker(routes.reach(world, entity, world.free_cells()))(repertoire.moves)
    return turns + moves + _attacks(world, entity) + activations(world, entity)


def activations(world: DuelWorld, entity: Entity) -> Orders:
    ability = None if entity.has_activated else world.ability(entity)
    return _uses(world, entity, ability) if ability and can_activate(world, entity, ability) else ()


def can_activate(world: DuelWorld, entity: Entity, ability: Ability) -> bool:
    """But for its aim."""
    if entity.has_activated or not entity.can_pay(world.ability_cost(entity, ability)):
        return False
    return world.may(entity, "use_abilities") and (
        not ability.needs or ability.needs.holds(Context(world, entity), entity)
    )


def _attacks(world: DuelWorld, entity: Entity) -> Orders:
    if entity.weapon is None or not entity.can_pay(world.attack_cost(entity)):
        return ()
    prey = world.held[1 - entity.seat] & near(world.state.size, entity.cell, world.range(entity))
    if _is_choice_limited(world, prey):
        found = [world.standing[cell] for cell in listed(prey)]
        prey = cells_of([each.cell for each in attacks.allowed(world, entity, found)])
    return picker(prey)(_repertoire(entity.id).attacks)


def _is_choice_limited(world: DuelWorld, prey: Cells) -> bool:
    """Whether a power may keep an attacker from some of those. Priority counts only among several."""
    return bool(prey and world.present & (world.book.of_targets if prey & (prey - 1) else world.book.of_attacking))


def _uses(world: DuelWorld, entity: Entity, ability: Ability) -> Orders:
    if ability.aim is None:
        return (Activate(entity.id),)
    return picker(aiming.cells_for(world, ability.aim, entity))(_repertoire(entity.id).uses)


def _listing(world: DuelWorld, entity: Entity, layout: int) -> Listing:
    """What `of_one` gives, for one whose numbers nothing changes."""
    book, size, cell, weapon = world.book, world.state.size, entity.cell, entity.weapon
    repertoire = _repertoire(entity.id)
    means, steps, upsetting = routes.gait(entity.hearts, entity.energy, 0)
    orders, zone = () if entity.has_turned else repertoire.turns[entity.facing], 0
    if steps:
        zone = near(size, cell, steps)
        cells = zone & ~layout if steps == 1 else flood(BIT[cell], zone & ~layout, steps)
        if cells & world.tiled[book.upsetting[upsetting]]:
            cells = routes.reach(world, entity, world.free_cells())
            zone = flood(cells | BIT[cell], BOARD[size], 1)
        orders += picker(cells)(repertoire.moves)
    blows: Orders = ()
    if weapon and weapon.cost <= means:
        in_range = near(size, cell, weapon.range)
        zone |= in_range << FOES
        if prey := in_range & layout >> FOES:
            if _is_choice_limited(world, prey):
                return Listing(replace(entity), zone, layout & zone, orders, False)
            blows = picker(prey)(repertoire.attacks)
    if (ability := book.abilities.get(entity.card)) and ability.cost <= means and not entity.has_activated:
        aim = ability.aim
        if ability.needs or (aim and (aim.only or aim.where or world.present & book.of_aims)):
            return Listing(replace(entity), zone, layout & zone, orders, False)
        if aim and aim.at != "tile":
            in_range = near(size, cell, aim.range or 2 * size)
            zone |= in_range | in_range << FOES
        blows += _uses(world, entity, ability)
    return Listing(replace(entity), zone, layout & zone, orders + blows, True)


@lru_cache(maxsize=256)
def _repertoire(id: int) -> Repertoire:
    turns: dict[Facing, Orders] = {facing: tuple(Turn(id, way) for way in AHEAD if way != facing) for facing in AHEAD}
    return Repertoire(turns, *(tuple(order(id, cell) for cell in PLACES) for order in (Move, Attack, Activate)))
