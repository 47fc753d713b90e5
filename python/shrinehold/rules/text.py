"""The pieces from which the language's sentences are put together."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from shrinehold.content.definition import Span, Text, plain
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, joined, phrase, say
from shrinehold.core.language import later, tr
from shrinehold.rules.dialect import Dialect

# It is asked of a name as its author wrote it.
_PARTICIPLE = re.compile(r"(?:\w+-)?\w{2,}(?:[^\We]ed|o[zkl]en)(?: (?:Out|Up|Down))?")


class Voice(NamedTuple):
    """What a sentence calls those whom it is about."""

    content: Content
    dialect: Dialect
    target: Words | None = None
    doer: Words | None = None  # On a card, such as "your hero". Without it, the text is the doer's own.
    subject: Words | None = None
    that_much: Words | None = None
    aimed: bool = True  # Effects are centred on the target.
    them: Words | None = None  # Those whom the effect before touched, unless that is an "it".
    explains: bool = True  # Off inside the meaning of a keyword, which may well name itself.
    crowd: bool = False  # The target is each of those in an area.
    each: bool = False  # The effect is done to each of several.
    fallen: bool = False  # The subject has just died.
    person: Words | None = None  # Whose own text it is, if that is a hero or the like, and so no "it".

    @property
    def place(self) -> Words | None:
        """Where effects are centred, unless that is on the doer."""
        return self.target if self.aimed else None

    def name(self, who: str, acting: bool = False) -> Words:
        """Of a word that means one thing. `acting` is for the subject of a clause."""
        if who == "self":
            return self.doer or self.person or (tr("it") if acting else tr("itself"))
        if who in ("target", "aim"):
            return self.target or tr("it")
        if who == "them" and self.them and not (acting and self.them == tr("them")):
            return self.them
        if who == "subject":
            return self.subject or self.name("self", acting)
        return tr(_NAMES.get(who) or self.dialect.who[who].one)

    def term(self, kind: str, id: str, words: str | None = None) -> Text:
        """A status, a tag or a tile as a keyword that explains itself."""
        if (address := f"{kind}/{id}") not in self.content:
            return say(id)
        definition = self.content[address]
        meaning = getattr(definition, "meaning", None)
        told = plain(meaning(self.content)) if meaning and self.explains else ""
        return (Span(words or tr(definition.name), bool(told) or not self.explains, address, told),)

    def status(self, id: str) -> Text:
        return self.term(self.dialect.status_kind, id)

    def is_state(self, status: str) -> bool:
        """Whether one is it, as with Poisoned or Frozen, and does not have it, as with Poison or Speed."""
        definition = self.content.get(f"{self.dialect.status_kind}/{status}")
        return bool(definition and _PARTICIPLE.fullmatch(definition.name))

    def stat(self, word: str) -> Text:
        return phrase("distance") if word == "distance" else self.dialect.stat_words(word, self)

    def title(self, id: str) -> str:
        """The name of a card or the like."""
        return tr(self.content[id].name) if id in self.content else id


_NAMES = {"source": later("its giver"), "it": later("it"), "them": later("it")}

# For each sort of quality: how it narrows a noun and how it is said of someone, each also denied.
_FORMS = {
    "adjective": (
        later("{words} {noun}"),
        later("non-{words} {noun}"),
        later("{noun} is {words}"),
        later("{noun} is not {words}"),
    ),
    "kind": (
        later("{words} {noun}"),
        later("non-{words} {noun}"),
        later("{noun} is {one}"),
        later("{noun} is not {one}"),
    ),
    "position": (
        later("{noun} {words}"),
        later("{noun} not {words}"),
        later("{noun} is {words}"),
        later("{noun} is not {words}"),
    ),
    "possession": (
        later("{noun} with {words}"),
        later("{noun} without {words}"),
        later("{noun} has {words}"),
        later("{noun} does not have {words}"),
    ),
    "deed": (
        later("{noun} that {words}"),
        later("{noun} that never {words}"),
        later("{noun} {words}"),
        later("{noun} never {words}"),
    ),
    "fact": (
        later("{noun} if {words}"),
        later("{noun} unless {words}"),
        later("{words}"),
        later("it is not so that {words}"),
    ),
}


class Quality(NamedTuple):
    """One thing that a selector asks for: "wounded", "hero", "on a nature tile", "Venom", "struck", or a clause."""

    sort: Literal["adjective", "kind", "position", "possession", "deed", "fact"]
    words: Words
    denied: bool = False
    bare: Words = ""  # A possession without its article, for "has no stone heart".
    said: Words = ""  # What it is after "is", if not its words: "nature kin". For a fact, its denial.

    def narrowing(self, noun: Words) -> Text:
        return phrase(_FORMS[self.sort][self.denied], noun=noun, words=self.words)

    def said_of(self, name: Words) -> Text:
        if self.denied and self.bare:
            return phrase("{noun} has no {words}", noun=name, words=self.bare)
        if self.sort == "fact" and self.denied and self.said:
            return say(self.said)
        words = self.words if self.sort == "fact" else self.said or self.words
        return phrase(_FORMS[self.sort][2 + self.denied], noun=name, words=words, one=article(say(words)))


def narrowed(noun: Words, qualities: Sequence[Quality]) -> Text:
    order = list(_FORMS)
    text = say(noun)
    for quality in sorted(qualities, key=lambda each: order.index(each.sort)):
        text = quality.narrowing(text)
    return text


def said_of(name: Words, qualities: Iterable[Quality], again: Words | None = None) -> Text:
    """Once named, it is "it", unless it is to be called something else `again`."""
    clauses = []
    for quality in qualities:
        clauses.append(quality.said_of(name))
        name = name if quality.sort == "fact" else again or tr("it")
    return all_of(clauses)


def in_short(qualities: Sequence[Quality]) -> Text:
    """ "on a cursed tile", where it is plain who is meant. That spares a hero the "it". Nothing, if it needs a verb."""
    if all(each.sort == "position" and not each.denied for each in qualities):
        return all_of([each.words for each in qualities])
    return ()


def runs_on(words: Words) -> bool:
    """Whether what comes straight after them would be hard to tell from them, as after "foes within 2"."""
    text = plain(say(words))
    return text[-1:].isdigit() or text.count(" ") >= 4


def all_of(parts: Sequence[Words]) -> Text:
    if len(parts) < 2:
        return say(*parts)
    return phrase("{some} and {last}", some=joined(parts[:-1], ", "), last=parts[-1])


def any_of(parts: Sequence[Words]) -> Text:
    if len(parts) < 2:
        return say(*parts)
    return phrase("{some} or {last}", some=joined(parts[:-1], ", "), last=parts[-1])


def article(noun: Text) -> Text:
    first = plain(noun).lower()
    vowel = first[:1] in tuple("aeiou") and not first.startswith("uni")
    return phrase("an {noun}", noun=noun) if vowel else phrase("a {noun}", noun=noun)
