"""The rows in which the records and the daily run list things."""

from collections.abc import Sequence
from typing import NamedTuple

from godot import Control, Node, ProgressBar, Texture2D, Vector2
from scenes.ui.nodes import fill, write


class Row(NamedTuple):
    picture: Texture2D
    name: str
    about: str
    figure: str = ""
    progress: float | None = None


def list_rows(parent: Node, rows: Sequence[Row], side: int) -> None:
    """`side` is that of the square for each picture."""
    for node, row in fill(parent, Control, "career/record_row", rows):
        node.get_node("%Icon").set("texture", row.picture)
        node.get_node("%Icon").set("custom_minimum_size", Vector2.ONE * side)
        for path, words in (("%Name", row.name), ("%About", row.about), ("%Figure", row.figure)):
            write(node, path, words)
        bar: ProgressBar = node.get_node("%Progress")
        bar.visible, bar.value = row.progress is not None, 100 * (row.progress or 0)
