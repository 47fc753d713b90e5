"""What dusk reports: what got through, what was won, and what each building did."""

from typing import NamedTuple

from msgspec.structs import replace

from shrinehold.content.resources import amount_of
from shrinehold.core.language import tr, trn
from shrinehold.siege.definitions.buildings import Building, Gatherer, Town, Trap
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.state import Placed, Stores, Tally
from shrinehold.siege.stats import workers_given
from shrinehold.siege.views.neighbours import helps
from shrinehold.siege.views.sights import IDLE_REASONS, why_idle
from shrinehold.siege.world import SiegeWorld


class Deeds(NamedTuple):
    """One line of the dusk report."""

    id: int | None  # None for the player's spells.
    name: str
    tally: Tally
    text: str


class Report(NamedTuple):
    day: int
    kills: int
    xp: int
    lives_lost: int
    got_through: list[tuple[Enemy, int]]
    loot: Stores
    harvest: Stores
    deeds: list[Deeds]  # Most damage first.


def see_report(world: SiegeWorld, harvest: Stores) -> Report:
    state, today = world.state, world.state.today
    deeds = (
        [
            Deeds(
                None,
                tr("Spells and commands") if world.terms.commander else tr("Spells"),
                replace(today.spells),
                _tell(today.spells, None),
            )
        ]
        if today.spells.shots
        else []
    )
    for placed, card in world.placed(SiegeCard):
        if text := _tell(placed.tally, card) or _nothing_done(world, placed, card):
            deeds.append(Deeds(placed.id, tr(card.name), replace(placed.tally), text))
    deeds.sort(key=lambda each: (-each.tally.damage, -each.tally.gathered))
    got_through = [(world.enemies[id], number) for id, number in today.got_through.items()]
    return Report(state.day, today.kills, today.xp, today.lives_lost, got_through, dict(today.loot), harvest, deeds)


def _tell(tally: Tally, card: SiegeCard | None) -> str:
    parts = [
        (tally.kills, trn("{n} kill", "{n} kills", tally.kills)),
        (tally.damage, tr("{n} damage", n=tally.damage)),
        (tally.shots and not tally.damage and not tally.wasted, trn("used {n} time", "used {n} times", tally.shots)),
        (tally.wasted, trn("{n} hit stopped by heavy armour", "{n} hits stopped by heavy armour", tally.wasted)),
        (tally.gathered, amount_of(card.resource, tally.gathered) if isinstance(card, Gatherer) else ""),
        (tally.passed, trn("{n} enemy came through", "{n} enemies came through", tally.passed)),
        (tally.trained, trn("gained {n} level", "gained {n} levels", tally.trained)),
        (tally.wrecked, tr("was wrecked")),
    ]
    return ", ".join(words for happened, words in parts if happened)


def _nothing_done(world: SiegeWorld, placed: Placed, card: SiegeCard) -> str:
    if idle := why_idle(world, placed, card):
        return tr(IDLE_REASONS[idle])
    if helped := len(helps(world, card, placed.cell)):
        return trn("helped {n} neighbour", "helped {n} neighbours", helped)
    if isinstance(card, Town):
        return trn("gave {n} worker", "gave {n} workers", workers_given(world, card, placed.level))
    return tr("had nothing to do") if isinstance(card, Building | Trap) else ""
