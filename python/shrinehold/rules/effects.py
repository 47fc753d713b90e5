"""What every effect has in common. A verb is one class: its fields, its words, its behaviour and its worth."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar

from msgspec import Meta, field

from shrinehold.content.definition import Part, Text, plain
from shrinehold.content.wording import Words, joined, phrase, plural, sentence
from shrinehold.core.language import later, tr
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount, Finder, S, Worked, select, value
from shrinehold.rules.context import Context
from shrinehold.rules.dialect import WhoWord
from shrinehold.rules.text import Voice, runs_on

if TYPE_CHECKING:
    from shrinehold.rules.worth import Judge

MOST_REPEATS = 30


class Doing(Part, frozen=True, kw_only=True, tag_field="do", dict=True):
    """An effect of any mode. One that means the same in two modes, such as `hit` or `push`, has the same name."""


class Effect(Doing, Generic[S], frozen=True, kw_only=True):
    condition: Annotated[S | None, Meta(description="It happens only if this holds.")] = field(default=None, name="if")
    repeat: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_REPEATS)] | Worked[S] | None,
        Meta(description=f"It happens this many times, up to {MOST_REPEATS}, and chooses anew each time."),
    ] = None

    def apply(self, context: Context[Any]) -> int:
        """Gives how much it did, such as the damage dealt. The next effect knows that as `last`."""
        raise NotImplementedError

    def phrase(self, voice: Voice) -> Text:
        """With no capital and no full stop, and without its `if` and `repeat`."""
        raise NotImplementedError

    def worth(self, judge: "Judge") -> float:
        """What one doing is worth to the doer's side."""
        raise NotImplementedError

    def gift(self, voice: Voice) -> Text:
        """What it gives, if its phrase says no more than that."""
        return ()

    @property
    def names_target(self) -> bool:
        """Whether its words mention what was aimed at."""
        return False

    def told(self, voice: Voice) -> Text:
        text, condition = self.phrase(voice), self.condition
        if isinstance(self.repeat, int):
            text = phrase("{doing}, {often}", doing=text, often=times(self.repeat))
        elif self.repeat is not None:
            text = phrase("{doing}, as many times as {amount}", doing=text, amount=amounts.words(self.repeat, voice))
        if condition is None:
            return text
        if (odds := bare_chance(condition)) is not None:
            return phrase("{percent}% chance to {doing}", percent=odds, doing=text)
        if condition == type(condition)(last="skipped"):
            return phrase("otherwise {doing}", doing=text)
        return phrase("if {condition}, {doing}", condition=condition.clause(voice), doing=text)


class Targeted(Effect[S], frozen=True, kw_only=True):
    """An effect that is done to each of those whom it selects."""

    # Whether it also touches the dead, as an effect on the place where one fell does.
    posthumous: ClassVar[bool] = False

    to: Annotated[WhoWord | S, Meta(description="To whom: a word or a selector.")] = "target"

    def touch(self, context: Context[Any], it: Any) -> int:
        """Does it to one of them, and gives how much it did."""
        raise NotImplementedError

    def benefit(self, judge: "Judge") -> float:
        """What one touch is worth to the one who is touched."""
        raise NotImplementedError

    @property
    def measured(self) -> "Amount[Any]":
        """An amount to work out for each of them before the first is touched. `touch` finds it in `context.measure`."""
        return 0

    def select(self) -> str | Finder:
        """A mode whose effects have short keys for selecting expands them here."""
        return self.to

    @cached_property
    def recipients(self) -> str | Finder:
        return self.select()

    def find(self, context: Context[Any]) -> Sequence[Any]:
        return select(self.recipients, context, context.doer)

    def apply(self, context: Context[Any]) -> int:
        alive, done, touched = context.world.alive, 0, []
        found, measured = self.find(context), self.measured
        if isinstance(measured, int):
            measures = [measured] * len(found)
        else:
            measures = [value(measured, context, it) for it in found]
        for index, it in enumerate(found):
            context.measure = measures[index] if measures[index] > 0 else 0
            if alive(it):
                done += self.touch(context, it)
                touched.append(it)
                context.killed = context.killed or not alive(it)
            elif self.posthumous:
                done += self.touch(context, it)
        context.them = found if self.recipients == "them" else touched  # The next may still count from the slain.
        return done

    def worth(self, judge: "Judge") -> float:
        return judge.weigh(self.recipients, self.benefit(judge))

    @property
    def names_target(self) -> bool:
        to = self.recipients
        return "target" in (to, getattr(to, "who", None)) or getattr(to, "origin", None) in ("aim", "target")

    def told(self, voice: Voice) -> Text:
        several = (voice.crowd and self.recipients == "target") or not amounts.is_single(self.recipients, voice)
        return super().told(voice._replace(each=several))

    def whom(self, voice: Voice) -> Text:
        if voice.crowd and self.recipients == "target":
            return phrase("each of them")
        return amounts.whom(self.recipients, voice)

    def is_own(self, voice: Voice) -> bool:
        """Whether it is done to the one whose text this is, who then needs no name."""
        return "self" in (self.recipients, getattr(self.recipients, "who", None)) and not voice.doer

    def own(self, words: Text, voice: Voice) -> Text:
        """For when `is_own`: those words, with whatever the selector asks."""
        provided = getattr(self.recipients, "provided", None)
        return provided(words, voice) if provided else words

    def give(self, voice: Voice, what: Words, lasting: Words = "") -> Text:
        if self.is_own(voice):
            return self.own(joined([phrase("gain {what}", what=what), lasting]), voice)
        whom = self.whom(voice)
        form = later("give {what} to {whom}") if runs_on(whom) else later("give {whom} {what}")
        return joined([phrase(form, whom=whom, what=what), lasting])


