"""How the siege's definitions take part in the rules language."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, sentence
from shrinehold.rules.checks import Setting, misuses
from shrinehold.rules.powers import Auras, Keywords, Powers, Tags, Triggers, stacks_of
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.dialect import DIALECT, PLAYER_STATS
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.selector import SiegeSelector


class Bearer(Definition, frozen=True, kw_only=True, dict=True):
    """A definition that can have keywords, triggers and auras."""

    dialect = DIALECT
    sort: ClassVar[str]  # As the dialect's moments name it.

    tags: Tags = ()
    keywords: Keywords = ()
    triggers: Triggers[SiegeSelector, SiegeEffect] = ()
    auras: Auras[SiegeSelector] = ()

    @cached_property
    def powers(self) -> Powers:
        return Powers(self.tags, stacks_of(self.keywords), self.triggers, self.auras)

    def tags_text(self, content: Content) -> Text:
        return sentence(joined((Voice(content, DIALECT).term("tags", id) for id in self.tags), ", "))

    def powers_text(self, content: Content) -> Text:
        return joined([self.tags_text(content), self.written_powers.text(Voice(content, DIALECT))])

    @property
    def written_powers(self) -> Powers:
        """Without what short keys add, which have words of their own."""
        return self.powers

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from misuses(self, Setting(content, DIALECT, self.sort))
        for index, aura in enumerate(self.auras):
            reaches_shrine = "shrine" in (aura.to, getattr(aura.to, "who", None))
            own = self.sort == "shrine" and aura.to in (None, "self")
            if (stat := next((each for each in aura.touches if each in PLAYER_STATS), None)) and not (
                reaches_shrine or own
            ):
                message = f"`{stat}` is the player's, so changing it for anyone else does nothing"
                yield Problem(("auras", index), message, "Add `to: shrine`.", code="never")
