"""The player's seat: what is known and chosen, and the one way in which a click becomes an action."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from scenes.play.seat import attempt
from shrinehold.core.game import Action, Event
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.views.sights import (
    HeroSight,
    HostSight,
    Income,
    Notice,
    ProjectSight,
    Prospect,
    RaidSight,
    RealmSight,
    TileSight,
    UnitSight,
)
from shrinehold.kingdom.views.view import KingdomView


class Survey:
    """A view, with each answer worked out once however many panels ask for it."""

    def __init__(self, view: KingdomView) -> None:
        self.view = view
        self._prospects: dict[Hex, list[Prospect]] = {}

    @cached_property
    def realms(self) -> list[RealmSight]:
        return self.view.realms()

    @cached_property
    def units(self) -> list[UnitSight]:
        return self.view.units()

    @cached_property
    def raids(self) -> list[RaidSight]:
        return self.view.raids()

    @cached_property
    def hosts(self) -> list[HostSight]:
        return self.view.hosts()

    @cached_property
    def projects(self) -> list[ProjectSight]:
        return self.view.projects()

    @cached_property
    def hero(self) -> HeroSight:
        return self.view.hero()

    @cached_property
    def notices(self) -> list[Notice]:
        return self.view.notices()

    @cached_property
    def hidden(self) -> frozenset[Hex]:
        return frozenset(hex for hex in self.view.world.land if not self.view.explored(hex))

    @cached_property
    def income(self) -> Income:
        return self.view.income()

    @cached_property
    def targets(self) -> list[Hex]:
        return self.view.targets()

    @cached_property
    def own(self) -> list[TileSight]:
        return [self.tile(hex) for hex in self.view.world.land if self.view.state.owners[hex] == PLAYER]

    def tile(self, hex: Hex) -> TileSight:
        """Of one that is not hidden."""
        tile = self.view.tile(hex)
        assert tile
        return tile

    def prospects(self, hex: Hex) -> list[Prospect]:
        if hex not in self._prospects:
            self._prospects[hex] = list(self.view.prospects(hex))
        return self._prospects[hex]

    def prospect(self, hex: Hex) -> Prospect | None:
        """Of the ways to take it that are open, the likeliest."""
        return max(self.prospects(hex), key=lambda each: (not each.refusal, each.odds), default=None)

    def is_capital(self, hex: Hex) -> bool:
        """Of a realm that still stands."""
        return any(each.alive and each.capital == hex for each in self.realms)

    def raids_on(self, hex: Hex | None) -> list[RaidSight]:
        return [each for each in self.raids if each.raid.target == hex]


class Listeners(NamedTuple):
    acted: Callable[[Sequence[Event]], None]
    refused: Callable[[str], None]
    chose: Callable[[], None]


class Source(NamedTuple):
    """All that a seat has of the game. None of it shows the dice."""

    view: Callable[[], KingdomView]
    apply: Callable[[Action], Sequence[Event]]  # Raises Refused.
    automatic: Callable[[], bool]  # A bot or a recording has the seat.
    fighting: Callable[[], bool]  # An encounter has begun and is not over.
    auto_resolve: Callable[[], Iterator[float]]


class Seat:
    def __init__(self, source: Source, listeners: Listeners) -> None:
        self._source, self._listeners = source, listeners
        self.peek, self.fighting, self.auto_resolve = source.view, source.fighting, source.auto_resolve
        self.chosen: Hex | None = None
        self.look()

    @property
    def automatic(self) -> bool:
        return self._source.automatic()

    @property
    def view(self) -> KingdomView:
        return self.survey.view

    def look(self) -> None:
        """Takes in the kingdom as it now stands."""
        self.survey = Survey(self.peek())
        self.watching = False  # Events are being played, so the view is out of date.

    def do(self, *actions: Action) -> bool:
        """False if the first was refused."""
        if self.automatic:
            self.refuse(tr("You are only watching this campaign."))
        if self.watching or self.automatic:
            return False
        done, events = attempt(self._source.apply, actions, self.refuse)
        if done:
            self._listeners.acted(events)
        return bool(done)

    def refuse(self, why: str) -> None:
        self._listeners.refused(why)

    def choose(self, hex: Hex | None) -> None:
        self.chosen = hex
        self._listeners.chose()