E = TypeVar("E", bound=Effect[Any])


def perform(effects: Iterable[Effect[Any]], context: Context[Any]) -> bool:
    """Says whether any of them did anything."""
    worked = False
    for effect in effects:
        if effect.condition is not None and not effect.condition.holds(context, context.doer):
            context.skipped = True
            if not _asks(effect, "killed", "worked", "skipped"):  # Or the next may ask about the same effect.
                context.last, context.killed = 0, False
            continue
        context.killed = context.killed and _asks(effect, "killed")
        if effect.repeat is None:
            done = effect.apply(context)
        else:
            times = min(MOST_REPEATS, value(effect.repeat, context, context.doer))
            done = sum([effect.apply(context) for _ in range(times)])
        context.last, context.skipped = done, False
        worked = worked or bool(done)
    return worked


def phrases(effects: Iterable[Effect[Any]], voice: Voice) -> list[Text]:
    """Once the target has been named, it is "it". Two gifts to the same one are told as one."""
    told: list[Text] = []
    given_to: object = None  # If the last phrase ends in a gift.
    for effect in effects:
        gift = effect.gift(voice) if effect.condition is None and effect.repeat is None else ()
        touched = getattr(effect, "recipients", None)
        if gift and given_to and (touched == "them" or touched == given_to in ("target", "self")):
            told[-1] = phrase("{some} and {last}", some=told[-1], last=gift)
        else:
            told.append(effect.told(voice))
        given_to = touched if gift and plain(told[-1]).endswith(plain(gift)) else None
        if voice.target and effect.names_target:
            voice = voice._replace(target=tr("it"))
        if touched != "them":
            voice = voice._replace(them=touched and _again(touched, voice))
    return told


def _again(touched: str | Finder, voice: Voice) -> Words | None:
    """One that has a name of its own, such as "your hero", keeps it."""
    if not amounts.is_single(touched, voice):
        return tr("them")
    if touched == "self":
        return voice.doer or voice.person
    return voice.name(touched) if isinstance(touched, str) and touched in voice.dialect.own_who else None


def times(n: int) -> Text:
    return phrase("twice") if n == 2 else plural("once", "{n} times", n)


def sentences(effects: Iterable[Effect[Any]], voice: Voice) -> Text:
    return joined(map(sentence, phrases(effects, voice)))


def bare_chance(condition: Finder) -> int | None:
    """The percentage, if the condition asks for nothing but a fixed chance."""
    odds = getattr(condition, "chance", None)
    return odds if isinstance(odds, int) and condition == type(condition)(chance=odds) else None


def _asks(effect: Effect[Any], *outcomes: str) -> bool:
    """After "if that killed, draw", a second "if that killed" still means the blow."""
    return getattr(effect.condition, "last", None) in outcomes
