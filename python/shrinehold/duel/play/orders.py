"""The orders that each entity can be given: turns, moves, attacks and its ability."""

from msgspec.structs import replace

from shrinehold.duel.actions import Activate
from shrinehold.duel.board import routes
from shrinehold.duel.board.cellsets import BOARD, FARTHEST, Cells, flood, picker
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.definitions.abilities import Ability
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.play import aiming, attacks
from shrinehold.duel.play.listings import FOES, Listing, Listings, Orders, repertoire_of
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.context import Context


def turn(world: DuelWorld, entity: Entity, facing: Facing) -> None:
    """It may not turn again, and its other orders stay as they were listed."""
    listing = world.listings and world.listings.entities.get(entity.id)
    if listing and (was := listing.was) and was == entity:
        was.facing, was.has_turned, listing.orders = facing, True, listing.orders[len(AHEAD) - 1 :]
    entity.facing, entity.has_turned = facing, True


def of_one(world: DuelWorld, entity: Entity) -> Orders:
    """Worked out afresh, whatever bears on it."""
    repertoire = repertoire_of(entity.id)
    turns = () if entity.has_turned else repertoire.turns[entity.facing]
    moves = picker(routes.reach(world, entity, world.free_cells()))(repertoire.moves)
    return turns + moves + _blows(world, entity)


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


def _blows(world: DuelWorld, entity: Entity) -> Orders:
    if entity.weapon is None or not entity.can_pay(world.attack_cost(entity)):
        return activations(world, entity)
    return picker(attacks.targets(world, entity))(repertoire_of(entity.id).attacks) + activations(world, entity)


def _is_choice_limited(world: DuelWorld, prey: Cells) -> bool:
    """Whether a power may keep an attacker from some of those. Priority counts only among several."""
    return bool(prey and world.present & (world.book.of_targets if prey & (prey - 1) else world.book.of_attacking))


def _uses(world: DuelWorld, entity: Entity, ability: Ability) -> Orders:
    if ability.aim is None:
        return (Activate(entity.id),)
    return picker(aiming.cells_for(world, ability.aim, entity))(repertoire_of(entity.id).uses)


def relist(world: DuelWorld, listings: Listings, listing: Listing) -> None:
    """Finds what `of_one` gives, and more quickly for one whose numbers nothing changes."""
    book, entity, repertoire, layout = world.book, listing.entity, listing.repertoire, listings.layout
    listing.was, listing.rest, weapon, near = replace(entity), None, entity.weapon, world.near[entity.cell]
    if listings.unusual and (
        book.status_abilities or book.steps_vary or world.concerns(listings.present & book.of_orders, entity)
    ):
        listing.zone, listing.orders, listing.rest = 0, (), of_one
        return
    means, steps, upsetting = routes.gait(entity.hearts, entity.energy, 0)
    orders, zone = () if entity.has_turned else repertoire.turns[entity.facing], 0
    if steps:
        zone = near[steps if steps < FARTHEST else FARTHEST]
        cells = zone ^ zone & layout if steps == 1 else flood(near[0], zone ^ zone & layout, steps)
        if cells & world.tiled[book.upsetting[upsetting]] or (steps > 1 and cells & world.tiled[book.hurting]):
            cells = routes.reach(world, entity, world.free_cells())
            zone |= flood(cells, BOARD[world.state.size], 1)
        orders += picker(cells)(repertoire.moves)
    if weapon and weapon.cost <= means:
        zone |= (in_range := near[weapon.range] << FOES)
        if prey := in_range & layout:
            if listings.present and _is_choice_limited(world, prey):
                listing.zone, listing.orders, listing.rest = zone, orders, _blows
                return
            orders += picker(prey >> FOES)(repertoire.attacks)
    if (ability := book.abilities.get(entity.card)) and ability.cost <= means and not entity.has_activated:
        aim = ability.aim
        if ability.needs or (aim and (aim.only or aim.where or listings.present & book.of_aims)):
            listing.rest = activations
        else:
            zone |= aiming.zone(world, aim, entity) if aim else 0
            orders += _uses(world, entity, ability)
    listing.zone, listing.orders = zone, orders
