"""The cards that can be trained: defenders, traps, temples, towns and gatherers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace as changed

from shrinehold.content.definition import Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCE_NAMES, Amounts, Resource, amount_of, spell_out, unpayable
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.text import Voice, any_of
from shrinehold.siege.definitions.armour import Body, Layers, build_phrase
from shrinehold.siege.definitions.attacks import Attack, Spring
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import faces, texts
from shrinehold.siege.definitions.fighters import Squad
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.definitions.specialties import Specialty

Growth = Annotated[int, Meta(description="How much faster each level makes it, in percent.", ge=0, le=100)]
Offers = Annotated[int, Meta(description="Further cards offered each morning, up to seven in all.", ge=0, le=2)]
SpecialtyChoice = Annotated[tuple[Annotated[str, refers_to("specialties")], ...], Meta(min_length=2, max_length=3)]
Bounty = Annotated[Amounts, Meta(description="What the player gains for each enemy that it kills.")]


def offers_text(offers: int) -> Text:
    return sentence(plural("+{n} card offered", "+{n} cards offered", offers)) if offers else ()


def needs_text(workers: int) -> Text:
    return sentence(plural("needs {n} [worker]", "needs {n} [workers]", workers)) if workers else ()


def bounty_text(bounty: Amounts) -> Text:
    return sentence(phrase("{bounty} a kill", bounty=spell_out(bounty))) if spell_out(bounty) else ()


class Building(PlacedCard, frozen=True, kw_only=True):
    """Blocks the road, and can be struck, wrecked and repaired."""

    sort = "building"

    armour: Layers = ()
    body: Body = 4

    def walls(self) -> Text:
        return sentence(build_phrase(self.armour, self.body))

    def facets(self) -> dict[str, tuple[str, ...]]:
        worn = dict.fromkeys(each for layer in self.armour for each in layer.types)
        return {**super().facets(), "armour": tuple(worn)}


class Workplace(Building, frozen=True, kw_only=True):
    workers: Annotated[int, Meta(description="How many workers it needs. It is idle without them.", ge=0, le=20)] = 1

    @property
    def crew(self) -> int:
        return self.workers

    def needs(self) -> Text:
        return joined([self.claim(), needs_text(self.workers), self.walls()])


class Defender(Workplace, frozen=True, kw_only=True, tag="defender"):
    """A building or unit that fires at enemies, sends soldiers, or helps by its triggers and auras."""

    attack: Annotated[Attack | None, Meta(description="How it fires.")] = None
    soldiers: Annotated[Squad | None, Meta(description="Whom it sends to hold the road.")] = None
    growth: Growth = 35
    bounty: Bounty = {}
    specialties: Annotated[
        tuple[SpecialtyChoice, ...],
        Meta(description="The ids among which it chooses at each of the rules' `specialty_levels`.", max_length=2),
    ] = ()

    def specialised(self, specialty: Specialty) -> "Defender":
        """As it then fights. It keeps its id."""
        return changed(
            self,
            attack=self.attack and specialty.attack(self.attack),
            soldiers=self.soldiers and specialty.squad(self.soldiers),
            triggers=(*self.triggers, *specialty.triggers),
            auras=(*self.auras, *specialty.auras),
            specialties=self.specialties[1:],
        )

    def doings(self) -> tuple[SiegeEffect, ...]:
        return self.attack.doings if self.attack else ()

    def own_face(self, content: Content) -> Text:
        arms = (each.face(Voice(content, DIALECT)) for each in (self.attack, self.soldiers) if each)
        return joined([*arms, bounty_text(self.bounty), self.claim()])

    def own_text(self, content: Content) -> Text:
        arms = [each.text(Voice(content, DIALECT)) for each in (self.attack, self.soldiers) if each]
        growth = sentence(phrase("each [level]: {percent}% faster", percent=self.growth)) if arms else ()
        names = [Voice(content, DIALECT).term(Specialty.namespace, id) for each in self.specialties[:1] for id in each]
        branch = sentence(phrase("trains towards {specialties}", specialties=any_of(names))) if names else ()
        return joined([*arms, bounty_text(self.bounty), growth, branch, self.needs()])

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from super().problems(content)
        if not (self.attack or self.soldiers or self.triggers or self.auras or self.keywords):
            message = "`attack` is missing, and without it this defender does nothing"
            yield Problem((), message, "Add `attack`, or else `soldiers`, `triggers` or `auras`.", code="missing-key")
        for tier, ids in enumerate(self.specialties):
            for index, id in enumerate(ids):
                if (
                    (each := content.of(Specialty).get(id))
                    and not any(each.powers)
                    and not ((each.changes_attack and self.attack) or (each.changes_squad and self.soldiers))
                ):
                    message = (
                        f"`{id}` changes {'an `attack`' if each.changes_attack else '`soldiers`'}, and this has none"
                    )
                    yield Problem(("specialties", tier, index), message, "Name another.", severity="warning")


class Trap(PlacedCard, frozen=True, kw_only=True, tag="trap"):
    """Lies on the road and hits every enemy on its cell, so many times a day. It counts as a defender."""

    sort = "trap"

    attack: Annotated[Spring, Meta(description="How it hits.")]
    uses: Annotated[int, Meta(description="How many times it springs in a day.", ge=1, le=1000)] = 5
    restock: Annotated[Amounts, Meta(description="What it costs at dawn to refill it, if it was used.")] = {}
    workers: Annotated[int, Meta(description="How many workers it needs. It is idle without them.", ge=0, le=20)] = 1
    growth: Annotated[
        int, Meta(description="How much faster each level makes it, and how many more uses, in percent.", ge=0, le=100)
    ] = 40
    bounty: Bounty = {}

    def doings(self) -> tuple[SiegeEffect, ...]:
        return self.attack.doings

    @property
    def crew(self) -> int:
        return self.workers

    def uses_at(self, level: int) -> int:
        return int(self.uses * (100 + self.growth) ** (level - 1) // 100 ** (level - 1))

    def own_face(self, content: Content) -> Text:
        uses = sentence(plural("{n} use a day", "{n} uses a day", self.uses))
        return joined([self.attack.face(Voice(content, DIALECT)), uses, bounty_text(self.bounty), self.claim()])

    def own_text(self, content: Content) -> Text:
        return joined(
            [
                self.attack.text(Voice(content, DIALECT)),
                sentence(
                    plural("hits all on its cell, {n} time a day", "hits all on its cell, {n} times a day", self.uses)
                ),
                sentence(phrase("[restocks] for {price}", price=spell_out(self.restock) or phrase("nothing"))),
                bounty_text(self.bounty),
                sentence(phrase("each [level]: {percent}% more uses and speed", percent=self.growth)),
                needs_text(self.workers),
                self.claim(),
            ]
        )

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from super().problems(content)
        yield from unpayable("restock", self.restock)


class Ability(Part, frozen=True, kw_only=True):
    """What a temple does whenever the player pays for it."""

    cost: Annotated[Amounts, Meta(description="What each use costs.")]
    cooldown: Annotated[
        float, Meta(description="Seconds of the day from one use to the next. Dawn resets it.", ge=0.05, le=600)
    ] = 5
    effects: Annotated[tuple[SiegeEffect, ...], Meta(description="What happens, in order.", min_length=1, max_length=8)]

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None)

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from unpayable("cost", self.cost)


class Temple(Workplace, frozen=True, kw_only=True, tag="temple"):
    """Gives an ability that is paid for at each use."""

    ability: Annotated[Ability, Meta(description="What it can do.")]
    offers: Offers = 0
    growth: Growth = 30

    def doings(self) -> tuple[SiegeEffect, ...]:
        return self.ability.effects

    def own_face(self, content: Content) -> Text:
        price = phrase("Pay {price}:", price=spell_out(self.ability.cost) or phrase("nothing"))
        return joined([price, faces(self.ability.effects, _aiming(content)), offers_text(self.offers), self.claim()])

    def own_text(self, content: Content) -> Text:
        cost = spell_out(self.ability.cost) or phrase("nothing")
        price = phrase("Pay {price}, at most every {seconds} s:", price=cost, seconds=self.ability.cooldown)
        growth = sentence(phrase("each [level]: ready {percent}% faster", percent=self.growth))
        return joined(
            [
                price,
                texts(self.ability.effects, _aiming(content)),
                offers_text(self.offers),
                growth,
                self.needs(),
            ]
        )


class Town(Building, frozen=True, kw_only=True, tag="town"):
    """Gives the workers that other buildings need."""

    workers: Annotated[int, Meta(description="How many workers it gives.", ge=0, le=20)] = 3
    offers: Offers = 0
    income: Annotated[Amounts, Meta(description="What it adds to each morning's harvest.")] = {}

    def own_face(self, content: Content) -> Text:
        workers = sentence(plural("+{n} [worker]", "+{n} [workers]", self.workers))
        income = sentence(phrase("{income} a day", income=spell_out(self.income))) if spell_out(self.income) else ""
        return joined([workers, income, offers_text(self.offers), self.claim()])

    def own_text(self, content: Content) -> Text:
        return joined([self.own_face(content), sentence(phrase("each [level]: 1 more worker")), self.walls()])


class Gatherer(Workplace, frozen=True, kw_only=True, tag="gatherer"):
    """Sends its workers to carry one resource in from deposits nearby."""

    resource: Annotated[Resource, Meta(description="What it collects.")]
    range: Annotated[float, Meta(description="How far off a deposit may be, in cells.", ge=1, le=40)] = 4
    loads: Annotated[int, Meta(description="The most loads that it brings in a day.", ge=1, le=100)] = 4

    def own_face(self, content: Content) -> Text:
        most = amount_of(self.resource, self.loads)
        work = phrase("up to {amount} a day from [deposits] within {range}", amount=most, range=self.range)
        return joined([sentence(work), self.claim()])

    def own_text(self, content: Content) -> Text:
        work = plural(
            "workers carry in up to {n} load of {resource} a day from [deposits] within {range}",
            "workers carry in up to {n} loads of {resource} a day from [deposits] within {range}",
            self.loads,
            resource=tr(RESOURCE_NAMES[self.resource]).lower(),
            range=self.range,
        )
        growth = sentence(phrase("each [level]: 1 more in a load"))
        return joined([sentence(work), growth, self.needs()])

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from super().problems(content)
        if content.complete and self.resource not in content.once(deposited):
            message = f"`resource` can never be collected: no card places a deposit of {self.resource}"
            yield Problem(("resource",), message, "Add a card of type `resource` for it.", severity="warning")


def _aiming(content: Content) -> Voice:
    return Voice(content, DIALECT, tr("an enemy"), aimed=False)


def deposited(content: Content) -> frozenset[Resource]:
    return frozenset(card.resource for card in content.of(Deposit).values())
