"""How a duel is set up. A campaign asks for one with this, so it imports nothing of the duel's rules."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.core.setup import Setup, Strength, flag


class DuelSetup(Setup, frozen=True, kw_only=True, tag="duel", tag_field="is"):
    """Whatever is not stated is drawn from the seed, and a deck is then the hero's starter deck."""

    mode: str = "duel"
    gauntlet: Annotated[bool, flag("Draft a deck, and play it against a row of rivals.")] = False
    size: Annotated[int | None, flag("The board's size, 7 or 9.")] = None
    board: Annotated[str | None, flag("The board; unless stated, one of that size from the seed.")] = None
    hero: Annotated[str | None, flag("Your hero; unless stated, from the seed.")] = None
    rival: Annotated[str | None, flag("The other hero; unless stated, from the seed.")] = None
    first: Annotated[Literal[0, 1] | None, flag("Who moves first.", names=("you", "rival"))] = None
    give: Annotated[tuple[str, ...], flag("Start with this card. May be repeated.")] = ()
    deck: tuple[str, ...] = ()
    rival_deck: tuple[str, ...] = ()
    rival_level: Annotated[int, Meta(ge=1, le=10)] = 1  # Without a `rival_deck`, it has the cards of this level.
    # What a campaign adds.
    strength: Strength = 100  # Of the rival's hearts.
    extra_cards: tuple[str, ...] = ()  # They join the first seat's deck.
