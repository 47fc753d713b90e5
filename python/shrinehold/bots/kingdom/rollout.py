"""Playing a kingdom on by its real rules, with the estimate in place of each encounter."""

from collections.abc import Callable

from msgspec.structs import replace

from shrinehold.core.game import Action
from shrinehold.kingdom.play import orders, rounds
from shrinehold.kingdom.war import estimates
from shrinehold.kingdom.world import KingdomWorld

Policy = Callable[[KingdomWorld], Action]


def act(kingdom: KingdomWorld, action: Action, odds: int | None = None) -> None:
    """With `odds`, an encounter that the action begins is settled at those, and not at its own."""
    orders.perform(kingdom, action)
    if encounter := kingdom.state.encounter:
        kingdom.state.delegated = True
        encounter = encounter if odds is None else replace(encounter, odds=odds)
        rounds.come_back(kingdom, estimates.report_on(kingdom, encounter))


def play_on(kingdom: KingdomWorld, policy: Policy, last_round: int) -> None:
    """To the end of that round or of the game."""
    while kingdom.state.phase != "over" and kingdom.state.round <= last_round:
        act(kingdom, policy(kingdom))
    kingdom.events.clear()
