"""What to tell an author of a value that its key does not allow, and what was most likely meant."""

import re
import unicodedata

from shrinehold.content.definition import ID_PATTERN, KeyPath, Problem
from shrinehold.content.diagnostics import did_you_mean, listed, nearest, quoted
from shrinehold.content.form.allowed import allowed
from shrinehold.content.form.shapes import Choice, Flag, Many, Number, Record, Shape, Table, Text, Words
from shrinehold.content.form.values import FLAGS, to_number
from shrinehold.content.reading.nodes import Mapping, Node, Scalar, Sequence

MOST_WORDS = 20
LONGEST_GUESSED = 200


def bad_value(node: Node, shape: Shape, path: KeyPath, about: str) -> Problem:
    message = f"{name_of(path)} must be {allowed(shape)}, not {_found(node)}"
    hint = _remedy(node, shape) or about or "Write it in that form."
    if isinstance(node, Scalar) and isinstance(shape, Words) and node.text:
        message = f"{name_of(path)} cannot be {quoted(node.text)}{did_you_mean(node.text, shape.words)}"
        hint = f"Write {listed(shape.words)}."
    elif isinstance(node, Scalar) and isinstance(shape, Text) and shape.refers_to:
        meant = tidy_id(unicodedata.normalize("NFKC", node.text[:LONGEST_GUESSED]))
        message += f"; did you mean {quoted(meant)}?" if meant and meant != node.text[:LONGEST_GUESSED] else ""
    return Problem(path, message, hint, code="bad-value")


def _remedy(node: Node, shape: Shape) -> str | None:
    if isinstance(shape, Many) and not isinstance(node, Sequence):
        if isinstance(node, Scalar) and isinstance(shape.item, Words):
            words = [nearest(each, shape.item.words) or "" for each in node.text.split(",")[:MOST_WORDS]]
            return f"Write `[{', '.join(words)}]`." if all(words) else "List them in brackets, with commas between."
        if isinstance(node, Scalar) and isinstance(shape.item, Text | Number):
            return f"Write {quoted(f'[{node.text}]')}."
        if isinstance(node, Mapping) and node.values.keys() & {"add", "remove"}:
            return "Write the list itself: `add` and `remove` change a list that comes by `extends` or `patch`."
        return "Start each entry of the list with `- `."
    if not isinstance(node, Scalar):
        return "If this is text, put it in quotes." if isinstance(shape, Text) else None
    text = node.text.strip()[:LONGEST_GUESSED]
    if isinstance(shape, Number):
        if re.fullmatch(r"-?[1-9]\d{0,2}([,_ ']\d{3})+", text):
            decimal = (
                f", or {quoted(text.replace(',', '.'))} for a fraction"
                if text.count(",") == 1 and not shape.whole
                else ""
            )
            return f"Write {quoted(re.sub(r'[^0-9-]', '', text))}{decimal}."
        if re.fullmatch(r"-?\d*,\d+", text) and not shape.whole:
            return f"Write {quoted(text.replace(',', '.'))}, with a point."
        if text.lower().lstrip("+-.") in ("nan", "inf", "infinity"):
            return "Write an ordinary number within those limits."
        if not node.plain and to_number(text) is not None:
            return "Remove the quotes: they make it text."
        if unit := re.fullmatch(r"([0-9]*\.?[0-9]+) *[a-zA-Z%]+", text):
            return f"Write {quoted(unit[1])} with no unit: times are in seconds and distances in cells."
    if isinstance(shape, Flag):
        meant = {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}.get(
            text.lower()
        )
        return "Remove the quotes: they make it text." if text in FLAGS else meant and f"Write `{meant}`."
    if isinstance(shape, Text) and shape.pattern == ID_PATTERN and (id := tidy_id(text)) and id != node.text:
        return f"Write {quoted(id)}."
    if isinstance(shape, Table) and isinstance(shape.key, Words) and to_number(text) is not None:
        return f"Say of what, as in `{{{shape.key.words[-1]}: {text}}}`."
    if isinstance(shape, Record | Table | Choice) and ":" in text:
        return "Put a space after each colon."
    return None


def tidy_id(text: str) -> str:
    unaccented = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.sub(r"[^a-z0-9]+", "_", unaccented.lower()).strip("_")


def _found(node: Node) -> str:
    if isinstance(node, Sequence):
        return f"a list of {len(node.items)}"
    if isinstance(node, Mapping):
        return "a mapping" if node.values else "an empty mapping"
    if not node.text:
        return "empty"
    return quoted(node.text) if node.plain else f"the text {quoted(node.text)}"


def name_of(path: KeyPath) -> str:
    if not path:
        return "this"
    return quoted(path[-1]) if isinstance(path[-1], str) else f"entry {path[-1] + 1} of {name_of(path[:-1])}"
