"""What the thinking bots choose away from the board: the first hand, and all that a gauntlet offers."""

from collections.abc import Sequence

from shrinehold.bots.duel.worth import Worths
from shrinehold.content.definition import Definition
from shrinehold.core.game import Action
from shrinehold.duel import hearts
from shrinehold.duel.actions import Mulligan
from shrinehold.duel.definitions.cards import Creature, DuelCard
from shrinehold.duel.definitions.gauntlet import Relic, Rival
from shrinehold.duel.gauntlet.actions import Proceed, Take
from shrinehold.duel.gauntlet.view import GauntletView
from shrinehold.duel.play.hands import MOST_PUT_BACK
from shrinehold.duel.view import DuelView

EARLY_MANA = 3  # A dearer card is no use in the first turns.
BODIES = 0.6  # The share of a deck that should stand on the board.
OWN_CARD = 1.4  # A hero's own cards work together, which the worth of each does not show.


def mulligan(view: DuelView) -> Mulligan:
    """It keeps its dear cards only if it has enough to do before them."""
    hand = [view.world.book.cards[id] for id in view.own.hand[:MOST_PUT_BACK]]
    dear = [place for place, card in enumerate(hand) if card.mana > EARLY_MANA]
    return Mulligan(tuple(dear[: len(view.own.deck)]) if len(hand) - len(dear) < 4 else ())


def choose(view: GauntletView) -> Action:
    if not (offers := view.offers):
        return Proceed()
    pick = min if view.phase == "trim" else max
    return Take(pick(offers, key=lambda each: _liking(view, each)).id)


def _liking(view: GauntletView, offer: Definition) -> float:
    worths = view.content.once(Worths)
    if isinstance(offer, Rival):
        return -hearts.toughness(offer.hearts) - worths.of_relic(offer) - 3 * len(offer.units)
    if isinstance(offer, Relic):
        return worths.of_relic(offer)
    assert isinstance(offer, DuelCard)
    wanted = isinstance(offer, Creature) == (_share_of_bodies(view, view.deck) < BODIES)
    return worths.of_card(offer) / (1 + offer.mana) * (1.25 if wanted else 1) * (OWN_CARD if offer.hero else 1)


def _share_of_bodies(view: GauntletView, deck: Sequence[str]) -> float:
    return sum(isinstance(view.content[id], Creature) for id in deck) / (len(deck) or 1)
