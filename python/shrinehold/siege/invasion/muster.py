"""Who comes on each day. It is fixed by the seed, so a forecast is always right."""

from typing import NamedTuple

from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.invasion import raids
from shrinehold.siege.state import SHRINE
from shrinehold.siege.world import SiegeWorld

MOST_NEWCOMERS = 6
MOST_RAIDER_KINDS = 2
MOST_KINDS = 6
MOST_FILLED = 10  # Kinds, in a wave that the usual number cannot fill.
ELITES = 3  # The strongest kinds, which come in up to twice the number if even that leaves some of the budget.
BESIDE_A_BOSS = 0.8  # What is left of the troops. On the last day, all come.
SQUAD = 8  # A kind comes in one more assault for each so many that there are.


class Group(NamedTuple):
    enemy: str
    number: int
    source: int = SHRINE  # The gates, or the id of the enemy building that sends it.
    gate: int = 0
    assault: int = 1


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


def muster(world: SiegeWorld, day: int) -> list[Group]:
    setup = world.state.setup
    dice, depth = Dice.seeded(setup.seed, "wave", day), raids.depth(world.rules, setup, day)
    bosses = _bosses(world, dice, day, depth)
    size = _size(world, day, depth) * (BESIDE_A_BOSS if bosses and day != world.last_day else 1)
    # The raiders are half of each wave that is large enough for one of them.
    named = [world.enemies[id] for id in dict.fromkeys(setup.raiders)]
    fit = [enemy for enemy in named if not enemy.boss and threat(enemy, world.content) <= size / 2]
    raiders = dice.shuffled(fit)[:MOST_RAIDER_KINDS]
    numbers, left = _share(world, raiders, size / 2)
    numbers |= _troops(world, dice, depth, size / 2 + left, raiders)
    return _in_assaults(world, dice, depth, numbers, bosses)


def _size(world: SiegeWorld, day: int, depth: int) -> float:
    if world.is_raid and day <= world.last_day:
        return raids.wave_size(world.rules, world.last_day, day) * world.terms.waves
    return world.rules.waves[min(depth, world.rules.last_day) - 1] * world.terms.waves


def _troops(world: SiegeWorld, dice: Dice, depth: int, size: float, raiders: list[Enemy]) -> dict[str, int]:
    known = {id: day for id, day in world.terms.troops.items() if day <= depth and world.enemies[id] not in raiders}
    troops = [world.enemies[id] for id in known]
    newcomers = dice.draw([(enemy, enemy.weight) for enemy in troops if known[enemy.id] == depth], MOST_NEWCOMERS)
    kinds = max(min(MOST_KINDS, 2 + depth // 4 + world.is_raid) - len(raiders), len(newcomers) + 1)
    others = [
        (enemy, _odds(world, enemy, depth - known[enemy.id], size / kinds))
        for enemy in troops
        if known[enemy.id] < depth
    ]
    chosen = dice.shuffled(newcomers + dice.draw(others, kinds - len(newcomers)))
    reserve = sorted((enemy for enemy in troops if enemy not in chosen), key=lambda enemy: _room(world, enemy))
    while reserve and len(chosen) < MOST_FILLED and sum(_room(world, enemy) for enemy in chosen) < size:
        chosen.append(reserve.pop())
    numbers, left = _share(world, chosen, size)
    elites = sorted((enemy for enemy in chosen if not enemy.most), key=lambda enemy: -threat(enemy, world.content))
    for enemy in elites[:ELITES]:
        more = int(left / len(elites[:ELITES]) / threat(enemy, world.content))
        numbers[enemy.id] += min(more, _most(world, enemy))
    return numbers


def _odds(world: SiegeWorld, enemy: Enemy, days_known: int, share: float) -> int:
    """Recent enemies come more often, and one comes the less the further it falls short of its share of a wave."""
    fills = 1 if enemy.most else min(1, _room(world, enemy) / share) if share else 1
    return max(1, round(enemy.weight * (30 if days_known <= world.rules.new_for else 15) * fills * fills))


def _most(world: SiegeWorld, enemy: Enemy) -> int:
    return int((enemy.most or world.rules.largest_group) * max(1, world.terms.waves))


def _room(world: SiegeWorld, enemy: Enemy) -> float:
    """How much of a wave its kind can make up."""
    return _most(world, enemy) * threat(enemy, world.content)


def _share(world: SiegeWorld, enemies: list[Enemy], size: float) -> tuple[dict[str, int], float]:
    """Evenly, but what one kind has no room for goes to the rest. It also gives what none had room for."""
    numbers = dict.fromkeys((enemy.id for enemy in enemies), 0)
    for done, enemy in enumerate(sorted(enemies, key=lambda enemy: _room(world, enemy))):
        each = threat(enemy, world.content)
        numbers[enemy.id] = max(1, min(_most(world, enemy), round(size / (len(enemies) - done) / each)))
        size -= numbers[enemy.id] * each
    return numbers, max(0, size)


def _bosses(world: SiegeWorld, dice: Dice, day: int, depth: int) -> list[Enemy]:
    rules, terms = world.rules, world.terms
    pool, faction = terms.boss_order, terms.faction
    known = [each for each in world.enemies.values() if each.boss and each.weight and each.first_day <= depth]
    free = [boss for boss in known if boss.id not in terms.aligned]
    if world.is_raid and day <= world.last_day:
        own = [world.enemies[id] for id in world.state.setup.raiders if world.enemies[id].boss]
        return (own or pool or sorted(known, key=lambda boss: -boss.first_day))[:1] if day == world.last_day else []
    due = [boss for boss in free if boss.first_day == depth][:MOST_NEWCOMERS]
    if depth > rules.last_day:
        returning = [(boss, boss.weight) for boss in ([*pool, *free] if faction else known)]
        return due or (dice.draw(returning, 2) if depth % rules.endless_bosses == 0 else [])
    if faction and depth == rules.last_day:
        return [*pool[::-1][: terms.escorts], *due, *(world.enemies[id] for id in filter(None, [faction.lord]))]
    if pool and (depth in rules.boss_days or day == world.last_day):
        return [*due, pool[sum(each < depth for each in rules.boss_days) % len(pool)]]
    return due


def _in_assaults(
    world: SiegeWorld, dice: Dice, depth: int, numbers: dict[str, int], bosses: list[Enemy]
) -> list[Group]:
    """Assaults are of about one weight, and so is what each gate sends. A kind keeps to one gate."""
    count = 1 + sum(each <= depth for each in world.rules.assaults.more_from)
    gates = [gate for gate in range(len(world.state.first_roads)) if world.terms.gate_opens(gate) <= depth]
    assaults: list[list[Group]] = [[] for _ in range(count)]

    def weight(groups: list[Group]) -> float:
        return sum(each.number * threat(world.enemies[each.enemy], world.content) for each in groups)

    gates = dice.shuffled(gates)
    for id, number in numbers.items():
        sent = [group for assault in assaults for group in assault]
        gate = min(gates, key=lambda gate: weight([each for each in sent if each.gate == gate]))
        parts = min(count, number if world.enemies[id].most else 1 + number // SQUAD)
        for part, assault in enumerate(sorted(assaults, key=weight)[:parts]):
            assault.insert(dice.below(len(assault) + 1), Group(id, (number + part) // parts, gate=gate))
    assaults = [assault for assault in assaults if assault] or [[]]
    # A boss comes before the last group, which then walks with it.
    assaults[-1][-1:-1] = [Group(boss.id, 1, gate=gates[n % len(gates)]) for n, boss in enumerate(bosses)]
    return [group._replace(assault=n) for n, assault in enumerate(assaults, 1) for group in assault]
