"""What a player can do between the duels of a gauntlet."""

from shrinehold.core.game import Action
from shrinehold.duel.actions import DuelAction


class Take(Action, frozen=True, gc=False, tag="take"):
    """One of those on offer: a card, a relic, the next rival, or a card to trim from the deck."""

    id: str


class Proceed(Action, frozen=True, gc=False, tag="proceed"):
    """Leaves a duel that is over, or passes an offer by."""


GauntletAction = DuelAction | Take | Proceed
