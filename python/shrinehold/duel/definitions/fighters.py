"""What stands on the board: heroes and whatever is summoned."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, Protocol

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.duel.definitions.abilities import Ability
from shrinehold.duel.definitions.names import hearts_of, hero_voice, own_voice
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.terms import MAX_ENERGY, Heart, Hearts
from shrinehold.duel.definitions.verbs import DuelEffect
from shrinehold.duel.definitions.weapons import Weapon
from shrinehold.rules import powers
from shrinehold.rules.dialect import TagId
from shrinehold.rules.powers import Powers, stacks_of

StartingHearts = Annotated[Hearts, Meta(description="Its row of hearts, from left to right.")]
Energy = Annotated[int, Meta(description="The most energy that it can have.", ge=0, le=MAX_ENERGY)]
Regain = Annotated[int, Meta(description="The energy that it regains each turn.", ge=1, le=MAX_ENERGY)]
OwnWeapon = Annotated[Weapon | None, Meta(description="Its own weapon. Without one it cannot attack.")]
OfKin = Annotated[TagId | None, Meta(description="A tag, for which `native` and a tile's `home_of` ask.")]
Flight = Annotated[bool, Meta(description="Short for the keyword `flight`: no tile affects it.")]
Warded = Annotated[bool, Meta(description="Short for the keyword `warded`: its hearts cannot be cursed.")]
OwnAbility = Annotated[Ability | None, Meta(description="What it can be ordered to do once a turn.")]
Shot = Annotated[
    Literal["arrow", "bolt", "stone", "fire", "lightning", "water", "frost", "curse"],
    Meta(description="What is seen to fly when it strikes from afar."),
]
Triggers = powers.Triggers[DuelSelector, DuelEffect]
Auras = powers.Auras[DuelSelector]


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
    def shot(self) -> str: ...
    @property
    def kin(self) -> str | None: ...
    @property
    def flight(self) -> bool: ...
    @property
    def warded(self) -> bool: ...
    @property
    def tags(self) -> tuple[str, ...]: ...
    @property
    def keywords(self) -> powers.Keywords: ...
    @property
    def triggers(self) -> Triggers: ...
    @property
    def auras(self) -> Auras: ...
    @property
    def ability(self) -> Ability | None: ...
    @property
    def acts(self) -> str | None: ...


def powers_of(fighter: Fighter) -> Powers:
    """With the short keys `kin`, `flight` and `warded` expanded."""
    tags = tuple(dict.fromkeys(filter(None, (fighter.kin, *fighter.tags))))
    keywords = stacks_of(fighter.keywords, flight=fighter.flight, warded=fighter.warded)
    return Powers(tags, keywords, fighter.triggers, fighter.auras)


def gifts(fighter: Fighter, content: Content) -> Text:
    """All that it has beyond its numbers. One that is no card is a hero."""
    return powers_of(fighter).text(own_voice(content) if hasattr(fighter, "mana") else hero_voice(content))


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
