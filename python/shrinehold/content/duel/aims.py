"""At whom a card or an ability is aimed, and the conditions that narrow it."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Part, Text
from shrinehold.content.duel.terms import FullHeart, Kin, Tile, some, tile_name
from shrinehold.content.wording import joined, key, say

Steps = Annotated[int, Meta(ge=1, le=16)]


class Condition(Part, frozen=True, kw_only=True):
    """What must be true of an entity in a duel. Every key that is written must hold."""

    kin: Annotated[Kin | None, Meta(description="It is of this kin.")] = None
    tile: Annotated[Tile | None, Meta(description="It stands on this tile. A curse source counts as `cursed`.")] = None
    heart: Annotated[FullHeart | None, Meta(description="It has a heart of this kind.")] = None
    lacks: Annotated[FullHeart | None, Meta(description="It has no heart of this kind.")] = None
    hero: Annotated[bool | None, Meta(description="It is a hero, or with `false` is not one.")] = None

    def describe(self, noun: str) -> Text:
        """That noun, narrowed: "non-hero enemies on a nature tile"."""
        if self.kin == "top" and noun in ("friend", "friends"):
            noun = noun.replace("friend", "top")
        elif self.kin:
            noun = f"{self.kin} {noun}"
        rank = {True: "hero", False: "non-hero", None: ""}[self.hero]
        return joined([rank, noun, self._state()])

    def clause(self) -> Text:
        """Said of the one who has it: "on a cursed tile"."""
        return say("as ", article(self.describe("entity"))) if self.kin or self.hero is not None else self._state()

    def proviso(self) -> Text:
        """To end a sentence with: " if it is on a cursed tile"."""
        if self.lacks and self == Condition(lacks=self.lacks):
            return say(" if it has no ", key(f"{self.lacks} heart"))
        what = article(self.describe("entity")) if self.kin or self.hero is not None else self._state()
        return say(" if it is ", what) if what else ()

    def _state(self) -> Text:
        on = say("on ", some(1, tile_name(self.tile))) if self.tile else ""
        having = say("with ", some(1, f"{self.heart} heart")) if self.heart else ""
        lacking = say("without ", some(1, f"{self.lacks} heart")) if self.lacks else ""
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
        noun = {"anyone": "entity", "tile": "cell", "free_cell": "free cell"}.get(self.at, self.at)
        return article(self.only.describe(noun) if self.at_entity else say(noun))


def article(noun: Text) -> Text:
    return say("an " if noun[0].text[0] in "aeiou" else "a ", noun)
