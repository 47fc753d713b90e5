"""Whom, where and whether. A condition is a selector too: it holds if it finds anybody."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, Generic, Literal

from msgspec import Meta, field

from shrinehold.content.definition import ANY_ID, ID_PATTERN, Text
from shrinehold.content.wording import Words, phrase, plural, say
from shrinehold.core.language import later, tr
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount, During, Finder, S, select, value
from shrinehold.rules.context import Context
from shrinehold.rules.dialect import MeasureWord, MomentWord, OriginWord, StatusId, StatWord, TagId, WhoWord
from shrinehold.rules.text import Quality, Voice, any_of, article, narrowed, said_of

# It is given the context, the one who is judged, and the one from whom distances are measured unless `from` says.
Test = Callable[[Context[Any], Any, Any], bool]
Distance = Annotated[float, Meta(ge=0, le=100)]
Word = Annotated[str, Meta(pattern=ID_PATTERN, max_length=64), ANY_ID]
Few = Meta(max_length=8)

_OUTCOMES = {  # Each also denied.
    "killed": (later("that killed"), later("that did not kill")),
    "worked": (later("that did anything"), later("that did nothing")),
    "skipped": (later("that did not happen"), later("that happened")),
}


class Selector(Finder, Generic[S], frozen=True, kw_only=True):
    """Finds those for whom every key that is written holds. As a condition, it holds if it finds anybody.

    A mode's selector derives from `Selector["ItsOwnName"]`, names its `dialect`, and adds its own keys.
    """

    who: Annotated[
        WhoWord | None,
        Meta(description="Where it begins. Without it: in a condition, the one who is judged; elsewhere, everyone."),
    ] = None
    within: Annotated[Distance | None, Meta(description="It is at most this far away.")] = None
    beyond: Annotated[Distance | None, Meta(description="It is further away than this.")] = None
    origin: Annotated[
        OriginWord | None,
        Meta(
            description="From where distances and shapes count: `aim` is the place that was aimed at. Without it, "
            "from `self`; but a selector with a `who` inside another counts from the one whom that one judges."
        ),
    ] = field(default=None, name="from")
    named: Annotated[Word | None, Meta(description="It is the card or the kind of thing with this id.")] = field(
        default=None, name="is"
    )
    tag: Annotated[TagId | None, Meta(description="It has this tag.")] = None
    has: Annotated[StatusId | None, Meta(description="It has this status or keyword.")] = None
    wounded: Annotated[bool | None, Meta(description="It has lost health that healing could give back.")] = None
    stat: Annotated[StatWord | None, Meta(description="A stat of it, to compare.")] = None
    count: Annotated[WhoWord | S | None, Meta(description="How many a selector finds, to compare.")] = None
    amount: Annotated[Amount[S] | None, Meta(description="Any amount, to compare.")] = None
    at_least: Annotated[Amount[S] | None, Meta(description="What is compared is at least this.")] = None
    at_most: Annotated[Amount[S] | None, Meta(description="What is compared is at most this.")] = None
    happened: Annotated[MomentWord | None, Meta(description="This moment has happened to it.")] = None
    during: Annotated[During | None, Meta(description="For `happened`. Without it, this turn.")] = None
    by: Annotated[
        Word | None, Meta(description="The moment or the blow comes of this: a cause, a tag, a status or a card.")
    ] = None
    last: Annotated[
        Literal["killed", "worked", "skipped"] | None,
        Meta(description="The effect before this one killed, or changed anything, or was skipped by its `if`."),
    ] = None
    all_: Annotated[tuple[S, ...], Few, Meta(description="Each of these holds.")] = field(default=(), name="all")
    any_: Annotated[tuple[S, ...], Few, Meta(description="One of these holds.")] = field(default=(), name="any")
    not_: Annotated[S | None, Meta(description="This does not hold.")] = field(default=None, name="not")
    chance: Annotated[Amount[S] | None, Meta(description="In percent, rolled for each whom the rest allows.")] = None
    lowest: Annotated[MeasureWord | None, Meta(description="Takes the one with the least of this.")] = None
    highest: Annotated[MeasureWord | None, Meta(description="Takes the one with the most of this.")] = None
    random: Annotated[bool, Meta(description="Takes one by the dice.")] = False
    take: Annotated[
        Annotated[int, Meta(ge=1, le=50)] | None,
        Meta(description="Takes this many instead of one. Of several that are alike, the oldest come first."),
    ] = None

    def __init_subclass__(cls) -> None:
        """msgspec does not resolve the name in `Selector["ItsOwnName"]`."""
        super().__init_subclass__()
        cls.__orig_bases__ = (Selector[cls],)  # type: ignore[attr-defined,valid-type]

    # A mode's own keys

    def own_tests(self) -> Iterator[Test]:
        return iter(())

    def own_qualities(self, voice: Voice) -> Iterator[Quality]:
        return iter(())

    # Finding

    def find(self, context: Context[Any], it: Any, usual: str = "everyone") -> Sequence[Any]:
        found, anchor = context.named(self.who or usual, it), it if self.who else context.doer
        for test in self.tests:
            found = [each for each in found if test(context, each, anchor)]
        return self._taken(found, context, anchor) if self.most else found

    def holds(self, context: Context[Any], it: Any) -> bool:
        if self.who:
            return bool(self.find(context, it))
        for test in self.tests:  # noqa: SIM110 (auras ask this all the time, and `all` takes twice as long)
            if not test(context, it, context.doer):
                return False
        return True

    def admits(self, context: Context[Any], thing: Any, usual: str = "everyone") -> bool:
        """Whether `find` would find it. That is quicker than looking, unless only the best few are taken."""
        doer = context.doer
        if self.most:
            return any(each is thing for each in self.find(context, doer, usual))
        if not context.world.among(self.who or usual, thing, context):
            return False
        for test in self.tests:  # noqa: SIM110
            if not test(context, thing, doer):
                return False
        return True

    @property
    def most(self) -> int:
        """How many it takes, or 0 for all."""
        return self.take or int(bool(self.lowest or self.highest or self.random))

    @property
    def single(self) -> bool:
        return self.most == 1 or bool(self.who and not self.dialect.who[self.who].many)

    def centre(self, context: Context[Any], anchor: Any) -> Any:
        """The place from which distances and shapes count, or None if nobody is there."""
        return context.origin(self.origin, anchor) if self.origin else context.world.place(anchor)

    @cached_property
    def tests(self) -> tuple[Test, ...]:
        """Only those of the keys that are written, the cheapest first and the dice last."""
        written: list[tuple[object, Test]] = [
            (self.named, lambda at, it, _: self.named in at.world.ids(it)),
            (self.by, lambda at, it, _: self.by in at.by),
            (self.last, lambda at, it, _: bool(at.last if self.last == "worked" else getattr(at, self.last or ""))),
            (self.tag, lambda at, it, _: self.tag in at.world.tags(it)),
            (self.wounded, lambda at, it, _: at.world.wounded(it) == self.wounded),
            (self.beyond if self.within is None else self.within, self._in_range),
            *((True, test) for test in self.own_tests()),
            (self.has, lambda at, it, _: at.world.stacks(it, self.has) > 0),
            (self.happened, lambda at, it, _: at.world.happened(self.happened, it, self.during) > 0),
            (self.at_least if self.at_most is None else self.at_most, self._compares),
            (self.all_ or None, lambda at, it, _: all(each.holds(at, it) for each in self.all_)),
            (self.any_ or None, lambda at, it, _: any(each.holds(at, it) for each in self.any_)),
            (self.not_, lambda at, it, _: not (self.not_ and self.not_.holds(at, it))),
            (self.chance, lambda at, it, _: at.world.chance(value(self.chance or 0, at, it))),
        ]
        return tuple(test for key, test in written if key is not None)

    def _in_range(self, context: Context[Any], it: Any, anchor: Any) -> bool:
        distance = self._distance(context, it, anchor)
        return (self.within is None or distance <= self.within) and (self.beyond is None or distance > self.beyond)

    def _distance(self, context: Context[Any], it: Any, anchor: Any) -> float:
        centre, place = self.centre(context, anchor), context.world.place(it)
        return float("inf") if centre is None or place is None else float(context.world.distance(centre, place))

    def _compares(self, context: Context[Any], it: Any, anchor: Any) -> bool:
        if self.stat:
            number = context.world.stat(it, self.stat)
        elif self.count is not None:
            number = len(select(self.count, context, it))
        else:
            number = value(self.amount or 0, context, it)
        if self.at_least is not None and number < value(self.at_least, context, it):
            return False
        return self.at_most is None or number <= value(self.at_most, context, it)

    def _taken(self, found: Sequence[Any], context: Context[Any], anchor: Any) -> list[Any]:
        world, left = context.world, list(found)
        if self.random and len(left) > self.most:
            return [left.pop(world.roll(len(left))) for _ in range(self.most)]
        if (measure := self.lowest or self.highest) == "distance":
            left.sort(key=lambda each: self._distance(context, each, anchor), reverse=not self.lowest)
        elif measure:
            left.sort(key=lambda each: world.stat(each, measure), reverse=not self.lowest)
        return left[: self.most]

    # Text

    def whom(self, voice: Voice, usual: str = "everyone") -> Text:
        """As the object of a verb: "the nearest undead enemy", "the rival if it is wounded"."""
        who, most = self.who or usual, self.most
        if not voice.dialect.who[who].many:
            return self.provided(voice.name(who), voice)
        things = self.noun(voice, most != 1, usual)
        if self.random:
            return plural("a random {things}", "{n} random {things}", most, things=things)
        if self.lowest == "distance":
            return plural("the nearest {things}", "the {n} nearest {things}", most, things=things)
        if self.highest == "distance":
            return plural("the furthest {things}", "the {n} furthest {things}", most, things=things)
        if most and not (self.lowest or self.highest):
            return plural("the oldest {things}", "the {n} oldest {things}", most, things=things)
        if most:
            things = plural("the {things}", "the {n} {things}", most, things=things)
            if self.lowest and voice.dialect.stats[self.lowest].one:
                return phrase("{things} with the fewest {stat}", things=things, stat=voice.stat(self.lowest))
            if self.lowest:
                return phrase("{things} with the least {stat}", things=things, stat=voice.stat(self.lowest))
            return phrase("{things} with the most {stat}", things=things, stat=voice.stat(self.highest or ""))
        return things if self.within is not None else amounts.of_group(who, things, voice)

    def noun(self, voice: Voice, many: bool, usual: str = "everyone") -> Text:
        """With no article: "wounded enemies within 2"."""
        noun, qualities = amounts.noun(self.who or usual, voice, many), list(self.qualities(voice))
        tag = voice.content.get(f"tags/{self.tag}")
        if (own := getattr(tag, "plural", None)) and tag and (self.who or usual) in ("friends", "allies"):
            noun, qualities = voice.term("tags", tag.id, tr(own) if many else None), qualities[1:]
        return narrowed(noun, qualities)

    def provided(self, words: Words, voice: Voice) -> Text:
        """Those words, and then "if it is on a cursed tile"."""
        name = voice.person if voice.person and self.who == "self" else tr("it")
        clause = said_of(name, self.qualities(voice), name)
        return phrase("{words} if {condition}", words=words, condition=clause) if clause else say(words)

    def clause(self, voice: Voice, name: Words | None = None) -> Text:
        """As a condition: "the target has Venom", "there is an enemy within 1". `name` is who is judged."""
        if self.who and voice.dialect.who[self.who].many:
            one = self.whom(voice) if self.most else article(self.noun(voice, many=False))
            return phrase("there is {one}", one=one)
        name = voice.name(self.who, acting=True) if self.who else name or voice.name("self", acting=True)
        return said_of(name, self.qualities(voice), name if name == voice.person else None) or phrase(
            "{name} is there", name=name
        )

    def qualities(self, voice: Voice) -> Iterator[Quality]:
        """The tag comes first."""
        if self.tag:
            yield self.tagged(self.tag, voice)
        if self.named:
            yield Quality("position", phrase("called {name}", name=voice.title(self.named)))
        if self.wounded is not None:
            yield Quality("adjective", tr("wounded") if self.wounded else tr("unhurt"))
        yield from self.own_qualities(voice)
        if self.beyond == 0:
            yield Quality("adjective", tr("other"), said=tr("elsewhere"))
        if self.within is not None and self.beyond:
            ring = phrase("beyond {near} but within {far}", near=self.beyond, far=self.within)
            yield Quality("position", self.of_origin(ring, voice))
        elif self.within is not None:
            yield Quality("position", self.of_origin(phrase("within {n}", n=self.within), voice))
        elif self.beyond:
            yield Quality("position", self.of_origin(phrase("not within {n}", n=self.beyond), voice))
        if self.has:
            yield Quality("adjective" if voice.is_state(self.has) else "possession", voice.status(self.has))
        if self.happened:
            deed = phrase(voice.dialect.moments[self.happened].past)
            yield Quality("deed", phrase("{deed} {when}", deed=deed, when=amounts.span(self.during, voice)))
        if self.at_least is not None or self.at_most is not None:
            yield self._comparison(voice)
        if self.by:
            by = cause(self.by, voice)
            yield Quality(
                "fact", phrase("the cause is {cause}", cause=by), said=phrase("the cause is not {cause}", cause=by)
            )
        if self.last:
            yield Quality("fact", phrase(_OUTCOMES[self.last][0]))
        yield from self._inner_qualities(voice)
        if self.chance is not None:
            odds = amounts.words(self.chance, voice)
            yield Quality("fact", phrase("a {percent}% chance comes up", percent=odds))

    def tagged(self, tag: str, voice: Voice) -> Quality:
        return Quality("adjective", voice.term("tags", tag))

    def as_qualities(self, voice: Voice) -> list[Quality]:
        """As a condition on someone who has been named."""
        return [Quality("fact", self.clause(voice))] if self.who else list(self.qualities(voice))

    def of_origin(self, words: Text, voice: Voice) -> Text:
        """ "within 2", and then "of the target"."""
        if self.origin is None or (self.origin == "aim" and not voice.place):
            return words
        return phrase("{near} of {origin}", near=words, origin=voice.name(self.origin))

    def _inner_qualities(self, voice: Voice) -> Iterator[Quality]:
        parts: Any = self  # Those inside it are of its own class.
        for each in parts.all_:
            yield from each.as_qualities(voice)
        if options := [each.as_qualities(voice) for each in parts.any_]:
            first = [each[0] for each in options if len(each) == 1 and not each[0].denied]
            if len(first) == len(options) and len({each.sort for each in first}) == 1:
                words = any_of([each.words for each in first])
                several = first[0].sort == "fact" and first[1:]
                yield Quality(first[0].sort, phrase("either {clauses}", clauses=words) if several else words)
            else:
                clauses = any_of([said_of(tr("it"), each) or tr("it is there") for each in options])
                yield Quality("fact", phrase("either {clauses}", clauses=clauses) if options[1:] else clauses)
        if (inner := parts.not_) is None:
            return
        if inner.who and voice.dialect.who[inner.who].many and not inner.most:
            yield Quality("fact", phrase("there is no {thing}", thing=inner.noun(voice, many=False)))
        elif inner.last and inner == type(inner)(last=inner.last):
            yield Quality("fact", phrase(_OUTCOMES[inner.last][1]))
        elif inner.any_ and inner == type(inner)(who=inner.who, any_=inner.any_):
            for each in inner.any_:  # "Neither this nor that" reads better as two denials.
                yield from type(inner)(who=inner.who, not_=each).as_qualities(voice)
        elif len(qualities := list(inner.qualities(voice))) == 1:
            denied = qualities[0]._replace(denied=not qualities[0].denied)
            yield Quality("fact", denied.said_of(voice.name(inner.who, acting=True))) if inner.who else denied
        else:
            yield Quality("fact", inner.clause(voice, tr("it")), denied=True)

    def _comparison(self, voice: Voice) -> Quality:
        least, most = (None if each is None else amounts.words(each, voice) for each in (self.at_least, self.at_most))
        if least and most:
            bounds = least if least == most else phrase("{low} to {high}", low=least, high=most)
        else:
            bounds = phrase("at least {n}", n=least) if least else phrase("at most {n}", n=most or "")
        plain_numbers = all(isinstance(each, int | None) for each in (self.at_least, self.at_most))
        if self.stat and self.at_most == 0 and self.at_least is None:
            return Quality("possession", phrase("no {things}", things=voice.stat(self.stat)))
        if self.stat and plain_numbers and voice.dialect.stats[self.stat].percent:
            return Quality("possession", phrase("{percent}% {stat}", percent=bounds, stat=voice.stat(self.stat)))
        if self.amount == "stacks" and plain_numbers:
            return Quality("possession", phrase("{n} stacks", n=bounds))
        if self.stat and plain_numbers:
            return Quality("possession", phrase("{n} {things}", n=bounds, things=voice.stat(self.stat)))
        if self.stat:
            return Quality("possession", phrase("{stat} of {bounds}", stat=voice.stat(self.stat), bounds=bounds))
        if self.count is not None and plain_numbers:
            if (self.at_most if self.at_least is None else self.at_least) == 1 and self.at_most in (None, 1):
                thing = amounts.noun(self.count, voice, many=False)
                return Quality("fact", phrase("there is {n} {thing}", n=bounds, thing=thing))
            things = amounts.noun(self.count, voice, many=True)
            return Quality("fact", phrase("there are {n} {things}", n=bounds, things=things))
        what = amounts.Formula(count=self.count) if self.count is not None else self.amount or 0
        return Quality("fact", phrase("{amount} is {bounds}", amount=amounts.words(what, voice), bounds=bounds))


def cause(word: str, voice: Voice) -> Words:
    if word in voice.dialect.causes:
        return phrase(voice.dialect.causes[word])
    kinds = ("tags", f"{voice.dialect.mode}_elements", voice.dialect.status_kind)
    kind = next((each for each in kinds if f"{each}/{word}" in voice.content), None)
    return voice.term(kind, word) if kind else voice.title(word)


def means(word: str, voice: Voice) -> Words:
    """A cause, as in "kills with fire"."""
    if word in voice.dialect.means:
        return phrase(voice.dialect.means[word])
    kind = f"{voice.dialect.mode}_elements"
    element = voice.content.get(f"{kind}/{word}")
    return voice.term(kind, word, tr(element.name).lower()) if element else cause(word, voice)


def admits(who: str | Selector[Any], context: Context[Any], thing: Any) -> bool:
    return bool(context.world.among(who, thing, context)) if isinstance(who, str) else who.admits(context, thing)


def holds(condition: Finder | None, context: Context[Any], it: Any) -> bool:
    return condition is None or condition.holds(context, it)
