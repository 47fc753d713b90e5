"""When: effects that happen by themselves."""

from typing import Annotated, Generic

from msgspec import Meta, field

from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.rules import amounts
from shrinehold.rules.amounts import During, S
from shrinehold.rules.dialect import MomentWord, WhoWord
from shrinehold.rules.effects import E, bare_chance, phrases
from shrinehold.rules.text import Voice

Limit = Annotated[Annotated[int, Meta(ge=1, le=1000)] | None, Meta(description="It fires at most this many times.")]
Every = Annotated[Annotated[int, Meta(ge=2, le=1000)] | None, Meta(description="It fires only every so many times.")]
Per = Annotated[During | None, Meta(description="When `limit` starts anew. Without it, each turn.")]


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
        subject = None if (self.of or moment.of) == "self" else tr("that one")
        if self.of is None and moment.of == "enemies":
            subject = tr("that enemy")
        elif self.of is None and moment.of != "self" and not voice.dialect.who[moment.of].many:
            subject = tr(voice.dialect.who[moment.of].one)
        target = tr(moment.other) if moment.other else subject
        voice = voice._replace(target=target, subject=subject, doer=None, that_much=moment.amount and tr(moment.amount))
        voice = voice._replace(aimed=moment.aims or self.of is not None)
        if self.every and moment.every and self.of is None:
            when = phrase(moment.every, n=self.every)
        elif self.every:
            when = phrase("{when}, one time in {n}", when=when, n=self.every)
        if self.condition and (odds := bare_chance(self.condition)) is not None:
            when = phrase("{when}, {percent}% of the time", when=when, percent=odds)
        elif self.condition:
            when = phrase("{when}, if {condition}", when=when, condition=self.condition.clause(voice))
        if self.limit:
            period = tr("game") if self.per == "game" else tr(voice.dialect.period)
            often = plural("once a {period}", "{n} times a {period}", self.limit, period=period)
            when = phrase("{when} ({often})", when=when, often=often)
        return sentence(phrase("{when}: {doings}", when=when, doings=joined(phrases(self.effects, voice), ", ")))
