"""What the duel's effects have in common: the stage that they act on, and whom they act upon."""

from typing import Annotated, Literal, NamedTuple, Protocol

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.duel.aims import ANYONE, Condition, Steps
from shrinehold.content.duel.terms import FullHeart, Tile
from shrinehold.content.effects import Doing
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, key, say

Whom = Literal["target", "self", "hero", "rival", "friends", "enemies", "others"]
Tally = Literal["top", "stone_heart", "cursed_enemy"]
Amount = Annotated[int, Meta(description="How much.", ge=1, le=20)]
Rounds = Annotated[int, Meta(description="1 lasts until the caster's next turn; 2 a round longer.", ge=1, le=5)]

GROUPS = ("friends", "enemies", "others")
TALLIES: dict[Tally, Text] = {
    "top": key("top"),
    "stone_heart": key("stone heart"),
    "cursed_enemy": say("enemy with a ", key("cursed heart")),
}


class DuelStage(Protocol):
    """Where effects happen. It knows who does them and where they are aimed, and keeps who was chosen last."""

    def choose(self, whom: Whom, within: int | None, only: Condition) -> None: ...
    def tally(self, what: Tally) -> int: ...
    def hit(self, power: int) -> None: ...
    def heal(self, hearts: int) -> None: ...
    def grant(self, heart: FullHeart, hearts: int) -> None: ...
    def curse(self, hearts: int) -> None: ...
    def energise(self, energy: int) -> None: ...
    def invigorate(self, energy: int) -> None: ...
    def sharpen(self, attack: int, lasting: bool) -> None: ...
    def web(self) -> None: ...
    def fly(self) -> None: ...
    def push(self, cells: int) -> None: ...
    def turn_away(self) -> None: ...
    def leap(self) -> None: ...
    def change_tiles(self, tile: Tile, within: int) -> None: ...
    def summon(self, card: str, copies: int) -> None: ...
    def draw(self, cards: int) -> None: ...
    def gain_mana(self, mana: int) -> None: ...
    def blind(self, rounds: int, both: bool) -> None: ...


class Voice(NamedTuple):
    """What a sentence calls those whom it is about."""

    content: Content
    target: Words | None  # Nothing is aimed at.
    doer: str  # "your hero" on a card; nothing where the text is the doer's own.


class DuelEffect(Doing, frozen=True, kw_only=True):
    def apply(self, stage: DuelStage) -> None:
        raise NotImplementedError

    def phrase(self, voice: Voice) -> Text:
        raise NotImplementedError

    @property
    def names_target(self) -> bool:
        """Whether its words mention what was aimed at."""
        return False


class OnEntities(DuelEffect, frozen=True, kw_only=True):
    to: Annotated[
        Whom,
        Meta(
            description="`target` is what was aimed at, or the other party of a trigger. `self` is the doer, which "
            "for a card is the `hero`. `rival` is the other hero. `friends` and `others` leave the doer out."
        ),
    ] = "target"
    within: Annotated[
        Steps | None, Meta(description="Only those this many steps from what was aimed at, or else from the doer.")
    ] = None
    only: Annotated[Condition, Meta(description="Only those of whom this is true.")] = ANYONE

    def apply(self, stage: DuelStage) -> None:
        stage.choose(self.to, self.within, self.only)
        self.touch(stage)

    def touch(self, stage: DuelStage) -> None:
        raise NotImplementedError

    @property
    def names_target(self) -> bool:
        return self.to == "target" or self.within is not None

    def whom(self, voice: Voice) -> Text:
        near = say(f" within {self.within}", say(" of ", voice.target) if voice.target else "") if self.within else ""
        if self.to in GROUPS:
            owner = "" if near else "your " if self.to == "friends" else "all "
            return say(owner, self.only.describe(self.to), near)
        names = {"target": voice.target or "it", "self": voice.doer or "itself", "hero": "your hero"}
        return say(names.get(self.to, "the rival"), near, self.only.proviso())

    def give(self, voice: Voice, what: Words) -> Text:
        return (
            say("gain ", what, self.only.proviso()) if self._own(voice) else say("give ", self.whom(voice), " ", what)
        )

    def of(self, voice: Voice) -> Text:
        return self.only.proviso() if self._own(voice) else say(" of ", self.whom(voice))

    def _own(self, voice: Voice) -> bool:
        return self.to == "self" and not voice.doer and not self.within


class Counted(OnEntities, frozen=True, kw_only=True):
    per: Annotated[
        Tally | None,
        Meta(
            description="Multiplies it by the player's tops, the doer's stone hearts, or the enemies that have a "
            "cursed heart."
        ),
    ] = None

    def times(self, stage: DuelStage) -> int:
        return stage.tally(self.per) if self.per else 1

    def each(self) -> Text:
        return say(" per ", TALLIES[self.per]) if self.per else ()
