"""The game that a scenario is played in. Each mode adds the keys of its own setup."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Part

FEW = Meta(max_length=100)
Size = Annotated[int, Meta(ge=1, le=1000)]


class Opening(Part, frozen=True, kw_only=True):
    """How a scenario's game is set up. Whatever is not stated is drawn from the seed, so it is the same every time."""

    seed: Annotated[int, Meta(description="Fixes the map, the cards and the dice.", ge=0, le=10**9)] = 0
    difficulty: Annotated[str, Meta(description="As for `play --difficulty`.")] = "normal"
    opponent: Annotated[str, Meta(description="The bot in the second seat.")] = "greedy"
