"""How defenders, traps, soldiers and enemies strike."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.armour import DamageType
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import faces, texts
from shrinehold.siege.definitions.effects.harming import AreaRadius, Damage, Hit, OfElement
from shrinehold.siege.definitions.elements import Element
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.definitions.types import Shot

Range = Annotated[float, Meta(description="How far it reaches, in cells.", ge=1, le=40)]

FITTING_SHOTS: dict[DamageType, Shot] = {"cursed": "curse", "heavy": "cannonball", "area": "stone", "piercing": "bolt"}


class BaseAttack(Part, frozen=True, kw_only=True, dict=True):
    steady: ClassVar[tuple[str, ...]] = ("only",)

    damage: Damage = "normal"
    element: OfElement = None
    power: Annotated[
        int,
        Meta(
            description="How many pieces of one layer, or body points, a hit takes. With 0, only its `effects` happen.",
            ge=0,
            le=1000,
        ),
    ] = 1
    radius: AreaRadius = None
    cooldown: Annotated[float, Meta(description="Seconds from one shot to the next.", ge=0.05, le=120)] = 1
    shot: Annotated[
        Shot | None,
        Meta(
            description="What is seen to fly. Without it, something that fits. A `slash` is `melee`, the rest `ranged`."
        ),
    ] = None
    only: Annotated[
        SiegeSelector | None, Meta(description="It aims at, and its blast touches, only those of whom this holds.")
    ] = None
    effects: Annotated[
        tuple[SiegeEffect, ...], Meta(description="What else happens at each shot, to those that it hit.", max_length=4)
    ] = ()

    @cached_property
    def hit(self) -> Hit:
        return Hit(damage=self.damage, element=self.element, power=self.power, radius=self.radius)

    @cached_property
    def doings(self) -> tuple[SiegeEffect, ...]:
        return (self.hit, *self.effects)

    def missile(self, content: Content, element: str | None = None) -> Shot:
        """`element` stands in for its own."""
        of_element = content.of(Element).get(element or self.element or "")
        fitting = (shot for kind, shot in FITTING_SHOTS.items() if kind in self.hit.kinds)
        return self.shot or (of_element and of_element.shot) or next(fitting, self.plain_shot)

    @property
    def plain_shot(self) -> Shot:
        return "arrow"

    def way(self, missile: Shot) -> str:
        """The cause by which an aura or a trigger tells it from other attacks."""
        return "melee" if missile == "slash" else "ranged"

    def blow_words(self, voice: Voice) -> Text:
        return self.hit.words(voice) if self.power else phrase("fires")

    def rhythm(self, voice: Voice) -> Text:
        hit, radius, seconds = self.blow_words(voice), self.hit.area, self.cooldown
        if radius:
            return sentence(
                phrase("{hit}, radius {radius}, every {seconds} s", hit=hit, radius=radius, seconds=seconds)
            )
        return sentence(phrase("{hit} every {seconds} s", hit=hit, seconds=seconds))

    def riders(self, voice: Voice, brief: bool = False) -> Text:
        only = phrase("only against {whom}", whom=self.only.noun(voice, True, "enemies")) if self.only else ()
        voice = voice if self.power else voice._replace(target=tr("the target"), aimed=False)
        return joined([(faces if brief else texts)(self.effects, voice, bool(self.hit.area)), sentence(only)])

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None, first=False)

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from self.hit.problems(content)
        if not (self.power or self.effects):
            yield Problem(("power",), "an attack with no `power` and no `effects` does nothing", "Add one of them.")


class Attack(BaseAttack, frozen=True, kw_only=True):
    """How a defender fires."""

    range: Range = 3
    targets: Annotated[int, Meta(description="How many enemies it fires at at once.", ge=1, le=12)] = 1

    def face(self, voice: Voice) -> Text:
        hit = self.blow_words(voice)
        hit = plural("{hit} on {n} foe", "{hit} on {n} foes", self.targets, hit=hit) if self.targets > 1 else hit
        rhythm = sentence(phrase("{hit} every {seconds} s", hit=hit, seconds=self.cooldown))
        return joined([rhythm, self.riders(voice, brief=True), sentence(phrase("range {range}", range=self.range))])

    def text(self, voice: Voice) -> Text:
        reach = phrase("range {range}", range=self.range)
        if self.targets > 1:
            reach = plural("{range}, {n} enemy at once", "{range}, {n} enemies at once", self.targets, range=reach)
        return joined([self.rhythm(voice), sentence(reach), self.riders(voice)])


class Spring(BaseAttack, frozen=True, kw_only=True):
    """How a trap hits the enemies on its cell."""

    def way(self, missile: Shot) -> str:
        return "trap"

    def face(self, voice: Voice) -> Text:
        return joined([sentence(self.hit.words(voice)) if self.power else (), self.riders(voice, brief=True)])

    def text(self, voice: Voice) -> Text:
        return joined([self.rhythm(voice), self.riders(voice)])


class Strike(BaseAttack, frozen=True, kw_only=True):
    """How an enemy hits the buildings and soldiers that it passes."""

    range: Range = 1.5

    def text(self, voice: Voice) -> Text:
        reach = sentence(phrase("[strikes] buildings and soldiers within {range}", range=self.range))
        return joined([reach, self.rhythm(voice), self.riders(voice)])


class SoldierAttack(Strike, frozen=True, kw_only=True):
    """How a soldier hits enemies."""

    @property
    def plain_shot(self) -> Shot:
        return "slash" if self.range < 2 else "arrow"

    def text(self, voice: Voice) -> Text:
        reach = sentence(phrase("range {range}", range=self.range)) if self.range >= 2 else ()
        return joined([self.rhythm(voice), reach, self.riders(voice)])
