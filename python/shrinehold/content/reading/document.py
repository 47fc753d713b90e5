"""Reads one YAML file, and goes on past a syntax error so that one run finds the other mistakes too."""

import functools
import re
from collections.abc import Callable
from typing import Any

from _ruamel_yaml import CParser
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError

from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.reading import syntax
from shrinehold.content.reading.nodes import START, Document, Node, Unreadable
from shrinehold.content.reading.text import decode, place_of, refuse_invisible_characters
from shrinehold.content.reading.tree import TreeBuilder

MAX_SYNTAX_ERRORS = 20
# Each recovery parses the file again, so a large file gets fewer.
RECOVERY_CHARACTERS = 4_000_000

# We read every file as YAML 1.2, so that `no` is never `false`.
VERSION_DIRECTIVE = re.compile(r"^%YAML[ \t].*", re.MULTILINE)
BLANK_LINE_WITH_TAB = re.compile(r"^ *+\t[ \t]*+(?=#|$)", re.MULTILINE)
# Web pages and word processors put these where YAML needs a plain space: in an indent, or after `-` or a key.
SPACE = "[\xa0\u2000-\u200a\u202f\u3000]"
SPECIAL_SPACE = re.compile(rf"^(?: *(?={SPACE}[^\S\n]*(?:-\s|\w+:))| *-| *(?:- +)?\w+:)({SPACE})", re.MULTILINE)
WRITTEN_ID = re.compile(r"\bid:\s*[\"']?(\w+)")
ENTRY = re.compile(r" *- ")


def parse(file: str, data: bytes) -> Document:
    try:
        text = decode(data)
        refuse_invisible_characters(text)
    except Unreadable as mistake:
        return Document(None, [mistake.in_file(file)], WRITTEN_ID.findall(decode(data, "replace")))
    if "%YAML" in text:
        text = VERSION_DIRECTIVE.sub("", text)
    if "\t" in text:
        text = BLANK_LINE_WITH_TAB.sub(lambda found: " " * len(found[0]), text)

    mistakes: list[Diagnostic] = []
    lost: list[str] = []
    for _ in range(min(MAX_SYNTAX_ERRORS, 1 + RECOVERY_CHARACTERS // (len(text) + 1))):
        try:
            root, diagnostics = _tree(file, text)
            return Document(root, mistakes + diagnostics, lost)
        except Unreadable as mistake:
            # An anchor may have gone with an entry that was cut out.
            if not (mistakes and mistake.code == "alias"):
                mistakes.append(mistake.in_file(file))
            cut = None if mistake.code == "limit" else _without_entry(text, mistake.place.line)
            if cut is None:
                break
            text = cut[0]
            lost += WRITTEN_ID.findall(cut[1])
    return Document(None, mistakes, lost + WRITTEN_ID.findall(text))


def _tree(file: str, text: str) -> tuple[Node | None, list[Diagnostic]]:
    if not text.isascii() and (found := SPECIAL_SPACE.search(text)):
        raise syntax.special_space(place_of(text, found.start(1)), found[1])
    builder = TreeBuilder(file, text, CParser(text).get_event)
    try:
        try:
            return builder.root(), builder.diagnostics
        except MarkedYAMLError as error:
            if not _may_be_valid(error, text):
                raise
        builder = TreeBuilder(file, text, _pure_parser(text))
        return builder.root(), builder.diagnostics
    except MarkedYAMLError as error:
        raise syntax.explain(error, text.split("\n"), builder.long_quote) from None
    except (ValueError, OverflowError):
        hint = "Look for a `\\U` or a `%` escape that names no character."
        raise Unreadable(START, "syntax", "an escape in this file cannot be read", hint) from None


def _may_be_valid(error: MarkedYAMLError, text: str) -> bool:
    """The C parser refuses `{art: a:b}`, `[Who?]`, some names of anchors, and an emoji as JSON escapes it."""
    context = str(error.context)
    if "anchor" in context or "alias" in context or "Unicode" in str(error.problem):
        return True
    line = "".join(text.split("\n")[error.problem_mark.line :][:1])
    return line[error.problem_mark.column :][:1] in (":", "?") and ("flow" in context or "plain" in context)


def _pure_parser(text: str) -> Callable[[], Any]:
    return functools.partial(next, YAML(typ="safe", pure=True).parse(text))


def _without_entry(text: str, line: int) -> tuple[str, str] | None:
    """Blanks the entry of a top-level list that holds the line. Gives what is left, and what was cut."""
    lines = text.split("\n")
    top = next((n for n in range(line - 2, -1, -1) if lines[n][:1].isalpha() and lines[n].rstrip().endswith(":")), None)
    dash = None if top is None else next(filter(None, map(ENTRY.match, lines[top + 1 : line])), None)
    if dash is None:
        return None
    start = next(n for n in range(line - 1, -1, -1) if lines[n].startswith(dash[0]))
    following = range(line, len(lines))
    end = next((n for n in following if lines[n].startswith(dash[0]) or re.match(r"\w+:\s*$", lines[n])), len(lines))
    return "\n".join(lines[:start] + [""] * (end - start) + lines[end:]), "\n".join(lines[start:end])
