"""The verbs that put entities on the board, take them off it, and change what they are or hold."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, phrase, plural
from shrinehold.core.language import tr
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.terms import CardId
from shrinehold.duel.definitions.verbs.bases import (
    Casting,
    HowMuch,
    OnEntities,
    Places,
    cells_among,
    entities_among,
    must_stand,
)
from shrinehold.duel.play import attacks, hands, summoning, vitals
from shrinehold.duel.state import Entity
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount, Worked, select, value
from shrinehold.rules.context import Context
from shrinehold.rules.effects import Effect
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge

MOST_COPIES = 8
A_SUMMON = 4.0  # What a usual one is worth to a bot.
CopyOf = Annotated[Places | None, Meta(description="In place of `card`: the card of the first of these.")]


class Summon(Effect[DuelSelector], frozen=True, kw_only=True, tag="summon"):
    """Summons on the free cells nearest to what was aimed at, or else to the doer, up to two steps away."""

    card: Annotated[CardId | None, Meta(description="A card of type `summon` or `automate`.")] = None
    copy: CopyOf = None
    copies: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_COPIES)] | Worked[DuelSelector], Meta(description="How many.")
    ] = 1
    at: Annotated[Places | None, Meta(description="On these cells, or nearest to these entities, instead.")] = None
    side: Annotated[Literal["own", "rival"], Meta(description="For whom they fight.")] = "own"

    @property
    def names_target(self) -> bool:
        return True

    def apply(self, context: Casting) -> int:
        card = self.card or copied(context, self.copy)
        seat = context.doer.seat ^ (self.side == "rival")
        copies = min(MOST_COPIES, value(self.copies, context, context.doer))
        cells = cells_among(context, self.at or "target")
        context.them = summoning.summon_near(context.world, card, context.doer, seat, cells, copies) if card else ()
        return len(context.them)

    def phrase(self, voice: Voice) -> Text:
        what: Words = card_or_copy(self.card, self.copy, voice)
        if self.copies != 1:
            what = amounts.measure(self.copies, voice, what, phrase("{n} × {what}", n=str(self.copies), what=what))
        if self.side == "rival":
            what = phrase("{what} for the rival", what=what)
        if voice.fallen and (self.at in ("subject", "target") or (self.at is None and voice.place)):
            return phrase("summon {what} where it fell", what=what)
        if cell := amounts.whom(self.at, voice, "cells") if self.at else voice.place:
            return phrase("summon {what} at {cell}", what=what, cell=cell)
        return phrase("summon {what}", what=what)

    def worth(self, judge: Judge) -> float:
        return _worth_of(self.card, judge) * judge.amount(self.copies) * (-1 if self.side == "rival" else 1)

    def problems(self, content: Content) -> Iterable[Problem]:
        return (*one_of(self.card, self.copy), *must_stand(self.card, content))


class Revive(Effect[DuelSelector], frozen=True, kw_only=True, tag="revive"):
    """Summons again, beside the doer, those of its side that have died last."""

    copies: Annotated[int, Meta(description="How many of them.", ge=1, le=MOST_COPIES)] = 1

    def apply(self, context: Casting) -> int:
        world, doer = context.world, context.doer
        fallen = [loss.card for loss in world.state.sides[doer.seat].lost[::-1][: self.copies]]
        context.them = [
            new for card in fallen for new in summoning.summon_near(world, card, doer, doer.seat, [doer.cell], 1)
        ]
        return len(context.them)

    def phrase(self, voice: Voice) -> Text:
        return plural("summon the friend that died last", "summon the {n} friends that died last", self.copies)

    def worth(self, judge: Judge) -> float:
        return 0.7 * A_SUMMON * self.copies


class Destroy(OnEntities, frozen=True, kw_only=True, tag="destroy"):
    """Kills them, whatever their hearts, unless they cannot die. It kills a hero too."""

    def touch(self, context: Casting, it: Entity) -> int:
        return vitals.destroy(context.world, it, context.doer)

    def phrase(self, voice: Voice) -> Text:
        if self.is_own(voice):
            return self.own(phrase("die"), voice)
        return phrase("destroy {whom}", whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -A_SUMMON


class OnSummons(OnEntities, frozen=True, kw_only=True):
    """It cannot be done to a hero."""

    def find(self, context: Context[Any]) -> Sequence[Entity]:
        return [each for each in super().find(context) if not each.hero]


class Transform(OnSummons, frozen=True, kw_only=True, tag="transform"):
    """Makes each a fresh one of another card, with no statuses and no more energy than it had. Heroes are spared."""

    card: Annotated[CardId | None, Meta(description="A card of type `summon` or `automate`.")] = None
    copy: CopyOf = None

    def touch(self, context: Casting, it: Entity) -> int:
        card = self.card or copied(context, self.copy)
        return bool(card and summoning.transform(context.world, it, card))

    def phrase(self, voice: Voice) -> Text:
        what = card_or_copy(self.card, self.copy, voice)
        if self.is_own(voice):
            return self.own(phrase("become {what}", what=what), voice)
        return phrase("turn {whom} into {what}", whom=self.whom(voice), what=what)

    def benefit(self, judge: Judge) -> float:
        return _worth_of(self.card, judge) - A_SUMMON

    def problems(self, content: Content) -> Iterable[Problem]:
        return (*one_of(self.card, self.copy), *must_stand(self.card, content))


class Convert(OnSummons, frozen=True, kw_only=True, tag="convert"):
    """They change sides. Heroes never do."""

    def touch(self, context: Casting, it: Entity) -> int:
        summoning.convert(context.world, it)
        return 1

    def phrase(self, voice: Voice) -> Text:
        if self.is_own(voice):
            return self.own(phrase("change sides"), voice)
        return phrase("make {whom} change sides", whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -2 * A_SUMMON


class Return(OnSummons, frozen=True, kw_only=True, tag="return"):
    """Takes them off the board, and puts their cards into their players' hands. That is no death. Heroes stay."""

    posthumous = True

    free: Annotated[bool, Meta(description="The cards then cost nothing.")] = False

    def touch(self, context: Casting, it: Entity) -> int:
        if context.world.alive(it):
            vitals.withdraw(context.world, it)
        elif it.alive or it is not context.subject:
            return 0  # Of the dead, only the one whose trigger this is or to whom it happened.
        return hands.add(context.world, it.seat, it.card, free=self.free)

    def phrase(self, voice: Voice) -> Text:
        if self.is_own(voice):
            text = self.own(phrase("return to your hand"), voice)
        else:
            text = phrase("return {whom} to hand", whom=self.whom(voice))
        return phrase("{doing}, free to play", doing=text) if self.free else text

    def benefit(self, judge: Judge) -> float:
        return 1.5 if self.to == "self" else -1.5


