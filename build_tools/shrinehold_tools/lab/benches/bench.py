"""The shape of a mode in the lab. A card is whatever a player of that mode chooses among."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from shrinehold.content.definition import Definition
from shrinehold.content.library import Content
from shrinehold.core import Setup
from shrinehold_tools.simulation.games import Watcher

S = TypeVar("S", bound=Setup)


class Bench(ABC, Generic[S]):
    watch: ClassVar[type[Watcher]]
    tries: ClassVar[str]  # What its cards are, for an author who names something else.
    offered: ClassVar[str]  # This mode's words for a card that could be taken, and for one that was.
    taken: ClassVar[str]
    method: ClassVar[str]  # How the two games of a pair differ, for the report.
    stage: ClassVar[str | None] = None  # The key of the result line that says how long a game lasted.
    splits: ClassVar[tuple[str, ...]] = ()  # Keys of the result line by which the win rate is shown.
    lister: ClassVar[type[Definition] | None] = None  # What has to list a card for anyone to have it.
    one_seat: ClassVar[bool] = False  # No other seat takes cards.
    always_in_play: ClassVar[tuple[str, ...]] = ()  # Other kinds that bear on the first seat in ordinary games.

    def __init__(self, content: Content) -> None:
        self.content = content

    @abstractmethod
    def cards(self) -> Mapping[str, Definition]: ...

    def sides(self) -> Mapping[str, Definition]:
        """What a player plays as: heroes or classes."""
        return {}

    def foes(self) -> Mapping[str, Definition]:
        return {}

    def refusal(self, setup: S) -> str | None:
        """Why cards cannot be measured in such games."""
        return None

    def usual(self, setup: S) -> S:
        """A game of the survey, in which any card may turn up."""
        return setup

    @abstractmethod
    def pair(self, setup: S, card: str) -> tuple[S, S]:
        """The first seat's game with the card, and the same one without. Raises BadSetup."""

    def side_pair(self, setup: S, side: str, old: "Bench[S]", *, was: bool) -> tuple[S, S]:
        """A game as that side, and one on `old`: as what it `was` there, or else as another. Raises BadSetup."""
        raise NotImplementedError

    def meeting(self, setup: S, id: str) -> S:
        """An ordinary game in which that foe or rule can come up."""
        return setup

    def whole_pair(self, setup: S, changed: Sequence[str], old: "Bench[S]") -> tuple[S, S]:
        """A game in which the first seat has all that is changed, and one on `old`. Raises BadSetup."""
        return setup, setup
