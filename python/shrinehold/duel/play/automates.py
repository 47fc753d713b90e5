"""What Automates do at the end of their owner's turn. They choose without dice, so it can be shown beforehand."""

from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.board import routes, walking
from shrinehold.duel.board.cellsets import Cells, cells_of, lines, listed
from shrinehold.duel.board.compass import AHEAD, ahead, steps, towards
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.events import Stirred
from shrinehold.duel.play import attacks, vitals
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld


def act(world: DuelWorld, seat: int) -> None:
    """Oldest first."""
    for entity in [each for each in world.state.entities if each.automate and each.seat == seat]:
        if entity.seat == seat:
            _act(world, entity)


def stir(world: DuelWorld, entity: Entity) -> bool:
    """An extra go, on energy of its own, so that the one at the end of the turn is no shorter for it."""
    if world.stirring or not entity.automate:
        return False
    energy, entity.energy, world.stirring = entity.energy, world.max_energy(entity), True
    _act(world, entity)
    world.stirring = False
    if world.alive(entity):
        vitals.energise(world, entity, energy - entity.energy)
    return True


def _act(world: DuelWorld, entity: Entity) -> None:
    """It moves, and then attacks once."""
    acts = world.book.fighters[entity.card].acts
    if not (acts and world.alive(entity)) or world.state.outcome:
        return
    world.tell_of(Stirred, entity)
    if acts == "hunts":
        _hunt(world, entity)
    elif acts == "rolls":
        _roll(world, entity)
    world.settle()
    if (prey := _prey(world, entity)) and not world.state.outcome and attacks.possible(world, entity, prey):
        attacks.attack(world, entity, prey)


def _prey(world: DuelWorld, entity: Entity) -> Entity | None:
    """The nearest enemy; of those the hero, and then the weakest, and then the oldest."""
    foes = world.held[1 - entity.seat]
    if world.present & world.book.of_targets:
        foes = _worth_hunting(world, entity, foes)
    for near in world.near[entity.cell]:
        if near & foes:
            break
    cells = listed(near & foes)
    if len(cells) == 1:
        return world.standing[cells[0]]
    nearest = [world.standing[cell] for cell in cells]
    age = world.state.entities.index
    return min(nearest, key=lambda each: (not each.hero, hearts.toughness(each.hearts), age(each)), default=None)


def _worth_hunting(world: DuelWorld, entity: Entity, foes: Cells) -> Cells:
    """Those that it may attack now, or else all that are open to attack."""
    if targets := attacks.targets(world, entity):
        return targets
    if not world.present & world.book.of_attacking:
        return foes
    return cells_of([each.cell for each in world.enemies(entity.seat) if world.may(each, "be_attacked", entity)])


def _hunt(world: DuelWorld, entity: Entity) -> None:
    prey = _prey(world, entity)
    if prey is None or world.reaches(entity, prey.cell):
        return
    reach = world.range(entity) or 1

    def gap(cell: Cell) -> int:
        return max(reach, steps(cell, prey.cell))

    found = routes.routes(world, entity)
    best = min(found, key=lambda cell: (gap(cell), found[cell].cost), default=entity.cell)
    if gap(best) < gap(entity.cell):
        walking.walk(world, entity, found[best].path)


def _roll(world: DuelWorld, entity: Entity) -> None:
    """It keeps back the energy for its blow."""
    for _ in range(len(world.state.tiles)):  # Tiles that give energy could keep it rolling for ever.
        spare = entity.energy - world.step_cost(entity) - world.attack_cost(entity)
        if spare < 0 or not (world.alive(entity) and world.may(entity, "move")):
            return
        if (prey := _prey(world, entity)) and world.reaches(entity, prey.cell):
            return
        if (way := _way_on(world, entity, prey)) is None:
            return
        walking.walk(world, entity, (ahead(entity.cell, way),))


def _way_on(world: DuelWorld, entity: Entity, prey: Entity | None) -> Facing | None:
    """At an enemy in a clear line; else straight on; and off whatever stops it, towards the nearest enemy."""
    foes = world.held[1 - entity.seat]
    met = [_first_in_line(world, entity.cell, way) for way, cells in lines(entity.cell) if cells & foes]
    if met and (clear := [each for each in met if each.seat != entity.seat and steps(entity.cell, each.cell) > 1]):
        return towards(entity.cell, min(clear, key=lambda enemy: (steps(entity.cell, enemy.cell), enemy.id)).cell)
    if world.free(ahead(entity.cell, entity.facing)):
        return entity.facing
    goal = prey.cell if prey else world.middle
    open_ways = [way for way in AHEAD if world.free(ahead(entity.cell, way))]
    return min(open_ways, key=lambda way: steps(ahead(entity.cell, way), goal), default=None)


def _first_in_line(world: DuelWorld, cell: Cell, way: Facing) -> Entity:
    """There must be one."""
    while (cell := ahead(cell, way)) not in world.standing:
        pass
    return world.standing[cell]
