"""The five types of duel card."""

from collections.abc import Iterable
from typing import Annotated, Literal, cast

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text, plain, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, key, phrase, sentence
from shrinehold.core.language import later, tr
from shrinehold.duel.definitions import fighters
from shrinehold.duel.definitions.aims import Aim
from shrinehold.duel.definitions.effects import Aimed, Effects, aimed_text, misaimed
from shrinehold.duel.definitions.fighters import Weapon
from shrinehold.duel.definitions.names import a_tile
from shrinehold.duel.definitions.terms import MAX_HERO_LEVEL, MAX_MANA, Kin

DuelCardType = Literal["summon", "automate", "weapon", "spell", "terrain"]
KINS: dict[Kin, str] = {"nature": later("nature kin"), "cursed": later("cursed kin"), "top": later("[top]")}

# A weapon is handed to the hero, or to a friend who stands near.
ARMING = Aim(at="friend", range=2)


class DuelCard(Definition, frozen=True, kw_only=True, tag_field="type"):
    mana: Annotated[int, Meta(description="What it costs to play.", ge=0, le=MAX_MANA)] = 1
    hero: Annotated[
        Annotated[str, refers_to("heroes")] | None, Meta(description="Only this hero's decks may hold it.")
    ] = None
    level: Annotated[int, Meta(description="The hero's level that unlocks it.", ge=1, le=MAX_HERO_LEVEL)] = 1
    token: Annotated[bool, Meta(description="Only other cards make it, and no deck may hold it.")] = False
    tamed: Annotated[
        Annotated[str, refers_to("monsters")] | None,
        Meta(description="Taming this monster in a campaign adds it to the deck. No other deck may hold it."),
    ] = None
    land: Annotated[
        Annotated[str, refers_to("terrains")] | None,
        Meta(description="Conquering this terrain in a campaign adds it to the deck. No other deck may hold it."),
    ] = None

    @property
    def spoil(self) -> bool:
        """Whether only a campaign gives it."""
        return bool(self.tamed or self.land)

    @property
    def type(self) -> DuelCardType:
        return cast(DuelCardType, self.__struct_config__.tag)

    def face(self, content: Content) -> Text:
        """The few words that fit on the card. `text` has all of it."""
        return self.text(content)

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": (self.type,), "hero": (self.hero,) if self.hero else ()}


class Creature(DuelCard, frozen=True, kw_only=True):
    """A card that puts an entity on the board."""

    hearts: fighters.StartingHearts = ("red",)
    energy: fighters.Energy = 2
    regain: fighters.Regain = 1
    weapon: fighters.OwnWeapon = None
    kin: fighters.OfKin = None
    native: Annotated[bool, Meta(description="It can be summoned only on the tiles of its `kin`.")] = False
    flight: fighters.Flight = False
    warded: fighters.Warded = False
    triggers: fighters.Triggers = ()

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {**super().facets(), "kin": (self.kin,) if self.kin else ()}

    def text(self, content: Content) -> Text:
        return joined([fighters.numbers(cast(fighters.Fighter, self)), self.powers(content)])

    def powers(self, content: Content) -> Text:
        """All of its text but the numbers."""
        return joined([self.kinship(), self.birthplace(), fighters.gifts(cast(fighters.Fighter, self), content)])

    def birthplace(self) -> Text:
        if self.native and self.kin and self.kin != "top":
            return sentence(phrase("needs {tile}", tile=a_tile(self.kin)))
        return ()

    def kinship(self) -> Text:
        return sentence(phrase(KINS[self.kin])) if self.kin else ()

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from fighters.unfit(cast(fighters.Fighter, self))
        if self.native and self.kin not in ("nature", "cursed"):
            message = "`native` needs a `kin` that has tiles, or this card could never be summoned"
            yield Problem(("native",), message, "Add `kin: nature` or `kin: cursed`, or remove `native`.")


class Summon(Creature, frozen=True, kw_only=True, tag="summon"):
    """Puts an entity that takes orders within two steps of the hero."""

    ability: fighters.OwnAbility = None

    def face(self, content: Content) -> Text:
        own = self.ability
        ability = phrase("{name}: {doings}", name=tr(own.name), doings=own.doings(content)) if own else ""
        marks = self.weapon.marks() if self.weapon else ""
        regain = sentence(phrase("regains {n} energy", n=self.regain)) if self.regain > 1 else ""
        return _with_cost(
            joined([self.birthplace(), marks, fighters.gifts(self, content), ability, regain]), self.weapon
        )

    def powers(self, content: Content) -> Text:
        return joined([super().powers(content), self.ability.text(content) if self.ability else ""])


class Automate(Creature, frozen=True, kw_only=True, tag="automate"):
    """Puts an entity that takes no orders within two steps of the hero. It acts at the end of its owner's turn."""

    acts: Annotated[
        Literal["hunts", "guards", "rolls"],
        Meta(description="It walks to the nearest enemy, or stands still, or spins on in straight lines."),
    ] = "hunts"

    @property
    def ability(self) -> None:
        return None

    def face(self, content: Content) -> Text:
        marks = self.weapon.marks() if self.weapon else ""
        return joined(
            [
                self.birthplace(),
                sentence(phrase("{acts} at turn end", acts=key(self.acts))),
                marks,
                fighters.gifts(self, content),
            ]
        )

    def powers(self, content: Content) -> Text:
        manner = sentence(phrase("[Automate] that {acts}", acts=key(self.acts)))
        return joined([manner, super().powers(content)])


class Arms(DuelCard, frozen=True, kw_only=True, tag="weapon"):
    """Gives a weapon to the hero or to a friend within two steps of it, in place of the one that it holds."""

    weapon: Annotated[Weapon, Meta(description="The weapon.")]
    triggers: fighters.Triggers = ()

    def face(self, content: Content) -> Text:
        return _with_cost(joined([self.weapon.marks(), *(each.text(content) for each in self.triggers)]), self.weapon)

    def text(self, content: Content) -> Text:
        triggers = (each.text(content) for each in self.triggers)
        arms = phrase("arms a friend within {steps} of your hero", steps=ARMING.range or 0)
        return joined([self.weapon.text(), *triggers, sentence(arms)])


class Sorcery(DuelCard, frozen=True, kw_only=True):
    aim: Aimed = None
    effects: Effects

    def text(self, content: Content) -> Text:
        return aimed_text(self.effects, self.aim, content, on_card=True)

    def problems(self, content: Content) -> Iterable[Problem]:
        return misaimed(self.effects, self.aim)


class DuelSpell(Sorcery, frozen=True, kw_only=True, tag="spell"):
    """Does its effects at once, and sets off `spell` triggers."""


class TerrainCard(Sorcery, frozen=True, kw_only=True, tag="terrain"):
    """Changes tiles. It is written like a spell, but does not count as one."""


def _with_cost(face: Text, weapon: Weapon | None) -> Text:
    """A card shows its attack as a number. What the attack costs is written only where there is room."""
    roomy = weapon and len(plain(face)) <= 38
    return joined([face, sentence(phrase("attacks cost {energy}", energy=weapon.cost))]) if weapon and roomy else face


AnyDuelCard = Summon | Automate | Arms | DuelSpell | TerrainCard
