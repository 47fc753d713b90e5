"""Diagnostics for a person: the place and the mistake, the line with a mark under it, and what to do."""

import os
import re
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

import click

from shrinehold.content.diagnostics import Diagnostic, visible
from shrinehold.content.reading.nodes import Unreadable
from shrinehold.content.reading.text import decode, read_bytes

BEFORE_MARK = 70
AFTER_MARK = 60
COLOURS = {"error": "red", "warning": "yellow"}
MARKED = re.compile(r""""[^"]*"|'[^']*'|[^\s:,\]}]+(?:,\d+)?""")
# These are about a whole file, whose first line says nothing or is not ours to show.
WITHOUT_SOURCE = ("unreadable", "mod")


def print_diagnostics(diagnostics: Sequence[Diagnostic], stream: TextIO) -> None:
    if diagnostics:
        say(as_text(diagnostics, colour=stream.isatty() and not os.environ.get("NO_COLOR")), stream)


def say(text: str, stream: TextIO | None = None) -> None:
    """Prints an author's text even where the terminal's encoding lacks some of it."""
    stream = stream or sys.stdout
    encoding = getattr(stream, "encoding", None) or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def as_text(diagnostics: Sequence[Diagnostic], colour: bool = False) -> str:
    def paint(text: str, shade: str | None = None) -> str:
        return click.style(text, fg=shade, bold=True) if colour else text

    sources: dict[str, list[str]] = {}
    written = []
    for each in diagnostics:
        shade = COLOURS[each.severity]
        place = paint(f"{visible(each.file)}:{each.line}:{each.column}:")
        written.append(f"{place} {paint(each.severity + ':', shade)} {visible(each.message)}")
        if each.code not in WITHOUT_SOURCE:
            if each.file not in sources:
                sources[each.file] = _lines(each.file)
            if line := "".join(sources[each.file][each.line - 1 : each.line]).rstrip():
                source, mark = excerpt(line, each.column)
                gutter = f"{each.line:>5}"
                written += [f"{gutter} | {source}", f"{' ' * len(gutter)} | {paint(mark, shade)}"]
        written += [f"      {paint('hint:', 'cyan')} {visible(each.hint)}", ""]
    return "\n".join(written)


def excerpt(line: str, column: int) -> tuple[str, str]:
    """The line, cut to fit a screen, and a mark that stands under the column however wide the letters are."""
    before, after = line[: column - 1], line[column - 1 :]
    before = _shown(before if len(before) <= BEFORE_MARK else "…" + before[-BEFORE_MARK:])
    after = after if len(after) <= AFTER_MARK else after[:AFTER_MARK] + "…"
    marked = found[0] if (found := MARKED.match(after)) else " "
    return before + _shown(after), " " * _width(before) + "^" * max(1, _width(_shown(marked)))


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(each.severity == "error" for each in diagnostics)
    return f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def _lines(file: str) -> list[str]:
    try:
        return decode(read_bytes(Path(file)), "replace").split("\n")
    except Unreadable:
        return []


def _shown(text: str) -> str:
    return visible(text.replace("\t", "→"))


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF") for each in text)
