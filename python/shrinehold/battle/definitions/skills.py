"""What a unit can spend an interaction on, and what it does by itself."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.content.definition import Definition, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, unpayable
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import later, tr

Style = Annotated[
    Literal["physical", "arrows", "spell"],
    Meta(description="Guard lessens `physical` blows and `arrows`, and ward a `spell`. Reactions tell them apart."),
]
Nature = Literal["fire", "frost", "electric", "holy", "dark", "venom"]
OfNature = Annotated[Nature | None, Meta(description="How it looks, and which horoscopes touch it.")]
Price = Annotated[Amounts, Meta(description="What it costs to buy. A skirmish asks the sum, in money.")]
Aim = Literal["foe", "friend", "unit", "self", "hex", "empty"]
Trigger = Literal["shot", "attacked", "spell", "left", "damaged"]

_WHOM = {"all": later("everyone"), "foes": later("foes"), "friends": later("friends")}
_AIMS = {
    "foe": later("a foe"),
    "friend": later("a friend"),
    "unit": later("any unit"),
    "hex": later("a hex"),
    "empty": later("an empty hex"),
}
_STYLED = {"arrows": later("Arrows: {aim}"), "spell": later("Spell: {aim}")}
_WHEN = {
    "shot": later("[Reaction|reaction], when shot at with arrows:"),
    "attacked": later("[Reaction|reaction], when attacked physically:"),
    "spell": later("[Reaction|reaction], when attacked with a spell:"),
    "left": later("[Reaction|reaction], when a foe leaves its attack range:"),
    "damaged": later("[Reaction|reaction], when damaged:"),
}


class Usable(Definition, frozen=True, kw_only=True):
    """A skill or an item."""

    cost: Price = {}
    style: Style = "physical"
    element: OfNature = None
    target: Annotated[
        Aim,
        Meta(
            description="What it is aimed at: a `foe`, a `friend` (the user too), any `unit`, the user (`self`), "
            "any `hex`, or an `empty` one."
        ),
    ] = "foe"
    range: Annotated[int, Meta(description="In hexes. Past 1 it needs a line of sight.", ge=1, le=12)] = 1
    radius: Annotated[int, Meta(description="It also touches the units this many hexes around.", ge=0, le=4)] = 0
    touches: Annotated[Literal["all", "foes", "friends"], Meta(description="Whom it touches within its `radius`.")] = (
        "all"
    )
    leap: Annotated[
        bool, Meta(description="The user first leaps to the hex, or next to whoever is there. No reaction stops it.")
    ] = False
    effects: Annotated[
        tuple[BattleEffect, ...], Meta(description="What it does to each unit touched, in order.", max_length=6)
    ] = ()

    def aim_text(self) -> Text:
        whom = tr(_WHOM[self.touches])
        if self.target == "self":
            return phrase("{whom} within {radius}", whom=whom, radius=self.radius) if self.radius else phrase("self")
        aim = tr(_AIMS[self.target])
        text = phrase("{aim} next to it", aim=aim)
        if self.range > 1:
            text = phrase("{aim} within {range}", aim=aim, range=self.range)
        if self.leap:
            text = phrase("[leaps] to {aim}", aim=text)
        return (
            phrase("{aim}, and {whom} {radius} around", aim=text, whom=whom, radius=self.radius)
            if self.radius
            else text
        )

    def text(self, content: Content) -> Text:
        aim = sentence(phrase(_STYLED[self.style], aim=self.aim_text()) if self.style in _STYLED else self.aim_text())
        return joined([aim, *(effect.text() for effect in self.effects)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from unpayable("cost", self.cost)
        if not self.effects and not self.leap:
            yield Problem((), "this does nothing: it has no `effects`", "Add `effects`, or `leap: true`.")
        if self.leap and self.target not in ("foe", "empty"):
            yield Problem(("leap",), "`leap` needs somewhere to land", "Set `target` to `foe` or `empty`.")
        if self.target == "empty" and self.effects and not self.radius:
            yield Problem(("target",), "`effects` touch nobody on an `empty` hex", "Add a `radius`.")


class Skill(Usable, frozen=True, kw_only=True):
    """Something that a unit can spend an interaction on, once it has learned it."""

    cooldown: Annotated[int, Meta(description="How many of the user's turns it then rests.", ge=0, le=20)] = 1

    def text(self, content: Content) -> Text:
        rests = sentence(plural("[rests] {n} turn", "[rests] {n} turns", self.cooldown)) if self.cooldown else ""
        return joined([super().text(content), rests])

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("skill",), "element": (self.element,) if self.element else ()}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from _untaught(self, "skills", content)


class Item(Usable, frozen=True, kw_only=True):
    """Something that a unit carries and uses once. Its user's equipment and buffs don't change it."""

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("item",), "element": (self.element,) if self.element else ()}


class Reaction(Definition, frozen=True, kw_only=True):
    """A skill that fires by itself, once, and recharges at the end of its unit's turn."""

    cost: Price = {}
    when: Annotated[
        Trigger,
        Meta(
            description="A foe has `shot` arrows at the unit, `attacked` it physically (arrows too), attacked it with "
            "a `spell`, or `left` its attack range; or the unit was `damaged`."
        ),
    ]
    dodge: Annotated[bool, Meta(description="The whole of that attack misses the unit.")] = False
    attack: Annotated[bool, Meta(description="It makes its default attack on that foe, if in range.")] = False
    cast: Annotated[
        Annotated[str, refers_to("skills")] | None,
        Meta(description="A skill whose effects it sends back at that foe alone, at any range. It need not know it."),
    ] = None
    effects: Annotated[tuple[BattleEffect, ...], Meta(description="What it does to itself.", max_length=6)] = ()

    def text(self, content: Content) -> Text:
        skill = content.of(Skill).get(self.cast or "")
        strikes = tr("Attacks it before it goes.") if self.when == "left" else tr("Attacks back, if in range.")
        return joined(
            [
                phrase(_WHEN[self.when]),
                tr("Dodges the whole attack.") if self.dodge else "",
                strikes if self.attack else "",
                tr("Casts {skill} back.", skill=tr(skill.name)) if skill else "",
                *(effect.text() for effect in (*(skill.effects if skill else ()), *self.effects)),
            ]
        )

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("reaction",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from unpayable("cost", self.cost)
        yield from _untaught(self, "reactions", content)
        if not (self.dodge or self.attack or self.cast or self.effects):
            yield Problem((), "this reaction does nothing", "Add `dodge`, `attack`, `cast` or `effects`.")
        if self.dodge and self.when in ("left", "damaged"):
            hint = "Set `when` to `shot`, `attacked` or `spell`."
            yield Problem(("dodge",), f"`dodge` has no attack to dodge when `{self.when}`", hint)
        if self.cast and self.when == "left":
            yield Problem(("cast",), "`cast` cannot catch a foe in mid-step", "Use `attack: true`, or another `when`.")


def _untaught(ware: Skill | Reaction, key: str, content: Content) -> Iterable[Problem]:
    if content.complete and ware.id not in content.once(_taught):
        message = f"nobody can ever use `{ware.id}`: no class and no monster lists it"
        hint = f"Add it to a class's `{key}`. For one of the game's classes, write a `patch` with the whole list."
        yield Problem((), message, hint, "warning", "never-offered")


def _taught(content: Content) -> frozenset[str | None]:
    from shrinehold.battle.definitions.units import Monster, UnitClass  # They are declared in this module's terms.

    return frozenset(
        [id for each in content.of(UnitClass).values() for id in (*each.skills, *each.reactions)]
        + [id for each in content.of(Monster).values() for id in (*each.skills, each.reaction)]
        + [each.cast for each in content.of(Reaction).values()]
    )
