"""The branches that a defender can take as it is trained."""

from collections.abc import Iterator
from dataclasses import replace as amended
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, key, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.armour import DamageType
from shrinehold.siege.definitions.attacks import Attack
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import Radius, texts
from shrinehold.siege.definitions.effects.summoning import SoldierId
from shrinehold.siege.definitions.elements import ElementId, element_word
from shrinehold.siege.definitions.fighters import Squad
from shrinehold.siege.definitions.powers import Bearer

FASTEST = 0.05  # Seconds between two shots.


class Specialty(Bearer, frozen=True, kw_only=True):
    """What a defender may become at one of the rules' `specialty_levels`. It changes the attack or the soldiers of
    whichever takes it, and that one has its powers."""

    namespace = "specialties"
    sort = "building"

    damage: Annotated[DamageType | None, Meta(description="A kind of damage that its hits gain.")] = None
    element: Annotated[ElementId | None, Meta(description="The element that its hits now have.")] = None
    power: Annotated[int, Meta(description="Further power of each hit.", ge=0, le=100)] = 0
    radius: Annotated[
        Radius | None, Meta(description="Further cells of blast radius. A hit that had no blast becomes `area`.")
    ] = None
    rate: Annotated[int, Meta(description="How often it fires, in percent of before.", ge=10, le=1000)] = 100
    range: Annotated[float, Meta(description="Further cells of range.", ge=0, le=20)] = 0
    targets: Annotated[int, Meta(description="Further enemies that it fires at at once.", ge=0, le=12)] = 0
    effects: Annotated[
        tuple[SiegeEffect, ...], Meta(description="What else happens at each shot, to those that it hit.", max_length=4)
    ] = ()
    soldier: SoldierId = None
    soldiers: Annotated[int, Meta(description="Further soldiers that it sends.", ge=0, le=12)] = 0

    @property
    def changes_attack(self) -> bool:
        changes = (self.damage, self.element, self.power, self.radius, self.range, self.targets, self.effects)
        return any(changes) or self.rate != 100

    @property
    def changes_squad(self) -> bool:
        return bool(self.soldier or self.soldiers)

    def attack(self, attack: Attack) -> Attack:
        kinds: list[DamageType | None] = [*attack.hit.kinds, self.damage, "area" if self.radius else None]
        return replace(
            attack,
            damage=tuple(each for each in dict.fromkeys(kinds) if each and each != "normal") or "normal",
            element=self.element or attack.element,
            power=attack.power + self.power,
            radius=round(attack.hit.area + self.radius, 2) if self.radius else attack.radius,
            cooldown=max(FASTEST, round(attack.cooldown * 100 / self.rate, 2)),
            range=attack.range + self.range,
            targets=attack.targets + self.targets,
            effects=(*attack.effects, *self.effects),
        )

    def squad(self, squad: Squad) -> Squad:
        return replace(squad, soldier=self.soldier or squad.soldier, count=squad.count + self.soldiers)

    def setting(self, setting: Setting) -> Setting:
        return amended(setting, no_target=None, first=False)

    def text(self, content: Content) -> Text:
        voice = Voice(content, DIALECT)
        sort = joined(
            [key(self.damage) if self.damage else (), (self.element and element_word(self.element, voice)) or ()]
        )
        changes = [
            phrase("its hits become {sort}", sort=sort) if sort else (),
            phrase("+{n} [power]", n=self.power) if self.power else (),
            phrase("+{n} [area] radius", n=self.radius) if self.radius else (),
            phrase("{percent:+}% rate of fire", percent=self.rate - 100) if self.rate != 100 else (),
            phrase("+{n} range", n=self.range) if self.range else (),
            plural("+{n} target", "+{n} targets", self.targets) if self.targets else (),
            phrase("each soldier is a {soldier}", soldier=voice.title(self.soldier)) if self.soldier else (),
            plural("+{n} soldier", "+{n} soldiers", self.soldiers) if self.soldiers else (),
        ]
        on_hit = voice._replace(target=tr("the target"), aimed=False)
        return joined([*map(sentence, changes), texts(self.effects, on_hit), self.powers_text(content)])

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from super().problems(content)
        if not (self.changes_attack or self.changes_squad or any(self.powers)):
            yield Problem((), "this specialty changes nothing", "Add a key such as `rate`, `damage` or `auras`.")
