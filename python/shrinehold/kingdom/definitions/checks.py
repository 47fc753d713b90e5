"""What `check` asks of a kingdom's sentences beyond the language's own: that each word suits its sort of thing."""

from collections.abc import Iterator
from typing import Any

from shrinehold.content.definition import KeyPath, Part, Problem
from shrinehold.content.diagnostics import did_you_mean, listed
from shrinehold.content.library import Content
from shrinehold.kingdom.definitions.dialect import DEED_SORTS, DIALECT, GROUPS, STAT_SORTS, STORED
from shrinehold.kingdom.definitions.resources import KingdomResource
from shrinehold.rules.amounts import Formula
from shrinehold.rules.auras import Aura
from shrinehold.rules.checks import Setting, misuses
from shrinehold.rules.parts import parts_within
from shrinehold.rules.selectors import Selector
from shrinehold.rules.statuses import Status
from shrinehold.rules.triggers import Trigger

_WORDS = {"realm": "realm", "tile": "tile", "building": "buildings", "unit": "units"}


def kingdom_misuses(part: Part, content: Content, sort: str | None, **setting: Any) -> Iterator[Problem]:
    """`sort` is that of `self`, if it is known."""
    yield from misuses(part, Setting(content, DIALECT, sort, **setting))
    yield from unsuited(part, content, sort)


def unsuited(part: Part, content: Content, sort: str | None, start: KeyPath = ()) -> Iterator[Problem]:
    for path, each in parts_within(part, start):
        for steps, message, hint in _unsuited(each, content, sort):
            yield Problem(path + steps, message, hint, on_key=len(steps) > 1)


def _unsuited(part: Part, content: Content, own: str | None) -> Iterator[tuple[KeyPath, str, str]]:
    if isinstance(part, Aura | Status):
        sort = _sort(getattr(part, "to", None) or "self", own)
        for key in ("adds", "scales", "at_least", "at_most"):
            for word in getattr(part, key):
                yield from _stat((key, word), word, content, sort, "to")
        for place, deed in enumerate(part.forbids):
            yield from _foreign(("forbids", place), deed, DEED_SORTS.get(deed), sort, "to")
    elif isinstance(part, Formula) and part.stat:
        yield from _stat(("stat",), part.stat, content, _sort(part.of or "self", own), "of")
    elif isinstance(part, Selector):
        for key in ("stat", "lowest", "highest"):
            if (word := getattr(part, key)) and (key == "stat" or word != "distance"):
                yield from _stat((key,), word, content, _sort(part.who, own), "who")
    elif isinstance(part, Trigger) and part.of not in (None, "self"):
        sort, sorts = _sort(part.of, own), DIALECT.moments[part.when].sorts
        if sort and sorts and sort not in sorts:
            hint = "Write `realm`, `rivals` or `realms`." if sorts == ("realm",) else f"Write `{_WORDS[sorts[-1]]}`."
            yield ("of",), f"this trigger can never fire: `{part.when}` happens to no {sort}", hint
    elif (sorts := getattr(part, "sorts", ())) and (sort := _sort(getattr(part, "to", None), own)) not in (
        None,
        *sorts,
    ):
        yield ("to",), f"this effect does nothing to a {sort}", f"Select a {' or a '.join(sorts)}."


def _sort(who: Any, own: str | None) -> str | None:
    word = who.who or "everyone" if isinstance(who, Selector) else who
    return own if word == "self" else GROUPS[word].sort if word in GROUPS else None


def _stat(path: KeyPath, word: str, content: Content, sort: str | None, key: str) -> Iterator[tuple[KeyPath, str, str]]:
    if word not in STAT_SORTS and f"resources/{word.removeprefix(STORED)}" not in content:
        if content.complete:
            known = {*STAT_SORTS, *(start + id for id in content.of(KingdomResource) for start in ("", STORED))}
            hint = f"Write a resource's id, or {listed([*STAT_SORTS])}."
            yield path, f"`{word}` is no stat and no resource{did_you_mean(word, known)}", hint
    elif key == "to" and DIALECT.stats[word].worth is None:
        hint = "Change `cheer`, or use `do: mood`." if word == "happiness" else "Change it by an effect in a trigger."
        yield path, f"`{word}` can be read, but no aura or status changes it", hint
    else:
        like = word if word in STAT_SORTS else "stored_food" if word.startswith(STORED) else "food"
        yield from _foreign(path, word, STAT_SORTS[like], sort, key)


def _foreign(
    path: KeyPath, word: str, sorts: tuple[str, ...] | None, sort: str | None, key: str
) -> Iterator[tuple[KeyPath, str, str]]:
    if sort and sorts and sort not in sorts:
        yield path, f"`{word}` means nothing for a {sort}", f"Write `{key}: {_WORDS[sorts[0]]}`."
