"""How hard a siege is."""

from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, spell_out
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.siege.definitions.powers import Bearer


class Difficulty(Bearer, frozen=True, kw_only=True):
    """What the player starts a siege with, and how large the waves are. The shrine has its powers."""

    sort = "shrine"
    removable: ClassVar[bool] = False

    waves: Annotated[int, Meta(description="The size of the waves, in percent of the usual.", ge=10, le=1000)] = 100
    bosses: Annotated[int, Meta(description="The body of bosses, in percent of the usual.", ge=10, le=1000)] = 100
    lives: Annotated[int, Meta(description="The shrine's lives.", ge=1, le=1000)] = 20
    weariness: Annotated[
        int,
        Meta(
            description="The stacks of `weary` that an enemy gets on a road that has been made longer. "
            "Each takes a tenth of its speed.",
            ge=0,
            le=40,
        ),
    ] = 3
    workers: Annotated[int, Meta(description="The workers that the shrine gives for buildings.", ge=0, le=100)] = 4
    resources: Annotated[Amounts, Meta(description="What is in the stores on the first morning.")] = {}
    income: Annotated[Amounts, Meta(description="What the shrine adds to each morning's harvest.")] = {}

    def text(self, content: Content) -> Text:
        start = phrase("start with {resources}", resources=spell_out(self.resources) or phrase("nothing"))
        waves = phrase("waves at {waves}%", waves=self.waves)
        if self.bosses != 100:
            waves = phrase("waves at {waves}%, bosses at {bosses}%", waves=self.waves, bosses=self.bosses)
        lives = plural("{n} life", "{n} lives", self.lives)
        return joined([*map(sentence, [waves, lives, start]), self.powers_text(content)])
