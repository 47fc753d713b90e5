"""The siege's harder levels."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.ladder import Rung
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.rules.checks import Setting, misuses
from shrinehold.rules.powers import Auras, Powers, Triggers
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.selector import SiegeSelector


class SiegeRung(Rung, frozen=True, kw_only=True, dict=True):
    """A level of the siege's ladder. The shrine has its triggers and auras."""

    namespace = "siege_ladder"
    dialect = DIALECT

    waves: Annotated[int, Meta(description="Percent more in each wave.", ge=0, le=500)] = 0
    bosses: Annotated[int, Meta(description="Percent more body for bosses.", ge=0, le=500)] = 0
    lives_less: Annotated[int, Meta(description="Lives that the shrine lacks.", ge=0, le=1000)] = 0
    sooner: Annotated[int, Meta(description="Days by which a faction's later troops come sooner.", ge=0, le=20)] = 0
    escorts: Annotated[int, Meta(description="Further bosses on the last day.", ge=0, le=5)] = 0
    triggers: Triggers[SiegeSelector, SiegeEffect] = ()
    auras: Auras[SiegeSelector] = ()

    @cached_property
    def powers(self) -> Powers:
        return Powers((), {}, self.triggers, self.auras)

    def text(self, content: Content) -> Text:
        changes = [
            (self.waves, phrase("waves are {percent}% larger", percent=self.waves)),
            (self.bosses, phrase("bosses have {percent}% more [body]", percent=self.bosses)),
            (
                self.lives_less,
                plural("the shrine has {n} fewer life", "the shrine has {n} fewer lives", self.lives_less),
            ),
            (
                self.sooner,
                plural("stronger troops come {n} day sooner", "stronger troops come {n} days sooner", self.sooner),
            ),
            (self.escorts, plural("the last day has {n} more boss", "the last day has {n} more bosses", self.escorts)),
        ]
        powers = self.powers.text(Voice(content, DIALECT, doer=tr("the shrine")))
        return joined([*(sentence(words) for number, words in changes if number), powers])

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from misuses(self, Setting(content, DIALECT, "shrine"))
        if not self.text(content):
            yield Problem((), "this level changes nothing", "Add a key such as `waves` or `auras`.")
