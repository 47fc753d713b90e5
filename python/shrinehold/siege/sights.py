"""Single things as the player sees them: something placed, an enemy, a wave to come."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from shrinehold.content.definition import Text
from shrinehold.core.grid import Cell
from shrinehold.core.language import later
from shrinehold.siege import levels
from shrinehold.siege.armour import Armour
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.crowd import Appearance, appearance
from shrinehold.siege.definitions.buildings import Building, Defender, Gatherer, Temple, Town, Trap
from shrinehold.siege.definitions.card import CardType, SiegeCard
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.sites import Deposit, Pillage
from shrinehold.siege.field import Field
from shrinehold.siege.staffing import workers_needed
from shrinehold.siege.state import Foe, Placed, Stores, Tally, Targeting
from shrinehold.siege.track import STRIDE, Spot, spot
from shrinehold.siege.walls import damage_to
from shrinehold.siege.waves import body_of, wave
from shrinehold.siege.workers import deposits_near, richness

Idle = Literal["wrecked", "resting", "no_workers", "off_road", "spent", "no_deposit", "out_of_reach"]
IDLE_REASONS: dict[Idle, str] = {
    "wrecked": later("Wrecked: workers repair it during the day."),
    "resting": later("Resting: its workers are free for others."),
    "no_workers": later("Idle: it needs workers. Build a town, or rest another building."),
    "off_road": later("The road does not pass here."),
    "spent": later("Used up: it is restocked at dawn, if you can pay."),
    "no_deposit": later("No deposit of its resource is within reach."),
    "out_of_reach": later("No road is within its range."),
}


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


class EnemySight(NamedTuple):
    enemy: Enemy
    look: Appearance
    treasure: Stores
    xp: int
    slowed: int  # percent


class Coming(NamedTuple):
    sight: EnemySight
    number: int


class Forecast(NamedTuple):
    day: int
    enemies: list[Coming]


class BonusSight(NamedTuple):
    id: str
    name: str
    card_type: CardType | None
    rank: int
    text: Text


def see_placed(field: Field, placed: Placed) -> PlacedSight:
    card, now = field.cards[placed.card], field.state.tick
    second = levels.FINE * TICKS_PER_SECOND
    steps = field.layout.steps_within(placed.cell, 0)
    full = (
        levels.uses(card, placed.level) if isinstance(card, Trap) else card.amount if isinstance(card, Deposit) else 0
    )
    return PlacedSight(
        id=placed.id,
        card=card,
        cell=placed.cell,
        spot=spot(field.layout.steps[min(steps)].point(STRIDE // 2)) if steps else placed.cell,
        level=placed.level,
        training=placed.training,
        look=appearance(card.id, placed.armour, now) if placed.armour else None,
        damaged=isinstance(card, Building) and damage_to(placed, card) > 0,
        idle=why_idle(field, placed, card),
        resting=placed.resting,
        workers=levels.workers_given(field, card, placed.level) if isinstance(card, Town) else workers_needed(card),
        targeting=placed.targeting if isinstance(card, Defender) else None,
        range=levels.reach(card, placed.level),
        cooldown=levels.cooldown(card, placed.level) / second if isinstance(card, Defender | Trap | Temple) else 0,
        ready_in=max(0, placed.ready_at - now * levels.FINE) / second,
        left=placed.left if full else 0,
        full=full,
        richness=richness(placed, card) if isinstance(card, Deposit) else 0,
        price=levels.ability_price(field, card) if isinstance(card, Temple) else {},
        tally=replace(placed.tally),
    )


def see_foe(field: Field, foe: Foe) -> EnemySight:
    look = appearance(foe.enemy, foe.armour, field.state.tick)
    slowed = max(foe.slows, default=(0, 0))[0]
    return EnemySight(field.enemies[foe.enemy], look, dict(foe.treasure), foe.xp, slowed)


def see_wave(field: Field, day: int) -> Forecast:
    numbers: dict[str, int] = {}
    for group in wave(field, day):
        numbers[group.enemy] = numbers.get(group.enemy, 0) + group.number
    coming = []
    for id, number in numbers.items():
        enemy = field.enemies[id]
        look = appearance(id, Armour.new(enemy.armour, body_of(field, enemy, day), enemy.traits), 0)
        coming.append(Coming(EnemySight(enemy, look, dict(enemy.treasure), enemy.xp, 0), number))
    return Forecast(day, coming)


def why_idle(field: Field, placed: Placed, card: SiegeCard) -> Idle | None:
    if not placed.staffed:
        return "wrecked" if placed.wrecked else "resting" if placed.resting else "no_workers"
    if isinstance(card, Trap | Pillage) and placed.cell not in field.layout.road_cells:
        return "off_road"
    if isinstance(card, Trap) and not placed.left:
        return "spent"
    if isinstance(card, Gatherer) and not deposits_near(field, card, placed.cell):
        return "no_deposit"
    if isinstance(card, Defender) and not field.layout.steps_within(placed.cell, levels.reach(card, placed.level)):
        return "out_of_reach"
    return None
