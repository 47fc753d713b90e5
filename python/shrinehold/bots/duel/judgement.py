"""How good a position is for one seat. It looks at what entities are and have, never at which card they came from."""

from functools import lru_cache

from shrinehold.content.duel.terms import MIDDLE_ROUND
from shrinehold.duel import hearts
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import around, steps
from shrinehold.duel.state import Entity
from shrinehold.duel.summoning import OWNERS, REACH

VICTORY = 1000.0
CARD = 0.5  # Less than any card does, so that it plays what it can.
ENERGY = 0.22
STEP = 0.3  # More than the energy that it costs, so that it closes in.


def judge(arena: Arena, seat: int) -> float:
    state = arena.state
    if state.outcome:
        return 0 if state.outcome == "draw" else VICTORY if (state.outcome == "win") != seat else -VICTORY
    enemies = arena.enemies(seat)
    score = CARD * len(state.sides[seat].hand) + _ground(arena, seat)
    for entity in state.entities:
        if entity.seat == seat:
            score += _worth(arena, entity) + _stance(arena, entity, enemies)
        else:
            score -= _worth(arena, entity)
    # Darkness costs a player the use of all that stands far from their hero.
    score += arena.blind(1 - seat) * (0.3 + 0.7 * len(enemies)) - arena.blind(seat) * 0.8
    holder = arena.standing.get(arena.middle)
    if holder and state.round >= MIDDLE_ROUND - 1:
        score += 1.2 if holder.seat == seat else -1.2
    return score


def _worth(arena: Arena, entity: Entity) -> float:
    worth = _life(entity.hearts, entity.hero) + 0.8 * entity.regain + 0.4 * entity.flying
    # Energy that the next turn would give back anyway is free to spend.
    kept = min(entity.energy, max(0, entity.max_energy - entity.regain))
    worth += ENERGY * kept + 0.02 * entity.energy
    if weapon := entity.weapon:
        might = (weapon.attack + entity.sharpness) * (0.8 + 0.2 * weapon.range) * (0.5 + 0.5 / max(1, weapon.cost))
        if entity.arms:
            worth += 1.2 + (might + weapon.block) * (0.4 + 0.15 * min(4, entity.uses or 4))
        else:
            worth += might + weapon.block
    book = arena.book
    worth += 0.7 * (len(book.triggers.get(entity.card, ())) + 2 * (entity.card in book.abilities))
    return worth - 0.4 * arena.webbed(entity)


@lru_cache(maxsize=4096)
def _life(row: hearts.Row, hero: bool) -> float:
    hits = hearts.toughness(row) + 0.4 * row.count("stone") - 0.1 * min(5, row.count("cursed"))
    # A hero's last hearts are dearer than its first.
    return float(0.7 * hits + 3 * hits**0.5) if hero else 0.8 + 0.8 * hits


def _stance(arena: Arena, entity: Entity, enemies: list[Entity]) -> float:
    cell = entity.cell
    score = 0.3 * (arena.tile(cell) == "energy") - 0.02 * steps(cell, arena.middle)
    score += 0.3 * (entity.hero and entity.kin is not None and OWNERS.get(arena.tile(cell)) == entity.kin)
    if not enemies:
        return score - 0.1 * steps(cell, arena.middle)
    nearest, gap, threat = enemies[0], 99, 0.0
    for enemy in enemies:
        distance = steps(cell, enemy.cell)
        if distance < gap:
            nearest, gap = enemy, distance
        if enemy.weapon and distance <= enemy.weapon.range + (not arena.webbed(enemy)):
            threat += enemy.attack
    reach = entity.weapon.range if entity.weapon else 3
    if entity.hero:
        score -= 0.12 * max(0, gap - max(3, reach)) + threat * 1.2 / hearts.toughness(entity.hearts)
    else:
        score -= STEP * min(4, max(0, gap - reach)) + 0.1 * max(0, gap - reach - 4) + 0.05 * threat - 1
    return score + (0.3 if gap <= 2 else 0.05) * entity.faces(nearest.cell)


def _ground(arena: Arena, seat: int) -> float:
    """Tiles count where they can be used: near the hero, and in an enemy's way."""
    hero, score = arena.entity(seat), 0.0
    if hero is None:
        return score
    near = [arena.tile(cell) for cell in around(arena.state.size, hero.cell, REACH)]
    score += 0.6 * ("energy" in near) + 0.6 * ("pink" in near)
    if hero.kin:
        own = [tile for tile, kin in OWNERS.items() if kin == hero.kin]
        score += 0.5 * sum(map(near.count, own)) ** 0.5 + 0.15 * sum(map(arena.state.tiles.count, own))
    return score + (0.6 if hero.warded else -0.6) * arena.state.tiles.count("curse_source")
