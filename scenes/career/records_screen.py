"""Each mode's records, the runs that were played, what is left to unlock, and the ladder."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from godot import Control, Label, Node, ProgressBar, exposed
from scenes.career.current import history, records_of
from scenes.content.shelf import shelf
from scenes.modes import MODES
from scenes.ui.amount import Amount
from scenes.ui.choices import Choices
from scenes.ui.nodes import fill, write
from scenes.ui.page import Page, open_page
from scenes.ui.pictures import icon
from shrinehold.career.history import Run
from shrinehold.career.records import Records
from shrinehold.content.definition import plain
from shrinehold.core.language import later, tr

MOST_ROWS = 50
LISTS = {"last": later("Last runs"), "best": later("Best runs"), "unlocks": later("Unlocks"), "ladder": later("Ladder")}


class Row(NamedTuple):
    icon: str
    name: str
    about: str
    figure: str = ""
    progress: float | None = None


@exposed
class RecordsScreen(Page):
    mode = ""
    shown = "last"

    def _ready(self) -> None:
        super()._ready()
        played = history().runs
        self.show_mode(played[-1].mode if played and played[-1].mode in MODES else "siege")
        self.open(tr("Records"), focus=self.button("Back"), quick=True)

    def show_mode(self, mode: str) -> None:
        self.mode, self._records = mode, records_of(mode)
        modes: Choices = self.get_node("%Modes")
        modes.offer({name: tr(each.run) for name, each in MODES.items()}, mode, self.show_mode)
        for column, (picture, number, words) in fill(self.get_node("%Tallies"), Control, "ui/tally", self._tallies()):
            amount: Amount = column.get_node("Amount")
            label: Label = column.get_node("Words")
            amount.present(number, picture)
            label.text = words
        self._show_list(self.shown)

    def _tallies(self) -> list[tuple[str, int, str]]:
        records = self._records
        return [
            ("crown", records.best_score, tr("Best score")),
            ("flag", len(records.runs), tr("Runs")),
            ("star", records.wins, tr("Wins")),
            ("sword", records.longest_streak, tr("Wins in a row")),
            ("up", records.highest_won, tr("Ladder won")),
        ]

    def _show_list(self, name: str) -> None:
        self.shown = name
        lists: Choices = self.get_node("%Lists")
        lists.offer({key: tr(words) for key, words in LISTS.items()}, name, self._show_list)
        rows = list(islice(_rows(self._records, name), MOST_ROWS))
        write(self, "%Empty", "" if rows else tr("Nothing yet. Finish a run, and it is kept here."))
        for node, row in fill(self.get_node("%Listed"), Control, "career/record_row", rows):
            node.get_node("%Icon").set("texture", icon(row.icon, 32))
            for path, words in (("%Name", row.name), ("%About", row.about), ("%Figure", row.figure)):
                write(node, path, words)
            bar: ProgressBar = node.get_node("%Progress")
            bar.visible, bar.value = row.progress is not None, 100 * (row.progress or 0)


def open_records(opener: Control, mode: str) -> RecordsScreen:
    """Over the lobby that holds `opener`. As its child, the page hears of Esc before the lobby does."""
    lobby: Node = opener
    while not lobby.get_parent().has_signal("quit_chosen"):
        lobby = lobby.get_parent()
    page = open_page(lobby, "career/records_screen", partial(opener.grab_focus, True))
    assert isinstance(page, RecordsScreen)
    page.show_mode(mode)
    return page


def _rows(records: Records, shown: str) -> Iterator[Row]:
    content = shelf.today
    if shown == "unlocks":
        for each in records.milestones:
            reached = records.all_open or records.has_reached(each)
            progress = None if reached else records.progress(each)
            yield Row("tick" if reached else "lock", tr(each.name), plain(each.text(content)), progress=progress)
    elif shown == "ladder":
        for rung in sorted(records.rungs.values(), key=lambda each: each.level):
            mark = "tick" if rung.level <= records.highest_won else "up" if rung.level <= records.open_level else "lock"
            yield Row(mark, tr("{level}. {name}", level=rung.level, name=tr(rung.name)), plain(rung.text(content)))
    else:
        runs = records.runs[::-1]
        yield from map(_run_row, sorted(runs, key=lambda each: -each.score) if shown == "best" else runs)


def _run_row(run: Run) -> Row:
    difficulty = shelf.today.get(run.difficulty)
    terms = (
        f"{run.ended.astimezone():%Y-%m-%d %H:%M}",
        tr("Daily run") if run.daily else tr(difficulty.name) if difficulty else run.difficulty,
        tr("Ladder {n}", n=run.ladder) if run.ladder else "",
        tr("Seed {seed}", seed=run.seed),
    )
    name = " · ".join([tr("Victory") if run.won else tr("Defeat"), *map(tr, run.played_with)])
    return Row("star" if run.won else "skull", name, " · ".join(filter(None, terms)), str(run.score))
