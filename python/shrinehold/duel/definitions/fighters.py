"""What stands on the board: heroes and whatever is summoned."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Protocol

from msgspec import Meta

from shrinehold.content.definition import Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, key, phrase, plural, sentence
from shrinehold.duel.definitions.effects import Ability, Trigger
from shrinehold.duel.definitions.names import hearts_of
from shrinehold.duel.definitions.terms import Heart, Hearts, Kin

MAX_ENERGY = 9


class Weapon(Part, frozen=True, kw_only=True):
    """What an entity in a duel strikes with."""

    range: Annotated[int, Meta(description="In steps: a diagonal neighbour is 2 away.", ge=1, le=16)] = 1
    attack: Annotated[int, Meta(description="The damage of a strike.", ge=0, le=99)] = 1
    cost: Annotated[int, Meta(description="The energy that an attack costs.", ge=0, le=MAX_ENERGY)] = 1
    durability: Annotated[
        Annotated[int, Meta(ge=1, le=99)] | None, Meta(description="It breaks after this many strikes.")
    ] = None
    block: Annotated[int, Meta(description="Taken off each strike from a cell that its bearer faces.", ge=0, le=99)] = 0

    def marks(self) -> Text:
        """What sets it apart, in few words."""
        reach = phrase("range {steps}", steps=self.range) if self.range > 1 else ""
        block = phrase("[block] {damage}", damage=self.block) if self.block else ""
        uses = plural("{n} [use]", "{n} [uses]", self.durability) if self.durability else ""
        return sentence(joined([reach, block, uses], ", "))

    def text(self) -> Text:
        blow = phrase("attack {damage} for {cost} energy", damage=self.attack, cost=self.cost)
        return joined([sentence(blow), self.marks()])


StartingHearts = Annotated[Hearts, Meta(description="Its row of hearts, from left to right.")]
Energy = Annotated[int, Meta(description="The most energy that it can have. It arrives full.", ge=0, le=MAX_ENERGY)]
Regain = Annotated[int, Meta(description="The energy that it regains each turn.", ge=1, le=MAX_ENERGY)]
OwnWeapon = Annotated[Weapon | None, Meta(description="Its own weapon. Without one it cannot attack.")]
OfKin = Annotated[Kin | None, Meta(description="`nature` and `cursed` kin can be summoned on their own tiles.")]
Flight = Annotated[bool, Meta(description="No tile affects it.")]
Warded = Annotated[bool, Meta(description="Its hearts cannot be cursed.")]
OwnAbility = Annotated[Ability | None, Meta(description="What it can be ordered to do once a turn.")]
Triggers = Annotated[tuple[Trigger, ...], Meta(description="What it does by itself.", max_length=6)]


class Fighter(Protocol):
    """A hero, or a card that summons."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def hearts(self) -> tuple[Heart, ...]: ...
    @property
    def energy(self) -> int: ...
    @property
    def regain(self) -> int: ...
    @property
    def weapon(self) -> Weapon | None: ...
    @property
    def kin(self) -> Kin | None: ...
    @property
    def flight(self) -> bool: ...
    @property
    def warded(self) -> bool: ...
    @property
    def triggers(self) -> tuple[Trigger, ...]: ...
    @property
    def ability(self) -> Ability | None: ...


def gifts(fighter: Fighter, content: Content) -> Text:
    """All that it has beyond its numbers."""
    keywords = [sentence(key(word)) for word, has in (("flight", fighter.flight), ("warded", fighter.warded)) if has]
    return joined([*keywords, *(trigger.text(content) for trigger in fighter.triggers)])


def life(fighter: Fighter) -> Text:
    return sentence(joined([hearts_of(heart, n) for heart, n in Counter(fighter.hearts).items()], ", "))


def stamina(fighter: Fighter) -> Text:
    return sentence(phrase("{energy} energy, {regain} back a turn", energy=fighter.energy, regain=fighter.regain))


def numbers(fighter: Fighter) -> Text:
    return joined([life(fighter), stamina(fighter), fighter.weapon.text() if fighter.weapon else ""])


def unfit(fighter: Fighter) -> Iterable[Problem]:
    if all(heart == "empty" for heart in fighter.hearts):
        yield Problem(("hearts",), "all its `hearts` are empty, so it would arrive dead", "Add a `red` one.")
    means = fighter.energy + fighter.hearts.count("energy")
    for name, part in (("weapon", fighter.weapon), ("ability", fighter.ability)):
        if part and part.cost > means:
            message = f"its {name} has a `cost` of {part.cost}, and it never has more than {means} energy"
            yield Problem((name, "cost"), message, "Lower `cost`, or raise `energy`.", "warning", "unpayable")
