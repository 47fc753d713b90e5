"""How good a position is for one seat. It looks at what entities are and have, never at which card they came from."""

from functools import lru_cache
from typing import NamedTuple

from shrinehold.bots.duel.worth import Worths, worths
from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.board.cellsets import BIT, Cells, surroundings
from shrinehold.duel.board.compass import around, steps
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld

VICTORY = 1000.0
CARD = 0.5  # Less than any card does, so that it plays what it can.
MIDDLE = 1.5  # For each point of damage that holding it deals.
URGENCY = 1.6  # Once the middle counts, few turns are left in which a lead on the board could pay.
FIELD = 16
FULL_FIELD = 2**FIELD - 1


class Temper(NamedTuple):
    """What a bot cares about. The defaults are greedy's."""

    bloodlust: float = 1.0  # For the rival's hearts, against its own hero's.
    caution: float = 1.2  # For damage that threatens its hero.
    wariness: float = 0.05  # For damage that threatens its summons.
    advance: float = 0.3  # For each step of a summon towards the enemy. Above ENERGY, it closes in.
    lead: float = 0.12  # For each step of its hero towards the enemy.
    centre: float = 0.02  # For each step towards the middle.
    foresight: bool = False  # It counts an enemy's energy. Otherwise it expects one step and one blow.
    minds_facing: bool = True
    single_minded: bool = False  # All go for the rival hero, and its summons matter only if they are in the way.


RUSH = Temper(bloodlust=4, caution=0, wariness=0, advance=0.6, lead=0.6, centre=0, single_minded=True)


def judge(world: DuelWorld, seat: int, temper: Temper) -> float:
    state = world.state
    if state.outcome:
        return 0 if state.outcome == "draw" else VICTORY if (state.outcome == "win") != seat else -VICTORY
    outlook, turn = Outlook(world, seat, temper), state.turn
    worth_of, of_summons = outlook.worths.of_entity, 0.1 if temper.single_minded else 1
    bloodlust = temper.bloodlust * (URGENCY if outlook.middle_worth else 1)
    score = CARD * len(state.sides[seat].hand)
    for it in state.entities:
        held = it.statuses
        worth = worth_of(
            it.id < 2,
            it.card,
            it.hearts,
            it.energy,
            it.max_energy,
            it.regain,
            it.weapon,
            it.arms,
            it.uses,
            held,
            turn if held else 0,
        )
        if it.seat != seat:
            score -= worth * (bloodlust if it.id < 2 else of_summons)
        else:
            score += worth + outlook.stance(it, it.cell) + (_ground(world, it, outlook.worths) if it.id == seat else 0)
    if world.dark:  # Darkness costs a player the use of all that stands far from their hero.
        score += world.blind(1 - seat) * (0.3 + 0.7 * outlook.foes.bit_count()) - world.blind(seat) * 0.8
    if outlook.middle_worth and (holder := world.standing.get(world.middle)) and holder.seat != seat:
        score -= outlook.middle_worth
    return score


class Outlook:
    """Where one seat's enemies stand and what they threaten, and so how well its own would stand on each cell."""

    __slots__ = ("foes", "middle_worth", "temper", "threats", "world", "worths")

    def __init__(self, world: DuelWorld, seat: int, temper: Temper) -> None:
        self.world, self.temper, self.worths = world, temper, worths(world)
        rules, size = world.book.rules, world.state.size
        self.middle_worth = MIDDLE * rules.middle_damage if world.state.round >= rules.middle_round - 1 else 0
        self.foes = self.threats = 0  # The second has the damage expected on each cell, in FIELD bits for each.
        unusual = world.present & world.book.of_menace
        for enemy in world.state.entities:
            if enemy.seat != seat and (enemy.id < 2 or not temper.single_minded):
                self.foes |= BIT[enemy.cell]
                if weapon := enemy.weapon:
                    if temper.foresight or (unusual and world.concerns(unusual, enemy)):
                        self.threats += _menace(world, enemy, temper)
                    else:
                        self.threats += _field(size, enemy.cell, weapon.attack, weapon.range, 1, 3, 2, 1)

    def stance(self, entity: Entity, cell: Cell) -> float:
        world, temper, size = self.world, self.temper, self.world.state.size
        index, off_centre, gap = _bearings(size, cell, self.foes)
        tile = world.state.tiles[index]
        score: float = self.worths.underfoot.get(tile, 0) + (
            -temper.centre * off_centre if off_centre else self.middle_worth
        )
        if not self.foes:
            return score - 0.1 * off_centre
        threat: int = self.threats >> FIELD * index & FULL_FIELD
        reach = entity.weapon.range if entity.weapon else 3
        if entity.id < 2:
            score += 0.3 * (tile in world.book.homes_of(entity.card))
            score -= temper.lead * max(0, gap - (reach if temper.single_minded else max(3, reach)))
            return score - temper.caution * threat / hearts.toughness(entity.hearts)
        if (short := gap - reach) > 0:
            score -= temper.advance * (short if short <= 4 else 4 + (short - 4) / 3)
        if threat:
            score -= temper.wariness * min(threat, 1 + hearts.toughness(entity.hearts))
        return score + 1


def _menace(world: DuelWorld, enemy: Entity, temper: Temper) -> int:
    if not world.may(enemy, "attack"):
        return 0
    step = world.step_cost(enemy) if world.may(enemy, "move") else 99
    where = world.state.size, enemy.cell, world.attack(enemy), world.range(enemy)
    if not temper.foresight:
        return _field(*where, 1, 3, max(2, step), 1)
    energy = min(world.max_energy(enemy), enemy.energy + world.regain(enemy))
    return _field(*where, world.attack_cost(enemy), energy, step, 1 if enemy.automate else enemy.uses or 9)


@lru_cache(maxsize=4096)
def _field(size: int, at: Cell, attack: int, reach: int, cost: int, energy: int, step: int, blows: int) -> int:
    """The damage that one enemy is expected to deal on each cell."""
    field = 0
    for cell in around(size, at, reach + energy // step):
        if (spare := energy - step * max(0, steps(at, cell) - reach)) > 0:
            field += min(99, attack * min(blows, spare // max(1, cost))) << FIELD * (cell[1] * size + cell[0])
    return field


@lru_cache(maxsize=8192)
def _bearings(size: int, cell: Cell, foes: Cells) -> tuple[int, int, int]:
    """Its place among the tiles, its steps from the middle, and those from the nearest enemy."""
    gap = next((gap for gap, near in enumerate(surroundings(size)[cell]) if near & foes), 99)
    return cell[1] * size + cell[0], steps(cell, (size // 2, size // 2)), gap


def _ground(world: DuelWorld, hero: Entity, known: Worths) -> float:
    """Tiles count where they can be used: near the hero, and in an enemy's way."""
    book, tiled = world.book, world.tiled
    close = world.near[hero.cell][book.rules.summoning_reach]
    score = 0.6 * sum([bool(tiled[each] & close) for each in known.havens])
    if own := tiled[book.homes_of(hero.card)]:
        score += 0.5 * (own & close).bit_count() ** 0.5 + 0.15 * own.bit_count()
    for sources, worth in known.spreading(hero.card):
        score += worth * tiled[sources].bit_count()
    return score
