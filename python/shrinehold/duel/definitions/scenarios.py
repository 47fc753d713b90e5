"""The duel's authored levels: a board, both hands, and who stands where."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import KeyPath, Part, Problem
from shrinehold.content.library import Content
from shrinehold.core.grid import Cell
from shrinehold.duel.definitions.abilities import setting_of
from shrinehold.duel.definitions.boards import Board, Legend, Rows
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.scenario_setup import DuelOpening
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.terms import MAX_ENERGY, SIZES, CardId, Facing, Hearts
from shrinehold.duel.definitions.verbs import DuelEffect
from shrinehold.rules.checks import Setting
from shrinehold.scenario.scenarios import SETUP, Scripted

Coordinate = Annotated[int, Meta(ge=0, lt=max(SIZES))]
At = tuple[Coordinate, Coordinate]
Round = Annotated[int, Meta(ge=1, le=100)]


class Placed(Part, frozen=True, kw_only=True):
    facing: Annotated[Facing | None, Meta(description="Without it, towards the other side.")] = None
    hearts: Annotated[Hearts | None, Meta(description="Its row of hearts, if not the usual.")] = None
    energy: Annotated[
        Annotated[int, Meta(ge=0, le=MAX_ENERGY)] | None, Meta(description="What it has, if it is not full.")
    ] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.hearts and set(self.hearts) == {"empty"}:
            yield Problem(("hearts",), "with only empty `hearts` it would be dead", "Give it a full one.")


class DuelSeat(Placed, frozen=True, kw_only=True):
    """How a hero starts a scenario. `setup` says which hero it is."""

    at: Annotated[At | None, Meta(description="Its column and row, from 0. Without it, its end of the middle row.")] = (
        None
    )
    hand: Annotated[
        Annotated[tuple[CardId, ...], Meta(max_length=10)] | None,
        Meta(description="Its first hand. Without it, the first cards of the deck."),
    ] = None
    deck: Annotated[
        Annotated[tuple[CardId, ...], Meta(max_length=100)] | None,
        Meta(description="Its deck, top first and not shuffled. It then gets no other card, not even its signature."),
    ] = None
    mana: Annotated[
        Annotated[int, Meta(ge=0, le=20)] | None, Meta(description="In a puzzle, its mana, if not that of the round.")
    ] = None


class DuelUnit(Placed, frozen=True, kw_only=True):
    """A summon or an Automate that a scenario puts on the board."""

    card: Annotated[CardId, Meta(description="Which.")]
    at: Annotated[At, Meta(description="Its column and row, from 0. A late one takes the nearest free cell.")]
    side: Annotated[Literal["player", "rival"], Meta(description="Whose it is.")] = "rival"
    round: Annotated[
        Round | None, Meta(description="It is a reinforcement, and arrives as its side's turn of that round starts.")
    ] = None

    @property
    def seat(self) -> int:
        return int(self.side == "rival")

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if self.card in content and not isinstance(content[self.card], Creature):
            yield Problem(("card",), f"`{self.card}` cannot stand on the board", "Name a summon or an Automate.")


class DuelScenario(Scripted[DuelSelector, DuelEffect], frozen=True, kw_only=True, tag="duel"):
    """An authored duel. Its `self` is the player's hero."""

    setup: Annotated[DuelOpening, SETUP] = DuelOpening()
    rows: Rows = ()
    legend: Legend = {}
    round: Annotated[Round, Meta(description="The round that it starts in, which also sets the mana.")] = 1
    player: Annotated[DuelSeat, Meta(description="The player's hero and cards.")] = DuelSeat()
    rival: Annotated[DuelSeat, Meta(description="The other hero and its cards.")] = DuelSeat()
    units: Annotated[tuple[DuelUnit, ...], Meta(description="Who else is there, or comes.", max_length=60)] = ()
    puzzle: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | None,
        Meta(
            description="Makes it a puzzle, and gives its place among them. It starts just as it is written, with no "
            "cards but those that are named, and is lost unless it is won in the first turn."
        ),
    ] = None
    hint: Annotated[str, Meta(description="For a player who is stuck in a puzzle.", max_length=300)] = ""

    @property
    def board(self) -> Board | None:
        return Board(id=self.id, name=self.name, rows=self.rows, legend=self.legend) if self.rows else None

    def starts(self, size: int) -> tuple[Cell, Cell]:
        """Of the two heroes."""
        return self.player.at or (0, size // 2), self.rival.at or (size - 1, size // 2)

    def language(self, content: Content) -> Setting:
        return setting_of(content, "hero")

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if self.board and (faults := list(self.board.problems(content))):
            yield from faults
            return
        for key in ("board", "size"):
            if self.rows and getattr(self.setup, key):
                yield Problem(("setup", key), f"`{key}` does nothing beside `rows`", "Remove one of them.")
        for key, seat in (("deck", self.player), ("rival_deck", self.rival)):
            if seat.deck is not None and getattr(self.setup, key):
                yield Problem(("setup", key), "this hero has two decks", "Remove one of them.")
        for key, seat in (("player", self.player), ("rival", self.rival)):
            if seat.mana is not None and not self.puzzle:
                yield Problem((key, "mana"), "`mana` does nothing outside a puzzle", "Set the `round` instead.")
        for index, unit in enumerate(self.units):
            if unit.round and unit.round < self.round:
                message = f"it would never arrive, as the scenario starts in round {self.round}"
                yield Problem(("units", index, "round"), message, "Name a later round, or none.", code="never")
        board = self.board or content.of(Board).get(self.setup.board or "")
        if board or content.complete:
            yield from self.misplaced(board.size if board else self.setup.size or min(SIZES))

    def misplaced(self, size: int) -> Iterator[Problem]:
        starts = self.starts(size)
        places: list[tuple[KeyPath, Cell, bool]] = [(("player",), starts[0], True), (("rival",), starts[1], True)]
        places += [(("units", index), unit.at, not unit.round) for index, unit in enumerate(self.units)]
        taken: set[Cell] = set()
        for path, cell, from_the_start in places:
            if max(cell) >= size:
                message = f"{list(cell)} is off the board, whose last cell is {[size - 1, size - 1]}"
                yield Problem((*path, "at"), message, "Columns and rows count from 0.")
            elif from_the_start and cell in taken:
                yield Problem((*path, "at"), f"somebody else starts on {list(cell)}", "Move one of them.")
            elif from_the_start:
                taken.add(cell)


def puzzles(content: Content) -> list[DuelScenario]:
    return sorted(
        (each for each in content.of(DuelScenario).values() if each.puzzle), key=lambda each: each.puzzle or 0
    )
