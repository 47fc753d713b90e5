"""Single things as the player sees them: something placed, an enemy, a wave to come."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from shrinehold.content.definition import Text
from shrinehold.core.grid import Cell
from shrinehold.core.language import later, tr
from shrinehold.siege.clock import NEVER, TICKS_PER_SECOND
from shrinehold.siege.combat.attacks import hastened
from shrinehold.siege.combat.defence import reach_now
from shrinehold.siege.combat.repairs import damage_to
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Temple, Town, Trap
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.fighters import Fighter
from shrinehold.siege.definitions.sites import Deposit, Pillage
from shrinehold.siege.definitions.specialties import Specialty
from shrinehold.siege.definitions.statuses import SiegeStatus
from shrinehold.siege.definitions.types import CardType
from shrinehold.siege.economy import levels
from shrinehold.siege.economy.spending import specialties_due
from shrinehold.siege.economy.workers import deposits_near, richness
from shrinehold.siege.invasion.waves import wave
from shrinehold.siege.map.track import STRIDE, Spot, spot
from shrinehold.siege.state import Foe, Placed, Stores, Tally, Targeting, Thing, Trooper
from shrinehold.siege.stats import armour_of, max_health, workers_given
from shrinehold.siege.views.crowd import Appearance, appearance
from shrinehold.siege.views.neighbours import helped_by
from shrinehold.siege.world import SiegeWorld

Idle = Literal["wrecked", "resting", "no_workers", "off_road", "spent", "no_deposit", "out_of_reach"]
IDLE_REASONS: dict[Idle, str] = {
    "wrecked": later("Wrecked: workers repair it during the day."),
    "resting": later("Resting: its workers are free for others."),
    "no_workers": later("Idle: it needs workers. Build a town, or rest another building."),
    "off_road": later("The road does not pass here."),
    "spent": later("Used up: it is restocked at dawn, if you can pay."),
    "no_deposit": later("Idle: no deposit is within reach. Plain woods and rocks give nothing."),
    "out_of_reach": later("No road is within its range."),
}


class StatusSight(NamedTuple):
    status: SiegeStatus
    stacks: int
    seconds: float | None  # That are left, if it runs out.


class PlacedSight(NamedTuple):
    id: int
    card: SiegeCard
    cell: Cell
    spot: Spot  # Where to draw it: on the road's curve if it lies on the road.
    level: int
    training: int  # Levels that are on their way.
    look: Appearance | None  # Only for a building.
    damaged: bool
    idle: Idle | None
    resting: bool
    workers: int  # That it needs; or, for a town, that it gives.
    targeting: Targeting | None
    range: float
    cooldown: float  # Seconds, at its level.
    ready_in: float
    left: int  # A trap's uses or a deposit's amount,
    full: int  # out of so many.
    richness: int  # A deposit's load.
    price: Stores  # Of a temple's ability.
    tally: Tally
    statuses: tuple[StatusSight, ...]
    soldiers: int  # That it has out.
    specialties: tuple[Specialty, ...]
    specialty_offer: tuple[Specialty, ...]  # Those among which it may choose now.
    helped_by: tuple[int, ...]  # The ids of neighbours.


class EnemySight(NamedTuple):
    enemy: Enemy
    look: Appearance
    treasure: Stores
    xp: int
    slowed: int  # percent
    statuses: tuple[StatusSight, ...]


class SoldierSight(NamedTuple):
    soldier: Fighter
    look: Appearance
    full_body: int
    statuses: tuple[StatusSight, ...]


class Coming(NamedTuple):
    sight: EnemySight
    number: int
    gate: int = 0


class Forecast(NamedTuple):
    day: int
    enemies: list[Coming]
    last: bool  # It decides the siege.


class BossSight(NamedTuple):
    id: int
    enemy: Enemy
    body: int
    full_body: int
    pieces: int
    notches: tuple[int, ...]  # The percent of its body at which each phase begins.
    phase_name: str  # Empty before the first.


class CommandSight(NamedTuple):
    commander: Commander
    cooldown: float  # seconds
    ready_in: float


class BonusSight(NamedTuple):
    id: str
    name: str
    card_type: CardType | None
    rank: int
    text: Text
    relic: bool = False


def see_placed(world: SiegeWorld, placed: Placed) -> PlacedSight:
    card, now = world.card_of(placed), world.state.tick
    second = levels.FINE * TICKS_PER_SECOND
    steps = world.chart.steps_within(placed.cell, 0)
    full = card.uses_at(placed.level) if isinstance(card, Trap) else card.amount if isinstance(card, Deposit) else 0
    return PlacedSight(
        id=placed.id,
        card=card,
        cell=placed.cell,
        spot=spot(world.chart.steps[min(steps)].point(STRIDE // 2)) if steps else placed.cell,
        level=placed.level,
        training=placed.training,
        look=appearance(world, card.id, placed.armour, now) if placed.armour else None,
        damaged=damage_to(world, placed) > 0,
        idle=why_idle(world, placed, card),
        resting=placed.resting,
        workers=workers_given(world, card, placed.level) if isinstance(card, Town) else card.crew,
        targeting=placed.targeting if isinstance(card, Defender) and card.attack else None,
        range=reach_now(world, placed, card)
        if isinstance(card, Defender)
        else levels.reach(world.rules, card, placed.level),
        cooldown=hastened(world, placed, levels.cooldown(card, placed.level)) / second
        if isinstance(card, Defender | Trap | Temple)
        else 0,
        ready_in=max(0, placed.ready_at - now * levels.FINE) / second,
        left=placed.left if full else 0,
        full=full,
        richness=richness(placed, card) if isinstance(card, Deposit) else 0,
        price=levels.ability_price(world, card) if isinstance(card, Temple) else {},
        tally=replace(placed.tally),
        statuses=see_statuses(world, placed),
        soldiers=sum(each.home == placed.id for each in world.state.troopers.values()),
        specialties=tuple(world.book.specialties[id] for id in placed.specialties),
        specialty_offer=tuple(world.book.specialties[id] for id in specialties_due(world, placed)),
        helped_by=helped_by(world, card, placed.cell) if placed.glows or placed.lent else (),
    )


def see_boss(world: SiegeWorld, foe: Foe) -> BossSight:
    enemy, body = world.enemies[foe.enemy], foe.armour.body
    name = "".join(tr(phase.name) for phase in enemy.phases[: foe.phase][-1:])
    full, notches = max(body, max_health(world, foe)), tuple(phase.at for phase in enemy.phases)
    return BossSight(foe.id, enemy, body, full, foe.armour.strength() - body, notches, name)


def see_foe(world: SiegeWorld, foe: Foe) -> EnemySight:
    look = appearance(world, foe.enemy, foe.armour, world.state.tick)
    slowed = max(0, 100 - world.stat(foe, "speed"))
    return EnemySight(world.enemies[foe.enemy], look, dict(foe.treasure), foe.xp, slowed, see_statuses(world, foe))


def see_trooper(world: SiegeWorld, trooper: Trooper) -> SoldierSight:
    look = appearance(world, trooper.soldier, trooper.armour, world.state.tick)
    full = world.stat(trooper, "max_health")
    return SoldierSight(world.book.fighters[trooper.soldier], look, full, see_statuses(world, trooper))


def see_statuses(world: SiegeWorld, thing: Thing) -> tuple[StatusSight, ...]:
    statuses, now = world.content.of(SiegeStatus), world.state.tick
    ends = {each.status: each.until for each in sorted(thing.statuses, key=lambda each: each.until or NEVER)}
    return tuple(
        StatusSight(statuses[id], stacks, (ends[id] - now) / TICKS_PER_SECOND if ends.get(id) else None)
        for id, stacks in thing.profile.sheet.stacks.items()
    )


def see_wave(world: SiegeWorld, day: int) -> Forecast:
    last = day == world.last_day and not world.state.endless
    return Forecast(day, see_coming(world, day), last)


def see_coming(world: SiegeWorld, day: int) -> list[Coming]:
    numbers: dict[tuple[str, int], int] = {}
    for group in wave(world, day):
        numbers[group.enemy, group.gate] = numbers.get((group.enemy, group.gate), 0) + group.number
    coming, statuses = [], world.content.of(SiegeStatus)
    for (id, gate), number in numbers.items():
        enemy = world.enemies[id]
        look = appearance(world, id, armour_of(world, enemy, day), 0)
        innate = enemy.powers.keywords.items()  # A mod may have removed the status that a trait stands for.
        keywords = tuple(StatusSight(statuses[id], stacks, None) for id, stacks in innate if id in statuses)
        coming.append(Coming(EnemySight(enemy, look, dict(enemy.treasure), enemy.xp, 0, keywords), number, gate))
    return coming


def why_idle(world: SiegeWorld, placed: Placed, card: SiegeCard) -> Idle | None:
    if not placed.staffed:
        return "wrecked" if placed.wrecked else "resting" if placed.resting else "no_workers"
    if isinstance(card, Trap | Pillage) and placed.cell not in world.chart.road_cells:
        return "off_road"
    if isinstance(card, Trap) and not placed.left:
        return "spent"
    if isinstance(card, Gatherer) and not deposits_near(world, card, placed.cell):
        return "no_deposit"
    if isinstance(card, Defender) and (card.attack or card.soldiers):
        return None if world.chart.steps_within(placed.cell, reach_now(world, placed, card)) else "out_of_reach"
    return None
