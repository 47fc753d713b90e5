"""What a unit becomes as it fights on: its traits, its scars and its promotion."""

from typing import Annotated

from msgspec import Meta

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.hosts import Host
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.stats import Stats
from shrinehold.battle.definitions.units import ClassId
from shrinehold.battle.verbs.base import SkillId
from shrinehold.content.definition import Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.language import tr
from shrinehold.rules.text import Voice, all_of

Gives = Annotated[Stats, Meta(description="What it adds.")]


class Trait(Host, frozen=True, kw_only=True):
    """Something that a unit gains for good: by the dice at certain levels, or as a scar when it falls."""

    namespace = "battle_traits"
    fewest = 0

    scar: Annotated[bool, Meta(description="It comes of falling in a battle.")] = False
    gives: Gives = Stats()
    worth: Annotated[int, Meta(description="What it adds to its unit's worth, in money.", ge=-50, le=50)] = 3

    def text(self, content: Content) -> Text:
        return joined([sentence(self.gives.phrase()), self.powers_text(content)]) or sentence(tr("does nothing"))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("scar" if self.scar else "trait",)}


class Promotion(Host, frozen=True, kw_only=True):
    """What a veteran of a class may become, once and for nothing. It then looks like this one's picture."""

    namespace = "promotions"
    fewest = 0

    promotes: Annotated[ClassId, Meta(description="The first class of those who can take it.")]
    gives: Gives = Stats()
    skills: Annotated[tuple[SkillId, ...], Meta(description="Skills that come with it.", max_length=3)] = ()
    teaches: Annotated[tuple[SkillId, ...], Meta(description="Skills that it can then buy.", max_length=6)] = ()
    worth: Annotated[int, Meta(description="What it adds to its unit's worth, in money.", ge=0, le=500)] = 12

    def text(self, content: Content) -> Text:
        voice, known = Voice(content, DIALECT), content.of(Skill)
        skills = all_of([*map(voice.title, self.skills)])
        deep = [
            phrase("can learn {skill} at level {n}", skill=voice.title(id), n=known[id].level)
            for id in self.teaches
            if id in known
        ]
        return joined(
            [
                sentence(self.gives.phrase()),
                self.powers_text(content),
                skills and sentence(phrase("can use {skills}", skills=skills)),
                *map(sentence, deep),
            ]
        ) or sentence(tr("does nothing"))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("promotion",)}
