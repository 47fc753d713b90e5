"""A siege as the player may see it. The dice, the order of a wave and the waves after tomorrow's stay hidden.

A view is a window, not a snapshot: it always shows the game as it is now. Nothing that it gives out can change it.
"""

from collections.abc import Generator
from typing import Literal

from shrinehold.content.library import Content
from shrinehold.core.game import Action, Outcome, Refused
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.rules.chance import Branch
from shrinehold.siege import days, legality
from shrinehold.siege.actions import Command, Move, Play, Power, Purchase, Sell, UseAbility
from shrinehold.siege.aftermath import Aftermath, aftermath
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.combat import casting
from shrinehold.siege.combat.defence import in_action, is_uneventful
from shrinehold.siege.definitions.bonuses import RELIC, Bonus, Gift
from shrinehold.siege.definitions.buildings import Temple
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.factions import Faction
from shrinehold.siege.definitions.layouts import SiegeLayout
from shrinehold.siege.definitions.rules import SiegeRules
from shrinehold.siege.definitions.statuses import SiegeStatus
from shrinehold.siege.definitions.types import CardType
from shrinehold.siege.economy import levels, playing, spending
from shrinehold.siege.economy.level_ups import rank_of, xp_needed
from shrinehold.siege.economy.staffing import Workforce, workforce
from shrinehold.siege.economy.stores import lacking
from shrinehold.siege.economy.workers import expected_harvest
from shrinehold.siege.invasion.waves import NextAssault, next_assault, timing, wave
from shrinehold.siege.invasion.weariness import WEARY, cells_added, weary_cells
from shrinehold.siege.map.influence import claimed
from shrinehold.siege.map.land import GRID, Land
from shrinehold.siege.map.road import Road
from shrinehold.siege.map.track import Spot, curves_through, line_along
from shrinehold.siege.state import Choice, Stores
from shrinehold.siege.stats import armour_of
from shrinehold.siege.views import sights
from shrinehold.siege.views.crowd import Appearance, Crowd, Guard, Walker, appearance, crowd, guards, walkers
from shrinehold.siege.views.danger import Danger, rehearse
from shrinehold.siege.views.growth import Figure, growth
from shrinehold.siege.views.imagining import imagine
from shrinehold.siege.views.preview import Preview, Result, foresee, preview, source_of
from shrinehold.siege.views.report import Report, see_report
from shrinehold.siege.views.sights import (
    BonusSight,
    BossSight,
    Coming,
    CommandSight,
    EnemySight,
    Forecast,
    PlacedSight,
    SoldierSight,
    StatusSight,
)
from shrinehold.siege.world import SiegeWorld

Phase = Literal["morning", "day", "level_up", "training", "dusk", "won", "lost"]
Light = Literal["dawn", "noon", "dusk", "night"]

LAST_WALK = 8 * TICKS_PER_SECOND  # About how long a day goes on after its last enemy has come.


