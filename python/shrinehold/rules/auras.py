"""What holds for as long as something stands: changes to stats, things forbidden, and statuses lent."""

from functools import cached_property
from typing import Annotated, Any, Generic

from msgspec import Meta, field

from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import Words, phrase, sentence
from shrinehold.core.language import later, tr
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount, Formula, S
from shrinehold.rules.dialect import ChangeableStat, DeedWord, StatusId, WhoWord
from shrinehold.rules.selectors import cause
from shrinehold.rules.text import Voice, all_of

Changes = dict[ChangeableStat, Amount[S]]
Adds = Annotated[Changes[S], Meta(description="What is added to each stat. It may be below 0.")]
Scales = Annotated[Changes[S], Meta(description="Then each stat is scaled to this percentage: 200 doubles it.")]
AtLeast = Annotated[Changes[S], Meta(description="Then each stat is raised to this.")]
AtMost = Annotated[Changes[S], Meta(description="Last, each stat is lowered to this.")]
Forbids = Annotated[tuple[DeedWord, ...], Meta(description="What it cannot do, or have done to it.", max_length=12)]


class Aura(Part, Generic[S], frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """Holds for those whom it selects, for as long as its bearer stands. What it asks about counts no other aura."""

    to: Annotated[WhoWord | S | None, Meta(description="For whom. Without it, for its bearer.")] = None
    condition: Annotated[
        S | None,
        Meta(
            description="It holds only while this holds of the one whom it reaches. In a blow, `target` is that "
            "one's opponent, and `by` what the blow is."
        ),
    ] = field(default=None, name="if")
    adds: Adds[S] = {}
    scales: Scales[S] = {}
    at_least: AtLeast[S] = {}
    at_most: AtMost[S] = {}
    forbids: Forbids = ()
    status: Annotated[StatusId | None, Meta(description="A status that they have meanwhile.")] = None

    @cached_property
    def touches(self) -> tuple[str, ...]:
        """The stats and deeds on which it bears."""
        return tuple(dict.fromkeys([*self.adds, *self.scales, *self.at_least, *self.at_most, *self.forbids]))

    @cached_property
    def plain(self) -> bool:
        """Whether it comes to the same wherever its bearer stands, whatever else happens."""
        tables = (self.adds, self.scales, self.at_least, self.at_most)
        return self.condition is None and all(_is_plain(each) for table in tables for each in table.values())

    def fixed_addition(self, stat: str, stacks: int) -> int | None:
        """What it always adds to that stat, if it does nothing else to it."""
        if self.condition or stat not in self.adds or stat in {*self.scales, *self.at_least, *self.at_most}:
            return None
        amount = self.adds[stat]
        return amount if isinstance(amount, int) else each * stacks if (each := per_stack(amount)) else None

    def text(self, voice: Voice) -> Text:
        voice = voice._replace(doer=None, target=tr("its opponent"))
        if own := voice.dialect.aura_words(self, voice):
            return own
        gifts, bans = self._gifts(voice), [phrase(voice.dialect.deeds[each].forbidden) for each in self.forbids]
        one, judged = amounts.is_single(self.to or "self", voice), voice.name("self", acting=True)
        if self.to is None or self.to == "self":
            text = all_of([*gifts, *bans])
        else:
            facts, judged = [], tr("it")
            if self.status and voice.is_state(self.status):
                facts.append(phrase(later("is {state}") if one else later("are {state}"), state=gifts.pop(0)))
            if gifts:
                facts.append(phrase(later("has {gifts}") if one else later("have {gifts}"), gifts=all_of(gifts)))
            text = phrase("{whom} {what}", whom=amounts.whom(self.to, voice), what=all_of([*facts, *bans]))
        by = getattr(self.condition, "by", None)
        if by and text and self.condition == type(self.condition)(by=by):  # type: ignore[call-arg]
            # "Cannot be hurt by fire", but "+1 damage taken from fire".
            wordings = [voice.dialect.deeds[each].forbidden for each in self.forbids]
            if not (gifts or self.status) and all(each.startswith("cannot be ") for each in wordings):
                text = phrase("{what} by {cause}", what=text, cause=cause(by, voice))
            else:
                text = phrase("{what} from {cause}", what=text, cause=cause(by, voice))
        elif self.condition and text:
            voice = voice if one else voice._replace(target=tr("their opponent"))
            text = phrase("{what} while {condition}", what=text, condition=self.condition.clause(voice, judged))
        return sentence(text)

    def _gifts(self, voice: Voice) -> list[Words]:
        gifts: list[Words] = [voice.status(self.status)] if self.status else []
        gifts += [change(stat, amount, voice) for stat, amount in self.adds.items()]
        for stat, amount in self.scales.items():
            if isinstance(amount, int):
                gifts.append(phrase("{percent:+}% {stat}", percent=amount - 100, stat=voice.stat(stat)))
            else:
                percent = amounts.words(amount, voice)
                gifts.append(phrase("{stat} scaled to {percent} percent", stat=voice.stat(stat), percent=percent))
        for stat, amount in self.at_least.items():
            gifts.append(phrase("at least {amount}", amount=_measure(stat, amount, voice)))
        for stat, amount in self.at_most.items():
            gifts.append(phrase("at most {amount}", amount=_measure(stat, amount, voice)))
        return gifts


def change(stat: str, amount: "Amount[Any]", voice: Voice) -> Text:
    """ "+1 attack", "-1 attack per stack", "+2 attack per friend"."""
    name = voice.stat(stat)
    if isinstance(amount, int):
        if voice.dialect.stats[stat].percent:
            return phrase("{percent:+}% {stat}", percent=amount, stat=name)
        one = voice.dialect.stats[stat].one
        return phrase("{n:+} {stat}", n=amount, stat=phrase(one) if one and abs(amount) == 1 else name)
    if (each := per_stack(amount)) is not None:
        return phrase("{amount} per stack", amount=change(stat, each, voice))
    if isinstance(amount, Formula) and amount.counts and amount.count is not None:
        thing = amounts.noun(amount.count, voice, many=False)
        return phrase("{amount} per {thing}", amount=change(stat, amount.times or 1, voice), thing=thing)
    if thing := amounts.counted_stat(amount, voice):
        return phrase(
            "{amount} per {thing}", amount=change(stat, getattr(amount, "times", None) or 1, voice), thing=thing
        )
    return phrase("extra {stat} equal to {amount}", stat=name, amount=amounts.words(amount, voice))


def per_stack(amount: "Amount[Any]") -> int | None:
    """How much each stack gives, if that is all there is to the amount."""
    if amount == "stacks":
        return 1
    if isinstance(amount, Formula) and isinstance(amount.times, int):
        return amount.times if amount == Formula(base="stacks", times=amount.times) else None
    return None


def _measure(stat: str, amount: "Amount[Any]", voice: Voice) -> Text:
    if isinstance(amount, int) and voice.dialect.stats[stat].percent:
        return phrase("{percent}% {stat}", percent=amount, stat=voice.stat(stat))
    return amounts.measure(amount, voice, voice.stat(stat))


def _is_plain(amount: "Amount[Any] | None") -> bool:
    """It depends on nothing but the stacks."""
    if not isinstance(amount, Formula):
        return amount is None or amount == "stacks" or isinstance(amount, int)
    parts = (amount.base, amount.times, amount.percent, amount.plus, amount.minus, amount.at_least, amount.at_most)
    return amount.base is not None and all(map(_is_plain, parts))
