"""The parts that many of the view's answers have."""

from shrinehold.core.game import Action
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.play.prices import price
from shrinehold.kingdom.things import Thing
from shrinehold.kingdom.views.sights import Option, StatusSight
from shrinehold.kingdom.world import KingdomWorld


def option(kingdom: KingdomWorld, action: Action) -> Option:
    return Option(action, price(kingdom, action), orders.refusal(kingdom, action))


def statuses(kingdom: KingdomWorld, *things: Thing) -> tuple[StatusSight, ...]:
    found = []
    for thing in things:
        for id, stacks in kingdom.shown(thing).items():
            ends = [each.until for each in thing.statuses if each.status == id]
            rounds = max(ends) - kingdom.state.round if ends and all(ends) else None
            found.append(StatusSight(id, stacks, rounds, thing.kind if thing.sort == "building" else None))
    return tuple(found)
