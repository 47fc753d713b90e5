"""The five types of duel card."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, cast

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text, plain, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, key, phrase, sentence
from shrinehold.core.language import tr
from shrinehold.duel.definitions import fighters
from shrinehold.duel.definitions.abilities import (
    Aimed,
    Effects,
    Needs,
    aimed,
    aimed_text,
    needs_text,
    setting_of,
    unlanded,
)
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.names import a_tile, card_voice, own_voice
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.terms import MAX_HERO_LEVEL, MAX_MANA, CardType
from shrinehold.duel.definitions.tiles import Tile
from shrinehold.duel.definitions.verbs import DuelEffect
from shrinehold.duel.definitions.weapons import Weapon
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Formula
from shrinehold.rules.checks import Setting, misuses
from shrinehold.rules.powers import Keywords, Powers, Tags, stacks_of


class DuelCard(Definition, frozen=True, kw_only=True, tag_field="type"):
    dialect: ClassVar[object] = DIALECT
    steady: ClassVar[tuple[str, ...]] = ("needs", "discount")

    mana: Annotated[int, Meta(description="What it costs to play.", ge=0, le=MAX_MANA)] = 1
    discount: Annotated[Formula[DuelSelector] | None, Meta(description="It costs this much less.")] = None
    needs: Needs = None
    tags: Tags = ()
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
    def type(self) -> CardType:
        return cast(CardType, self.__struct_config__.tag)

    @property
    def powers(self) -> Powers:
        return Powers(self.tags)

    def face(self, content: Content) -> Text:
        """The few words that fit on the card. `text` has all of it."""
        return self.text(content)

    def terms(self, content: Content) -> Text:
        """When it can be played, and for how much less."""
        voice = card_voice(content)
        less = self.discount and phrase(
            "costs less by {amount}", amount=amounts.measure(self.discount, voice, tr("mana"))
        )
        return joined([needs_text(self.needs, voice), sentence(less or "")])

    def kinship(self, content: Content) -> Text:
        voice = own_voice(content)
        nouns = {id for id in self.powers.tags if getattr(content.get(f"tags/{id}"), "plural", None)}
        words = (
            voice.term("tags", id) if id in nouns else phrase("{tag} kin", tag=voice.term("tags", id))
            for id in self.powers.tags
        )
        return sentence(joined(words, ", "))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": (self.type,), "hero": (self.hero,) if self.hero else (), "kin": tuple(self.powers.tags)}

    def problems(self, content: Content) -> Iterable[Problem]:
        return misuses(self, setting_of(content, self.type))


class Creature(DuelCard, frozen=True, kw_only=True):
    """A card that puts an entity on the board."""

    hearts: fighters.StartingHearts = ("red",)
    energy: fighters.Energy = 2
    regain: fighters.Regain = 1
    weapon: fighters.OwnWeapon = None
    shot: fighters.Shot = "arrow"
    kin: fighters.OfKin = None
    native: Annotated[bool, Meta(description="It can be summoned only on the tiles of its `kin`.")] = False
    flight: fighters.Flight = False
    warded: fighters.Warded = False
    keywords: Keywords = ()
    triggers: fighters.Triggers = ()
    auras: fighters.Auras = ()
    aim: Annotated[Aimed, Meta(description="What the player points at next, from where it will stand.")] = None
    effects: Annotated[
        tuple[DuelEffect, ...],
        Meta(description="What it does when it is played. With nothing to aim at, it only arrives.", max_length=8),
    ] = ()

    @property
    def powers(self) -> Powers:
        return fighters.powers_of(cast(fighters.Fighter, self))

    def text(self, content: Content) -> Text:
        return joined([fighters.numbers(cast(fighters.Fighter, self)), self.details(content)])

    def details(self, content: Content) -> Text:
        """All of its text but the numbers."""
        return joined([self.kinship(content), self.birthplace(content), self.gifts(content)])

    def gifts(self, content: Content) -> Text:
        doings = aimed_text(self.effects, self.aim, None, own_voice(content))
        played = phrase("When played: {doings}", doings=doings) if doings else ""
        return joined([self.terms(content), played, self.powers.text(own_voice(content))])

    def homes(self, content: Content) -> list[str]:
        """The tiles of its kin, but for those that only count as another."""
        return [
            id for id, tile in content.of(Tile).items() if tile.home_of == self.kin is not None and not tile.counts_as
        ]

    def birthplace(self, content: Content) -> Text:
        homes = self.homes(content) if self.native else ()
        return sentence(phrase("needs {tile}", tile=a_tile(homes[0], own_voice(content)))) if homes else ()

    def setting(self, setting: Setting) -> Setting:
        return aimed(setting, self.aim)

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from fighters.unfit(cast(fighters.Fighter, self))
        yield from unlanded(self.effects, self.aim)
        if self.native and content.complete and not self.homes(content):
            message = "`native` needs a `kin` that has tiles, or this card could never be summoned"
            yield Problem(("native",), message, "Add `kin: nature` or `kin: cursed`, or remove `native`.")
        if self.aim and not self.effects:
            yield Problem(("aim",), "`aim` does nothing without `effects`", "Add `effects`, or remove `aim`.")


class Summon(Creature, frozen=True, kw_only=True, tag="summon"):
    """Puts an entity that takes orders within two steps of the hero."""

    ability: fighters.OwnAbility = None

    @property
    def acts(self) -> None:
        return None

    def face(self, content: Content) -> Text:
        own = self.ability
        ability = phrase("{name}: {doings}", name=tr(own.name), doings=own.doings(content)) if own else ""
        marks = self.weapon.marks() if self.weapon else ""
        regain = sentence(phrase("regains {n} energy", n=self.regain)) if self.regain > 1 else ""
        return _with_cost(joined([self.birthplace(content), marks, self.gifts(content), ability, regain]), self.weapon)

    def details(self, content: Content) -> Text:
        return joined([super().details(content), self.ability.text(content) if self.ability else ""])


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
        idle = self.acts == "guards" and self.weapon is None
        acts = sentence(phrase("stands still") if idle else phrase("{acts} at turn end", acts=key(self.acts)))
        return joined([self.birthplace(content), acts, marks, self.gifts(content)])

    def details(self, content: Content) -> Text:
        manner = sentence(phrase("[Automate] that {acts}", acts=key(self.acts)))
        return joined([manner, super().details(content)])


class WeaponCard(DuelCard, frozen=True, kw_only=True, tag="weapon"):
    """Gives a weapon to the hero or to a friend within two steps of it, in place of the one that it holds. Its
    bearer has its keywords, triggers and auras."""

    weapon: Annotated[Weapon, Meta(description="The weapon.")]
    keywords: Keywords = ()
    triggers: fighters.Triggers = ()
    auras: fighters.Auras = ()

    @property
    def powers(self) -> Powers:
        return Powers(self.tags, stacks_of(self.keywords), self.triggers, self.auras)

    def face(self, content: Content) -> Text:
        gifts = self.powers.text(own_voice(content))
        return _with_cost(joined([self.terms(content), self.weapon.marks(), gifts]), self.weapon)

    def text(self, content: Content) -> Text:
        arms = phrase("arms a friend within {steps} of your hero", steps=rules_of(content).arming_reach)
        return joined([self.terms(content), self.weapon.text(), self.powers.text(own_voice(content)), sentence(arms)])


class Sorcery(DuelCard, frozen=True, kw_only=True):
    aim: Aimed = None
    effects: Effects

    def text(self, content: Content) -> Text:
        return joined([self.terms(content), aimed_text(self.effects, self.aim, None, card_voice(content))])

    def setting(self, setting: Setting) -> Setting:
        return aimed(setting, self.aim)

    def problems(self, content: Content) -> Iterable[Problem]:
        return (*super().problems(content), *unlanded(self.effects, self.aim))


class Spell(Sorcery, frozen=True, kw_only=True, tag="spell"):
    """Does its effects at once, and sets off `spell` triggers."""


class Terrain(Sorcery, frozen=True, kw_only=True, tag="terrain"):
    """Changes tiles. It is written like a spell, but does not count as one."""


def _with_cost(face: Text, weapon: Weapon | None) -> Text:
    """A card shows its attack as a number. The usual cost of 1 is written only on a card that has little else."""
    length = len(plain(face))
    if not weapon or length > (10 if weapon.cost == 1 else 75):
        return face
    if length <= 30:
        return joined([face, sentence(phrase("attacks cost {n} energy", n=weapon.cost))])
    return joined([face, sentence(phrase("attacks cost {energy}", energy=weapon.cost))])


AnyDuelCard = Summon | Automate | WeaponCard | Spell | Terrain
