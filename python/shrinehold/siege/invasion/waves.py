"""A day's wave: who is in it, when each of them comes, and calling an assault early."""

from typing import NamedTuple

from msgspec.structs import replace

from shrinehold.core.game import Refused
from shrinehold.core.language import tr
from shrinehold.siege.clock import TICKS_PER_SECOND, ticks
from shrinehold.siege.definitions.sites import EnemyBuilding
from shrinehold.siege.economy import stores
from shrinehold.siege.economy.levels import enemies_sent
from shrinehold.siege.events import WaveCalled
from shrinehold.siege.invasion.muster import Group, muster
from shrinehold.siege.state import SHRINE, Arrival, Stores
from shrinehold.siege.world import SiegeWorld

MOST_SWOLLEN = 1000  # Percent, whatever auras do to the size of a wave.
WRITTEN_LENGTH = 2  # A written wave is one assault, and this many times as long.


class NextAssault(NamedTuple):
    number: int
    of: int
    seconds: float  # Until it comes by itself.
    reward: Stores  # For calling it now.


def wave(world: SiegeWorld, day: int) -> list[Group]:
    """From the gates, and from the enemy buildings that stand now."""
    sent = [Group(card.enemy, enemies_sent(world, card), den.id) for den, card in world.placed(EnemyBuilding)]
    return [group._replace(number=_arriving(world, group)) for group in gate_wave(world, day)] + sent


def gate_wave(world: SiegeWorld, day: int) -> list[Group]:
    """As it sets out from the keeps."""
    if day not in world.foreseen:
        asked_for = [Group(enemy, 1) for enemy in world.state.setup.spawn if day == 1]
        world.foreseen[day] = asked_for + (_written(world, day) or muster(world, day))
    return world.foreseen[day]


def timing(world: SiegeWorld, day: int, groups: list[Group]) -> tuple[int, int, int]:
    """The number of that wave's assaults, the ticks that each takes to come out, and those of a lull."""
    rules, count = world.rules, max((group.assault for group in groups), default=1)
    depth = min(world.depth_of(day), rules.last_day)
    seconds = (rules.assaults.seconds + rules.assaults.seconds_a_day * depth) * (WRITTEN_LENGTH if count == 1 else 1)
    return count, ticks(seconds * (rules.raids.spread if world.is_raid else 1)), ticks(rules.assaults.lull)


def schedule(world: SiegeWorld) -> list[Arrival]:
    """Today's enemies, the first of them last. An assault's groups overlap; enemy buildings send theirs all day."""
    state, arrivals = world.state, []
    groups = wave(world, state.day)
    count, length, lull = timing(world, state.day, groups)
    for index, group in enumerate(groups):
        if group.source == SHRINE:
            same = (SHRINE, group.gate, group.assault)
            column = [n for n, each in enumerate(groups) if (each.source, each.gate, each.assault) == same]
            slot = length // (len(column) + 1)
            start, span, assault = (
                (group.assault - 1) * (length + lull) + column.index(index) * slot,
                2 * slot,
                group.assault,
            )
        else:
            start, span, assault = length // 4, count * length, 0
        times = (state.tick + 1 + start + span * number // group.number for number in range(group.number))
        arrivals += [Arrival(tick, group.enemy, group.source, group.gate, assault) for tick in times]
    return _in_order(arrivals)


def next_assault(world: SiegeWorld) -> NextAssault | None:
    """If today has one that can be called."""
    state, today = world.state, world.state.today
    first = next((each for each in reversed(state.arrivals) if each.assault > today.assault), None)
    if state.stage != "day" or first is None or not today.assault:
        return None
    saved = first.tick - state.tick - 1
    reward = saved // ticks(world.rules.assaults.reward_every)
    return NextAssault(first.assault, today.assaults, saved / TICKS_PER_SECOND, stores.of_scarcest(world, reward))


def check_call(world: SiegeWorld) -> NextAssault:
    coming = next_assault(world)
    if coming is None or not coming.seconds:
        raise Refused(tr("No assault is waiting to be called."))
    return coming


def call_assault(world: SiegeWorld, coming: NextAssault) -> None:
    """Those after it come sooner by as much."""
    state, saved = world.state, ticks(coming.seconds)
    state.arrivals[:] = _in_order(
        [
            replace(each, tick=each.tick - saved) if each.assault >= coming.number else each
            for each in state.arrivals[::-1]
        ]
    )
    state.today.called += bool(coming.reward)
    world.events.append(WaveCalled(coming.reward))
    stores.gain(world, coming.reward)


def _in_order(arrivals: list[Arrival]) -> list[Arrival]:
    return sorted(arrivals, key=lambda arrival: arrival.tick)[::-1]


def _arriving(world: SiegeWorld, group: Group) -> int:
    if world.enemies[group.enemy].boss:
        return group.number
    percent = world.changed(world.state.shrine, "wave", 100, None, (group.enemy, *world.enemies[group.enemy].tags))
    return (group.number * max(0, min(MOST_SWOLLEN, percent)) + 50) // 100


def _written(world: SiegeWorld, day: int) -> list[Group]:
    waves = world.book.scenario.waves if world.book.scenario else ()
    dens = {den.cell: den.id for den, _ in world.placed(EnemyBuilding)}
    return [
        Group(each.enemy, each.count, dens.get(each.origin, SHRINE) if each.origin else SHRINE, each.gate - 1)
        for each in (waves[day - 1] if day <= len(waves) else ())
    ]
