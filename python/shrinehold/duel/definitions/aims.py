"""At whom a card or an ability is aimed, and the conditions that narrow it."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import Words, joined, key, phrase
from shrinehold.core.language import later
from shrinehold.duel.definitions.names import a_tile, hearts_of
from shrinehold.duel.definitions.terms import HEART_TERMS, FullHeart, Kin, Tile

Noun = Literal["enemy", "friend", "anyone", "enemies", "friends", "others"]
NOUNS: dict[Noun, str] = {
    "enemy": later("enemy"),
    "friend": later("friend"),
    "anyone": later("entity"),
    "enemies": later("enemies"),
    "friends": later("friends"),
    "others": later("others"),
}
OWN_TOPS: dict[Noun, str] = {"friend": later("top"), "friends": later("tops")}
OF_KIN: dict[Kin, str] = {
    "nature": later("nature {noun}"),
    "cursed": later("cursed {noun}"),
    "top": later("top {noun}"),
}
AIMED = {
    "enemy": later("an enemy"),
    "friend": later("a friend"),
    "anyone": later("an entity"),
    "tile": later("a cell"),
    "free_cell": later("a free cell"),
}

Steps = Annotated[int, Meta(ge=1, le=16)]


class Condition(Part, frozen=True, kw_only=True):
    """What must be true of an entity in a duel. Every key that is written must hold."""

    kin: Annotated[Kin | None, Meta(description="It is of this kin.")] = None
    tile: Annotated[Tile | None, Meta(description="It stands on this tile. A curse source counts as `cursed`.")] = None
    heart: Annotated[FullHeart | None, Meta(description="It has a heart of this kind.")] = None
    lacks: Annotated[FullHeart | None, Meta(description="It has no heart of this kind.")] = None
    hero: Annotated[bool | None, Meta(description="It is a hero, or with `false` is not one.")] = None

    def describe(self, noun: Noun) -> Text:
        """That noun, narrowed: "non-hero enemies on a nature tile"."""
        words = phrase(NOUNS[noun])
        if self.kin == "top" and noun in OWN_TOPS:
            words = phrase(OWN_TOPS[noun])
        elif self.kin:
            words = phrase(OF_KIN[self.kin], noun=words)
        if self.hero is not None:
            words = phrase("hero {noun}", noun=words) if self.hero else phrase("non-hero {noun}", noun=words)
        return phrase("{noun} {state}", noun=words, state=state) if (state := self._state()) else words

    def clause(self) -> Text:
        """Said of the one who has it: "on a cursed tile"."""
        return phrase("as {what}", what=_article(self.describe("anyone"))) if self._is_noun else self._state()

    def provided(self, words: Words) -> Words:
        """Those words, and then "if it is on a cursed tile"."""
        if self.lacks and self == Condition(lacks=self.lacks):
            return phrase("{words} if it has no {heart}", words=words, heart=key(HEART_TERMS[self.lacks]))
        what = _article(self.describe("anyone")) if self._is_noun else self._state()
        return phrase("{words} if it is {what}", words=words, what=what) if what else words

    @property
    def _is_noun(self) -> bool:
        return self.kin is not None or self.hero is not None

    def _state(self) -> Text:
        on = phrase("on {tile}", tile=a_tile(self.tile)) if self.tile else ""
        having = phrase("with {heart}", heart=hearts_of(self.heart)) if self.heart else ""
        lacking = phrase("without {heart}", heart=hearts_of(self.lacks)) if self.lacks else ""
        return joined([on, having, lacking])


ANYONE = Condition()


class Aim(Part, frozen=True, kw_only=True):
    """What the player points at in a duel. It must be in sight."""

    at: Annotated[
        Literal["enemy", "friend", "anyone", "tile", "free_cell"],
        Meta(description="An entity; or a `tile` that can be changed, whoever stands on it; or a `free_cell`."),
    ]
    range: Annotated[
        Steps | None, Meta(description="In steps from the hero, or from whoever has the ability. Without it, anywhere.")
    ] = None
    only: Annotated[Condition, Meta(description="What must be true of the entity.")] = ANYONE

    @property
    def at_entity(self) -> bool:
        return self.at in ("enemy", "friend", "anyone")

    def phrase(self) -> Text:
        if self.at == "tile" or self.at == "free_cell" or self.only == ANYONE:
            return phrase(AIMED[self.at])
        return _article(self.only.describe(self.at))


def _article(noun: Text) -> Text:
    return phrase("an {noun}", noun=noun) if noun[0].text[0] in "aeiou" else phrase("a {noun}", noun=noun)