class SiegeView:
    def __init__(self, world: SiegeWorld) -> None:
        self._world, self._state = world, world.state
        self.land: Land = world.state.land
        self.last_day = world.last_day

    @property
    def content(self) -> Content:
        return self._world.content

    @property
    def rules(self) -> SiegeRules:
        return self._world.rules

    @property
    def layout(self) -> SiegeLayout | None:
        return self._world.terms.layout

    @property
    def faction(self) -> Faction | None:
        return self._world.terms.faction

    @property
    def commander(self) -> Commander | None:
        return self._world.terms.commander

    @property
    def troops(self) -> list[Enemy]:
        """The ordinary enemies that may come, as the faction's page lists them."""
        return [self._world.enemies[id] for id in self._world.terms.troops]

    # Time

    @property
    def phase(self) -> Phase:
        """What the game waits for. Time passes only in `day`."""
        state = self._state
        return "level_up" if state.choices else "training" if state.lessons else state.stage

    @property
    def day(self) -> int:
        return self._state.day

    @property
    def depth(self) -> int:
        """The day of a full siege whose cards and enemies today has. It runs ahead of `day` in a raid."""
        return self._world.depth

    @property
    def tick(self) -> int:
        return self._state.tick

    @property
    def endless(self) -> bool:
        return self._state.endless

    @property
    def outcome(self) -> Outcome | None:
        """A siege that was won stays won, however endless play ends."""
        state = self._state
        return "win" if state.endless or state.stage == "won" else "loss" if state.stage == "lost" else None

    @property
    def wave_progress(self) -> tuple[int, int]:
        """How many of today's enemies are killed or through, and how many there are."""
        return self._state.today.gone, self._state.today.enemies

    @property
    def daylight(self) -> float:
        """From 0 at dawn to 1 at night, which comes with the last enemy."""
        gone, enemies = self.wave_progress
        return 1 if self._state.stage in ("dusk", "won") else min(1, gone / max(1, enemies - 1))

    @property
    def light(self) -> Light:
        daylight = self.daylight
        return "dawn" if daylight < 0.25 else "noon" if daylight < 0.65 else "dusk" if daylight < 1 else "night"

    @property
    def uneventful(self) -> bool:
        """Today's wave has yet to come within reach of anything, so there is nothing to watch."""
        return is_uneventful(self._world)

    @property
    def boss_is_out(self) -> bool:
        enemies = self._world.enemies
        return any(enemies[foe.enemy].boss for foe in self._state.foes.values())

    def bosses(self) -> list[BossSight]:
        world = self._world
        return [sights.see_boss(world, foe) for foe in self._state.foes.values() if world.enemies[foe.enemy].boss]

    @property
    def next_assault(self) -> NextAssault | None:
        return next_assault(self._world)

    def forecast(self) -> list[Forecast]:
        """The next two waves that have not started, as far as the siege goes."""
        return [sights.see_wave(self._world, day) for day in self._foreseen_days()]

    def coming(self) -> list[list[Coming]]:
        """Who is in those waves."""
        return [wave.enemies for wave in self.forecast()]

    def danger(self, day: int) -> Generator[None, None, Danger]:
        """In a morning, rates a wave of the forecast against the defence as it stands, a slice at a time."""
        return rehearse(self.imagine(0), day)

    def _foreseen_days(self) -> list[int]:
        first = self.day + (self._state.stage != "morning")
        scenario = self._world.book.scenario
        endless = self.endless or (self._state.stage == "won" and not (scenario and scenario.is_tutorial))
        return [day for day in (first, first + 1) if endless or day <= self.last_day]

    def report(self) -> Report:
        """Of today so far."""
        return see_report(self._world, days.income(self._world))

    def look_of(self, enemy: Enemy) -> Appearance:
        """As it leaves the gate today."""
        return appearance(self._world, enemy.id, armour_of(self._world, enemy, self.day), 0)

    def aftermath(self) -> Aftermath:
        """Of the whole siege so far."""
        return aftermath(self._world)

    def imagine(self, seed: int) -> SiegeWorld:
        """A copy of this morning to try things out on, in which that seed rolls all that is hidden."""
        return imagine(self._world, seed)

    # What the player has

    @property
    def lives(self) -> int:
        return self._state.lives

    @property
    def max_lives(self) -> int:
        return self._world.max_lives

    @property
    def kills(self) -> int:
        return self._state.kills

    @property
    def stores(self) -> Stores:
        return dict(self._state.stores)

    @property
    def income(self) -> Stores:
        """Tomorrow's harvest, with the loads that workers can be expected to bring in before night."""
        world, state = self._world, self._state
        if state.stage not in ("morning", "day"):
            return days.income(world)
        left = state.arrivals[0].tick - state.tick if state.arrivals else 0
        if state.stage == "morning":
            assaults, length, lull = timing(world, self.day, wave(world, self.day))
            left = assaults * (length + lull) - lull
        return days.income(world, expected_harvest(world, left + LAST_WALK))

    @property
    def command(self) -> CommandSight | None:
        if not (commander := self.commander):
            return None
        cooldown, left = casting.command_cooldown(self._world, commander), self._state.command_at - self.tick
        return CommandSight(commander, cooldown / TICKS_PER_SECOND, max(0, left) / TICKS_PER_SECOND)

    @property
    def workforce(self) -> Workforce:
        return workforce(self._world)

    @property
    def level(self) -> int:
        return self._state.level

    @property
    def xp(self) -> tuple[int, int]:
        """What the player has towards the next level, and what it takes."""
        return self._state.xp, xp_needed(self._world)

    @property
    def bonuses(self) -> list[BonusSight]:
        return [self._see_bonus(choice, 0) for choice in dict.fromkeys(self._state.bonuses)]

    @property
    def choices(self) -> list[BonusSight]:
        """The bonuses that a level-up offers, each at the rank that it would reach."""
        return [self._see_bonus(choice, 1) for choice in self._state.choices]

    @property
    def statuses(self) -> tuple[StatusSight, ...]:
        """The shrine's."""
        return sights.see_statuses(self._world, self._state.shrine)

    def gift(self, gift: Gift, card_type: CardType | None = None) -> int:
        return self._world.gift(gift, card_type)

    # Cards

    @property
    def picks(self) -> int:
        return self._state.picks

    @property
    def offer(self) -> list[SiegeCard]:
        return [self._world.cards[id] for id in self._state.offer]

    @property
    def hand(self) -> list[SiegeCard]:
        """Spells to cast, and any other card that was given, which is free to play in a morning."""
        return [self._world.cards[id] for id in self._state.hand]

    @property
    def lessons(self) -> list[SiegeCard]:
        """The free training cards to play or skip in the phase `training`."""
        return [self._world.cards[id] for id in self._state.lessons]

    def price(self, card: SiegeCard) -> Stores:
        """What it costs to pick now."""
        return levels.price(self._world, card)

    def first_level(self, card: SiegeCard) -> int:
        return levels.first_level(self._world, card)

    def cost(self, action: Purchase) -> Stores:
        """Raises Refused if it names nothing that the player has."""
        return spending.cost(self._world, action)

    def refund(self, id: int) -> Stores:
        """For selling it."""
        return spending.refund(self._world, self._state.placed[id])

    def growth(self, id: int, levels: int = 1, specialty: str | None = None) -> list[Figure]:
        """What so many levels would change; or what a specialty would, which comes with none."""
        return growth(self._world, self._state.placed[id], 0 if specialty else levels, specialty)

    def needs_cell(self, action: Play | Power) -> bool:
        card = source_of(self._world, action)
        if isinstance(action, Play):
            return isinstance(card, SiegeCard) and playing.needs_cell(card)
        return card is not None and casting.aimed(card.doings())

    def unavailable(self, action: Play | Power) -> str | None:
        """Why it cannot be done now on any cell, such as its cost. The action's own cell is ignored."""
        try:
            if isinstance(action, UseAbility):
                casting.check_temple(self._world, action.temple)
            elif isinstance(action, Command):
                casting.check_command(self._world)
            else:
                (playing.check_card if isinstance(action, Play) else casting.check_spell)(self._world, action.card)
        except Refused as refused:
            return str(refused)
        return None

    def cells_for(self, card: SiegeCard) -> list[Cell]:
        return playing.cells_for(self._world, card)

    def owns(self, id: int) -> bool:
        """Whether it is a building or a trap, which can be upgraded."""
        placed = self._state.placed.get(id)
        return placed is not None and self._world.is_unit(placed)

    def immovable(self, id: int) -> str | None:
        """Why it cannot be moved now to any cell."""
        try:
            spending.check_movable(self._world, id)
        except Refused as refused:
            return str(refused)
        return None

    def cells_to_move(self, id: int) -> list[Cell]:
        return playing.cells_for(self._world, spending.as_moved(self._world, self._state.placed[id]))

    def refusal(self, action: Action) -> str | None:
        return legality.refusal(self._world, action)

    def preview(self, action: Play | Power | Move | Sell) -> Preview:
        return preview(self._world, action)

    def foresee(self, action: Power) -> list[Branch[Result]]:
        """What it would do, with the odds of each result. Raises Refused."""
        return foresee(self._world, action)

    def legal(self) -> list[Action]:
        return legality.legal(self._world)

    # The map

    @property
    def influence(self) -> list[Cell]:
        return claimed(self._state.influence)

    @property
    def road(self) -> Road:
        return self._state.road

    def weariness(self, road: Road | None = None) -> int:
        """The cells that have been added to the road as it is, or to that one. On as many, enemies are weary."""
        return sum(cells_added(self._state, road or self.road))

    @property
    def weary_status(self) -> SiegeStatus | None:
        return self.content.of(SiegeStatus).get(WEARY)

    def weary_cells(self, road: Road | None = None) -> list[Cell]:
        return weary_cells(self._state, road or self.road)

    def gate_opens(self, gate: int) -> int:
        """The first day on which enemies may come through it."""
        opens = self._world.terms.gate_opens(gate)
        return next(day for day in range(1, opens + 1) if self._world.depth_of(day) >= opens)

    def approaches(self) -> list[list[Spot]]:
        """A line from each keep's door to its gate. They are for looks: no enemy is on them."""
        ends = zip(self.land.doors, self.road.gates, strict=True)
        walks = (GRID.walk(self._world.chart.costs, door, gate) or [] for door, gate in ends)
        return [line_along(curves_through(walk)) if len(walk) > 1 else [] for walk in walks]

    def placed(self, card_type: CardType | None = None) -> list[PlacedSight]:
        world = self._world
        wanted = world.chart.of_type.get(card_type, ()) if card_type else world.state.placed.values()
        return [sights.see_placed(world, placed) for placed in wanted]

    def placed_by_id(self, id: int) -> PlacedSight | None:
        placed = self._state.placed.get(id)
        return sights.see_placed(self._world, placed) if placed else None

    def crowd(self, between: float = 0) -> Crowd:
        return crowd(self._world, between)

    @property
    def column(self) -> tuple[int, int]:
        """How many enemies are on the road, and how many cells the first of them has to go."""
        world = self._world
        steps = (step.to_go for step, foes in zip(world.chart.steps, world.on_step, strict=True) if foes)
        return len(self._state.foes), min(steps, default=0)

    def in_action(self) -> list[Cell]:
        """Where the defenders stand that have an enemy in range."""
        return [each.cell for each in in_action(self._world)]

    def temples_ready(self) -> list[PlacedSight]:
        """Those that could be used and paid for now."""
        world, now = self._world, self.tick * levels.FINE
        return [
            sights.see_placed(world, each)
            for each, card in world.placed(Temple)
            if each.staffed and each.ready_at <= now and not lacking(world, levels.ability_price(world, card))
        ]

    def walkers(self, between: float = 0) -> list[Walker]:
        return walkers(self._world, between)

    def guards(self, between: float = 0) -> list[Guard]:
        return guards(self._world, between)

    def soldier(self, id: int) -> SoldierSight | None:
        trooper = self._state.troopers.get(id)
        return sights.see_trooper(self._world, trooper) if trooper else None

    def enemy(self, id: int) -> EnemySight | None:
        foe = self._state.foes.get(id)
        return sights.see_foe(self._world, foe) if foe else None

    def _see_bonus(self, choice: Choice, more: int) -> BonusSight:
        bonus, rank = self.content.of(Bonus)[choice.bonus], rank_of(self._world, choice) + more
        text = bonus.text_at(self.content, rank, choice.card_type)
        return BonusSight(bonus.id, tr(bonus.name), choice.card_type, rank, text, RELIC in bonus.tags)
