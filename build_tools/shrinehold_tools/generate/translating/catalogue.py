"""A gettext catalogue of the game's texts: empty, or with what a translator has done so far."""

from collections.abc import Iterable
from contextlib import suppress

import polib

from shrinehold.content.language.plurals import ENGLISH, read_rule
from shrinehold.content.wording import KEYWORD
from shrinehold.core.language import blanks_in
from shrinehold_tools.generate.translating.sources import Message

ADVICE = """\
Leave each {blank} as it is, and put it wherever your language wants it.
Write a keyword such as [slows] as [your word|slows], so that it still explains itself.
Set Plural-Forms for your language. `shrinehold check` points at mistakes."""
MOST_NOTES = 3


def catalogue(messages: Iterable[Message], code: str = "", earlier: polib.POFile | None = None) -> polib.POFile:
    """Nothing of `earlier` is lost: a translation whose English has gone stays at the end, commented out."""
    po = polib.POFile(wrapwidth=0)
    po.header = earlier.header if earlier is not None else ADVICE
    po.metadata = {
        "Project-Id-Version": "Shrinehold",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": ENGLISH,
        **(earlier.metadata if earlier is not None else {}),
        "Content-Type": "text/plain; charset=UTF-8",
    }
    forms = read_rule(po.metadata["Plural-Forms"] or ENGLISH)[0]
    old = sorted(earlier or (), key=lambda each: not each.obsolete)
    done = {(each.msgid, each.msgid_plural): each for each in old if each.tcomment or _begun(each)}
    for text, alike in _grouped(messages).items():
        po.append(entry := _entry(text, alike, forms))
        if kept := done.pop((entry.msgid, entry.msgid_plural), None):
            entry.msgstr, entry.tcomment = kept.msgstr, kept.tcomment
            entry.msgstr_plural |= kept.msgstr_plural
            entry.flags += ["fuzzy"] * kept.fuzzy
    for left in done.values():
        left.obsolete = True
        po.append(left)
    return po


def _grouped(messages: Iterable[Message]) -> dict[tuple[str, bool], list[Message]]:
    groups: dict[tuple[str, bool], list[Message]] = {}
    for each in messages:
        if each.text.strip():
            groups.setdefault((each.text, bool(each.many)), []).append(each)
    return groups


def _entry(key: tuple[str, bool], alike: list[Message], forms: int) -> polib.POEntry:
    text, counted = key
    notes = list(dict.fromkeys(each.note for each in alike if each.note))[:MOST_NOTES]
    files = list(dict.fromkeys(each.found_in for each in alike if each.found_in))[:MOST_NOTES]
    if files and (keyword := KEYWORD.search(text)):
        notes.append(f"Write [your word|{keyword[2] or keyword[1]}].")
    entry = polib.POEntry(msgid=text, comment="\n".join(notes), occurrences=[(file, "") for file in files])
    if counted:
        entry.msgid_plural, entry.msgstr_plural = alike[0].many, dict.fromkeys(range(forms), "")
    with suppress(ValueError):
        entry.flags += ["python-brace-format"] if files and blanks_in(text + entry.msgid_plural) else []
    return entry


def _begun(entry: polib.POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))
