"""Who comes on each day. A day's wave is fixed by the seed and the road, so a forecast is always right."""

from typing import NamedTuple

from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.siege import raids
from shrinehold.siege.clock import ticks
from shrinehold.siege.definitions.card import LAST_DAY
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.sites import EnemyBuilding
from shrinehold.siege.field import Field
from shrinehold.siege.levels import enemies_sent
from shrinehold.siege.state import SHRINE, Arrival
from shrinehold.siege.weariness import weariness

# The size of each day's wave at the usual difficulty, in threat. A goblin is about 1.
SIZES = (9, 13, 20, 29, 42, 60, 85, 125, 190, 320, 540, 920, 1550, 2600, 4200, 6800, 10500, 16000, 23500, 33000)
LARGEST_GROUP = 60
MOST_NEWCOMERS = 6
MOST_RAIDER_KINDS = 2
NEW_FOR_DAYS = 6
ENDLESS_GROWTH = 22  # Percent more body each day after the last.
ENDLESS_BOSS_EVERY = 5


class Group(NamedTuple):
    enemy: str
    number: int
    source: int = SHRINE  # The gate, or the id of the enemy building that sends it.


def body_of(field: Field, enemy: Enemy, day: int) -> int:
    """In endless play, enemies gain body instead of coming in ever greater numbers."""
    setup = field.state.setup
    body = max(1, enemy.body * field.difficulty.bosses * setup.strength // 100**2) if enemy.boss else enemy.body
    days = min(max(0, raids.depth(setup, day) - LAST_DAY), 80)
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
    sent = [Group(card.enemy, enemies_sent(field, card), den.id) for den, card in field.placed(EnemyBuilding)]
    return [group._replace(number=_arriving(field, group)) for group in gate_wave(field, day)] + sent


def deserters_xp(field: Field, day: int) -> int:
    """Those who give up count as beaten, or a long road would cost the player levels."""
    return sum(field.enemies[each.enemy].xp * (each.number - _arriving(field, each)) for each in gate_wave(field, day))


def gate_wave(field: Field, day: int) -> list[Group]:
    """As it sets out from the keep."""
    if day not in field.foreseen:
        setup = field.state.setup
        asked_for = [Group(enemy, 1) for enemy in setup.spawn if day == 1]
        field.foreseen[day] = asked_for + _muster(field, Dice.seeded(setup.seed, "wave", day), day)
    return field.foreseen[day]


def schedule(field: Field) -> list[Arrival]:
    """Today's enemies, the first of them last. Groups from the gate overlap; enemy buildings send theirs all day."""
    state = field.state
    groups = wave(field, state.day)
    length = ticks((9 + 1.2 * min(field.depth, LAST_DAY)) * (raids.SPREAD if field.is_raid else 1))
    slot = length // (sum(group.source == SHRINE for group in groups) + 1)
    arrivals = []
    for place, group in enumerate(groups):
        start, span = (place * slot, 2 * slot) if group.source == SHRINE else (slot // 2, length)
        for number in range(group.number):
            arrivals.append(Arrival(state.tick + 1 + start + span * number // group.number, group.enemy, group.source))
    return sorted(arrivals, key=lambda arrival: arrival.tick)[::-1]


def _arriving(field: Field, group: Group) -> int:
    return (group.number * (100 - weariness(field, field.state.road)) + 50) // 100


def _muster(field: Field, dice: Dice, day: int) -> list[Group]:
    depth = raids.depth(field.state.setup, day)
    known = [enemy for enemy in field.enemies.values() if enemy.weight and enemy.first_day <= depth]
    bosses = _bosses(field, dice, day, [enemy for enemy in known if enemy.boss])
    size = _size(field, day) * (0.75 if bosses else 1)

    # The raiders are half of each wave that is large enough for one of them.
    named = [field.enemies[id] for id in dict.fromkeys(field.state.setup.raiders)]
    fit = [enemy for enemy in named if not enemy.boss and threat(enemy, field.content) <= size / 2]
    raiders = dice.shuffled(fit)[:MOST_RAIDER_KINDS]
    size /= 2 if raiders else 1

    troops = [enemy for enemy in known if not enemy.boss and enemy not in raiders]
    newcomers = dice.draw([(enemy, enemy.weight) for enemy in troops if enemy.first_day == depth], MOST_NEWCOMERS)
    kinds = max(min(5, 2 + depth // 4 + field.is_raid) - len(raiders), len(newcomers) + 1)
    others = [(enemy, _odds(field, enemy, depth, size / kinds)) for enemy in troops if enemy.first_day < depth]
    chosen = dice.shuffled(newcomers + dice.draw(others, kinds - len(newcomers)))
    return _groups(field, chosen, size) + _groups(field, raiders, size) + [Group(boss.id, 1) for boss in bosses]


def _size(field: Field, day: int) -> float:
    setup = field.state.setup
    size: float = SIZES[min(raids.depth(setup, day), LAST_DAY) - 1]
    if field.is_raid and day <= field.last_day:
        size = raids.wave_size(field.last_day, day)
    return size * field.difficulty.waves / 100 * setup.strength / 100


def _bosses(field: Field, dice: Dice, day: int, known: list[Enemy]) -> list[Enemy]:
    """A raid's last day has one: the raiders' own, or else the latest that is known by then."""
    setup = field.state.setup
    if field.is_raid and day <= field.last_day:
        own = [field.enemies[id] for id in setup.raiders if field.enemies[id].boss]
        return (own or sorted(known, key=lambda boss: -boss.first_day))[:1] if day == field.last_day else []
    depth = raids.depth(setup, day)
    due = [boss for boss in known if boss.first_day == depth][:MOST_NEWCOMERS]
    if depth > LAST_DAY and depth % ENDLESS_BOSS_EVERY == 0 and not due:
        return dice.draw([(boss, boss.weight) for boss in known], 2)
    return due


def _groups(field: Field, enemies: list[Enemy], size: float) -> list[Group]:
    """They share the size evenly."""
    most = LARGEST_GROUP * max(100, field.state.setup.strength) // 100
    numbers = (round(size / len(enemies) / threat(enemy, field.content)) for enemy in enemies)
    return [Group(enemy.id, max(1, min(most, number))) for enemy, number in zip(enemies, numbers, strict=True)]


def _odds(field: Field, enemy: Enemy, day: int, share: float) -> int:
    """Recent enemies come more often, and those too weak to fill their share of a wave hardly at all."""
    if threat(enemy, field.content) * LARGEST_GROUP < share:
        return enemy.weight
    return enemy.weight * (30 if day - enemy.first_day <= NEW_FOR_DAYS else 15)
