"""Events: which befalls the player, and what is chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shrinehold.content.definition import plain
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.definitions.selectors import needs_text
from shrinehold.kingdom.events import Befell, Decided
from shrinehold.kingdom.realm import army, economy
from shrinehold.kingdom.state import PLAYER, Coming
from shrinehold.kingdom.things import Thing
from shrinehold.rules.amounts import select
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.rules.selectors import holds

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.definitions.incidents import Choice, Incident
    from shrinehold.kingdom.world import KingdomWorld

MOST_COMING = 20


def befall(kingdom: KingdomWorld) -> None:
    """A round in which an event was due draws no other, and an envoy comes only in a round without one."""
    state, rules = kingdom.state, kingdom.rules
    if _go_on(kingdom):
        return
    if state.round % rules.event_every == 0:
        _draw(kingdom, envoys=False)
    elif rules.envoy_every and state.round % rules.envoy_every == rules.envoy_every // 2:
        _draw(kingdom, envoys=True)


def _draw(kingdom: KingdomWorld, envoys: bool) -> None:
    state, locked = kingdom.state, kingdom.charter.setup.locked
    pool = {id: each for id, each in kingdom.book.incidents.items() if bool(each.envoy) == envoys and id not in locked}
    possible = [(each, each.weight) for each in pool.values() if each.weight and can_happen(kingdom, each)]
    if all(each.id in state.past_events for each, _ in possible):
        state.past_events = [id for id in state.past_events if id not in pool]
    for incident in state.dice.draw([each for each in possible if each[0].id not in state.past_events]):
        state.past_events.append(incident.id)
        happen(kingdom, incident)


def scale(kingdom: KingdomWorld, incident: Incident) -> int:
    """In percent."""
    return economy.scale(kingdom) if incident.scales else 100


def happen(kingdom: KingdomWorld, incident: Incident, about: Thing | None = None) -> None:
    state = kingdom.state
    if incident.about and not about:
        context = _context(kingdom)
        if not (found := select(incident.about, context, context.doer)):
            return
        about = found[kingdom.roll(len(found))]
    state.spent_events += (incident.id,) * incident.once
    kingdom.events.append(Befell(incident.id, name_of(kingdom, about), percent := scale(kingdom, incident)))
    kingdom.announce("event", kingdom.realm(PLAYER), by=(incident.id,))
    perform(incident.sized(percent).effects, _context(kingdom, about, incident.id))
    kingdom.settle()
    if incident.choices and state.phase != "over":
        state.event, state.event_about, state.phase = incident.id, about.id if about else None, "event"


def schedule(kingdom: KingdomWorld, realm: int, event: str, after: int, about: Thing | None) -> bool:
    state = kingdom.state
    coming = Coming(event, state.round + after, about.id if about else None)
    if realm != PLAYER or coming in state.coming or len(state.coming) >= MOST_COMING:
        return False
    state.coming += (coming,)
    return True


def waiting(kingdom: KingdomWorld) -> Incident | None:
    """At the size that the player's land gives it."""
    incident = kingdom.book.incidents.get(kingdom.state.event or "")
    return incident.sized(scale(kingdom, incident)) if incident else None


def target(kingdom: KingdomWorld) -> Thing | None:
    """Of the event that waits."""
    return None if kingdom.state.event_about is None else kingdom.thing(kingdom.state.event_about)


def name_of(kingdom: KingdomWorld, thing: Thing | None) -> str:
    if thing is None:
        return ""
    if unit := kingdom.unit_of(thing):
        return unit.recruit.name
    if thing.sort == "realm" and (rival := kingdom.state.realms[thing.number].rival):
        return named(kingdom.content, rival)
    return named(kingdom.content, thing.kind) if thing.kind else kingdom.map.land[kingdom.place(thing)].name


def cannot_choose(kingdom: KingdomWorld, choice: Choice) -> str | None:
    """A price for a unit is not taken from a realm that has no room for it."""
    if not holds(choice.condition, context := _context(kingdom), context.doer):
        return plain(needs_text(kingdom.content, choice.condition, "realm")) or tr("That cannot be done now.")
    if any(choice.cost.values()) and choice.recruits:
        return army.cannot_take(kingdom, choice.cost)
    return economy.lacking(kingdom, PLAYER, choice.cost)


def decide(kingdom: KingdomWorld, incident: Incident, place: int) -> None:
    state, context = kingdom.state, _context(kingdom, target(kingdom), incident.id)
    state.event, state.event_about, state.phase = None, None, "orders"
    kingdom.events.append(Decided(incident.id, place))
    kingdom.pay(PLAYER, incident.choices[place].cost)
    perform(incident.choices[place].effects, context)
    kingdom.settle()
    _go_on(kingdom)


def _go_on(kingdom: KingdomWorld) -> bool:
    """Lets the events that are due happen, until one waits for a choice. One whose target is gone lapses."""
    state, any_came = kingdom.state, False
    while state.phase == "orders" and (due := next((each for each in state.coming if each.round <= state.round), None)):
        state.coming = tuple(each for each in state.coming if each is not due)
        incident = kingdom.book.incidents[due.event]
        about = None if due.about is None else kingdom.thing(due.about)
        if (about or due.about is None) and can_happen(kingdom, incident, about):
            happen(kingdom, incident, about)
            any_came = True
    return any_came


def can_happen(kingdom: KingdomWorld, incident: Incident, about: Thing | None = None) -> bool:
    state, context, lands = kingdom.state, _context(kingdom), kingdom.map.land
    return bool(
        incident.first_round <= state.round
        and incident.id not in state.spent_events
        and (state.raids or not incident.raided)
        and (not incident.land or any(lands[hex].land == incident.land for hex in kingdom.holdings(PLAYER).tiles))
        and holds(incident.condition, context, context.doer)
        and (about or not incident.about or select(incident.about, context, context.doer))
    )


def _context(kingdom: KingdomWorld, about: Thing | None = None, *by: str) -> Context[KingdomWorld]:
    return Context(
        kingdom, kingdom.realm(PLAYER), [about] if about else [], kingdom.place(about) if about else None, by
    )
