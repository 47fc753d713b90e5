"""The stars under which a battle is fought."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.elements import BattleElement
from shrinehold.battle.definitions.hosts import BattleAuras, BattleTriggers, senseless
from shrinehold.battle.definitions.skills import STYLES, Usable
from shrinehold.battle.definitions.stats import Stats
from shrinehold.battle.definitions.units import ClassId, Kind, Monster
from shrinehold.battle.verbs.base import SkillId
from shrinehold.content.definition import Definition, Part, Problem, Text
from shrinehold.content.diagnostics import did_you_mean, listed
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, capital, joined, phrase, sentence
from shrinehold.core.language import later, tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.dialect import Dialect, TagId
from shrinehold.rules.powers import Keywords, Powers, stacks_of
from shrinehold.rules.selectors import Word
from shrinehold.rules.text import Voice, all_of

Percent = Annotated[int, Meta(ge=0, le=100)]

_OF_SKILLS = ("damage", "healing", "range")
_WHOM = {
    "physical": later("Physical attacks"),
    "arrows": later("Arrows"),
    "spell": later("Spells"),
    "monsters": later("Monsters"),
    "people": later("People"),
    "all": later("All"),
}


class Omen(Part, frozen=True, kw_only=True):
    """A buff or a debuff, on both sides: for a `unit_class`, some `kinds` or `units`, a `tag`, or some skills."""

    dialect: ClassVar[Dialect] = DIALECT

    unit_class: Annotated[ClassId | None, Meta(description="It touches units whose first class this is.")] = None
    kinds: Annotated[
        tuple[Word, ...], Meta(description="It touches these classes and monsters, by their ids.", max_length=8)
    ] = ()
    units: Annotated[Literal["monsters", "people", "all"] | None, Meta(description="It touches these units.")] = None
    tag: Annotated[TagId | None, Meta(description="It touches units whose class or kind has this tag.")] = None
    skills: Annotated[
        Word | None,
        Meta(
            description="It touches the skills and default attacks of this element, or `physical`, `arrows` or `spell`."
        ),
    ] = None
    named_skills: Annotated[tuple[SkillId, ...], Meta(description="It touches these skills.", max_length=8)] = ()
    gives: Annotated[Stats, Meta(description="What it adds. Skills take only `damage`, `healing` and `range`.")] = (
        Stats()
    )
    keywords: Keywords = ()
    triggers: BattleTriggers = ()
    auras: BattleAuras = ()

    @property
    def powers(self) -> Powers:
        return Powers((), stacks_of(self.keywords), self.triggers, self.auras)

    @property
    def powered(self) -> bool:
        return bool(self.keywords or self.triggers or self.auras)

    @property
    def good(self) -> bool:
        return sum(-1 if (amount > 0) == (name == "speed") else 1 for name, amount in self.gives.changes()) >= 0

    @property
    def is_for_skills(self) -> bool:
        return bool(self.skills or self.named_skills)

    def touches_skill(self, skill: Usable) -> bool:
        return skill.id in self.named_skills or (
            self.skills is not None and self.skills in (skill.style, skill.element)
        )

    def touches(self, kind: Kind) -> bool:
        sort = "monsters" if isinstance(kind, Monster) else "people"
        named = kind.id == self.unit_class or kind.id in self.kinds or self.tag in kind.tags
        return named or (self.units in ("all", sort) and not getattr(kind, "structure", None))

    def text(self, content: Content) -> Text:
        voice = Voice(content, DIALECT)
        # What an omen gives a skill holds for a spell too.
        gives = replace(self.gives, magic=self.gives.damage) if self.is_for_skills else self.gives
        gifts = joined([sentence(gives.phrase()), self.powers.text(voice)]) or sentence(tr("nothing"))
        return phrase("{whom}: {changes}", whom=self._whom(voice), changes=gifts)

    def _whom(self, voice: Voice) -> Words:
        if named := self.kinds or self.named_skills:
            return all_of([*map(voice.title, named)])
        if self.tag:
            return phrase("{tag} units", tag=voice.term("tags", self.tag))
        if self.unit_class:
            return voice.title(self.unit_class)
        if self.skills and self.skills not in STYLES:
            return tr("{element} skills", element=voice.title(f"battle_elements/{self.skills}"))
        return tr(_WHOM[self.skills or self.units or "all"])

    def problems(self, content: Content) -> Iterable[Problem]:
        if sum(map(bool, (self.unit_class, self.kinds, self.units, self.tag, self.skills, self.named_skills))) != 1:
            message = "an omen needs exactly one of `unit_class`, `kinds`, `units`, `tag`, `skills` and `named_skills`"
            yield Problem((), message, "Write one omen for each.")
        for index, id in enumerate(self.kinds if content.complete else ()):
            if id not in content.of(Kind):
                message = f"there is no class or monster `{id}`{did_you_mean(id, set(content.of(Kind)))}"
                yield Problem(("kinds", index), message, "Name one by its id.", code="unknown-id")
        known = [*STYLES, *content.of(BattleElement)]
        if self.skills and self.skills not in known and content.complete:
            message = f"`{self.skills}` is no style and no element{did_you_mean(self.skills, set(known))}"
            yield Problem(("skills",), message, f"Write {listed(known)}.", code="unknown-id")
        elif self.is_for_skills and any(self.powers):
            hint, key = (
                "Write `units: all`, and ask for the skills with `by`.",
                "skills" if self.skills else "named_skills",
            )
            yield Problem((key,), f"`{key}` can have no keywords, triggers or auras", hint)
        for name, _ in self.gives.changes() if self.is_for_skills else ():
            if name not in _OF_SKILLS:
                hint = "Use `damage`, `healing` or `range`, or name `units`."
                yield Problem(("gives", name), f"`{name}` is not a number that skills have", hint, on_key=True)


class Star(Part, frozen=True, kw_only=True):
    """A point of a constellation."""

    x: Annotated[Percent, Meta(description="From the left, in percent.")]
    y: Annotated[Percent, Meta(description="From the top, in percent.")]


class Horoscope(Definition, frozen=True, kw_only=True, dict=True):
    """One is drawn for each battle, and holds until it ends."""

    omens: Annotated[tuple[Omen, ...], Meta(description="What it changes.", min_length=1, max_length=4)]
    stars: Annotated[tuple[Star, ...], Meta(description="Its constellation, as one line.", max_length=12)] = ()
    shuffled: Annotated[
        bool,
        Meta(
            description="Outside a scenario, the seed draws its omens too, from the `omens` of `battle_rules`: a buff "
            "and a debuff for some units, and the same for some skills."
        ),
    ] = False

    @cached_property
    def for_units(self) -> tuple[Omen, ...]:
        return tuple([each for each in self.omens if not each.is_for_skills])

    @cached_property
    def for_skills(self) -> tuple[Omen, ...]:
        return tuple([each for each in self.omens if each.is_for_skills])

    def text(self, content: Content) -> Text:
        omens = joined(capital(omen.text(content)) for omen in self.omens)
        return (
            phrase("Its omens are drawn anew for each battle. In a scenario: {omens}", omens=omens)
            if self.shuffled
            else omens
        )

    def problems(self, content: Content) -> Iterable[Problem]:
        return senseless(self, Setting(content, DIALECT))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("horoscope",)}
