"""A fixed game, and the steps by which a coach takes the player through it."""

from typing import Annotated

import msgspec
from msgspec import Meta

from shrinehold.content.definition import Definition, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import plural, sentence
from shrinehold.core.game import Setup
from shrinehold.tutorial.definitions.setups import ModeName, Opening
from shrinehold.tutorial.definitions.steps import Step


class Tutorial(Definition, frozen=True, kw_only=True):
    """A lesson that is played. After its last step the game goes on without the coach."""

    mode: Annotated[ModeName, Meta(description="The mode that it teaches.")]
    setup: Annotated[Opening, Meta(description="Its game.")] = Opening()
    steps: Annotated[tuple[Step, ...], Meta(description="In order.", min_length=1, max_length=60)]
    plays_on: Annotated[
        bool, Meta(description="Its game is worth finishing, so skipping the tutorial stays in it.")
    ] = False

    def game(self) -> Setup:
        return msgspec.convert({**msgspec.to_builtins(self.setup), "mode": self.mode, "tutorial": self.id}, Setup)

    def text(self, content: Content) -> Text:
        return sentence(plural("{n} step", "{n} steps", len(self.steps)))
