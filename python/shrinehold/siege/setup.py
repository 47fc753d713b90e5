"""How a siege is set up. A campaign asks for one with this, so it imports nothing of the siege's rules."""

from typing import Annotated

from msgspec import Meta

from shrinehold.core.setup import MAX_DAYS, Setup, Strength, flag

Days = Annotated[int, Meta(ge=1, le=MAX_DAYS)]


class SiegeSetup(Setup, frozen=True, kw_only=True, tag="siege", tag_field="is"):
    mode: str = "siege"
    days: Annotated[Days | None, flag("How many days it lasts: 20.")] = None
    layout: Annotated[str | None, flag("The map's layout; unless stated, from the seed.")] = None
    faction: Annotated[str | None, flag("Who attacks; unless stated, from the seed.")] = None
    commander: Annotated[str | None, flag("Who leads the defence; unless stated, from the seed.")] = None
    terrain: Annotated[str | None, flag("The land that it is fought in.")] = None
    give: Annotated[tuple[str, ...], flag("Start with this card. May be repeated.")] = ()
    spawn: Annotated[tuple[str, ...], flag("Put this enemy in the first wave. May be repeated.")] = ()
    left_out: tuple[str, ...] = ()  # Cards that are never offered.
    # What a campaign adds.
    strength: Strength = 100  # Of the waves.
    standing: tuple[str, ...] = ()  # Cards that are on the map, manned, before the first day.
    extra_cards: tuple[str, ...] = ()  # They come early in the offers.
    raiders: tuple[str, ...] = ()  # Enemies that the waves favour.
