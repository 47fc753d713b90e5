"""A siege in the lab."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from shrinehold.core import Match
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.factions import Faction
from shrinehold.siege.events import CardPlayed, Spawned
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.view import SiegeView
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.simulation.games import Picks


class OfferWatcher:
    """Only a morning's offer counts. Nobody turns down a card that is free."""

    def __init__(self, match: Match[Any]) -> None:
        self._match, self.picks = match, [Picks()]
        self._offer: list[str] = []

    def see(self, events: Sequence[Event]) -> None:
        view: SiegeView = self._match.view()
        for event in events:
            if isinstance(event, Spawned) and event.enemy not in self.picks[0].met:
                self.picks[0].met.append(event.enemy)
            if isinstance(event, CardPlayed) and event.card in self._offer:
                self.picks[0].take(event.card, view.day)
        self._offer = [card.id for card in view.offer] if view.phase == "morning" else []
        for card in self._offer:
            self.picks[0].offer(card)


class SiegeBench(Bench[SiegeSetup]):
    watch = OfferWatcher
    tries = "siege cards that can be offered, and enemies that a mod changes"
    offered, taken, stage = "offered", "picked", "day"
    method = "In one game of a pair the card is offered as usual, and in the other it is never offered."
    one_seat = True
    splits = ("layout", "faction", "commander")
    always_in_play = ("bonuses", "specialties", "commanders", "siege_factions", "siege_layouts")

    def pair(self, setup: SiegeSetup, card: str) -> tuple[SiegeSetup, SiegeSetup]:
        owners = [id for id, each in self.content.of(Commander).items() if card in each.cards]
        setup = replace(setup, commander=setup.commander or _one_of(setup, owners))
        return setup, replace(setup, left_out=(*setup.left_out, card))

    def meeting(self, setup: SiegeSetup, id: str) -> SiegeSetup:
        homes = [each.id for each in self.content.of(Faction).values() if id in each.members]
        return replace(setup, faction=setup.faction or _one_of(setup, homes))

    def cards(self) -> Mapping[str, SiegeCard]:
        return {id: card for id, card in self.content.of(SiegeCard).items() if card.weight}

    def foes(self) -> Mapping[str, Enemy]:
        return self.content.of(Enemy)


def _one_of(setup: SiegeSetup, ids: Sequence[str]) -> str | None:
    return Dice.seeded(setup.seed, "lab").pick(ids) if ids else None
