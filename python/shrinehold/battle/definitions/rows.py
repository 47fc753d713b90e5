"""A map that is written as rows of letters, as those of battlefields and scenarios are."""

from collections.abc import Collection, Iterator, Sequence

from shrinehold.battle.fields.masks import HEXES
from shrinehold.content.definition import Problem
from shrinehold.content.diagnostics import listed
from shrinehold.content.library import Content
from shrinehold.core.hexes import Hex


def letters_in(row: str) -> str:
    return "".join(row.split())


def cells_of(rows: Sequence[str]) -> dict[Hex, str]:
    return {
        HEXES.at(column, row): letter for row, text in enumerate(rows) for column, letter in enumerate(letters_in(text))
    }


def faults_of_rows(content: Content, rows: Sequence[str], known: Collection[str], what: str) -> Iterator[Problem]:
    """`what` names the things for which the `known` letters stand."""
    for row, letters in enumerate(map(letters_in, rows)):
        if len(letters) > HEXES.width:
            yield Problem(("rows", row), f"this row has {len(letters)} hexes", f"Write at most {HEXES.width}.")
        elif (unknown := [each for each in letters if each not in known]) and content.complete:
            hint = f"Write {listed(sorted(known))}, or add it to `legend`."
            yield Problem(("rows", row), f"no {what} has the letter `{unknown[0]}`", hint)
