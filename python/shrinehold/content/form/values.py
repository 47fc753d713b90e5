"""Gives each scalar the type that its place calls for, so that `name: 1.10` stays text and `range: 1.10` does not.

Nothing is refused here: what fits no type is passed on in a form that the schema will refuse.
"""

import functools
import math
import re
from dataclasses import dataclass, field
from typing import Any

from shrinehold.content.definition import KeyPath
from shrinehold.content.form.shapes import Choice, Either, Flag, Many, Number, Record, Shape, Table, Text, Words
from shrinehold.content.reading.nodes import NULLS, Mapping, Node, Scalar, Sequence

DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
OTHER_BASE = re.compile(r"0x[0-9a-fA-F]{1,12}|0o[0-7]{1,12}")
FLAGS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}


@dataclass(slots=True)
class Noticed:
    """What was met on the way that the schema cannot judge."""

    references: list[tuple[KeyPath, str, str]] = field(default_factory=list)
    left_empty: list[KeyPath] = field(default_factory=list)
    cut_by_comment: list[tuple[KeyPath, Scalar]] = field(default_factory=list)


def settle(node: Node, shape: Shape, path: KeyPath, noticed: Noticed) -> Any:
    if type(shape) is Either or type(shape) is Choice:
        shape = narrow(shape, node)
    if type(node) is Scalar:
        text = node.text
        if node.plain and text in NULLS:
            if not text:
                noticed.left_empty.append(path)
            return None
        if type(shape) is Text:
            if shape.refers_to:
                noticed.references.append((path, shape.refers_to, text))
            elif node.comment and not shape.pattern:
                noticed.cut_by_comment.append((path, node))
        elif node.plain and type(shape) is Number:
            number = to_number(text)
            return text if number is None else number
        elif node.plain and type(shape) is Flag:
            return FLAGS.get(text, text)
        return text
    if type(node) is Sequence:
        if type(shape) is not Many:
            return []
        # One too many is enough to be refused, and every child would go through a parent's list again.
        items = node.items if shape.most is None else node.items[: shape.most + 1]
        return [settle(item, shape.item, (*path, index), noticed) for index, item in enumerate(items)]
    assert type(node) is Mapping
    data = {}
    if type(shape) is Record:  # Most mappings are, so it is worth sparing them the questions below.
        for key, value in node.values.items():
            if key not in shape.fields:
                data[key] = False
            elif (settled := settle(value, shape.fields[key].shape, (*path, key), noticed)) is not None:
                data[key] = settled
        return data
    for key, value in node.values.items():
        inner = shape_at(shape, key)
        if inner is None:
            data[key] = False
        elif (settled := settle(value, inner, (*path, key), noticed)) is not None:
            data[key] = settled
            if type(shape) is Table and type(shape.key) is Text and shape.key.refers_to:
                noticed.references.append(((*path, key), shape.key.refers_to, key))
    if type(shape) is Table and len(data) > 1:
        # The order in which an author wrote the keys must not change a game or a build.
        order = shape.key.words if type(shape.key) is Words else sorted(data)
        return {key: data[key] for key in order if key in data} | data
    return data


def shape_at(shape: Shape, key: str | int) -> Shape | None:
    """The shape of what stands under that key, if anything may."""
    if type(shape) is Record:
        return found.shape if (found := shape.fields.get(key)) else None  # type: ignore[arg-type]
    if type(shape) is Table:
        return shape.value if type(shape.key) is not Words or key in shape.key.words else None
    if type(shape) is Many:
        return shape.item if type(key) is int else None
    if type(shape) is Choice and key == shape.key:
        return Words(tuple(shape.forms))
    return None


def narrow(shape: Shape, node: Node) -> Shape:
    """Of several possible shapes, the one that the node was meant as. It stays open if that cannot be told."""
    if type(shape) is Either:
        shape = next((each for each in shape.options if _suits(each, node)), shape)
    if type(shape) is Choice and type(node) is Mapping and type(tag := node.values.get(shape.key)) is Scalar:
        return shape.forms.get(tag.text, shape)
    return shape


@functools.lru_cache(maxsize=4096)
def to_number(text: str) -> int | float | None:
    if len(text) > 40:
        return None
    if DECIMAL.fullmatch(text):
        number = float(text)
        if not math.isfinite(number):
            return None
        return int(number) if number.is_integer() and abs(number) < 2**53 else number
    return int(text, 0) if OTHER_BASE.fullmatch(text) else None


def _suits(shape: Shape, node: Node) -> bool:
    if isinstance(node, Sequence):
        return isinstance(shape, Many)
    if isinstance(node, Mapping):
        return isinstance(shape, Record | Choice | Table)
    if isinstance(shape, Number):
        return to_number(node.text) is not None
    if isinstance(shape, Flag):
        return node.text in FLAGS
    return isinstance(shape, Text | Words)
