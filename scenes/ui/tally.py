"""A figure with an icon, and a word or two under it."""

from collections.abc import Sequence
from typing import NamedTuple

from godot import Control, Node
from scenes.ui.amount import Amount
from scenes.ui.nodes import fill, write


class Tally(NamedTuple):
    icon: str
    number: int | str
    words: str


def list_tallies(parent: Node, tallies: Sequence[Tally]) -> None:
    for column, tally in fill(parent, Control, "ui/tally", tallies):
        amount: Amount = column.get_node("Amount")
        amount.present(tally.number, tally.icon)
        write(column, "Words", tally.words)
