"""How good a position is for one seat. It looks at what entities are and have, never at which card they came from."""

from functools import lru_cache
from typing import NamedTuple

from shrinehold.bots.duel.worth import life, might, worths
from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.board.cellsets import near
from shrinehold.duel.definitions.terms import SIZES
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld

VICTORY = 1000.0
CARD = 0.5  # Less than any card does, so that it plays what it can.
ENERGY = 0.22

# An enemy's x and y, and the damage that it is expected to deal at each distance.
Menace = tuple[int, int, tuple[int, ...]]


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


def judge(world: DuelWorld, seat: int, temper: Temper) -> float:
    state = world.state
    if state.outcome:
        return 0 if state.outcome == "draw" else VICTORY if (state.outcome == "win") != seat else -VICTORY
    menaces = menaces_to(world, seat, temper)
    score = CARD * len(state.sides[seat].hand)
    for entity in state.entities:
        if entity.seat == seat:
            score += _worth(world, entity) + stance(world, entity, entity.cell, menaces, temper)
            if entity.id == seat:
                score += _ground(world, entity)
        else:
            score -= _worth(world, entity) * (temper.bloodlust if entity.id < 2 else 0.1 if temper.single_minded else 1)
    # Darkness costs a player the use of all that stands far from their hero.
    score += world.blind(1 - seat) * (0.3 + 0.7 * len(menaces)) - world.blind(seat) * 0.8
    if (
        state.round >= world.book.rules.middle_round - 1
        and (holder := world.standing.get(world.middle))
        and holder.seat != seat
    ):
        score -= 1.2
    return score


def menaces_to(world: DuelWorld, seat: int, temper: Temper) -> list[Menace]:
    found: list[Menace] = []
    for enemy in world.state.entities:
        if enemy.seat != seat and (enemy.id < 2 or not temper.single_minded):
            step = world.step_cost(enemy) if world.may(enemy, "move") else 99
            attack, reach = world.attack(enemy), world.range(enemy)
            if enemy.weapon is None or not world.may(enemy, "attack"):
                damage = _damage(0, 0, 1, 0, 1, 0)
            elif temper.foresight:
                energy = min(world.max_energy(enemy), enemy.energy + world.regain(enemy))
                blows = 1 if enemy.automate else enemy.uses or 9
                damage = _damage(attack, reach, world.attack_cost(enemy), energy, step, blows)
            else:
                damage = _damage(attack, reach, 1, 3, max(2, step), 1)
            found.append((*enemy.cell, damage))
    return found


def stance(world: DuelWorld, entity: Entity, cell: Cell, menaces: list[Menace], temper: Temper) -> float:
    """How well it would stand on that cell."""
    state, (x, y) = world.state, cell
    middle, tile = state.size // 2, state.tiles[y * state.size + x]
    off_centre = abs(x - middle) + abs(y - middle)
    score = -temper.centre * off_centre
    if tile in world.book.underfoot:
        score += worths(world).underfoot[tile]
    if entity.id < 2 and tile in world.book.homes_of(entity.card):
        score += 0.3
    if not off_centre and state.round >= world.book.rules.middle_round - 1:
        score += 1.2
    gap, threat = 99, 0
    for enemy_x, enemy_y, damage in menaces:
        distance = abs(x - enemy_x) + abs(y - enemy_y)
        threat += damage[distance]
        if distance < gap:
            gap = distance
    if not menaces:
        return score - 0.1 * off_centre
    reach = entity.weapon.range if entity.weapon else 3
    if entity.id < 2:
        return (
            score
            - temper.lead * max(0, gap - (reach if temper.single_minded else max(3, reach)))
            - temper.caution * threat / hearts.toughness(entity.hearts)
        )
    if (short := gap - reach) > 0:
        score -= temper.advance * (short if short <= 4 else 4 + (short - 4) / 3)
    if threat:
        score -= temper.wariness * min(threat, 1 + hearts.toughness(entity.hearts))
    return score + 1


@lru_cache(maxsize=512)
def _damage(attack: int, reach: int, cost: int, energy: int, step: int, blows: int) -> tuple[int, ...]:
    left = (energy - step * max(0, distance - reach) for distance in range(2 * max(SIZES)))
    return tuple(attack * min(blows, spare // max(1, cost)) if spare > 0 else 0 for spare in left)


def _worth(world: DuelWorld, entity: Entity) -> float:
    # Energy that the next turn would give back anyway is free to spend.
    energy, room = entity.energy, entity.max_energy - entity.regain
    worth = life(entity.hearts, entity.id < 2) + 0.8 * entity.regain + 0.02 * energy
    if room > 0:
        worth += ENERGY * (energy if energy < room else room)
    if weapon := entity.weapon:
        worth += 1.2 + might(weapon) * (0.4 + 0.15 * min(4, entity.uses or 4)) if entity.arms else might(weapon)
    return worth + worths(world).of(entity.card, entity.arms, entity.statuses, world.state.turn)


def _ground(world: DuelWorld, hero: Entity) -> float:
    """Tiles count where they can be used: near the hero, and in an enemy's way."""
    book, known, lie = world.book, worths(world), world.lie
    close = near(world.state.size, hero.cell, book.rules.summoning_reach)
    score = 0.6 * sum([bool(lie[each] & close) for each in known.havens])
    if own := lie[book.homes_of(hero.card)]:
        score += 0.5 * (own & close).bit_count() ** 0.5 + 0.15 * own.bit_count()
    for sources, worth in known.spreading(hero.card):
        score += worth * lie[sources].bit_count()
    return score
