"""Sentences of the language that have the right form, and make no sense where they stand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from shrinehold.content.definition import KeyPath, Part, Problem
from shrinehold.content.diagnostics import did_you_mean, listed
from shrinehold.content.library import Content
from shrinehold.rules.amounts import Formula
from shrinehold.rules.auras import Aura
from shrinehold.rules.dialect import Dialect, OriginWord, WhoWord
from shrinehold.rules.effects import Effect, Targeted
from shrinehold.rules.parts import inner_parts
from shrinehold.rules.selectors import Selector
from shrinehold.rules.triggers import Trigger

DEEPEST = 6  # Selectors and formulas inside each other.
MOST_SEARCHES = 3  # Selectors that look through a group, inside each other: each multiplies the work.
_TOO_EARLY = "it is asked before anything is aimed at", "Ask about `self`, or about a group."
_STARTS = ("stat", "count", "stacks", "happened", "roll", "base")


@dataclass(frozen=True)
class Setting:
    """What the words can mean at some place in a definition."""

    content: Content
    dialect: Dialect
    sort: str | None = None  # Of the thing that has the triggers, as `Moment.sorts` names it, if that is known.
    in_status: bool = False
    # Why there is no target, and what to do about it. Nothing, if there is one.
    no_target: tuple[str, str] | None = ("nothing is aimed at", "Say whom it is for, such as `self` or `enemies`.")
    moment: str | None = None
    in_aura: bool = False
    first: bool = True  # No effect has come before.
    depth: int = 0
    searches: int = 0


def misuses(part: Part, setting: Setting, path: KeyPath = ()) -> Iterator[Problem]:
    """Of a definition, or of an ability in one. A part with an aim of its own says so by a method `setting`."""
    if isinstance(part, Selector | Formula):
        who = getattr(part, "who", None)
        searches = setting.searches + bool(who and setting.dialect.who[who].many)
        setting = replace(setting, depth=setting.depth + 1, searches=searches)
        if setting.depth > DEEPEST or searches > MOST_SEARCHES:
            limit = f"at most {DEEPEST} deep, and at most {MOST_SEARCHES} of them may look through a group"
            yield Problem(path, f"selectors and amounts may be nested {limit}", "Split it, with a status as a mark.")
            return
    elif isinstance(part, Trigger):
        setting = _at_moment(part, setting)
    elif isinstance(part, Aura) or _is_status(part, setting):
        setting = replace(setting, in_aura=True, no_target=None)
    elif own := getattr(part, "setting", None):
        setting = own(setting)
    for problem in (*_words(part, setting), *_senseless(part, setting)):
        yield replace(problem, path=path + problem.path)
    for steps, inner in inner_parts(part):
        later = isinstance(inner, Effect) and isinstance(steps[-1], int) and steps[-1] > 0
        # A part lists as `steady` its keys that are asked before anything is done, such as whether it can be used.
        steady = steps[0] in getattr(part, "steady", ())
        around = replace(setting, in_aura=True, no_target=_TOO_EARLY) if steady else setting
        yield from misuses(inner, replace(around, first=False) if later else around, path + steps)


def _is_status(part: Part, setting: Setting) -> bool:
    return getattr(part, "namespace", None) == setting.dialect.status_kind


def _at_moment(trigger: Trigger[Any, Any], setting: Setting) -> Setting:
    moment = setting.dialect.moments[trigger.when]
    alone = not moment.other and (trigger.of or moment.of) in ("self", "allies") and trigger.of != "allies"
    why = f"`{trigger.when}` has no other party", "Say whom it is for, such as `self` or `enemies`."
    return replace(setting, moment=trigger.when, no_target=why if alone else None, in_aura=False, first=True)


def _words(part: Part, setting: Setting) -> Iterator[Problem]:
    """Each word that stands for somebody or for a number must have something to stand for."""
    if not (isinstance(part, Selector | Formula | Effect | Aura | Trigger) or _is_status(part, setting)):
        return
    for name, key in zip(part.__struct_fields__, part.__struct_encode_fields__, strict=True):
        value = getattr(part, name)
        if _holds_who(type(part), name):
            if isinstance(value, str) and (problem := _nobody(part, key, value, setting)):
                yield problem
        elif _holds_amounts(type(part), name):
            for steps, each in (
                (((step,), v) for step, v in value.items()) if isinstance(value, dict) else [((), value)]
            ):
                if isinstance(each, str) and (why := _no_number(each, setting)):
                    yield Problem((key, *steps), f"`{each}` has no value here: {why}", "Write a number or a formula.")


@cache
def _holds_amounts(declaration: type, name: str) -> bool:
    """An id or a name may well be `last` too."""
    return _has_formula(get_type_hints(declaration)[name])


@cache
def _holds_who(declaration: type, name: str) -> bool:
    return _has_who(get_type_hints(declaration, include_extras=True)[name])


def _has_who(hint: object) -> bool:
    return hint in (WhoWord, OriginWord) or any(map(_has_who, get_args(hint)))


def _has_formula(hint: object) -> bool:
    return get_origin(hint) is Formula or hint is Formula or any(map(_has_formula, get_args(hint)))


def _nobody(part: Part, key: str, word: str, setting: Setting) -> Problem | None:
    if word == "target" and setting.no_target and key not in ("from", "at"):
        why, hint = setting.no_target
        if isinstance(part, Targeted) and key == "to":
            # It is the default, and so may not be written. A mode's short keys may choose instead.
            unaimed = "target" in (part.recipients, getattr(part.recipients, "who", None))
            return Problem((), f"this effect goes `to` the target, but {why}", hint) if unaimed else None
        return Problem((key,), f"`target` is nobody here: {why}", hint)
    if word == "subject" and not setting.moment:
        return Problem((key,), "`subject` is nobody outside a trigger", "Write `self` or `target`.")
    if word == "source" and not setting.in_status:
        return Problem((key,), "`source` is nobody outside a status", "Write `self` or `target`.")
    if word == "them" and setting.first:
        return Problem((key,), "`them` is nobody here: no effect comes before", "Name a group, such as `enemies`.")
    return None


def _no_number(word: str, setting: Setting) -> str | None:
    if word == "stacks" and not setting.in_status:
        return "it belongs inside a status; elsewhere, write `{stacks: ID}`"
    if word == "that_much" and not (setting.moment and setting.dialect.moments[setting.moment].amount):
        moments = [name for name, moment in setting.dialect.moments.items() if moment.amount]
        return f"it belongs in a trigger on {listed(moments)}"
    return "no effect comes before" if word == "last" and setting.first else None


def _senseless(part: Part, setting: Setting) -> Iterator[Problem]:
    if isinstance(part, Selector):
        yield from _selector(part, setting)
    elif isinstance(part, Formula):
        yield from _formula(part, setting)
    elif isinstance(part, Trigger):
        yield from _trigger(part, setting)
    elif isinstance(part, Aura):
        yield from _aura(part, setting)
    elif out_of_place := getattr(part, "out_of_place", None):  # Of a verb that belongs to one moment.
        yield from out_of_place(setting)
    lasts = getattr(part, "lasts", None)
    if lasts and lasts != int(lasts) and not setting.dialect.fractions:
        key = "lasts" if _is_status(part, setting) else "for"
        yield Problem((key,), f"`{key}` counts {setting.dialect.time}, so it must be a whole number", "Round it.")


def _selector(selector: Selector[Any], setting: Setting) -> Iterator[Problem]:
    content, dialect = setting.content, setting.dialect
    compared = [key for key in ("stat", "count", "amount") if getattr(selector, key) is not None]
    bounds = [key for key in ("at_least", "at_most") if getattr(selector, key) is not None]
    if len(compared) > 1:
        yield Problem((compared[1],), f"`{compared[1]}` cannot be compared beside `{compared[0]}`", "Use `all`.")
    elif compared and not bounds:
        yield Problem((compared[0],), f"`{compared[0]}` is compared with nothing", "Add `at_least` or `at_most`.")
    elif bounds and not compared:
        yield Problem((bounds[0],), f"`{bounds[0]}` has nothing to compare", "Add `stat`, `count` or `amount`.")
    if never := _never(selector):
        yield Problem((never[0],), f"this can never hold: {never[1]}", "Change or remove it.", code="never")
    if len(ways := [key for key in ("lowest", "highest", "random") if getattr(selector, key)]) > 1:
        yield Problem((ways[1],), f"`{ways[1]}` cannot choose beside `{ways[0]}`", "Remove one of them.")
    if selector.last and setting.first:
        yield Problem(("last",), "`last` asks about the effect before, and there is none", "Remove it.")
    if selector.during and not selector.happened:
        yield Problem(("during",), "`during` does nothing without `happened`", "Add `happened`, or remove `during`.")
    if setting.in_aura and (selector.random or selector.chance is not None):
        yield _no_dice("random" if selector.random else "chance")
    ids = (each.id for each in content)
    if selector.named and content.complete and selector.named not in content:
        message = f"`is` names `{selector.named}`, which nothing is called{did_you_mean(selector.named, set(ids))}"
        yield Problem(("is",), message, "Name a definition by its id, or ask for a `tag`.", code="unknown-id")
    elif (
        selector.by and content.complete and selector.by not in dialect.causes and not content.addresses_of(selector.by)
    ):
        known = {*dialect.causes, *ids}
        message = f"`by` names `{selector.by}`, which causes nothing{did_you_mean(selector.by, known)}"
        hint = f"Write {listed([*dialect.causes])}, or the id of a tag, a status or a card."
        yield Problem(("by",), message, hint, code="unknown-id")


def _never(selector: Selector[Any]) -> tuple[str, str] | None:
    """The key that rules everybody out, and why."""
    least, most, inner = selector.at_least, selector.at_most, selector.not_
    if isinstance(least, int) and isinstance(most, int) and least > most:
        return "at_most", "`at_most` is below `at_least`"
    if selector.within is not None and selector.beyond is not None and selector.within <= selector.beyond:
        return "beyond", "nobody is both `within` and `beyond` those distances"
    if isinstance(selector.chance, int) and selector.chance <= 0:
        return "chance", "its `chance` is none"
    if inner is not None and not inner.who:
        asked = [name for name in inner.__struct_fields__ if getattr(inner, name) not in (None, (), False)]
        if len(asked) == len(inner.tests) and all(getattr(inner, name) == getattr(selector, name) for name in asked):
            return "not", "`not` rules out just what is asked for"
    return None


def _formula(formula: Formula[Any], setting: Setting) -> Iterator[Problem]:
    starts = [key for key in _STARTS if getattr(formula, key) is not None]
    if not starts:
        yield Problem((), "this amount has nothing to start from", f"Add {listed(_STARTS)}.")
    elif len(starts) > 1:
        yield Problem((starts[1],), f"an amount cannot start from `{starts[1]}` and `{starts[0]}`", "Use `plus`.")
    elif formula.of is not None and starts[0] in ("count", "roll", "base"):
        yield Problem(("of",), f"`of` does nothing beside `{starts[0]}`", "Remove it.")
    if formula.during and not formula.happened:
        yield Problem(("during",), "`during` does nothing without `happened`", "Add `happened`, or remove `during`.")
    if formula.roll and setting.in_aura:
        yield _no_dice("roll")
    elif formula.roll and not 0 <= formula.roll[1] - formula.roll[0] <= 1000:
        yield Problem(("roll",), "`roll` must go from a number to one at most 1000 higher", "Write the lower first.")


def _trigger(trigger: Trigger[Any, Any], setting: Setting) -> Iterator[Problem]:
    moment = setting.dialect.moments[trigger.when]
    own = (trigger.of or moment.of) == "self"
    if own and setting.sort and moment.sorts and setting.sort not in moment.sorts:
        message = f"this trigger can never fire: `{trigger.when}` happens only to {listed(moment.sorts)}"
        yield Problem(("when",), message, "Choose another moment, or say in `of` whose it is.", code="never")
    if trigger.of in ("target", "subject", "it", "them"):
        message = f"this trigger can never fire: `{trigger.of}` is nobody until it has"
        yield Problem(("of",), message, "Name a group, such as `friends` or `enemies`.", code="never")
    if trigger.per and not trigger.limit:
        yield Problem(("per",), "`per` does nothing without `limit`", "Add `limit`, or remove `per`.")


def _aura(aura: Aura[Any], setting: Setting) -> Iterator[Problem]:
    if not (aura.touches or aura.status):
        yield Problem((), "this aura does nothing", "Add `adds`, `scales`, `forbids` or `status`.")
    if "use_powers" in aura.forbids:
        hint = "Give a status that forbids it, with `do: apply`."
        yield Problem(("forbids",), "an aura cannot forbid `use_powers`, as auras would then undo each other", hint)
    lent: Any = setting.content.get(f"{setting.dialect.status_kind}/{aura.status}")
    if lent and (
        "use_powers" in lent.forbids or any(each.to not in (None, "self") or each.status for each in lent.auras)
    ):
        message = f"an aura cannot lend `{aura.status}`, which itself bears on auras"
        yield Problem(("status",), message, "Give it with `do: apply` instead.")


def _no_dice(key: str) -> Problem:
    hint = "Change a stat that is a chance, or roll in a trigger."
    return Problem((key,), f"`{key}` cannot be used in what holds all the time", hint)
