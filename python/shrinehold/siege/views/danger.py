"""How dangerous a wave is to the defence as it stands. It is an estimate, and counts no spell or ability."""

from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from shrinehold.core.grid import Cell
from shrinehold.core.language import later, tr
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.combat.attacks import hastened
from shrinehold.siege.combat.defence import reach_now
from shrinehold.siege.combat.melee import GUARDS
from shrinehold.siege.definitions.attacks import BaseAttack, Spring
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.fighters import Soldier
from shrinehold.siege.economy import levels
from shrinehold.siege.invasion.waves import timing, wave
from shrinehold.siege.stats import armour_of
from shrinehold.siege.views.crowd import appearance
from shrinehold.siege.views.dummy import Dummy
from shrinehold.siege.world import SiegeWorld

DANGER_NAMES = (later("Calm"), later("Low"), later("Even"), later("High"), later("Deadly"))
LOADS = (0.4, 0.7, 1.0, 1.35)  # Where each rating after the first begins.
HOPELESS = 4  # The lives that enemies whom nothing can hurt would take, for each such load.
SOLDIERS_BUSY = 0.7  # The share of the time for which one has somebody to fight.


class Gun(NamedTuple):
    attack: BaseAttack
    rate: float  # Hits a second.
    cover: list[int]  # The cells of each way that it reaches.
    uses: float


class Danger(NamedTuple):
    load: float  # The share of what the defence can do in a day that the wave needs.
    unanswered: list[Enemy]  # Those that nothing of the player's can hurt.

    @property
    def rating(self) -> int:
        return bisect(LOADS, self.load)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(tr("Nothing of yours can stop the {enemy}.", enemy=tr(each.name)) for each in self.unanswered)


def danger(world: SiegeWorld, day: int) -> Danger:
    groups, guns, dummy = wave(world, day), list(_guns(world)), world.content.once(Dummy)
    assaults, length, _ = timing(world, day, groups)
    seconds = assaults * length / TICKS_PER_SECOND
    density = sum(group.number for group in groups) / seconds / len(world.chart.starts)
    numbers: dict[tuple[str, int], int] = {}
    for group in groups:
        for enemy, each in [(world.enemies[group.enemy], 1), *world.enemies[group.enemy].descendants(world.content)]:
            numbers[enemy.id, group.gate] = numbers.get((enemy.id, group.gate), 0) + group.number * each
    loads, boss_load, unanswered = [0.0] * len(world.chart.starts), 0.0, []
    for (id, gate), number in numbers.items():
        enemy = world.enemies[id]
        look = appearance(world, id, armour := armour_of(world, enemy, day), 0)
        capacity = 0.0
        for gun in guns:
            hit = gun.attack.hit
            if gun.cover[gate] and isinstance(hit.power, int) and hit.power and dummy.can_aim(gun.attack, look):
                taken, landed = dummy.try_hits(look, hit, hit.power, world.hit_gifts)
                passing = gun.cover[gate] / enemy.speed
                time = passing if enemy.boss else seconds + min(passing * assaults, passing + 4 * assaults)
                crowd = (
                    1
                    if enemy.boss
                    else 1 + min(6, 1.5 * (hit.area or 0.3 * isinstance(gun.attack, Spring)) * density / enemy.speed)
                )
                capacity += min(gun.uses, gun.rate * time) * crowd * taken / landed
        if not capacity:
            unanswered += [enemy] * (enemy not in unanswered)
            loads[gate] += number * enemy.lives_taken / HOPELESS
        elif enemy.boss:
            boss_load = max(boss_load, min(LOADS[-1], armour.strength() / capacity))
        else:
            loads[gate] += number * armour.strength() / capacity
    troops = max(loads) + (sum(loads) - max(loads)) / 2  # Some defenders serve two ways, and some only one.
    return Danger(max(troops, (troops + boss_load) * 0.6), unanswered if guns else [])


def _guns(world: SiegeWorld) -> Iterator[Gun]:
    for placed in world.state.placed.values():
        card = world.card_of(placed)
        if not (isinstance(card, Defender | Trap) and placed.staffed):
            continue
        level = min(world.rules.max_level, placed.level + placed.training)
        cover = _cover(world, placed.cell, reach_now(world, placed, card))

        if card.attack:
            rate = levels.FINE * TICKS_PER_SECOND / hastened(world, placed, levels.cooldown(card, level))
            uses = card.uses_at(level) if isinstance(card, Trap) else float("inf")
            yield Gun(card.attack, rate * (1 if isinstance(card, Trap) else world.stat(placed, "targets")), cover, uses)
        if isinstance(card, Defender) and card.soldiers and any(cover):
            attack = world.content.of(Soldier)[card.soldiers.soldier].attack
            rate = card.soldiers.count * SOLDIERS_BUSY * (1 + card.growth / 100) ** (level - 1) / attack.cooldown
            post = world.chart.steps[world.chart.nearest_step(placed.cell)].cell
            yield Gun(attack, rate, _cover(world, post, max(GUARDS, attack.range)), float("inf"))


def _cover(world: SiegeWorld, cell: Cell, radius: float) -> list[int]:
    ways = [world.chart.steps[step].way for step in world.chart.steps_within(cell, radius)]
    return [ways.count(way) for way in range(len(world.chart.starts))]
