"""What the duel's effects have in common: the stage that they act on, and whom they act upon."""

from typing import Annotated, Literal, NamedTuple, Protocol

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, phrase, say
from shrinehold.core.language import later, tr
from shrinehold.duel.definitions.aims import ANYONE, Condition, Steps
from shrinehold.duel.definitions.terms import FullHeart, Tile
from shrinehold.rules.effects import Doing

Whom = Literal["target", "self", "hero", "rival", "friends", "enemies", "others"]
Tally = Literal["top", "stone_heart", "cursed_enemy"]
Amount = Annotated[int, Meta(description="How much.", ge=1, le=20)]
Rounds = Annotated[int, Meta(description="1 lasts until the caster's next turn; 2 a round longer.", ge=1, le=5)]

TALLIES: dict[Tally, str] = {
    "top": later("{amount} per [top]"),
    "stone_heart": later("{amount} per [stone heart]"),
    "cursed_enemy": later("{amount} per enemy with a [cursed heart]"),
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
    on_card: bool  # The doer is then "your hero". Otherwise the text is the doer's own.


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

    def whom(self, voice: Voice) -> Words:
        if self.to == "friends" or self.to == "enemies" or self.to == "others":
            group = self.only.describe(self.to)
            if self.within:
                return self._near(group, voice)
            return phrase("your {group}", group=group) if self.to == "friends" else phrase("all {group}", group=group)
        doer = tr("your hero") if voice.on_card else tr("itself")
        names = {"target": voice.target or tr("it"), "self": doer, "hero": tr("your hero"), "rival": tr("the rival")}
        return self.only.provided(self._near(names[self.to], voice))

    def give(self, voice: Voice, what: Words) -> Text:
        if self.is_own(voice):
            return self.own(phrase("gain {what}", what=what))
        return phrase("give {whom} {what}", whom=self.whom(voice), what=what)

    def is_own(self, voice: Voice) -> bool:
        """Whether it is done to the one whose text this is, who then needs no name."""
        return self.to == "self" and not voice.on_card and not self.within

    def own(self, words: Words) -> Text:
        return say(self.only.provided(words))

    def _near(self, whom: Words, voice: Voice) -> Words:
        if self.within and voice.target:
            return phrase("{whom} within {steps} of {target}", whom=whom, steps=self.within, target=voice.target)
        return phrase("{whom} within {steps}", whom=whom, steps=self.within) if self.within else whom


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

    def each(self, amount: Words) -> Words:
        return phrase(TALLIES[self.per], amount=amount) if self.per else amount
