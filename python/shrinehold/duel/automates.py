"""What Automates do at the end of their owner's turn: D22. There is no chance in it, so it can be shown beforehand."""

from shrinehold.core.grid import Cell
from shrinehold.duel import attacks, hearts, walking, ways
from shrinehold.duel.arena import Arena
from shrinehold.duel.casting import settle
from shrinehold.duel.compass import AHEAD, ahead, steps, towards
from shrinehold.duel.definitions.cards import Automate
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.events import Stirred
from shrinehold.duel.state import Entity


def act(arena: Arena, seat: int) -> None:
    """Oldest first. Each moves, and then attacks once."""
    for entity in [each for each in arena.state.entities if each.automate and each.seat == seat]:
        card = arena.book.cards[entity.card]
        if not entity.alive or arena.state.outcome or not isinstance(card, Automate):
            continue
        arena.tell_of(Stirred, entity)
        if card.acts == "hunts":
            _hunt(arena, entity)
        elif card.acts == "rolls":
            _roll(arena, entity)
        settle(arena)
        if (prey := _prey(arena, entity)) and not arena.state.outcome and attacks.possible(entity, prey):
            attacks.attack(arena, entity, prey)


def _prey(arena: Arena, entity: Entity) -> Entity | None:
    """The nearest enemy; of those the hero, and then the weakest, and then the oldest."""
    enemies, (x, y) = arena.enemies(entity.seat), entity.cell
    gaps = [abs(each.cell[0] - x) + abs(each.cell[1] - y) for each in enemies]
    least = min(gaps, default=0)
    if gaps.count(least) == 1:
        return enemies[gaps.index(least)]
    nearest = [each for each, gap in zip(enemies, gaps, strict=True) if gap == least]
    return min(nearest, key=lambda each: (not each.hero, hearts.toughness(each.hearts)), default=None)


def _hunt(arena: Arena, entity: Entity) -> None:
    prey = _prey(arena, entity)
    if prey is None or entity.reaches(prey.cell):
        return
    reach = entity.weapon.range if entity.weapon else 1

    def gap(cell: Cell) -> int:
        return max(reach, steps(cell, prey.cell))

    routes = ways.routes(arena, entity)
    best = min(routes, key=lambda cell: (gap(cell), routes[cell].cost), default=entity.cell)
    if gap(best) < gap(entity.cell):
        walking.walk(arena, entity, routes[best].path)


def _roll(arena: Arena, entity: Entity) -> None:
    """It keeps back the energy for its blow."""
    blow = entity.weapon.cost if entity.weapon else 0
    while not arena.webbed(entity) and entity.energy >= hearts.step_cost(entity.hearts) + blow:
        if (prey := _prey(arena, entity)) and entity.reaches(prey.cell):
            return
        if (way := _way_on(arena, entity, prey)) is None:
            return
        walking.walk(arena, entity, (ahead(entity.cell, way),))


def _way_on(arena: Arena, entity: Entity, prey: Entity | None) -> Facing | None:
    """At an enemy in a clear line; else straight on; and off whatever stops it, towards the nearest enemy."""
    open_ways = [way for way in AHEAD if arena.free(ahead(entity.cell, way))]
    in_line = [met for way in open_ways if (met := _first_in_line(arena, entity.cell, way)) and met.seat != entity.seat]
    if in_line:
        return towards(entity.cell, min(in_line, key=lambda enemy: (steps(entity.cell, enemy.cell), enemy.id)).cell)
    if entity.facing in open_ways:
        return entity.facing
    goal = prey.cell if prey else arena.middle
    return min(open_ways, key=lambda way: steps(ahead(entity.cell, way), goal), default=None)


def _first_in_line(arena: Arena, cell: Cell, way: Facing) -> Entity | None:
    while arena.free(cell := ahead(cell, way)):
        pass
    return arena.standing.get(cell)
