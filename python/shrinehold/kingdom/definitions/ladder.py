"""The harder levels of a campaign."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.ladder import Rung
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.kingdom.definitions.checks import kingdom_misuses
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.selectors import KingdomSelector
from shrinehold.kingdom.definitions.verbs import KingdomEffect
from shrinehold.rules.powers import Auras, Powers, Triggers
from shrinehold.rules.text import Voice

More = Annotated[int, Meta(ge=0, le=500)]


class KingdomRung(Rung, frozen=True, kw_only=True, dict=True):
    """A level of the campaign's ladder. Its triggers and auras are those of the player's realm."""

    namespace = "kingdom_ladder"
    dialect = DIALECT

    guards: Annotated[More, Meta(description="How much stronger the monsters of wild tiles are, in percent.")] = 0
    boldness: Annotated[More, Meta(description="How much more often rivals attack and raid, in percent.")] = 0
    head_start: Annotated[int, Meta(description="More rounds of head start for the rivals.", ge=0, le=20)] = 0
    deadly: Annotated[bool, Meta(description="The fallen stay dead.")] = False
    triggers: Triggers[KingdomSelector, KingdomEffect] = ()
    auras: Auras[KingdomSelector] = ()

    @cached_property
    def powers(self) -> Powers:
        return Powers((), {}, self.triggers, self.auras)

    def text(self, content: Content) -> Text:
        ahead = plural("rivals start {n} round further ahead", "rivals start {n} rounds further ahead", self.head_start)
        parts = [
            phrase("monsters are {percent}% stronger", percent=self.guards) if self.guards else (),
            phrase("rivals attack {percent}% more often", percent=self.boldness) if self.boldness else (),
            ahead if self.head_start else (),
            phrase("the fallen stay dead") if self.deadly else (),
        ]
        return joined([*map(sentence, parts), self.powers.text(Voice(content, DIALECT))])

    def problems(self, content: Content) -> Iterable[Problem]:
        return kingdom_misuses(self, content, "realm")
