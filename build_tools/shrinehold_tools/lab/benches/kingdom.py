"""A campaign in the lab. Its cards are the buildings."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from msgspec.structs import replace

from shrinehold.campaign.game import Campaign
from shrinehold.core import Match
from shrinehold.core.game import Event
from shrinehold.kingdom.actions import Build
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.events import Built
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.simulation.games import Picks


class BuildingWatcher:
    def __init__(self, match: Match[Any]) -> None:
        self._campaign, self.picks = cast(Campaign, match.game), [Picks()]

    def see(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Built) and event.realm == PLAYER:
                self.picks[0].take(event.building, self._campaign.kingdom.state.round)
        for action in () if self._campaign.contest else orders.legal_of(self._campaign.kingdom, Build):
            if isinstance(action, Build):
                self.picks[0].offer(action.building)


class KingdomBench(Bench[KingdomSetup]):
    watch = BuildingWatcher
    tries = "buildings"
    offered, taken, stage = "affordable", "built", "round"
    method = "In one game of a pair the player may build it, and in the other not. The rivals always may."
    always_in_play = ("kingdom_rules", "lands")

    def pair(self, setup: KingdomSetup, card: str) -> tuple[KingdomSetup, KingdomSetup]:
        return setup, replace(setup, left_out=(*setup.left_out, card))

    def cards(self) -> Mapping[str, Building]:
        return self.content.of(Building)
