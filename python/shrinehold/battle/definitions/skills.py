"""What a unit can spend an interaction on, and the skills that hold all the time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, field

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.battle.definitions.elements import ElementId
from shrinehold.battle.definitions.hosts import BattleAuras, BattleTriggers, Host, senseless
from shrinehold.battle.definitions.selector import BattleSelector
from shrinehold.battle.definitions.statuses import BattleStatus
from shrinehold.battle.fields.masks import APART, Mask, cone, disc, ray
from shrinehold.battle.verbs.base import is_for_target, is_hostile
from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, unpayable
from shrinehold.content.wording import Words, joined, phrase, plural, sentence
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.dialect import Dialect
from shrinehold.rules.effects import Effect, sentences
from shrinehold.rules.parts import parts_within
from shrinehold.rules.powers import Keywords, Powers, Tags, stacks_of
from shrinehold.rules.text import Voice, narrowed

STYLES = ("physical", "arrows", "spell")

Style = Annotated[
    Literal["physical", "arrows", "spell"],
    Meta(description="Guard lessens `physical` blows and `arrows`, and ward a `spell`. Reactions tell them apart."),
]
OfElement = Annotated[ElementId | None, Meta(description="How it looks, and which horoscopes and resistances count.")]
Accuracy = Annotated[int, Meta(description="Its chance to hit a foe, before the foe's dodge.", ge=1, le=1000)]
Price = Annotated[Amounts, Meta(description="What it costs to buy. A skirmish asks the sum, in money.")]
Aim = Literal["foe", "friend", "unit", "self", "hex", "empty"]
Spending = Literal["interaction", "move", "nothing"]

_WHOM = {"all": later("everyone"), "foes": later("foes"), "friends": later("friends")}
_AIMS = {
    "foe": later("a foe"),
    "friend": later("a friend"),
    "unit": later("any unit"),
    "hex": later("a hex"),
    "empty": later("an empty hex"),
}
_AREAS = {
    "disc": later("{aim}, and {whom} within {radius} of it"),
    "line": later("{aim}, and {whom} in the line to it and {radius} beyond"),
    "cone": later("{aim}, and {whom} in a cone {radius} behind it"),
}
_STYLED = {"arrows": later("Arrows: {aim}"), "spell": later("Spell: {aim}")}
_SPENDS = {"move": later("Takes 1 move, and no [interaction]."), "nothing": later("Takes no [interaction].")}


class Usable(Definition, frozen=True, kw_only=True):
    """A skill or an item."""

    dialect: ClassVar[Dialect] = DIALECT
    steady: ClassVar[tuple[str, ...]] = ("only", "if")

    cost: Price = {}
    style: Style = "physical"
    element: OfElement = None
    tags: Annotated[Tags, Meta(description="What kinds of skill it is. A condition asks for one with `by`.")] = ()
    target: Annotated[
        Aim,
        Meta(
            description="What it is aimed at: a `foe`, a `friend` (the user too), any `unit`, the user (`self`), "
            "any `hex`, or an `empty` one."
        ),
    ] = "foe"
    only: Annotated[BattleSelector | None, Meta(description="What must hold of the unit or hex aimed at.")] = None
    condition: Annotated[BattleSelector | None, Meta(description="What must hold of its user.")] = field(
        default=None, name="if"
    )
    range: Annotated[int, Meta(description="In hexes. Past 1 it needs a line of sight.", ge=1, le=20)] = 1
    sight: Annotated[bool, Meta(description="With `false` it needs no line of sight, and gains none from a hill.")] = (
        True
    )
    radius: Annotated[int, Meta(description="It also touches the units this many hexes around.", ge=0, le=4)] = 0
    shape: Annotated[
        Literal["disc", "line", "cone"],
        Meta(
            description="A `line` runs from the user to the aim, and `radius` hexes on. A `cone` widens behind the "
            "aim for `radius` hexes."
        ),
    ] = "disc"
    touches: Annotated[Literal["all", "foes", "friends"], Meta(description="Whom it touches within its `radius`.")] = (
        "all"
    )
    leap: Annotated[
        bool, Meta(description="The user first leaps to the hex, or next to whoever is there. No reaction stops it.")
    ] = False
    accuracy: Accuracy = 100
    spends: Annotated[Spending, Meta(description="What it takes of a turn. `move` is one move.")] = "interaction"
    effects: Annotated[
        tuple[BattleEffect, ...],
        Meta(
            description="In order. Those that go to the `target` happen to each unit touched, and the others once.",
            max_length=8,
        ),
    ] = ()

    @property
    def has_area(self) -> bool:
        return self.radius > 0 or self.shape == "line"

    def area(self, stand: Hex, aim: Hex) -> Mask:
        if self.shape == "disc" or stand == aim:
            return disc(aim, self.radius)
        if self.shape == "cone":
            return cone(stand, aim, self.radius)
        return ray(stand, aim) & disc(stand, APART[stand][aim] + self.radius)

    def is_hostile(self, content: Content) -> bool:
        """Whether it is an attack, which can miss and which reactions answer."""
        return self.target == "foe" or self.touches == "foes" or any(is_hostile(e, content) for e in self.effects)

    def aim_text(self, voice: Voice) -> Text:
        whom = tr(_WHOM[self.touches]) if any(map(is_for_target, self.effects)) else tr("the hexes")
        if self.target == "self":
            return phrase("{whom} within {radius}", whom=whom, radius=self.radius) if self.radius else phrase("self")
        aim: Words = tr(_AIMS[self.target])
        text = phrase("{aim} next to it", aim=aim)
        if self.range > 1:
            text = phrase("{aim} within {range}", aim=aim, range=self.range)
        if not self.sight:
            text = phrase("{aim}, even out of sight", aim=text)
        if self.only:
            qualities = list(self.only.qualities(voice))
            placed = not self.only.who and all(each.sort in ("position", "possession") for each in qualities)
            provided = phrase("{aim}, if {condition}", aim=text, condition=self.only.clause(voice, tr("that one")))
            text = narrowed(text, qualities) if placed and self.sight else provided
        if self.leap:
            text = phrase("[leaps] to {aim}", aim=text)
        return phrase(_AREAS[self.shape], aim=text, whom=whom, radius=self.radius) if self.has_area else text

    def effects_text(self, content: Content) -> Text:
        return sentences(self.effects, user_voice(content)._replace(crowd=self.has_area))

    def text(self, content: Content) -> Text:
        voice = user_voice(content)
        aim = self.aim_text(voice)
        return joined(
            [
                sentence(phrase(_STYLED[self.style], aim=aim) if self.style in _STYLED else aim),
                sentence(phrase("only if {condition}", condition=self.condition.clause(voice)))
                if self.condition
                else "",
                accuracy_text(self.accuracy),
                self.effects_text(content),
                phrase(_SPENDS[self.spends]) if self.spends in _SPENDS else "",
            ]
        )

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None)

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from unpayable("cost", self.cost)
        yield from senseless(self, Setting(content, DIALECT))
        if self.leap and self.target not in ("foe", "empty"):
            yield Problem(("leap",), "`leap` needs somewhere to land", "Set `target` to `foe` or `empty`.")
        if self.target == "empty" and any(map(is_for_target, self.effects)) and not self.has_area:
            yield Problem(("target",), "`effects` touch nobody on an `empty` hex", "Add a `radius`.")
        if self.shape != "disc" and self.target == "self":
            yield Problem(("shape",), f"a `{self.shape}` needs a direction", "Set `target` to `hex` or `foe`.")


class Skill(Usable, frozen=True, kw_only=True):
    """Something that a unit can do once it has learned it. One with no `effects` and no `leap` is passive."""

    cooldown: Annotated[int, Meta(description="How many of the user's turns it then rests.", ge=0, le=99)] = 1
    level: Annotated[int, Meta(description="The level that a unit needs to buy it.", ge=1, le=20)] = 1
    keywords: Keywords = ()
    triggers: BattleTriggers = ()
    auras: BattleAuras = ()

    @property
    def powers(self) -> Powers:
        """Its tags are those of its blows, and not of its user."""
        return Powers((), stacks_of(self.keywords), self.triggers, self.auras)

    @property
    def passive(self) -> bool:
        return not (self.effects or self.leap)

    def text(self, content: Content) -> Text:
        powers = self.powers.text(Voice(content, DIALECT))
        powers = powers and phrase("[Passive|passive]: {powers}", powers=powers)
        rests = sentence(plural("[rests] {n} turn", "[rests] {n} turns", self.cooldown)) if self.cooldown else ""
        return powers if self.passive else joined([super().text(content), rests, powers])

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("skill",), "element": (self.element,) if self.element else ()}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if self.passive and not any(self.powers):
            hint = "Add `effects` or `leap: true`, or `triggers` or `auras` for a passive skill."
            yield Problem((), "this does nothing: it has no `effects`", hint)
        yield from untaught(self, "skills", content)


class Item(Usable, frozen=True, kw_only=True):
    """Something that a unit carries and uses once. Its user's equipment and buffs don't change it."""

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("item",), "element": (self.element,) if self.element else ()}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if not self.effects and not self.leap:
            yield Problem((), "this does nothing: it has no `effects`", "Add `effects`, or `leap: true`.")


def user_voice(content: Content) -> Voice:
    return Voice(content, DIALECT, doer=tr("the user"))


def accuracy_text(accuracy: int) -> Text:
    return () if accuracy == 100 else phrase("{percent}% [accuracy].", percent=accuracy)


def runs_of(effects: Sequence[Effect[Any]]) -> tuple[tuple[bool, tuple[Effect[Any], ...]], ...]:
    """The effects in runs, each with whether it happens to each unit touched. At least one does."""
    runs = [(each, tuple(run)) for each, run in groupby(effects, is_for_target)]
    return tuple(runs if any(each for each, _ in runs) else [(True, ()), *runs])


def untaught(ware: Definition, key: str, content: Content) -> Iterable[Problem]:
    if content.complete and ware.id not in content.once(_taught):
        message = f"nobody can ever use `{ware.id}`: no class and no monster lists it"
        hint = f"Add it to a class's `{key}`. For one of the game's classes, write a `patch` with the whole list."
        yield Problem((), message, hint, "warning", "never-offered")


def _taught(content: Content) -> frozenset[str]:
    """Whatever a class, a monster, a status or the like lists, or casts."""
    ids: set[str] = set()
    for definition in (each for kind in (Host, Usable, BattleStatus) for each in content.of(kind).values()):
        for _, part in parts_within(definition):
            for key in ("skills", "reactions", "reaction", "cast", "skill", "moves", "teaches"):
                named = getattr(part, key, None) or ()
                ids.update([named] if isinstance(named, str) else named)
    return frozenset(ids)
