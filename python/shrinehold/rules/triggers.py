"""When: effects that happen by themselves."""

from typing import Annotated, Any, Generic

from msgspec import Meta, field

from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import Words, joined, phrase, sentence
from shrinehold.core.language import tr
from shrinehold.rules import amounts
from shrinehold.rules.amounts import During, S
from shrinehold.rules.dialect import Moment, MomentWord, WhoWord
from shrinehold.rules.effects import E, bare_chance, phrases, times
from shrinehold.rules.parts import inner_parts
from shrinehold.rules.selectors import means
from shrinehold.rules.text import Voice, in_short

Limit = Annotated[Annotated[int, Meta(ge=1, le=1000)] | None, Meta(description="It fires at most this many times.")]
Every = Annotated[Annotated[int, Meta(ge=2, le=1000)] | None, Meta(description="It fires only every so many times.")]
Per = Annotated[During | None, Meta(description="When `limit` starts anew. Without it, each turn.")]

# The moments of a blow, which every mode names alike: "kills with fire", but "struck by a spell".
_DEALT, _SUFFERED = ("strike", "kill", "missed"), ("struck", "damaged")


class Trigger(Part, Generic[S, E], frozen=True, kw_only=True, omit_defaults=True):
    """Effects that happen by themselves. Their `target` is the moment's other party, or else its `subject`."""

    when: Annotated[MomentWord, Meta(description="The moment.")]
    of: Annotated[
        WhoWord | S | None, Meta(description="To whom it must happen. Without it, usually to whoever has the trigger.")
    ] = None
    condition: Annotated[S | None, Meta(description="What must hold at that moment.")] = field(default=None, name="if")
    effects: Annotated[tuple[E, ...], Meta(description="What happens, in order.", min_length=1, max_length=8)]
    limit: Limit = None
    every: Every = None
    per: Per = None

    def text(self, voice: Voice) -> Text:
        moment = voice.dialect.moments[self.when]
        when = phrase(moment.own)
        if self.of is not None:
            when = phrase(moment.watched, who=amounts.any_one(self.of, voice))
        subject = self._subject(moment, voice)
        target = tr(moment.other) if moment.other else subject
        voice = voice._replace(target=target, subject=subject, doer=None, that_much=moment.amount and tr(moment.amount))
        voice = voice._replace(aimed=moment.aims or self.of is not None, fallen=moment.posthumous and bool(subject))
        if self.every and moment.every and self.of is None:
            when = phrase(moment.every, n=self.every)
        elif self.every:
            when = phrase("{when}, one time in {n}", when=when, n=self.every)
        if self.condition:
            when = self._provided(when, voice)
        if self.limit:
            period = tr("game") if self.per == "game" else tr(voice.dialect.period)
            often = phrase("{often} a {period}", often=times(self.limit), period=period)
            when = phrase("{when} ({often})", when=when, often=often)
        return sentence(phrase("{when}: {doings}", when=when, doings=joined(phrases(self.effects, voice), ", ")))

    def _subject(self, moment: Moment, voice: Voice) -> Words | None:
        """What the effects call the one to whom it happened, unless that is whoever has the trigger."""
        of = self.of or moment.of
        word = of if isinstance(of, str) else getattr(of, "who", None) or "everyone"
        if word == "self":
            return None
        if not voice.dialect.who[word].many:
            return voice.name(word)
        if self.of is not None and self._only_touches_subject(moment):
            return tr("it")
        return phrase("that {one}", one=tr(voice.dialect.who[word].one))

    def _only_touches_subject(self, moment: Moment) -> bool:
        """Then an "it" can be nobody else."""
        effect, *others = self.effects
        names = ("subject",) if moment.other else ("subject", "target")
        return getattr(effect, "recipients", None) in names and not (
            others or self.condition or any(inner_parts(effect))
        )

    def _provided(self, when: Text, voice: Voice) -> Text:
        condition: Any = self.condition
        if (odds := bare_chance(condition)) is not None:
            return phrase("{when}, {percent}% of the time", when=when, percent=odds)
        if condition.by and condition == type(condition)(by=condition.by) and not self.every:
            if self.when in _DEALT:
                return phrase("{when} with {cause}", when=when, cause=means(condition.by, voice))
            if self.when in _SUFFERED and self.of is None:
                return phrase("{when} by {cause}", when=when, cause=means(condition.by, voice))
        own = voice.subject is None and condition.who in (None, "self")
        short = in_short(list(condition.qualities(voice))) if own else ()
        return phrase("{when}, if {condition}", when=when, condition=short or condition.clause(voice))
