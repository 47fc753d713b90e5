"""Diagnostics for a person: the place and the mistake, the line with a mark under it, and what to do."""

import os
import re
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

import click
from msgspec.structs import replace

from shrinehold.content.diagnostics import Diagnostic, visible
from shrinehold.content.reading.nodes import Unreadable
from shrinehold.content.reading.text import decode, read_bytes

BEFORE_MARK = 70
AFTER_MARK = 60
COLOURS = {"error": "red", "warning": "yellow"}
MARKED = re.compile(r""""[^"]*"|'[^']*'|[^\s:,\]}]+(?:,\d+)?""")
# These are about a whole file, whose first line says nothing or is not ours to show.
WITHOUT_SOURCE = ("unreadable", "mod", "archive", "unportable")
# For each folder into which this process has unpacked a zip: that zip, as it was named.
UNPACKED_FROM: dict[str, str] = {}


def as_named(text: str) -> str:
    """Turns each path into the cache into one into its zip, such as `marsh.zip/marsh/cards.yaml`."""
    for folder, archive in list(UNPACKED_FROM.items()):
        text = text.replace(folder, archive)
    return text


def with_zips_named(diagnostic: Diagnostic) -> Diagnostic:
    return replace(diagnostic, file=as_named(diagnostic.file), message=as_named(diagnostic.message))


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
        if parts := source_line(each, sources):
            before, marked, after = parts
            gutter, mark = f"{each.line:>5}", " " * _width(before) + "^" * max(1, _width(marked))
            written += [f"{gutter} | {before}{marked}{after}", f"{' ' * len(gutter)} | {paint(mark, shade)}"]
        written += [f"      {paint('hint:', 'cyan')} {visible(each.hint)}", ""]
    return as_named("\n".join(written))


def source_line(
    diagnostic: Diagnostic, sources: dict[str, list[str]], lead: int = BEFORE_MARK
) -> tuple[str, str, str] | None:
    """The line, cut to fit a screen: what is before the mark, above it and after it. `sources` keeps the files read."""
    if diagnostic.code in WITHOUT_SOURCE:
        return None
    if diagnostic.file not in sources:
        sources[diagnostic.file] = _lines(diagnostic.file)
    line = "".join(sources[diagnostic.file][diagnostic.line - 1 : diagnostic.line])
    mark = diagnostic.column - 1
    before, rest = line[max(0, mark - lead - 1) : mark], line[mark : mark + AFTER_MARK + 1].rstrip()
    before = before if len(before) <= lead else "…" + before[-lead:]
    rest = rest if len(rest) <= AFTER_MARK else rest[:AFTER_MARK] + "…"
    marked = found[0] if (found := MARKED.match(rest)) else rest[:1]
    return (_shown(before), _shown(marked), _shown(rest[len(marked) :])) if line else None


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(each.severity == "error" for each in diagnostics)
    return f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"


def counted(number: int, one: str, many: str = "") -> str:
    """English only, for a terminal. A player's text takes `plural` or `trn`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def _lines(file: str) -> list[str]:
    try:
        return decode(read_bytes(Path(file)), "replace").split("\n")
    except Unreadable:
        return []


def _shown(text: str) -> str:
    return visible(text.replace("\t", "→"))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF") for each in text)