class Strike(OnEntities, frozen=True, kw_only=True, tag="strike"):
    """Someone strikes them with its weapon, for free and at any distance. Nobody strikes back."""

    striker: Annotated[Places, Meta(description="Who strikes. With `it`, each judges from the one who is struck.")] = (
        "self"
    )

    def touch(self, context: Casting, it: Entity) -> int:
        world, strikers = context.world, entities_among(context, select(self.striker, context, it))
        return sum([attacks.strike(world, each, it) for each in strikers if attacks.can_strike(world, each, it)])

    def phrase(self, voice: Voice) -> Text:
        if self.striker == "self" and not voice.doer:
            return phrase("strike {whom}", whom=self.whom(voice))
        if self.striker == "self" and voice.doer:
            return phrase("{doer} strikes {whom}", doer=voice.doer, whom=self.whom(voice._replace(doer=tr("them"))))
        return phrase("make {striker} strike {whom}", striker=amounts.whom(self.striker, voice), whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -1.5


class Arm(OnEntities, frozen=True, kw_only=True, tag="arm"):
    """Gives them a weapon card's weapon, in place of the one that they hold."""

    card: Annotated[CardId, Meta(description="A card of type `weapon`.")]

    def touch(self, context: Casting, it: Entity) -> int:
        attacks.arm(context.world, it, self.card)
        return 1

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, voice.title(self.card))

    def benefit(self, judge: Judge) -> float:
        return 2

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.card in content and getattr(content[self.card], "type", "") != "weapon":
            yield Problem(("card",), f"`card` names `{self.card}`, which is no weapon", "Name a card of type `weapon`.")


class Disarm(OnEntities, frozen=True, kw_only=True, tag="disarm"):
    """Breaks the weapon that a card gave them, so that they take up their own again."""

    own_too: Annotated[bool, Meta(description="One that holds no card's weapon loses its own, for good.")] = False

    def touch(self, context: Casting, it: Entity) -> int:
        return bool(it.arms or (self.own_too and it.weapon)) and attacks.disarm(context.world, it)

    def phrase(self, voice: Voice) -> Text:
        if self.own_too:
            return phrase("break the weapon of {whom}", whom=self.whom(voice))
        return phrase("break the weapon card of {whom}", whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -2 if self.own_too else -0.7


class Repair(OnEntities, frozen=True, kw_only=True, tag="repair"):
    """Adds uses to a weapon that wears out."""

    uses: HowMuch = 1

    @property
    def measured(self) -> "Amount[Any]":
        return self.uses

    def touch(self, context: Casting, it: Entity) -> int:
        return attacks.repair(context.world, it, context.measure)

    def phrase(self, voice: Voice) -> Text:
        fixed = plural("{n} more [use]", "{n} more [uses]", self.uses) if isinstance(self.uses, int) else None
        uses = amounts.measure(self.uses, voice, tr("uses"), fixed)
        return phrase("give the weapon of {whom} {uses}", whom=self.whom(voice), uses=uses)

    def benefit(self, judge: Judge) -> float:
        return 0.3 * judge.amount(self.uses)


def copied(context: Casting, copy: Places | None) -> str | None:
    """A hero has no card to copy."""
    found = entities_among(context, select(copy or "target", context, context.doer))
    return next((each.card for each in found if not each.hero), None)


def card_or_copy(card: str | None, copy: Places | None, voice: Voice) -> Words:
    return voice.title(card) if card else phrase("a copy of {whom}", whom=amounts.whom(copy or "target", voice))


def one_of(card: str | None, copy: Places | None) -> Iterable[Problem]:
    if card is None and copy is None:
        yield Problem((), "`card` is missing", "Add `card`: an id from `duel_cards`. Or say whom to `copy`.")
    elif card and copy:
        yield Problem(("copy",), "`copy` cannot stand beside `card`", "Remove one of them.")


def _worth_of(card: str | None, judge: Judge) -> float:
    return 1 + float(getattr(judge.book.content.get(card or ""), "mana", A_SUMMON - 1))
