"""What buildings do for a tile or a realm. An effect is one class."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Self

from msgspec import Meta

from shrinehold.battle.definitions.units import ClassId
from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase, plural
from shrinehold.kingdom.definitions.card_effects import Lend, Offer, Stand
from shrinehold.kingdom.definitions.ids import LandId, MonsterId, all_named, named
from shrinehold.kingdom.definitions.resources import Amounts, spell_out
from shrinehold.kingdom.definitions.works import BuildingEffect, Works


class Produce(BuildingEffect, frozen=True, kw_only=True, tag="produce"):
    """Raises what the tile produces."""

    realm_wide = False

    goods: Annotated[Amounts, Meta(description="What it adds each round.")]
    per: Annotated[
        LandId | None, Meta(description="It adds that for each tile of this land among its own and its neighbours.")
    ] = None

    def add_to(self, works: Works) -> None:
        if self.per:
            works.gathers.append((self.per, self.goods))
        else:
            works.yields.update(self.goods)

    def text(self, content: Content) -> Text:
        goods = spell_out(content, self.goods)
        if self.per:
            land = named(content, self.per)
            return phrase("produces {goods} for each tile of {land} here and next to it", goods=goods, land=land)
        return phrase("produces {goods}", goods=goods)


class Quarters(BuildingEffect, frozen=True, kw_only=True, tag="quarters"):
    """Gives Quarters, which cap the army."""

    units: Annotated[int, Meta(description="For how many units.", ge=1, le=60)]

    def add_to(self, works: Works) -> None:
        works.quarters += self.units

    def text(self, content: Content) -> Text:
        return plural("gives [quarters] for {n} unit", "gives [quarters] for {n} units", self.units)


class Train(BuildingEffect, frozen=True, kw_only=True, tag="train"):
    """Lets the realm recruit a class, teach all its skills, and teach it as a second class."""

    unit_class: Annotated[ClassId, Meta(description="Which.")]

    def add_to(self, works: Works) -> None:
        works.classes.append(self.unit_class)

    def text(self, content: Content) -> Text:
        return phrase("[trains] the {unit_class} class", unit_class=named(content, self.unit_class))


class Fortify(BuildingEffect, frozen=True, kw_only=True, tag="fortify"):
    """Raises militia, who fight whenever the tile is attacked."""

    realm_wide = False

    militia: Annotated[int, Meta(description="How many.", ge=1, le=10)]

    def add_to(self, works: Works) -> None:
        works.militia += self.militia

    def text(self, content: Content) -> Text:
        return plural("{n} more [militia] defends this tile", "{n} more [militia] defend this tile", self.militia)


class Erect(BuildingEffect, frozen=True, kw_only=True, tag="erect"):
    """In a battle for the tile, a structure stands on the defenders' side."""

    realm_wide = False

    structure: Annotated[MonsterId, Meta(description="Which. It is a monster with `structure`.")]

    def add_to(self, works: Works) -> None:
        works.structures.append(self.structure)

    def text(self, content: Content) -> Text:
        return self.texts([self], content)[0]

    @classmethod
    def texts(cls, effects: Sequence[Self], content: Content) -> list[Text]:
        structures = all_named(content, [each.structure for each in effects])
        return [phrase("a battle here begins with {structure} standing", structure=structures)]

    def problems(self, content: Content) -> Iterable[Problem]:
        if not getattr(content.get(self.structure), "structure", True):
            yield Problem(("structure",), f"`{self.structure}` is no structure", "Name a monster with `structure`.")


class Trade(BuildingEffect, frozen=True, kw_only=True, tag="trade"):
    """Lets the player exchange one resource for another. The best rate counts."""

    rate: Annotated[int, Meta(description="What comes back, in percent of what is given.", ge=20, le=100)]

    def add_to(self, works: Works) -> None:
        works.trade = max(works.trade, self.rate)

    def text(self, content: Content) -> Text:
        return phrase("[trades] any resource for {rate}% as much of another", rate=self.rate)


class Shrine(BuildingEffect, frozen=True, kw_only=True, tag="shrine"):
    """Lets a raid on the tile be met with a siege."""

    realm_wide = False

    def add_to(self, works: Works) -> None:
        works.shrine = True

    def text(self, content: Content) -> Text:
        return phrase("houses a [shrine]")


class Heal(BuildingEffect, frozen=True, kw_only=True, tag="heal"):
    """Wounds heal faster, all over the realm."""

    percent: Annotated[int, Meta(description="Of each unit's health, each round.", ge=1, le=100)]

    def add_to(self, works: Works) -> None:
        works.healing += self.percent

    def text(self, content: Content) -> Text:
        return phrase("[wounds] heal by {percent}% more of a unit's health each round", percent=self.percent)


class Cheer(BuildingEffect, frozen=True, kw_only=True, tag="cheer"):
    """Happiness rises faster, and falls more slowly."""

    happiness: Annotated[int, Meta(description="Added each round.", ge=1, le=100)]

    def add_to(self, works: Works) -> None:
        works.cheer += self.happiness

    def text(self, content: Content) -> Text:
        return phrase("adds {amount} [happiness] each round", amount=self.happiness)


class Command(BuildingEffect, frozen=True, kw_only=True, tag="command"):
    """More of the realm's units may take the field in a battle."""

    fighters: Annotated[int, Meta(description="How many more.", ge=1, le=11)] = 1

    def add_to(self, works: Works) -> None:
        works.fighters += self.fighters

    def text(self, content: Content) -> Text:
        return plural("{n} more unit may fight in a battle", "{n} more units may fight in a battle", self.fighters)


class Attract(BuildingEffect, frozen=True, kw_only=True, tag="attract"):
    """Mercenaries offer themselves each round, and not only after an encounter."""

    mercenaries: Annotated[int, Meta(description="How many.", ge=1, le=4)] = 2

    def add_to(self, works: Works) -> None:
        works.mercenaries += self.mercenaries

    def text(self, content: Content) -> Text:
        return plural(
            "draws {n} [mercenary] each round", "draws {n} [mercenaries|mercenary] each round", self.mercenaries
        )


class Forge(BuildingEffect, frozen=True, kw_only=True, tag="forge"):
    """Lets the realm buy the equipment that is `forged`, and all equipment costs less. The best discount counts."""

    percent: Annotated[int, Meta(description="How much less.", ge=1, le=90)]

    def add_to(self, works: Works) -> None:
        works.discount = max(works.discount, self.percent)

    def text(self, content: Content) -> Text:
        return phrase("has a [forge], where equipment costs {percent}% less", percent=self.percent)


AnyBuildingEffect = (
    Produce
    | Quarters
    | Train
    | Fortify
    | Erect
    | Trade
    | Shrine
    | Heal
    | Cheer
    | Command
    | Attract
    | Forge
    | Stand
    | Offer
    | Lend
)
RealmEffects = Annotated[
    tuple[AnyBuildingEffect, ...],
    Meta(description="What it does for the whole realm, as a building would.", max_length=8),
]


def not_realm_wide(effects: Iterable[BuildingEffect]) -> Iterator[Problem]:
    for place, each in enumerate(effects):
        if not each.realm_wide and not (isinstance(each, Produce) and each.per is None):
            yield Problem(("effects", place), "this effect needs a tile", "Give it to a building, or write an aura.")
