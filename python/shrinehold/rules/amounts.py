"""How much: a number, a word, or a formula."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Meta

from shrinehold.content.definition import Part, Text, plain
from shrinehold.content.wording import Words, phrase, say
from shrinehold.core.language import later, tr
from shrinehold.rules.context import Context
from shrinehold.rules.dialect import Dialect, MomentWord, StatusId, StatWord, WhoWord
from shrinehold.rules.text import Voice, article

if TYPE_CHECKING:
    from shrinehold.rules.worth import Judge

LARGEST = 1_000_000  # No formula comes to more, or to less than its negative.


class Finder(Part, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """A selector, as the amounts that it holds know it."""

    dialect: ClassVar[Dialect]

    def find(self, context: Context[Any], it: Any, usual: str = "everyone") -> Sequence[Any]:
        raise NotImplementedError

    def holds(self, context: Context[Any], it: Any) -> bool:
        raise NotImplementedError

    def whom(self, voice: Voice, usual: str = "everyone") -> Text:
        raise NotImplementedError

    def noun(self, voice: Voice, many: bool, usual: str = "everyone") -> Text:
        raise NotImplementedError

    def clause(self, voice: Voice, name: Words | None = None) -> Text:
        raise NotImplementedError


S = TypeVar("S", bound=Finder)

Number = Annotated[int, Meta(ge=-100_000, le=100_000)]
AmountWord = Literal["stacks", "that_much", "last"]
During = Literal["turn", "game"]


class Formula(Part, Generic[S], frozen=True, kw_only=True, omit_defaults=True):
    """A number that is worked out when it is needed. It starts from one of `stat`, `count`, `stacks`, `happened`,
    `roll` and `base`, and the other keys then change it, in the order of this table. It is rounded down."""

    stat: Annotated[StatWord | None, Meta(description="This stat, summed over those that `of` names.")] = None
    count: Annotated[WhoWord | S | None, Meta(description="How many a selector finds.")] = None
    stacks: Annotated[StatusId | None, Meta(description="The stacks of this status, summed over `of`.")] = None
    happened: Annotated[MomentWord | None, Meta(description="How often this moment has happened to `of`.")] = None
    roll: Annotated[
        tuple[Number, Number] | None, Meta(description="By the dice, from the first number to the second.")
    ] = None
    base: Annotated["Amount[S] | None", Meta(description="Another amount, such as `that_much`.")] = None
    of: Annotated[
        WhoWord | S | None,
        Meta(description="Whose. Without it, `self`. With `it`, each one whom the effect touches has its own."),
    ] = None
    during: Annotated[During | None, Meta(description="For `happened`. Without it, this turn.")] = None
    times: Annotated["Amount[S] | None", Meta(description="Multiplies it.")] = None
    percent: Annotated["Amount[S] | None", Meta(description="Takes this percentage of it.")] = None
    per: Annotated[Annotated[int, Meta(ge=1, le=1000)] | None, Meta(description="Divides it.")] = None
    plus: Annotated["Amount[S] | None", Meta(description="Is added.")] = None
    minus: Annotated["Amount[S] | None", Meta(description="Is taken off.")] = None
    at_least: Annotated["Amount[S] | None", Meta(description="It is raised to this.")] = None
    at_most: Annotated["Amount[S] | None", Meta(description="It is lowered to this.")] = None

    def value(self, context: Context[Any], it: Any) -> int:
        number = self._start(context, it)
        if self.times is not None:
            number *= value(self.times, context, it)
        if self.percent is not None:
            number = number * value(self.percent, context, it) // 100
        if self.per:
            number //= self.per
        if self.plus is not None:
            number += value(self.plus, context, it)
        if self.minus is not None:
            number -= value(self.minus, context, it)
        if self.at_least is not None:
            number = max(number, value(self.at_least, context, it))
        if self.at_most is not None:
            number = min(number, value(self.at_most, context, it))
        return max(-LARGEST, min(LARGEST, number))

    def _start(self, context: Context[Any], it: Any) -> int:
        world = context.world
        if self.count is not None:
            return len(select(self.count, context, it))
        if self.roll:
            low, high = self.roll
            return int(low + world.roll(high - low + 1))
        if self.base is not None:
            return value(self.base, context, it)
        if self.happened and self.of in ("allies", "friends", "enemies", "others", "everyone"):
            return int(world.happened_among(self.happened, str(self.of), context.doer, self.during))  # The dead too.
        whose = select(self.of or "self", context, it, "self")
        if self.stat:
            return sum([world.stat(each, self.stat) for each in whose])
        if self.stacks:
            return sum([world.stacks(each, self.stacks) for each in whose])
        return sum([world.happened(self.happened, each, self.during) for each in whose])

    @property
    def counts(self) -> bool:
        """Whether it is only so much for each of something, which reads as "2 for each friend"."""
        rest = (self.percent, self.per, self.plus, self.minus, self.at_least, self.at_most)
        return self.count is not None and isinstance(self.times, int | None) and all(each is None for each in rest)

    def words(self, voice: Voice) -> Text:
        text = self._starting_words(voice)
        if self.times is not None or self.percent is not None or self.per:
            text = _grouped(self.base, text)
        if self.times == -1:
            text = phrase("minus {amount}", amount=text)
        elif self.times is not None:
            text = phrase("{times} times {amount}", times=_grouped(self.times, words(self.times, voice)), amount=text)
        if isinstance(self.percent, int):
            text = phrase("{percent}% of {amount}", percent=self.percent, amount=text)
        elif self.percent is not None:
            text = phrase("{amount}, scaled by {percent} percent", percent=words(self.percent, voice), amount=text)
        if self.per:
            text = phrase("{amount} divided by {n}", amount=text, n=self.per)
        if self.plus is not None:
            text = phrase("{amount} plus {more}", amount=text, more=words(self.plus, voice))
        if self.minus is not None:
            text = phrase("{amount} minus {less}", amount=text, less=_grouped(self.minus, words(self.minus, voice)))
        if self.at_least is not None:
            text = phrase("{amount} (at least {least})", amount=text, least=words(self.at_least, voice))
        if self.at_most is not None:
            text = phrase("{amount} (at most {most})", amount=text, most=words(self.at_most, voice))
        return text

    def _starting_words(self, voice: Voice) -> Text:
        if self.count is not None:
            return phrase("the number of {things}", things=noun(self.count, voice, many=True))
        if self.roll:
            return phrase("{low} to {high}", low=self.roll[0], high=self.roll[1])
        if self.base is not None:
            return words(self.base, voice)
        of = self.of or "self"
        several = not isinstance(of, str) or bool(voice.dialect.who[of].many)
        if self.happened:
            who = any_one(of, voice) if several else voice.name(str(of), acting=True)
            deed = phrase(voice.dialect.moments[self.happened].past)
            return phrase("the number of times {who} {deed} {when}", who=who, deed=deed, when=span(self.during, voice))
        what = voice.stat(self.stat) if self.stat else voice.status(self.stacks or "")
        if of == "it":
            return phrase("each one's {stat}", stat=what) if voice.each else phrase("its own {stat}", stat=what)
        if of == "self" and not (voice.doer or voice.person):
            return phrase("its {stat}", stat=what)
        if several and not getattr(of, "single", False):
            return phrase("the total {stat} of {whom}", stat=what, whom=whom(of, voice, "self"))
        if plain(whose := whom(of, voice, "self")) == tr("it"):
            return phrase("its {stat}", stat=what)
        return phrase("the {stat} of {whom}", stat=what, whom=whose)

    def usual(self, judge: "Judge") -> float:
        """What a bot expects it to come to."""
        if self.count is not None:
            number = sum(judge.reach(self.count))
        elif self.roll:
            number = sum(self.roll) / 2
        elif self.base is not None:
            number = judge.amount(self.base)
        else:
            each = judge.dialect.stats[self.stat].usual if self.stat else 1.0
            number = each * sum(judge.reach(self.of or "self", "self"))
        number *= judge.amount(1 if self.times is None else self.times) / (self.per or 1)
        number *= judge.amount(100 if self.percent is None else self.percent) / 100
        number += judge.amount(self.plus or 0) - judge.amount(self.minus or 0)
        number = number if self.at_least is None else max(number, judge.amount(self.at_least))
        return number if self.at_most is None else min(number, judge.amount(self.at_most))


Worked = AmountWord | Formula[S]
"""An amount that is no plain number. A verb declares `Annotated[int, Meta(ge=1, le=20)] | Worked[ItsSelector]`."""
Amount = Number | AmountWord | Formula[S]


def value(amount: "Amount[Any]", context: Context[Any], it: Any) -> int:
    if isinstance(amount, int):
        return amount
    if isinstance(amount, str):
        number: int = getattr(context, amount)
        return number
    return amount.value(context, it)


def select(who: str | Finder, context: Context[Any], it: Any, usual: str = "everyone") -> Sequence[Any]:
    """`usual` is where a selector that has no `who` begins."""
    return context.named(who, it) if isinstance(who, str) else who.find(context, it, usual)


def words(amount: "Amount[Any]", voice: Voice) -> Text:
    if isinstance(amount, Formula):
        return amount.words(voice)
    if amount == "that_much":
        return say(voice.that_much or tr("that much"))
    if amount == "last":
        return phrase("that much")
    return phrase("its stacks") if amount == "stacks" else say(str(amount))


def _grouped(amount: "Amount[Any] | None", text: Text) -> Text:
    """A sum inside a product or a difference needs its brackets."""
    is_sum = isinstance(amount, Formula) and (amount.plus is not None or amount.minus is not None)
    return phrase("({amount})", amount=text) if is_sum else text


def measure(amount: "Amount[Any]", voice: Voice, of: Words, fixed: Words | None = None) -> Text:
    """ "2 energy", "1 energy per friend" or "energy equal to its attack". `fixed` is the text for a plain number."""
    if isinstance(amount, int):
        return say(fixed) if fixed else phrase("{n} {things}", n=amount, things=of)
    if amount == "stacks":
        return phrase("{amount} per stack", amount=measure(1, voice, of))
    if isinstance(amount, Formula) and amount.roll:
        return phrase("{n} {things}", n=amount.words(voice), things=of)
    if isinstance(amount, Formula) and amount.counts and amount.count is not None:
        each = noun(amount.count, voice, many=False)
        return phrase("{amount} per {thing}", amount=measure(amount.times or 1, voice, of), thing=each)
    if thing := counted_stat(amount, voice):
        return phrase(
            "{amount} per {thing}", amount=measure(getattr(amount, "times", None) or 1, voice, of), thing=thing
        )
    return phrase("{things} equal to {amount}", things=of, amount=words(amount, voice))


def counted_stat(amount: "Amount[Any]", voice: Voice) -> Text:
    """ "stone heart" or "2 mana", if it is only so much for each of those that the doer has."""
    if not (isinstance(amount, Formula) and amount.stat and (one := voice.dialect.stats[amount.stat].one)):
        return ()
    if amount == Formula(stat=amount.stat, times=amount.times if isinstance(amount.times, int) else None):
        return phrase(one)
    if amount.per and amount == Formula(stat=amount.stat, per=amount.per):
        return phrase("{n} {things}", n=amount.per, things=voice.stat(amount.stat))
    return ()


def whom(who: str | Finder, voice: Voice, usual: str = "everyone") -> Text:
    """As the object of a verb: "all enemies"."""
    if not isinstance(who, str):
        return who.whom(voice, usual)
    return of_group(who, phrase(many), voice) if (many := voice.dialect.who[who].many) else say(voice.name(who))


def is_single(who: str | Finder, voice: Voice) -> bool:
    return not voice.dialect.who[who].many if isinstance(who, str) else getattr(who, "single", False)


def of_group(who: str, things: Text, voice: Voice) -> Text:
    return phrase(voice.dialect.own_side if who in ("friends", "allies") else later("all {group}"), group=things)


def noun(who: str | Finder, voice: Voice, many: bool, usual: str = "everyone") -> Text:
    """With no article: "wounded enemies"."""
    if not isinstance(who, str):
        return who.noun(voice, many, usual)
    group = voice.dialect.who[who]
    if group.many:
        return phrase(group.many if many else group.one)
    return phrase("those touched") if many else phrase("one touched")


def any_one(who: str | Finder, voice: Voice) -> Text:
    """ "a wounded enemy", or "the rival"."""

    word = who if isinstance(who, str) else getattr(who, "who", None) or "everyone"
    return article(noun(who, voice, many=False)) if voice.dialect.who[word].many else whom(who, voice)


def span(during: During | None, voice: Voice) -> Text:
    return phrase("this game") if during == "game" else phrase("this {period}", period=tr(voice.dialect.period))
