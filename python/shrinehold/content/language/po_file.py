"""Reads a gettext file, and says where it is wrong. polib parses it.

Each line is looked at first, because polib and Babel both read `msgstr "Turm` as "Tur" and say nothing. Both also
refuse a comment or a keyword with no space after it, which gettext allows.
"""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path

import polib

from shrinehold.content.definition import Severity
from shrinehold.content.diagnostics import Diagnostic, quoted
from shrinehold.content.language.catalogue import Counted, Language
from shrinehold.content.language.fit import misfits
from shrinehold.content.language.plurals import ENGLISH, read_rule
from shrinehold.content.reading.nodes import START, Placed, Unreadable, at
from shrinehold.content.reading.text import decode, read_bytes, refuse_invisible_characters

KEYWORD = re.compile(r"\s*(msgctxt|msgid_plural|msgid|msgstr\[\d\]|msgstr)?\s*")
COMMENT_MARK = re.compile(r"^\s*(#(?:~\||[.:,|~])?+)(?=\S)")
STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
ESCAPE = re.compile(r"\\.")
KNOWN_ESCAPES = {'\\"', "\\\\", "\\n", "\\t"}
MOST_GUESSES = 20  # Each compares a text with all of the game's.
ORDER = "An entry is `msgid` and `msgstr`; or `msgid`, `msgid_plural`, `msgstr[0]`, `msgstr[1]` and so on."


