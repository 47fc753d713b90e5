"""How defenders, traps and enemies strike."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.siege.definitions.armour import DamageType, Element
from shrinehold.siege.definitions.effects import AreaRadius, Damage, Effect, Hit, OfElement, Power

Shot = Literal["arrow", "bolt", "stone", "cannonball", "slash", "fire", "lightning", "water", "frost", "curse"]
Range = Annotated[float, Meta(description="How far it reaches, in cells.", ge=1, le=40)]
Riders = Annotated[
    tuple[Effect, ...], Meta(description="What else happens at each shot, to the enemies that it hit.", max_length=4)
]

FITTING_SHOTS: dict[Element | DamageType, Shot] = {
    "fire": "fire",
    "water": "water",
    "electric": "lightning",
    "cursed": "curse",
    "heavy": "cannonball",
    "area": "stone",
    "piercing": "bolt",
}


class BaseAttack(Part, frozen=True, kw_only=True):
    damage: Damage = "normal"
    element: OfElement = None
    power: Power = 1
    radius: AreaRadius = None
    cooldown: Annotated[float, Meta(description="Seconds from one shot to the next.", ge=0.05, le=120)] = 1
    shot: Annotated[
        Shot | None, Meta(description="What is seen to fly. Without it, something that fits the damage and element.")
    ] = None

    @property
    def hit(self) -> Hit:
        return Hit(damage=self.damage, element=self.element, power=self.power, radius=self.radius)

    @property
    def missile(self) -> Shot:
        words = (self.element, *self.hit.kinds)
        return self.shot or next((shot for word, shot in FITTING_SHOTS.items() if word in words), "arrow")

    def rhythm(self) -> Text:
        hit, radius, seconds = self.hit.words(), self.hit.area, self.cooldown
        if radius:
            return sentence(
                phrase("{hit}, radius {radius}, every {seconds} s", hit=hit, radius=radius, seconds=seconds)
            )
        return sentence(phrase("{hit} every {seconds} s", hit=hit, seconds=seconds))

    def problems(self, content: Content) -> Iterable[Problem]:
        return self.hit.problems(content)


class Attack(BaseAttack, frozen=True, kw_only=True):
    """How a defender fires."""

    range: Range = 3
    targets: Annotated[int, Meta(description="How many enemies it fires at at once.", ge=1, le=12)] = 1
    effects: Riders = ()

    def face(self) -> Text:
        hit = self.hit.words()
        hit = plural("{hit} on {n} foe", "{hit} on {n} foes", self.targets, hit=hit) if self.targets > 1 else hit
        rhythm = sentence(phrase("{hit} every {seconds} s", hit=hit, seconds=self.cooldown))
        reach = sentence(phrase("range {range}", range=self.range))
        return joined([rhythm, *(each.face() for each in self.effects), reach])

    def text(self) -> Text:
        reach = phrase("range {range}", range=self.range)
        if self.targets > 1:
            reach = plural("{range}, {n} enemy at once", "{range}, {n} enemies at once", self.targets, range=reach)
        return joined([self.rhythm(), sentence(reach), *(each.text() for each in self.effects)])


class Spring(BaseAttack, frozen=True, kw_only=True):
    """How a trap hits the enemies on its cell."""

    effects: Riders = ()

    def face(self) -> Text:
        return joined([self.hit.face(), *(each.face() for each in self.effects)])

    def text(self) -> Text:
        return joined([self.rhythm(), *(each.text() for each in self.effects)])


class Strike(BaseAttack, frozen=True, kw_only=True):
    """How an enemy hits the buildings that it passes."""

    range: Range = 1.5

    def text(self) -> Text:
        return joined([sentence(phrase("[strikes] buildings within {range}", range=self.range)), self.rhythm()])
