"""The few things worth trying, out of all that is legal. Rules of thumb pick them, and trials then judge them."""

from heapq import nlargest

from shrinehold.bots.duel.judgement import ENERGY, Temper, menaces_to, stance
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.duel import hearts, legality, ways
from shrinehold.duel.actions import Activate, Attack, Move, Play
from shrinehold.duel.arena import Arena
from shrinehold.duel.cellsets import BIT, Cells, cells_of, flood, listed, near
from shrinehold.duel.compass import AHEAD, faces, steps
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.terms import CURSED_TILES, Facing
from shrinehold.duel.state import Entity
from shrinehold.duel.summoning import embody

Line = tuple[Action, ...]  # It may be broken off after any action.

MOST_BLOWS = 4
MOST_TARGETS = 4
WALKS = BIRTHPLACES = 2
AIMS = 4


def assaults(arena: Arena, entity: Entity, temper: Temper) -> list[Line]:
    """For each enemy in reach: blows from where it stands, and from the best cell that it can walk to."""
    weapon, means = entity.weapon, entity.energy + hearts.spendable(entity.hearts)
    if weapon is None or weapon.cost > means or entity.automate:
        return []
    paces = 0 if arena.webbed(entity) else (means - weapon.cost) // hearts.step_cost(entity.hearts)
    targets = [each for each in arena.enemies(entity.seat) if steps(each.cell, entity.cell) <= paces + weapon.range]
    cells = flood(BIT[entity.cell], arena.free_cells(), paces) if paces and targets else 0
    lines: list[Line] = []
    for enemy in targets[:MOST_TARGETS]:
        blows = (Attack(entity.id, enemy.cell),) * min(MOST_BLOWS, means // max(1, weapon.cost))
        ranked = [
            (temper.minds_facing and _answered(enemy, cell), steps(entity.cell, cell), -steps(enemy.cell, cell), cell)
            for cell in listed((cells | BIT[entity.cell]) & near(arena.state.size, enemy.cell, weapon.range))
        ]
        if entity.reaches(enemy.cell):
            lines.append(blows)
        if ranked and (cell := _least(ranked, entity.seat)) != entity.cell:
            lines.append((Move(entity.id, cell), *blows))
    return lines


def walks(arena: Arena, entity: Entity, temper: Temper) -> list[Line]:
    if not (cells := ways.reach(arena, entity, arena.free_cells())):
        return []
    menaces, cost = menaces_to(arena, entity.seat, temper), hearts.step_cost(entity.hearts)
    spare = max(0, entity.energy + entity.regain - entity.max_energy)

    def promise(cell: Cell) -> float:
        tiring = ENERGY * max(0, cost * steps(entity.cell, cell) - spare)
        return stance(arena, entity, cell, menaces, temper) + _tile_for(arena, entity, cell) - tiring

    bar = stance(arena, entity, entity.cell, menaces, temper) - 0.1
    best = nlargest(WALKS, [(promise(cell), cell) for cell in _in_order(cells, entity.seat)], key=lambda each: each[0])
    return [(Move(entity.id, cell),) for worth, cell in best if worth > bar]


def abilities(arena: Arena, entity: Entity, dice: Dice) -> list[Line]:
    if entity.card not in arena.book.abilities:
        return []
    found = legality.activations(arena, entity, arena.free_cells(), _foes(arena, entity.seat))
    return _aims(arena, entity, [each for each in found if isinstance(each, Activate)], dice)


def cards(arena: Arena, hero: Entity, temper: Temper, dice: Dice) -> list[Line]:
    by_card: dict[str, list[Play]] = {}
    for play in legality.plays(arena, hero, arena.free_cells(), _foes(arena, hero.seat)):
        by_card.setdefault(play.card, []).append(play)
    lines: list[Line] = []
    for id, plays in by_card.items():
        summons = isinstance(arena.book.cards[id], Creature)
        lines += _births(arena, hero.seat, plays, temper) if summons else _aims(arena, hero, plays, dice)
    return lines


def best_facing(arena: Arena, entity: Entity) -> Facing:
    """Towards most of those who could come at it. Of two as good, the way that it faces already."""
    close = [(each.cell, steps(each.cell, entity.cell)) for each in arena.enemies(entity.seat) if each.weapon]

    def watched(way: Facing) -> float:
        return sum([1 / gap**2 for cell, gap in close if gap <= 5 and faces(entity.cell, way, cell)])

    return max((entity.facing, *AHEAD), key=watched)


def _births(arena: Arena, seat: int, plays: list[Play], temper: Temper) -> list[Line]:
    entity = embody(arena.book.fighters[plays[0].card], 2 + seat, (0, 0))
    menaces, enemies = menaces_to(arena, seat, temper), arena.enemies(seat)

    def promise(play: Play) -> float:
        entity.cell = cell = play.cell or entity.cell
        prey = [each for each in enemies if entity.reaches(each.cell)]
        strikes = 0.3 * bool(prey) + 0.3 * any(not _answered(each, cell) for each in prey if temper.minds_facing)
        return stance(arena, entity, cell, menaces, temper) + _tile_for(arena, entity, cell) + strikes

    return [(play,) for play in nlargest(BIRTHPLACES, plays[:: -1 if seat else 1], key=promise)]


def _aims(arena: Arena, doer: Entity, actions: list[Play] | list[Activate], dice: Dice) -> list[Line]:
    """Heroes' cells first, and then others by chance, with a liking for those near the doer."""

    def promise(action: Play | Activate) -> float:
        there = arena.standing.get(cell := action.cell or doer.cell)
        return 9 * bool(there and there.hero) + dice.below(4) - steps(cell, doer.cell)

    return [(each,) for each in (nlargest(AIMS, actions, key=promise) if len(actions) > AIMS else actions)]


def _tile_for(arena: Arena, entity: Entity, cell: Cell) -> float:
    tile, row = arena.tile(cell), entity.hearts
    if tile == "default" or entity.flying:
        return 0
    if tile in CURSED_TILES:
        return 0 if entity.warded else -0.4
    return 0.8 * (
        (tile == "nature" and "nature" not in row) or (tile == "pink" and "empty" in row and not entity.has_bathed)
    )


def _answered(enemy: Entity, cell: Cell) -> bool:
    return enemy.reaches(cell) and enemy.faces(cell)


def _foes(arena: Arena, seat: int) -> Cells:
    return cells_of([each.cell for each in arena.enemies(seat)])


def _in_order(cells: Cells, seat: int) -> tuple[Cell, ...]:
    """The seats break ties in opposite orders, as the board is the same when turned half round."""
    return listed(cells)[:: -1 if seat else 1]


def _least(ranked: list[tuple[bool, int, int, Cell]], seat: int) -> Cell:
    return min(ranked[:: -1 if seat else 1], key=lambda each: each[:3])[3]
