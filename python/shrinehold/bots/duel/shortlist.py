"""The few things worth trying, out of all that is legal. Rules of thumb pick them, and trials then judge them."""

from heapq import nlargest

from shrinehold.bots.duel.judgement import Outlook, Temper
from shrinehold.bots.duel.worth import ENERGY
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.actions import Activate, Attack, Move, Play
from shrinehold.duel.board import routes
from shrinehold.duel.board.cellsets import BIT, Cells, flood, listed
from shrinehold.duel.board.compass import AHEAD, faces, steps
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.play import legality, orders
from shrinehold.duel.play.summoning import embody
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld

Line = tuple[Action, ...]  # It may be broken off after any action.

MOST_BLOWS = 4
MOST_TARGETS = 4
WALKS = BIRTHPLACES = 2
AIMS = 4


def assaults(world: DuelWorld, entity: Entity, temper: Temper) -> list[Line]:
    """For each enemy in reach: blows from where it stands, and from the best cell that it can walk to."""
    cost, means = world.attack_cost(entity), entity.energy + hearts.spendable(entity.hearts)
    if entity.weapon is None or cost > means or entity.automate:
        return []
    reach, paces = world.range(entity), (means - cost) // world.step_cost(entity) if world.may(entity, "move") else 0
    targets = [each for each in world.enemies(entity.seat) if steps(each.cell, entity.cell) <= paces + reach]
    cells = flood(BIT[entity.cell], world.free_cells(), paces) if paces and targets else 0
    lines: list[Line] = []
    for enemy in targets[:MOST_TARGETS]:
        blows = (Attack(entity.id, enemy.cell),) * min(MOST_BLOWS, means // max(1, cost))
        ranked = [
            (
                temper.minds_facing and _answered(world, enemy, cell),
                steps(entity.cell, cell),
                -steps(enemy.cell, cell),
                cell,
            )
            for cell in listed((cells | BIT[entity.cell]) & world.near[enemy.cell][reach])
        ]
        if world.reaches(entity, enemy.cell):
            lines.append(blows)
        if ranked and (cell := _least(ranked, entity.seat)) != entity.cell:
            lines.append((Move(entity.id, cell), *blows))
    return lines


def walks(world: DuelWorld, entity: Entity, temper: Temper) -> list[Line]:
    if not (cells := routes.reach(world, entity, world.free_cells())):
        return []
    outlook, cost = Outlook(world, entity.seat, temper), world.step_cost(entity)
    spare = max(0, entity.energy + entity.regain - entity.max_energy)

    def promise(cell: Cell) -> float:
        tiring = ENERGY * max(0, cost * steps(entity.cell, cell) - spare)
        return outlook.stance(entity, cell) + _tile_for(world, entity, cell) - tiring

    bar = outlook.stance(entity, entity.cell) - 0.1
    best = nlargest(WALKS, [(promise(cell), cell) for cell in _in_order(cells, entity.seat)], key=lambda each: each[0])
    return [(Move(entity.id, cell),) for worth, cell in best if worth > bar]


def abilities(world: DuelWorld, entity: Entity, dice: Dice) -> list[Line]:
    if world.ability(entity) is None:
        return []
    found = orders.activations(world, entity)
    return _aims(world, entity, [each for each in found if isinstance(each, Activate)], dice)


def cards(world: DuelWorld, hero: Entity, temper: Temper, dice: Dice) -> list[Line]:
    by_card: dict[str, list[Play]] = {}
    for play in legality.plays(world, hero):
        by_card.setdefault(play.card, []).append(play)
    lines: list[Line] = []
    for id, plays in by_card.items():
        summons = isinstance(world.book.cards[id], Creature)
        lines += _births(world, hero.seat, plays, temper) if summons else _aims(world, hero, plays, dice)
    return lines


def best_facing(world: DuelWorld, entity: Entity) -> Facing:
    """Towards most of those who could come at it. Of two as good, the way that it faces already."""
    close = [(each.cell, steps(each.cell, entity.cell)) for each in world.enemies(entity.seat) if each.weapon]

    def watched(way: Facing) -> float:
        return sum([1 / gap**2 for cell, gap in close if gap <= 5 and faces(entity.cell, way, cell)])

    return max((entity.facing, *AHEAD), key=watched)


def _births(world: DuelWorld, seat: int, plays: list[Play], temper: Temper) -> list[Line]:
    entity = embody(world.book.fighters[plays[0].card], 2 + seat, (0, 0))
    outlook, enemies = Outlook(world, seat, temper), world.enemies(seat)

    def promise(play: Play) -> float:
        entity.cell = cell = play.cell or entity.cell
        prey = [each for each in enemies if world.reaches(entity, each.cell)]
        strikes = 0.3 * bool(prey) + 0.3 * any(not _answered(world, each, cell) for each in prey if temper.minds_facing)
        return outlook.stance(entity, cell) + _tile_for(world, entity, cell) + strikes

    # A summon that is aimed as it arrives is tried with each of its best targets.
    places = nlargest(
        BIRTHPLACES, list({play.cell: play for play in plays[:: -1 if seat else 1]}.values()), key=promise
    )
    return [(play,) for place in places for play in [each for each in plays if each.cell == place.cell][:AIMS]]


def _aims(world: DuelWorld, doer: Entity, actions: list[Play] | list[Activate], dice: Dice) -> list[Line]:
    """Heroes' cells first, and then others by chance, with a liking for those near the doer."""

    def promise(action: Play | Activate) -> float:
        there = world.standing.get(cell := action.cell or doer.cell)
        return 9 * bool(there and there.hero) + dice.below(4) - steps(cell, doer.cell)

    return [(each,) for each in (nlargest(AIMS, actions, key=promise) if len(actions) > AIMS else actions)]


def _tile_for(world: DuelWorld, entity: Entity, cell: Cell) -> float:
    tile, row = world.tile(cell), entity.hearts
    if tile not in world.book.acting or not world.may(entity, "feel_tiles"):
        return 0
    after = routes.entering(world, entity, tile)
    return 0.8 * (hearts.full(after) - hearts.full(row)) - 0.4 * (after.count("cursed") - row.count("cursed"))


def _answered(world: DuelWorld, enemy: Entity, cell: Cell) -> bool:
    return world.reaches(enemy, cell) and enemy.faces(cell)


def _in_order(cells: Cells, seat: int) -> tuple[Cell, ...]:
    """The seats break ties in opposite orders, as the board is the same when turned half round."""
    return listed(cells)[:: -1 if seat else 1]


def _least(ranked: list[tuple[bool, int, int, Cell]], seat: int) -> Cell:
    return min(ranked[:: -1 if seat else 1], key=lambda each: each[:3])[3]