class PoFile:
    """`entries` is nothing if the file cannot be parsed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.diagnostics: list[Diagnostic] = []
        self.entries: polib.POFile | None = None
        self._lines: list[str] = []
        try:
            text = decode(read_bytes(path))
            refuse_invisible_characters(text)
            self._lines = text.split("\n")
            if not (slips := list(self._slips())):
                self.entries = self._parsed()
        except Unreadable as mistake:
            slips = [mistake]
        self.diagnostics += [each.in_file(str(path)) for each in slips]

    def add_to(self, language: Language) -> None:
        """Whatever is translated, finished and right."""
        if self.entries is None:
            return
        live = [each for each in self.entries if not each.obsolete and each.msgid]
        rule = self._rule(needed=any(any(each.msgstr_plural.values()) for each in live))
        seen: dict[tuple[str, bool], int] = {}
        for entry in live:
            line = self._place(entry, "msgid").line
            if entry.msgctxt is not None:
                self._say(self._place(entry, "msgctxt"), "the game's texts have no context", "Remove this line.")
            elif (first := seen.setdefault((entry.msgid, bool(entry.msgid_plural)), line)) != line:
                message = f"{quoted(entry.msgid)} is translated twice; the first is on line {first}"
                self._say(Placed(line, 1), message, "Remove one of the two.")
            elif bool(entry.msgid_plural) != bool(entry.msgstr_plural):
                self._say(self._place(entry, "msgstr"), "this `msgstr` does not go with its `msgid`", ORDER)
            elif entry.fuzzy:
                continue
            elif entry.msgstr.strip() and self._fits(entry, "msgstr", entry.msgstr):
                language.texts[entry.msgid] = entry.msgstr
            elif rule and any(map(str.strip, entry.msgstr_plural.values())) and (forms := self._forms(entry, rule[0])):
                language.counted[entry.msgid] = Counted(rule[1], forms)

    def strangers(self, known: Collection[str]) -> Iterator[Diagnostic]:
        """Translations that nothing will ask for, as their English is not among `known`."""
        for number, entry in enumerate(
            each for each in self.entries or () if each.translated() and each.msgid not in known
        ):
            near = get_close_matches(entry.msgid[:300], known, 1, 0.85) if number < MOST_GUESSES else []
            message = f"the game has no text {quoted(entry.msgid)}" + "".join(
                f"; did you mean {quoted(each)}?" for each in near
            )
            hint = "Leave each `msgid` as `shrinehold translate` writes it. After an update, run that again."
            yield at(str(self.path), self._place(entry, "msgid"), "translation", message, hint, "warning")

    def _slips(self) -> Iterator[Unreadable]:
        before = ""
        for number, line in enumerate(self._lines, 1):
            if not line.strip() or line.lstrip().startswith("#"):
                # polib wants a space after the mark of a comment, and after a keyword.
                self._lines[number - 1] = COMMENT_MARK.sub(r"\1 ", line)
                continue
            opening = KEYWORD.match(line)
            assert opening
            start, keyword = opening.end(), opening[1]
            if not (string := STRING.match(line, start)):
                message = "this text has no closing quote" if line[start:][:1] == '"' else "expected a text in quotes"
                yield _syntax(number, start, message, 'Each line is like `msgstr "…"`, with plain double quotes.')
            elif line[string.end() :].strip():
                yield _syntax(
                    number, string.end() - 1, "this quote ends the text too early", 'Write `\\"` for a quote.'
                )
            elif odd := [each for each in ESCAPE.finditer(line) if each[0] not in KNOWN_ESCAPES]:
                yield _syntax(number, odd[0].start(), f"{quoted(odd[0][0])} means nothing", "Write `\\\\` for `\\`.")
            elif keyword and keyword == before:
                yield _syntax(number, 0, f"`{keyword}` follows another `{keyword}`", ORDER)
            before = keyword or (before if string else "")
            self._lines[number - 1] = f"{keyword} {line[start:]}" if keyword and start == opening.end(1) else line

    def _parsed(self) -> polib.POFile:
        # It takes a text for the name of a file if there is one, and loses the last entry before a comment.
        text = "\n".join(self._lines) + '\n\nmsgid "\\tend"\nmsgstr ""\n'
        try:
            entries = polib.pofile(text, encoding="utf-8")
        except OSError as error:
            found = re.search(r"line (\d+)", str(error))
            line = min(int(found[1]) if found else 1, len(self._lines))
            if self._lines[line - 1].lstrip().startswith("#"):
                hint = "Start a comment with `#` and a space, and put it above its entry."
                raise _syntax(line, 0, "this comment cannot stand here", hint) from None
            raise _syntax(line, 0, "this line cannot follow what is before it", ORDER) from None
        entries.pop()
        return entries

    def _rule(self, needed: bool) -> tuple[int, str] | None:
        assert self.entries is not None
        header = self.entries.metadata.get("Plural-Forms")
        try:
            if header is None and needed:
                raise ValueError("the header lacks it")
            return read_rule(header or ENGLISH)
        except ValueError as error:
            lines = (Placed(n, line.find("Plural") + 1) for n, line in enumerate(self._lines, 1) if "Plural-F" in line)
            hint = f'For two forms as in English, write `"Plural-Forms: {ENGLISH}\\n"`.'
            self._say(next(lines, START), f"`Plural-Forms` cannot be used: {error}", hint)
            return None

    def _forms(self, entry: polib.POEntry, count: int) -> list[str]:
        given = {number: form for number, form in entry.msgstr_plural.items() if form.strip()}
        if sorted(given) != list(range(count)):
            message = f"the forms given here are {sorted(given)}, and `Plural-Forms` says that there are {count}"
            self._say(self._place(entry, "msgstr"), message, f"Fill in `msgstr[0]` to `msgstr[{count - 1}]`.")
            return []
        fitting = [self._fits(entry, f"msgstr[{number}]", form) for number, form in given.items()]
        return [given[number] for number in range(count)] if all(fitting) else []

    def _fits(self, entry: polib.POEntry, keyword: str, translated: str) -> bool:
        found = list(misfits(translated, [entry.msgid, *filter(None, [entry.msgid_plural])]))
        for each in found:
            self._say(self._place(entry, keyword, each.mark), each.message, each.hint, each.severity)
        return all(each.severity == "warning" for each in found)

    def _place(self, entry: polib.POEntry, keyword: str, mark: str = "") -> Placed:
        """Of `mark` in the lines of that keyword, or else of the keyword."""
        numbers = range(max(entry.linenum or 1, 1), len(self._lines) + 1)
        first = next((n for n in numbers if self._lines[n - 1].lstrip().startswith(keyword)), numbers.start)
        for number in range(first, len(self._lines) + 1) if mark else ():
            line = self._lines[number - 1]
            if number > first and not line.lstrip().startswith('"'):
                break
            if mark in line:
                return Placed(number, line.index(mark) + 1)
        return Placed(first, 1)

    def _say(self, place: Placed, message: str, hint: str, severity: Severity = "error") -> None:
        self.diagnostics.append(at(str(self.path), place, "translation", message, hint, severity))


def _syntax(line: int, index: int, message: str, hint: str) -> Unreadable:
    return Unreadable(Placed(line, index + 1), "translation", message, hint)
