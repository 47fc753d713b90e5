"""What the rules work on: the state, the content, and what is worked out from them to find things quickly."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from shrinehold.content.library import Content
from shrinehold.core.game import Event
from shrinehold.core.grid import BLOCKED, Cell, within
from shrinehold.siege import raids
from shrinehold.siege.definitions.bonuses import Bonus, Gift
from shrinehold.siege.definitions.card import LAST_DAY, CardType, SiegeCard
from shrinehold.siege.definitions.difficulties import Difficulty
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.sites import Deposit, Influence
from shrinehold.siege.land import GRID
from shrinehold.siege.state import Foe, Placed, State
from shrinehold.siege.track import STRIDE, Point, Step, steps_of

C = TypeVar("C", bound=SiegeCard)

IN_THE_WAY = 160  # What it costs the road to run over a deposit or a marker, so that it goes round if it can.


class Layout:
    """What follows from where things stand. Made anew whenever something is placed or removed."""

    def __init__(self, state: State, cards: Mapping[str, SiegeCard]) -> None:
        self._state, self._cards = state, cards
        self.at: dict[Cell, Placed] = {each.cell: each for each in state.placed.values()}
        self.of_type: dict[CardType, list[Placed]] = {}
        for placed in state.placed.values():
            self.of_type.setdefault(cards[placed.card].type, []).append(placed)
        self.road_cells = dict.fromkeys(state.road.cells())
        self.memo: dict[object, Any] = {}

    @cached_property
    def steps(self) -> list[Step]:
        return steps_of(self._state.road)

    @cached_property
    def costs(self) -> list[int]:
        costs = list(self._state.land.costs)
        for cell, placed in self.at.items():
            if placed.armour:
                costs[GRID.index(cell)] = BLOCKED
            elif isinstance(self._cards[placed.card], Deposit | Influence):
                costs[GRID.index(cell)] += IN_THE_WAY
        return costs

    def steps_within(self, cell: Cell, radius: float) -> list[int]:
        """Nearest the shrine first."""
        key = ("steps", cell, radius)
        if key not in self.memo:
            near = [number for number, step in enumerate(self.steps) if within(step.cell, cell, radius)]
            self.memo[key] = sorted(near, key=lambda number: self.steps[number].to_go)
        found: list[int] = self.memo[key]
        return found


class Field:
    def __init__(self, content: Content, state: State) -> None:
        self.state = state
        self.last_day = state.setup.days or LAST_DAY
        self.is_raid = raids.is_raid(state.setup)
        self.supplies = raids.SUPPLIES if self.is_raid else 1
        self.events: list[Event] = []
        self.posts: Any = None  # The defenders that can fire, kept by `defence` until anything changes them.
        self.looks: dict[int, tuple[Any, int]] = {}  # Kept by `crowd`. Drop a foe's entry when its armour changes.
        self.read(content)

    def read(self, content: Content) -> None:
        self.content = content
        self.cards: Mapping[str, SiegeCard] = content.of(SiegeCard)
        self.enemies: Mapping[str, Enemy] = content.of(Enemy)
        self.difficulty = content.of(Difficulty)[self.state.setup.difficulty]
        self.foreseen: dict[int, list[Any]] = {}  # Each day's groups from the gate, kept by `waves`.
        self.count_bonuses()
        self.survey()

    @property
    def depth(self) -> int:
        """The day that a card's or an enemy's `first_day` is held against."""
        return raids.depth(self.state.setup, self.state.day)

    def dealt(self, kind: type[C]) -> list[C]:
        """The cards of that kind that this siege may ever hand out."""
        left_out = self.state.setup.left_out
        return [card for card in self.content.of(kind).values() if card.weight and card.id not in left_out]

    def survey(self) -> None:
        """Call after a change to what is placed, or to the road."""
        self.layout = Layout(self.state, self.cards)
        self.posts = None
        # Who is on each step, in no order that matters; and a bit for each step that has anyone.
        self.on_step: list[dict[int, Foe]] = [{} for _ in self.layout.steps]
        self.occupied = 0
        for foe in self.state.foes.values():
            self.step_on(foe)

    def count_bonuses(self) -> None:
        self._gifts: dict[tuple[Gift, CardType | None], int] = {}
        for choice in self.state.bonuses:
            bonus = self.content.of(Bonus)[choice.bonus]
            self._gifts[bonus.gives, choice.card_type] = self.gift(bonus.gives, choice.card_type) + bonus.amount

    def gift(self, gift: Gift, card_type: CardType | None = None) -> int:
        """How much of it the player's bonuses give."""
        return self._gifts.get((gift, card_type), 0)

    def placed(self, kind: type[C]) -> Sequence[tuple[Placed, C]]:
        """Oldest first."""
        memo = self.layout.memo
        if kind not in memo:
            pairs = ((placed, self.cards[placed.card]) for placed in self.state.placed.values())
            memo[kind] = [pair for pair in pairs if isinstance(pair[1], kind)]
        found: list[tuple[Placed, C]] = memo[kind]
        return found

    def step_on(self, foe: Foe) -> None:
        self.on_step[foe.step][foe.id] = foe
        self.occupied |= 1 << foe.step

    def step_off(self, foe: Foe) -> None:
        del self.on_step[foe.step][foe.id]
        if not self.on_step[foe.step]:
            self.occupied &= ~(1 << foe.step)

    def point_of(self, foe: Foe) -> Point:
        return self.layout.steps[foe.step].point(foe.along)

    def foes_within(self, point: Point, radius: float) -> list[Foe]:
        """Oldest first."""
        (x, y), limit = point, round(radius * STRIDE) ** 2
        cell = ((x + STRIDE // 2) // STRIDE, (y + STRIDE // 2) // STRIDE)
        found = []
        # The point may be at a corner of its cell, and a foe at the far end of a step's curve.
        for number in self.layout.steps_within(cell, radius + 1.6):
            step = self.layout.steps[number]
            for foe in self.on_step[number].values():
                foe_x, foe_y = step.point(foe.along)
                if (foe_x - x) ** 2 + (foe_y - y) ** 2 <= limit:
                    found.append(foe)
        return sorted(found, key=lambda foe: foe.id)
