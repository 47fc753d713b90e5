"""Who comes on each day. A day's wave is fixed by the seed and the road, so a forecast is always right."""

from typing import NamedTuple

from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.siege.clock import ticks
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.sites import EnemyBuilding
from shrinehold.siege.economy.levels import enemies_sent
from shrinehold.siege.invasion import raids
from shrinehold.siege.invasion.weariness import weariness
from shrinehold.siege.state import SHRINE, Arrival
from shrinehold.siege.world import SiegeWorld

MOST_NEWCOMERS = 6
MOST_RAIDER_KINDS = 2
MOST_SWOLLEN = 1000  # Percent, whatever auras do to the size of a wave.


class Group(NamedTuple):
    enemy: str
    number: int
    source: int = SHRINE  # The gate, or the id of the enemy building that sends it.


def threat(enemy: Enemy, content: Content) -> float:
    """About how many plain hits it takes to stop, with more for speed and for what it does on the way."""
    if enemy.threat:
        return enemy.threat
    frail = None in enemy.fatal_causes(content)
    hits = 1.0 if frail else float(enemy.body)
    for layer in () if frail else enemy.armour:
        hits += layer.pieces * (2.2 if "heavy" in layer.types else 1) + (1.5 if "blessed" in layer.types else 0)
    brood = enemy.leaves.count * threat(content.of(Enemy)[enemy.leaves.enemy], content) if enemy.leaves else 0
    tricks = 1 + 0.3 * (len(enemy.keywords) + len(enemy.triggers) + len(enemy.auras))
    return hits * (0.4 + enemy.speed / 2) * (1.7 if enemy.attack else 1) * tricks + brood


def wave(world: SiegeWorld, day: int) -> list[Group]:
    """From the gate, and from the enemy buildings that stand now."""
    sent = [Group(card.enemy, enemies_sent(world, card), den.id) for den, card in world.placed(EnemyBuilding)]
    return [group._replace(number=_arriving(world, group)) for group in gate_wave(world, day)] + sent


def deserters_xp(world: SiegeWorld, day: int) -> int:
    """Those who give up count as beaten, or a long road would cost the player levels."""
    return sum(
        world.enemies[each.enemy].xp * max(0, each.number - _arriving(world, each)) for each in gate_wave(world, day)
    )


def gate_wave(world: SiegeWorld, day: int) -> list[Group]:
    """As it sets out from the keep."""
    if day not in world.foreseen:
        setup = world.state.setup
        asked_for = [Group(enemy, 1) for enemy in setup.spawn if day == 1]
        world.foreseen[day] = asked_for + (
            _written(world, day) or _muster(world, Dice.seeded(setup.seed, "wave", day), day)
        )
    return world.foreseen[day]


