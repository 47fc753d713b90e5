"""How a kingdom's definitions take part in the rules language, and its statuses."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.checks import kingdom_misuses
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.resources import Amounts, spell_out
from shrinehold.kingdom.definitions.selectors import KingdomSelector
from shrinehold.kingdom.definitions.verbs import KingdomEffect
from shrinehold.rules.powers import Auras, Keywords, Powers, Tags, Triggers, stacks_of
from shrinehold.rules.statuses import Status
from shrinehold.rules.text import Voice, all_of

Upkeep = Annotated[Amounts, Meta(description="What it costs each round. A realm that cannot pay loses happiness.")]


class KingdomStatus(Status[KingdomSelector, KingdomEffect], frozen=True, kw_only=True):
    """A status or a keyword of a realm, a tile, a building or a unit in the kingdom. It lasts for rounds."""

    namespace = "kingdom_statuses"
    dialect = DIALECT

    def problems(self, content: Content) -> Iterable[Problem]:
        return kingdom_misuses(self, content, None, in_status=True)


class Host(Definition, frozen=True, kw_only=True, dict=True):
    """A definition that gives powers to what it stands for."""

    dialect = DIALECT
    sort: ClassVar[str]  # Of the thing that is `self` in them.

    tags: Tags = ()
    keywords: Keywords = ()
    triggers: Triggers[KingdomSelector, KingdomEffect] = ()
    auras: Auras[KingdomSelector] = ()

    @cached_property
    def powers(self) -> Powers:
        return Powers(self.tags, stacks_of(self.keywords), self.triggers, self.auras)

    def powers_text(self, content: Content) -> Text:
        voice = Voice(content, DIALECT)
        tags = all_of([voice.term("tags", id) for id in self.tags])
        return joined([self.powers.text(voice), sentence(phrase("counts as {tags}", tags=tags)) if tags else ""])

    def problems(self, content: Content) -> Iterable[Problem]:
        return kingdom_misuses(self, content, self.sort)


def upkeep_text(content: Content, upkeep: Amounts) -> Text:
    return sentence(phrase("[upkeep]: {goods}", goods=spell_out(content, upkeep))) if any(upkeep.values()) else ()
