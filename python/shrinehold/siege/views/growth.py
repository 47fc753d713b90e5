"""What training or a specialty would change, as figures before and after."""

from typing import NamedTuple

from shrinehold.core.language import tr
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.combat.attacks import hastened
from shrinehold.siege.combat.hits import in_cells
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Temple, Town, Trap
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.fighters import Soldier
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.economy import levels
from shrinehold.siege.economy.workers import deposits_near, richness
from shrinehold.siege.state import Placed
from shrinehold.siege.stats import workers_given
from shrinehold.siege.world import SiegeWorld


class Figure(NamedTuple):
    label: str
    before: str
    after: str


def growth(world: SiegeWorld, placed: Placed, more: int, specialty: str | None) -> list[Figure]:
    """Only those that change. Training that is on its way counts as done."""
    card, level = world.card_of(placed), placed.level + placed.training
    grown = world.book.specialised(placed.card, (*placed.specialties, specialty)) if specialty else card
    before = _figures(world, placed, card, level)
    after = _figures(world, placed, grown, min(world.rules.max_level, level + more))
    pairs = ((label, f"{round(before.get(label, 0), 2):g}", f"{round(number, 2):g}") for label, number in after.items())
    return [Figure(*pair) for pair in pairs if pair[1] != pair[2]]


def _figures(world: SiegeWorld, placed: Placed, card: SiegeCard, level: int) -> dict[str, float]:
    rules, figures = world.rules, {tr("Level"): float(level)}
    if isinstance(card, Defender | Trap | Temple):
        seconds = hastened(world, placed, levels.cooldown(card, level)) / (levels.FINE * TICKS_PER_SECOND)
        if isinstance(card, Temple):
            figures[tr("Seconds between uses")] = seconds
        elif card.attack:
            figures[tr("Shots a second")] = 1 / seconds
    if isinstance(card, Defender) and card.attack:
        figures[tr("Range")] = in_cells(world, placed, "range", levels.reach(rules, card, level))
        figures[tr("Targets")] = world.changed(placed, "targets", levels.targets(rules, card, level))
        figures[tr("Power")], figures[tr("Blast radius")] = card.attack.power, card.attack.hit.area
    if isinstance(card, Defender) and card.soldiers:
        soldier = world.content.of(Soldier)[card.soldiers.soldier]
        figures[tr("Soldiers")] = world.changed(placed, "soldiers", card.soldiers.count)
        figures[tr("Each soldier's body")] = soldier.body + level - 1
        figures[tr("Each soldier's hits a second")] = (1 + card.growth / 100) ** (level - 1) / soldier.attack.cooldown
    if isinstance(card, Trap):
        figures[tr("Uses a day")] = card.uses_at(level)
    if isinstance(card, Town):
        figures[tr("Workers")] = workers_given(world, card, level)
    if isinstance(card, Gatherer):
        best = (
            richness(each, world.content.of(Deposit)[each.card]) for each in deposits_near(world, card, placed.cell)
        )
        figures[tr("Most in a day")] = card.loads * (max(best, default=1) + level - 1)
    return figures
