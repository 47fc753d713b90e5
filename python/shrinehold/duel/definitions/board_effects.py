"""The effects that act on cells and on players."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase, plural
from shrinehold.core.language import tr
from shrinehold.duel.definitions.names import a_tile, tiles
from shrinehold.duel.definitions.stage import Amount, DuelEffect, DuelStage, Rounds, Voice
from shrinehold.duel.definitions.terms import Tile


class OnCell(DuelEffect, frozen=True, kw_only=True):
    """It happens where it was aimed, or else where the doer stands."""

    @property
    def names_target(self) -> bool:
        return True


class Leap(OnCell, frozen=True, kw_only=True, tag="leap"):
    """Sets the doer down on the free cell that was aimed at."""

    def apply(self, stage: DuelStage) -> None:
        stage.leap()

    def phrase(self, voice: Voice) -> Text:
        cell = voice.target or tr("its cell")
        return phrase("your hero leaps to {cell}", cell=cell) if voice.on_card else phrase("leap to {cell}", cell=cell)


class ChangeTile(OnCell, frozen=True, kw_only=True, tag="change_tile"):
    """Changes the tile that was aimed at, or else the doer's. Whoever stands on it feels nothing."""

    tile: Annotated[Tile, Meta(description="What it becomes.")]
    within: Annotated[int, Meta(description="The tiles this many steps around it change too.", ge=0, le=16)] = 0

    def apply(self, stage: DuelStage) -> None:
        stage.change_tiles(self.tile, self.within)

    def phrase(self, voice: Voice) -> Text:
        cell = voice.target or (tr("your hero's cell") if voice.on_card else tr("its cell"))
        if self.within:
            return phrase("lay {tiles} within {steps} of {cell}", tiles=tiles(self.tile), steps=self.within, cell=cell)
        return phrase("lay {tile} on {cell}", tile=a_tile(self.tile), cell=cell)


class Call(OnCell, frozen=True, kw_only=True, tag="summon"):
    """Summons on the free cells nearest to what was aimed at, or else to the doer, up to two steps away."""

    card: Annotated[str, refers_to("duel_cards"), Meta(description="A card of type `summon` or `automate`.")]
    copies: Annotated[int, Meta(description="How many.", ge=1, le=8)] = 1

    def apply(self, stage: DuelStage) -> None:
        stage.summon(self.card, self.copies)

    def phrase(self, voice: Voice) -> Text:
        name = tr(voice.content[self.card].name) if self.card in voice.content else self.card
        what = f"{self.copies} × {name}" if self.copies > 1 else name
        if voice.target:
            return phrase("summon {what} at {cell}", what=what, cell=voice.target)
        return phrase("summon {what}", what=what)

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.card in content and not hasattr(content[self.card], "hearts"):
            message = f"`card` names `{self.card}`, which cannot stand on the board"
            yield Problem(("card",), message, "Name a card of type `summon` or `automate`.")


class DrawCards(DuelEffect, frozen=True, kw_only=True, tag="draw"):
    """Draws cards, while the deck lasts."""

    cards: Amount = 1

    def apply(self, stage: DuelStage) -> None:
        stage.draw(self.cards)

    def phrase(self, voice: Voice) -> Text:
        return plural("draw a card", "draw {n} cards", self.cards)


class GainMana(DuelEffect, frozen=True, kw_only=True, tag="gain"):
    """Gives mana, for this turn."""

    mana: Amount = 1

    def apply(self, stage: DuelStage) -> None:
        stage.gain_mana(self.mana)

    def phrase(self, voice: Voice) -> Text:
        return phrase("gain {n} mana", n=self.mana)


class Blind(DuelEffect, frozen=True, kw_only=True, tag="blind"):
    """The other player sees only the eight cells around their hero."""

    rounds: Rounds = 1

    def apply(self, stage: DuelStage) -> None:
        stage.blind(self.rounds, both=False)

    def phrase(self, voice: Voice) -> Text:
        return plural("[blind] the rival for {n} round", "[blind] the rival for {n} rounds", self.rounds)


class Fog(DuelEffect, frozen=True, kw_only=True, tag="fog"):
    """Blinds both players."""

    rounds: Rounds = 1

    def apply(self, stage: DuelStage) -> None:
        stage.blind(self.rounds, both=True)

    def phrase(self, voice: Voice) -> Text:
        return plural("[fog] falls for {n} round", "[fog] falls for {n} rounds", self.rounds)