def schedule(world: SiegeWorld) -> list[Arrival]:
    """Today's enemies, the first of them last. Groups from the gate overlap; enemy buildings send theirs all day."""
    state = world.state
    groups = wave(world, state.day)
    length = ticks(
        (9 + 1.2 * min(world.depth, world.rules.last_day)) * (world.rules.raids.spread if world.is_raid else 1)
    )
    slot = length // (sum(group.source == SHRINE for group in groups) + 1)
    arrivals = []
    for place, group in enumerate(groups):
        start, span = (place * slot, 2 * slot) if group.source == SHRINE else (slot // 2, length)
        for number in range(group.number):
            arrivals.append(Arrival(state.tick + 1 + start + span * number // group.number, group.enemy, group.source))
    return sorted(arrivals, key=lambda arrival: arrival.tick)[::-1]


def _arriving(world: SiegeWorld, group: Group) -> int:
    coming = (group.number * (100 - weariness(world, world.state.road)) + 50) // 100
    if world.enemies[group.enemy].boss:
        return max(1, coming)
    percent = world.changed(world.state.shrine, "wave", 100, None, (group.enemy, *world.enemies[group.enemy].tags))
    return (coming * max(0, min(MOST_SWOLLEN, percent)) + 50) // 100


def _written(world: SiegeWorld, day: int) -> list[Group]:
    waves = world.book.scenario.waves if world.book.scenario else ()
    dens = {den.cell: den.id for den, _ in world.placed(EnemyBuilding)}
    troops = waves[day - 1] if day <= len(waves) else ()
    return [Group(each.enemy, each.count, dens.get(each.origin, SHRINE) if each.origin else SHRINE) for each in troops]


def _muster(world: SiegeWorld, dice: Dice, day: int) -> list[Group]:
    depth = raids.depth(world.rules, world.state.setup, day)
    known = [enemy for enemy in world.enemies.values() if enemy.weight and enemy.first_day <= depth]
    bosses = _bosses(world, dice, day, [enemy for enemy in known if enemy.boss])
    size = _size(world, day) * (0.75 if bosses else 1)

    # The raiders are half of each wave that is large enough for one of them.
    named = [world.enemies[id] for id in dict.fromkeys(world.state.setup.raiders)]
    fit = [enemy for enemy in named if not enemy.boss and threat(enemy, world.content) <= size / 2]
    raiders = dice.shuffled(fit)[:MOST_RAIDER_KINDS]
    size /= 2 if raiders else 1

    troops = [enemy for enemy in known if not enemy.boss and enemy not in raiders]
    newcomers = dice.draw([(enemy, enemy.weight) for enemy in troops if enemy.first_day == depth], MOST_NEWCOMERS)
    kinds = max(min(5, 2 + depth // 4 + world.is_raid) - len(raiders), len(newcomers) + 1)
    others = [(enemy, _odds(world, enemy, depth, size / kinds)) for enemy in troops if enemy.first_day < depth]
    chosen = dice.shuffled(newcomers + dice.draw(others, kinds - len(newcomers)))
    return _groups(world, chosen, size) + _groups(world, raiders, size) + [Group(boss.id, 1) for boss in bosses]


def _size(world: SiegeWorld, day: int) -> float:
    setup = world.state.setup
    size: float = world.rules.waves[min(raids.depth(world.rules, setup, day), world.rules.last_day) - 1]
    if world.is_raid and day <= world.last_day:
        size = raids.wave_size(world.rules, world.last_day, day)
    return size * world.difficulty.waves / 100 * setup.strength / 100


def _bosses(world: SiegeWorld, dice: Dice, day: int, known: list[Enemy]) -> list[Enemy]:
    """A raid's last day has one: the raiders' own, or else the latest that is known by then."""
    setup = world.state.setup
    if world.is_raid and day <= world.last_day:
        own = [world.enemies[id] for id in setup.raiders if world.enemies[id].boss]
        return (own or sorted(known, key=lambda boss: -boss.first_day))[:1] if day == world.last_day else []
    depth = raids.depth(world.rules, setup, day)
    due = [boss for boss in known if boss.first_day == depth][:MOST_NEWCOMERS]
    if depth > world.rules.last_day and depth % world.rules.endless_bosses == 0 and not due:
        return dice.draw([(boss, boss.weight) for boss in known], 2)
    return due


def _groups(world: SiegeWorld, enemies: list[Enemy], size: float) -> list[Group]:
    """They share the size evenly."""
    most = world.rules.largest_group * max(100, world.state.setup.strength) // 100
    numbers = (round(size / len(enemies) / threat(enemy, world.content)) for enemy in enemies)
    return [Group(enemy.id, max(1, min(most, number))) for enemy, number in zip(enemies, numbers, strict=True)]


def _odds(world: SiegeWorld, enemy: Enemy, day: int, share: float) -> int:
    """Recent enemies come more often, and those too weak to fill their share of a wave hardly at all."""
    if threat(enemy, world.content) * world.rules.largest_group < share:
        return enemy.weight
    return enemy.weight * (30 if day - enemy.first_day <= world.rules.new_for else 15)
