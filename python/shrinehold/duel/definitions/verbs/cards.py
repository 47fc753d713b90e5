"""The verbs that act on a player's cards and mana."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, phrase, plural
from shrinehold.core.language import tr
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.terms import CardId, CardType
from shrinehold.duel.definitions.verbs.bases import Casting, HowMuch
from shrinehold.duel.definitions.verbs.bodies import MOST_COPIES, CopyOf, card_or_copy, copied, one_of
from shrinehold.duel.play import hands
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Worked, value
from shrinehold.rules.checks import Setting
from shrinehold.rules.dialect import TagId
from shrinehold.rules.effects import Effect
from shrinehold.rules.text import Voice, article
from shrinehold.rules.worth import Judge

A_CARD = 0.8  # What one is worth to a bot.


class OnPlayer(Effect[DuelSelector], frozen=True, kw_only=True):
    player: Annotated[Literal["own", "rival"], Meta(description="The doer's player, or the other.")] = "own"

    def seat(self, context: Casting) -> int:
        seat: int = context.doer.seat ^ (self.player == "rival")
        return seat

    @property
    def sign(self) -> int:
        return -1 if self.player == "rival" else 1


class Draw(OnPlayer, frozen=True, kw_only=True, tag="draw"):
    """Draws cards, while the deck lasts."""

    cards: HowMuch = 1
    type: Annotated[CardType | None, Meta(description="Only the first cards of this type in the deck.")] = None
    tag: Annotated[TagId | None, Meta(description="Only the first cards with this tag.")] = None

    def apply(self, context: Casting) -> int:
        wanted = tuple(filter(None, (self.type, self.tag)))
        return hands.draw(context.world, self.seat(context), value(self.cards, context, context.doer), wanted)

    def phrase(self, voice: Voice) -> Text:
        one, many = phrase("card"), phrase("cards")
        for word in filter(None, (self.type and tr(self.type), self.tag and voice.term("tags", self.tag))):
            one, many = (phrase("{words} {noun}", words=word, noun=noun) for noun in (one, many))
        cards = amounts.measure(self.cards, voice, many, article(one) if self.cards == 1 else None)
        if self.player == "rival":
            return phrase("the rival draws {cards}", cards=cards)
        return phrase("draw {cards}", cards=cards)

    def worth(self, judge: Judge) -> float:
        return self.sign * A_CARD * judge.amount(self.cards)


class AddCard(OnPlayer, frozen=True, kw_only=True, tag="add_card"):
    """Makes cards, and puts them into a hand or a deck."""

    card: Annotated[CardId | None, Meta(description="Which.")] = None
    copy: CopyOf = None
    copies: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_COPIES)] | Worked[DuelSelector], Meta(description="How many.")
    ] = 1
    into: Annotated[
        Literal["hand", "deck", "top"], Meta(description="The hand, anywhere in the deck, or the top of the deck.")
    ] = "hand"
    free: Annotated[bool, Meta(description="In a hand, they cost nothing.")] = False

    def apply(self, context: Casting) -> int:
        card, copies = self.card or copied(context, self.copy), value(self.copies, context, context.doer)
        return sum(
            [
                hands.add(context.world, self.seat(context), card, self.into, self.free)
                for _ in range(min(MOST_COPIES, copies))
            ]
            if card
            else []
        )

    def phrase(self, voice: Voice) -> Text:
        what: Words = card_or_copy(self.card, self.copy, voice)
        if self.copies != 1:
            what = amounts.measure(self.copies, voice, what, phrase("{n} × {what}", n=str(self.copies), what=what))
        whose = tr("the rival's") if self.player == "rival" else tr("your")
        if self.into == "hand":
            text = phrase("add {what} to {whose} hand", what=what, whose=whose)
            return phrase("{doing}, free to play", doing=text) if self.free else text
        if self.into == "top":
            return phrase("put {what} on top of {whose} deck", what=what, whose=whose)
        return phrase("shuffle {what} into {whose} deck", what=what, whose=whose)

    def worth(self, judge: Judge) -> float:
        return self.sign * A_CARD * judge.amount(self.copies) * (1 + self.free if self.into == "hand" else 0.3)

    def problems(self, content: Content) -> Iterable[Problem]:
        return one_of(self.card, self.copy)


class Discard(OnPlayer, frozen=True, kw_only=True, tag="discard"):
    """Throws cards away."""

    cards: HowMuch = 1
    which: Annotated[
        Literal["random", "oldest", "newest", "deck"],
        Meta(description="Of the hand: by the dice, or the first or the last drawn. Or those on top of the `deck`."),
    ] = "random"

    def apply(self, context: Casting) -> int:
        return hands.discard(context.world, self.seat(context), value(self.cards, context, context.doer), self.which)

    def phrase(self, voice: Voice) -> Text:
        n = self.cards if isinstance(self.cards, int) else 2
        sorts = {
            "random": plural("random card", "random cards", n),
            "oldest": plural("oldest card", "oldest cards", n),
            "newest": plural("newest card", "newest cards", n),
            "deck": plural("card from the deck", "cards from the deck", n),
        }
        cards = amounts.measure(self.cards, voice, sorts[self.which])
        if self.player == "rival":
            return phrase("the rival discards {cards}", cards=cards)
        return phrase("discard {cards}", cards=cards)

    def worth(self, judge: Judge) -> float:
        return -self.sign * A_CARD * judge.amount(self.cards) * (0.2 if self.which == "deck" else 1)


class Gain(Effect[DuelSelector], frozen=True, kw_only=True, tag="gain"):
    """Gives mana, for this turn. For later turns, change the hero's `max_mana`."""

    mana: HowMuch = 1

    def apply(self, context: Casting) -> int:
        return hands.gain_mana(context.world, context.doer.seat, value(self.mana, context, context.doer))

    def phrase(self, voice: Voice) -> Text:
        return phrase("gain {what}", what=amounts.measure(self.mana, voice, tr("mana")))

    def worth(self, judge: Judge) -> float:
        return 0.5 * judge.amount(self.mana)


class Spend(Effect[DuelSelector], frozen=True, kw_only=True, tag="spend"):
    """Spends all the mana that is left. An effect before it can count that as `{stat: mana}`."""

    def apply(self, context: Casting) -> int:
        return hands.spend_mana(context.world, context.doer.seat)

    def phrase(self, voice: Voice) -> Text:
        return phrase("spend all your mana")

    def worth(self, judge: Judge) -> float:
        return -0.5


class Cancel(Effect[DuelSelector], frozen=True, kw_only=True, tag="cancel"):
    """In a trigger on `playing`: the card is paid for and spent, and does nothing."""

    def apply(self, context: Casting) -> int:
        was, context.world.cancelled = context.world.cancelled, True
        return int(not was)

    def phrase(self, voice: Voice) -> Text:
        return phrase("cancel that card")

    def worth(self, judge: Judge) -> float:
        return 2 * A_CARD

    def out_of_place(self, setting: Setting) -> Iterable[Problem]:
        if setting.moment != "playing":
            yield Problem(("do",), "there is no card to `cancel` here", "Put it in a trigger with `when: playing`.")
