"""Events, and what their effects do to the player's realm."""

from collections.abc import Iterable

from msgspec.structs import replace

from shrinehold.core.bands import Recruit
from shrinehold.kingdom import army, economy, raids
from shrinehold.kingdom.definitions.incidents import Befriend, Choice, Incident, IncidentEffect, Volunteer
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.events import Befell, Decided, Left
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER, Goods


class _Fate:
    def __init__(self, kingdom: Kingdom) -> None:
        self._kingdom, self._realm = kingdom, kingdom.player

    def gain(self, goods: Goods) -> None:
        economy.gain(self._realm, goods)

    def lose(self, goods: Goods) -> None:
        economy.pay(self._realm, goods)

    def cheer(self, happiness: int) -> None:
        economy.cheer(self._realm, happiness)

    def mend(self, percent: int) -> None:
        units = self._realm.units
        units[:] = [replace(each, recruit=army.mended(self._kingdom, each.recruit, percent)) for each in units]

    def welcome(self, kind: str, worth: int) -> None:
        kingdom = self._kingdom
        recruit = kingdom.armoury.trained(Recruit(name="", kind=kind), worth, kingdom.state.dice)
        if army.free_quarters(kingdom, PLAYER):
            army.join(kingdom, PLAYER, recruit, "event")
        else:
            kingdom.events.append(Left(replace(recruit, name=kingdom.content[kind].name), "no_quarters"))

    def provoke(self, raid: str) -> None:
        raids.from_the_wild(self._kingdom, self._kingdom.content.of(RaidKind)[raid])

    def delay_raids(self, rounds: int) -> None:
        state = self._kingdom.state
        state.raids = [replace(raid, due=raid.due + rounds) for raid in state.raids]


def befall(kingdom: Kingdom) -> None:
    state = kingdom.state
    if state.round % kingdom.rules.event_every:
        return
    held = {kingdom.charter.lands[hex].id for hex in kingdom.holdings(PLAYER).tiles}
    possible = [
        (each, each.weight)
        for each in kingdom.content.of(Incident).values()
        if each.weight
        and each.first_round <= state.round
        and each.land in (None, *held)
        and (state.raids or not each.raided)
    ]
    if all(each.id in state.past_events for each, _ in possible):
        state.past_events = []
    for incident in state.dice.draw([each for each in possible if each[0].id not in state.past_events]):
        state.past_events.append(incident.id)
        kingdom.events.append(Befell(incident.id))
        _apply(kingdom, incident.effects)
        if incident.choices:
            state.event, state.phase = incident.id, "event"


def waiting(kingdom: Kingdom) -> Incident | None:
    return kingdom.content.of(Incident).get(kingdom.state.event or "")


def cannot_choose(kingdom: Kingdom, choice: Choice) -> str | None:
    """A price for a unit is not taken from a realm that has no room for it."""
    if any(choice.cost.values()) and any(isinstance(each, Volunteer | Befriend) for each in choice.effects):
        return army.cannot_take(kingdom, choice.cost)
    return economy.lacking(kingdom.player, choice.cost)


def decide(kingdom: Kingdom, incident: Incident, place: int) -> None:
    kingdom.state.event, kingdom.state.phase = None, "orders"
    kingdom.events.append(Decided(incident.id, place))
    economy.pay(kingdom.player, incident.choices[place].cost)
    _apply(kingdom, incident.choices[place].effects)


def _apply(kingdom: Kingdom, effects: Iterable[IncidentEffect]) -> None:
    for effect in effects:
        effect.apply(_Fate(kingdom))
