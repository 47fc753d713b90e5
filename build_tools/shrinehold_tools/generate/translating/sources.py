"""Finds the texts that stand in the game's Python and in its scenes."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from shrinehold.core import places

# The functions that translate, and how many of their first arguments are English.
MARKS = {"tr": 1, "later": 1, "phrase": 1, "key": 1, "trn": 2, "plural": 2}
MARKS_FROM = ("shrinehold.core.language", "shrinehold.content.wording")
SCENE_TEXT = re.compile(r'^(?:[\w/]+/)?(?:text|tooltip_text|placeholder_text|title) = "((?:[^"\\]|\\.)*)"', re.M | re.S)


class Message(NamedTuple):
    text: str
    many: str = ""
    found_in: str = ""
    note: str = ""


def source_files() -> Iterator[tuple[str, Path]]:
    """Each with the name by which a translator is told of it."""
    for folder in (places.PACKAGE, places.source() / "scenes"):
        for file in sorted([*folder.rglob("*.py"), *folder.rglob("*.tscn")]):
            name = file.relative_to(folder.parent).as_posix()
            if not name.startswith("shrinehold/packaged/"):
                yield name, file


def source_messages() -> Iterator[Message]:
    for name, file in source_files():
        text = file.read_text(encoding="utf-8")
        if file.suffix == ".tscn":
            yield from (Message(each, found_in=name) for each in _scene_texts(text))
            continue
        for _, english in marked_calls(text):
            for forms in zip(*map(literals, english), strict=False):
                yield Message(*forms)._replace(found_in=name)


def marked_calls(source: str) -> Iterator[tuple[ast.Call, list[ast.expr]]]:
    """Each call that translates, with its English arguments."""
    if not any(module in source for module in MARKS_FROM) and "def phrase(" not in source:
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        name = call.func.id if isinstance(call.func, ast.Name) else getattr(call.func, "attr", "")
        if name in MARKS and len(call.args) >= MARKS[name]:
            yield call, call.args[: MARKS[name]]


def literals(argument: ast.expr) -> list[str]:
    match argument:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp():
            return literals(argument.body) + literals(argument.orelse)
        case ast.BoolOp():
            return [text for each in argument.values for text in literals(each)]
    return []


def _scene_texts(scene: str) -> Iterator[str]:
    for found in SCENE_TEXT.finditer(scene):
        text = re.sub(r"\\(.)", lambda each: {"n": "\n", "t": "\t"}.get(each[1], each[1]), found[1])
        if any(map(str.isalpha, text)):
            yield text
