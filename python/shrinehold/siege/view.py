"""A siege as the player may see it. The dice, the order of a wave and the waves after tomorrow's stay hidden.

A view is a window, not a snapshot: it always shows the game as it is now. Nothing that it gives out can change it.
"""

from typing import Literal

from shrinehold.content.library import Content
from shrinehold.core.game import Action, Outcome, Refused
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.rules.chance import Branch
from shrinehold.siege import days, legality
from shrinehold.siege.actions import Cast, Play, UseAbility
from shrinehold.siege.aftermath import Aftermath, aftermath
from shrinehold.siege.combat import casting
from shrinehold.siege.combat.defence import is_uneventful
from shrinehold.siege.definitions.bonuses import Bonus, Gift
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.rules import SiegeRules
from shrinehold.siege.definitions.types import CardType
from shrinehold.siege.economy import levels, playing
from shrinehold.siege.economy.level_ups import rank_of, xp_needed
from shrinehold.siege.economy.staffing import Workforce, workforce
from shrinehold.siege.invasion.weariness import weariness
from shrinehold.siege.map.influence import claimed
from shrinehold.siege.map.land import GRID, Land
from shrinehold.siege.map.road import Road
from shrinehold.siege.map.track import Spot, curves_through, line_along
from shrinehold.siege.state import Choice, Stores
from shrinehold.siege.views import sights
from shrinehold.siege.views.crowd import Crowd, Guard, Walker, crowd, guards, walkers
from shrinehold.siege.views.imagining import imagine
from shrinehold.siege.views.preview import Preview, Result, foresee, preview
from shrinehold.siege.views.report import Report, see_report
from shrinehold.siege.views.sights import BonusSight, EnemySight, Forecast, PlacedSight, SoldierSight, StatusSight
from shrinehold.siege.world import SiegeWorld

Phase = Literal["morning", "day", "level_up", "training", "dusk", "won", "lost"]
Light = Literal["dawn", "noon", "dusk", "night"]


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

    def forecast(self) -> list[Forecast]:
        """The next two waves that have not started, as far as the siege goes."""
        first = self.day + (self._state.stage != "morning")
        endless = self.endless or self._state.stage == "won"
        return [sights.see_wave(self._world, day) for day in (first, first + 1) if endless or day <= self.last_day]

    def report(self) -> Report:
        """Of today so far."""
        return see_report(self._world, self.income)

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
        return self._world.difficulty.lives

    @property
    def kills(self) -> int:
        return self._state.kills

    @property
    def stores(self) -> Stores:
        return dict(self._state.stores)

    @property
    def income(self) -> Stores:
        """Tomorrow's harvest so far. It grows as workers bring loads in."""
        return days.income(self._world)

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

    def needs_cell(self, action: Play | Cast | UseAbility) -> bool:
        world = self._world
        card = world.cards[self._state.placed[action.temple].card if isinstance(action, UseAbility) else action.card]
        return playing.needs_cell(card) if isinstance(action, Play) else casting.aimed(card.doings())

    def unavailable(self, action: Play | Cast | UseAbility) -> str | None:
        """Why it cannot be done now on any cell, such as its cost. The action's own cell is ignored."""
        try:
            if isinstance(action, UseAbility):
                casting.check_temple(self._world, action.temple)
            else:
                (playing.check_card if isinstance(action, Play) else casting.check_spell)(self._world, action.card)
        except Refused as refused:
            return str(refused)
        return None

    def cells_for(self, card: SiegeCard) -> list[Cell]:
        return playing.cells_for(self._world, card)

    def refusal(self, action: Action) -> str | None:
        return legality.refusal(self._world, action)

    def preview(self, action: Play | Cast | UseAbility) -> Preview:
        return preview(self._world, action)

    def foresee(self, action: Cast | UseAbility) -> list[Branch[Result]]:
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
        """The percent of each wave that gives up, on the road as it is or on that one."""
        return weariness(self._world, road or self.road)

    def approach(self) -> list[Spot]:
        """A line from the keep's door to the gate. It is for looks: no enemy is on it."""
        walk = GRID.walk(self._world.layout.costs, self.land.door, self.road.gate) or []
        return line_along(curves_through(walk)) if len(walk) > 1 else []

    def placed(self, card_type: CardType | None = None) -> list[PlacedSight]:
        world = self._world
        wanted = world.layout.of_type.get(card_type, ()) if card_type else world.state.placed.values()
        return [sights.see_placed(world, placed) for placed in wanted]

    def placed_at(self, cell: Cell) -> PlacedSight | None:
        placed = self._world.layout.at.get(cell)
        return sights.see_placed(self._world, placed) if placed else None

    def placed_by_id(self, id: int) -> PlacedSight | None:
        placed = self._state.placed.get(id)
        return sights.see_placed(self._world, placed) if placed else None

    def crowd(self, between: float = 0) -> Crowd:
        return crowd(self._world, between)

    @property
    def column(self) -> tuple[int, int]:
        """How many enemies are on the road, and how many cells the first of them has to go."""
        world = self._world
        steps = (step.to_go for step, foes in zip(world.layout.steps, world.on_step, strict=True) if foes)
        return len(self._state.foes), min(steps, default=0)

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
        return BonusSight(
            bonus.id, tr(bonus.name), choice.card_type, rank, bonus.text_at(self.content, rank, choice.card_type)
        )
