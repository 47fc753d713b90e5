"""What a shape allows, in words: for messages and for the reference."""

from collections.abc import Callable

from shrinehold.content.definition import ID_PATTERN
from shrinehold.content.diagnostics import listed, quoted
from shrinehold.content.form.shapes import Choice, Either, Flag, Many, Number, Record, Shape, Table, Text, Words


def allowed(shape: Shape, link: Callable[[Record | Choice], str] | None = None) -> str:
    """With `link`, a mapping is named instead of described."""
    match shape:
        case Record() | Choice() if link:
            return link(shape)
        case Text(refers_to=str(kind)):
            return f"an id from `{kind}`"
        case Text(described_as=str(words)):
            return words
        case Text() if shape.pattern == ID_PATTERN:
            return f"up to {shape.longest} lower-case letters, digits and `_`"
        case Text():
            like = f" that matches {quoted(shape.pattern)}" if shape.pattern else ""
            return "text" + count(shape.shortest, shape.longest, "characters") + like
        case Words():
            return listed(shape.words)
        case Number():
            return ("a whole number" if shape.whole else "a number") + _range(shape)
        case Flag():
            return "`true` or `false`"
        case Many():
            return f"a list{count(shape.fewest, shape.most, 'entries')}, each {allowed(shape.item, link)}"
        case Table():
            size = count(shape.fewest, shape.most, "keys")
            return f"a mapping{size} from {allowed(shape.key)} to {allowed(shape.value, link)}"
        case Record():
            return f"a mapping with keys such as {listed(list(shape.fields)[:3], 'and')}"
        case Choice():
            return f"a mapping with the key `{shape.key}`"
        case Either(options=(one, Many() as many)) if allowed(one) == allowed(many.item):
            return f"{allowed(one, link)}, or a list{count(many.fewest, many.most, 'entries')} like that"
        case Either():
            return "; or ".join(allowed(each, link) for each in shape.options)


def count(fewest: int | None, most: int | None, things: str) -> str:
    if fewest and most is not None:
        return f" of {fewest} {things}" if fewest == most else f" of {fewest} to {most} {things}"
    if most is not None:
        return f" of up to {most} {things}"
    return f" of {fewest} or more {things}" if fewest else ""


def _range(shape: Number) -> str:
    if shape.least is not None and shape.most is not None:
        return f" from {shape.least:.10g} to {shape.most:.10g}"
    bounds = {"at least": shape.least, "above": shape.above, "at most": shape.most, "below": shape.below}
    said = " and ".join(f"{word} {bound:.10g}" for word, bound in bounds.items() if bound is not None)
    return f" that is {said}" if said else ""
