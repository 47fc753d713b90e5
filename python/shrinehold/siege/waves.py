"""Who comes on each day. A day's wave depends on the seed alone, so a forecast is always right."""

from typing import NamedTuple

from shrinehold.content.library import Content
from shrinehold.content.siege.card import LAST_DAY
from shrinehold.content.siege.enemies import Enemy
from shrinehold.content.siege.sites import EnemyBuilding
from shrinehold.core.dice import Dice
from shrinehold.siege.clock import ticks
from shrinehold.siege.field import Field
from shrinehold.siege.levels import enemies_sent
from shrinehold.siege.state import SHRINE, Arrival

# The size of each day's wave at the usual difficulty, in threat. A goblin is about 1.
SIZES = (9, 13, 20, 29, 42, 60, 85, 125, 190, 290, 450, 700, 1050, 1550, 2300, 3400, 4800, 6500, 8500, 11000)
LARGEST_GROUP = 60
MOST_NEWCOMERS = 6
NEW_FOR_DAYS = 6
ENDLESS_GROWTH = 22  # Percent more body each day after the last.
ENDLESS_BOSS_EVERY = 5


class Group(NamedTuple):
    enemy: str
    number: int
    source: int = SHRINE  # The gate, or the id of the enemy building that sends it.


def body_of(field: Field, enemy: Enemy, day: int) -> int:
    """In endless play, enemies gain body instead of coming in ever greater numbers."""
    body = max(1, enemy.body * field.difficulty.bosses // 100) if enemy.boss else enemy.body
    days = min(max(0, day - LAST_DAY), 80)
    return int(body * (100 + ENDLESS_GROWTH) ** days // 100**days)


def threat(enemy: Enemy, content: Content) -> float:
    """About how many plain hits it takes to stop, with more for speed and for what it does on the way."""
    if enemy.threat:
        return enemy.threat
    hits = 1.0 if "flesh" in enemy.traits else float(enemy.body)
    for layer in () if "flesh" in enemy.traits else enemy.armour:
        hits += layer.pieces * (2.2 if "heavy" in layer.types else 1) + (1.5 if "blessed" in layer.types else 0)
    brood = enemy.leaves.count * threat(content.of(Enemy)[enemy.leaves.enemy], content) if enemy.leaves else 0
    return hits * (0.4 + enemy.speed / 2) * (1.7 if enemy.attack else 1) + brood


def wave(field: Field, day: int) -> list[Group]:
    """From the gate, and from the enemy buildings that stand now."""
    setup = field.state.setup
    groups = _muster(field, Dice.seeded(setup.seed, "wave", day), day)
    if day == 1:
        groups = [Group(enemy, 1) for enemy in setup.spawn] + groups
    return groups + [Group(card.enemy, enemies_sent(field, card), den.id) for den, card in field.placed(EnemyBuilding)]


def schedule(field: Field) -> list[Arrival]:
    """Today's enemies, the first of them last. Groups from the gate overlap; enemy buildings send theirs all day."""
    state = field.state
    groups = wave(field, state.day)
    length = ticks(9 + 1.2 * min(state.day, LAST_DAY))
    slot = length // (sum(group.source == SHRINE for group in groups) + 1)
    arrivals = []
    for place, group in enumerate(groups):
        start, span = (place * slot, 2 * slot) if group.source == SHRINE else (slot // 2, length)
        for number in range(group.number):
            arrivals.append(Arrival(state.tick + 1 + start + span * number // group.number, group.enemy, group.source))
    return sorted(arrivals, key=lambda arrival: arrival.tick)[::-1]


def _muster(field: Field, dice: Dice, day: int) -> list[Group]:
    known = [enemy for enemy in field.enemies.values() if enemy.weight and enemy.first_day <= day]
    bosses = [enemy for enemy in known if enemy.boss and enemy.first_day == day][:MOST_NEWCOMERS]
    if day > LAST_DAY and day % ENDLESS_BOSS_EVERY == 0 and not bosses:
        bosses = dice.draw([(enemy, enemy.weight) for enemy in known if enemy.boss], 2)
    size = SIZES[min(day, LAST_DAY) - 1] * field.difficulty.waves / 100 * (0.75 if bosses else 1)

    troops = [enemy for enemy in known if not enemy.boss]
    newcomers = dice.draw([(enemy, enemy.weight) for enemy in troops if enemy.first_day == day], MOST_NEWCOMERS)
    kinds = max(min(5, 2 + day // 4), len(newcomers) + 1)
    others = [(enemy, _odds(field, enemy, day, size / kinds)) for enemy in troops if enemy.first_day < day]
    chosen = dice.shuffled(newcomers + dice.draw(others, kinds - len(newcomers)))
    groups = [
        Group(enemy.id, max(1, min(LARGEST_GROUP, round(size / len(chosen) / threat(enemy, field.content)))))
        for enemy in chosen
    ]
    return groups + [Group(boss.id, 1) for boss in bosses]


def _odds(field: Field, enemy: Enemy, day: int, share: float) -> int:
    """Recent enemies come more often, and those too weak to fill their share of a wave hardly at all."""
    if threat(enemy, field.content) * LARGEST_GROUP < share:
        return enemy.weight
    return enemy.weight * (30 if day - enemy.first_day <= NEW_FOR_DAYS else 15)
