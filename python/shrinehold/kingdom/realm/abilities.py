"""Abilities, which the player uses at will."""

from shrinehold.content.definition import plain
from shrinehold.core.language import tr, trn
from shrinehold.kingdom.definitions.selectors import needs_text
from shrinehold.kingdom.realm import economy
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.things import SORTS, Thing
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.rules.selectors import holds


def at_hand(kingdom: KingdomWorld) -> list[tuple[Thing, str]]:
    """Each of the player's things that has one, with the id of the definition that gives it."""
    known = kingdom.book.abilities
    things = [each for sort in SORTS if sort in kingdom.book.able_sorts for each in kingdom.all_of(sort, PLAYER)]
    return [(thing, id) for thing in things for id in kingdom.ids(thing) if id in known]


def cannot_use(kingdom: KingdomWorld, user: int, host: str) -> str | None:
    thing, ability = kingdom.thing(user), kingdom.book.abilities.get(host)
    if not (
        thing and ability and thing.sort != "unlock" and kingdom.side(thing) == PLAYER and host in kingdom.ids(thing)
    ):
        return tr("You have no such ability.")
    if (rounds := kingdom.tallies.get(_ready(thing, host), 0) - kingdom.state.round) > 0:
        return trn("It is ready again in {n} round.", "It is ready again in {n} rounds.", rounds)
    if not holds(ability.condition, Context(kingdom, thing), thing):
        return plain(needs_text(kingdom.content, ability.condition, "realm" if thing.sort == "realm" else "tile"))
    return economy.lacking(kingdom, PLAYER, ability.cost)


def use(kingdom: KingdomWorld, thing: Thing, host: str) -> None:
    ability = kingdom.book.abilities[host]
    kingdom.pay(PLAYER, ability.cost)
    kingdom.state.tallies = kingdom.tallies | {_ready(thing, host): kingdom.state.round + ability.cooldown}
    kingdom.firings += 1
    perform(ability.effects, Context(kingdom, thing, by=(host,)))


def _ready(thing: Thing, host: str) -> str:
    """The tally that holds the round from which it can be used again."""
    return f"game {host}.ability {thing.id}"
