"""Each mode's records, the runs that were played, what is left to unlock, and the ladder."""

from collections.abc import Iterator
from itertools import islice

from godot import exposed
from scenes.career.current import history, records_of
from scenes.career.record_rows import Row, list_rows
from scenes.content.shelf import shelf
from scenes.modes import MODES
from scenes.ui.choices import Choices
from scenes.ui.nodes import write
from scenes.ui.page import Page
from scenes.ui.pictures import icon
from scenes.ui.tally import Tally, list_tallies
from shrinehold.career.history import Run
from shrinehold.career.records import Records
from shrinehold.content.definition import plain
from shrinehold.core.language import later, tr, trn
from shrinehold.core.score import LADDER_PERCENT

MOST_ROWS, ICON = 50, 32
# The name of each list, and what it holds.
LISTS = {
    "last": (later("Last runs"), later("A run is one whole game, won or lost. The newest comes first.")),
    "best": (later("Best runs"), later("Your runs by their scores. Type a seed on the title screen to play it again.")),
    "unlocks": (later("Unlocks"), later("Playing opens more to choose from. None of it is needed to win.")),
    "ladder": (
        later("Ladder"),
        later("Each win opens a level, which adds its rule to those below it and {n}% to the score."),
    ),
}


@exposed
class RecordsScreen(Page):
    mode = ""
    shown = "last"

    def _ready(self) -> None:
        super()._ready()
        self._history = history()
        played = self._history.runs
        self.show_mode(played[-1].mode if played and played[-1].mode in MODES else "siege")
        self.open(tr("Records"), focus=self.button("Back"), quick=True)

    def show_mode(self, mode: str) -> None:
        self.mode, self._records = mode, records_of(mode, self._history)
        modes: Choices = self.get_node("%Modes")
        modes.offer({name: tr(each.run) for name, each in MODES.items()}, mode, self.show_mode)
        list_tallies(self.get_node("%Tallies"), self._tallies())
        self.show_list(self.shown)

    def show_list(self, name: str) -> None:
        self.shown = name
        lists: Choices = self.get_node("%Lists")
        lists.offer({key: tr(words) for key, (words, _) in LISTS.items()}, name, self.show_list)
        rows = list(islice(_rows(self._records, name), MOST_ROWS))
        write(self, "%Meaning", tr(LISTS[name][1], n=LADDER_PERCENT))
        write(self, "%Empty", "" if rows else tr("Nothing yet. Finish a run, and it is kept here."))
        list_rows(self.get_node("%Listed"), rows, ICON)
        self.get_node("%Scroll").set("scroll_vertical", 0)

    def _tallies(self) -> list[Tally]:
        records = self._records
        return [
            Tally("flag", len(records.runs), tr("Runs played")),
            Tally("star", records.wins, tr("Runs won")),
            Tally("sword", records.longest_streak, tr("Most wins in a row")),
            Tally("crown", records.best_score, tr("Best score")),
            Tally("up", records.highest_won, tr("Highest ladder won")),
        ]


def _rows(records: Records, shown: str) -> Iterator[Row]:
    if shown == "unlocks":
        return _unlock_rows(records)
    if shown == "ladder":
        return _ladder_rows(records)
    runs = records.runs[::-1]
    return map(_run_row, sorted(runs, key=lambda each: -each.score) if shown == "best" else runs)


def _unlock_rows(records: Records) -> Iterator[Row]:
    for each in records.milestones:
        name, about = tr(each.name), plain(each.text(records.content))
        if records.all_open or records.has_reached(each):
            yield Row(icon("tick", ICON), name, about, tr("Unlocked"))
        else:
            done, needed = records.furthest_need(each)
            yield Row(icon("lock", ICON), name, about, tr("{n} of {all}", n=done, all=needed), done / needed)


def _ladder_rows(records: Records) -> Iterator[Row]:
    for rung in sorted(records.rungs.values(), key=lambda each: each.level):
        won, is_open = rung.level <= records.highest_won, rung.level <= records.open_level
        mark, state = ("tick", tr("Won")) if won else ("up", tr("Open to play")) if is_open else ("lock", tr("Locked"))
        name = tr("Level {level}: {name}", level=rung.level, name=tr(rung.name))
        yield Row(icon(mark, ICON), name, plain(rung.text(records.content)), state)


def _run_row(run: Run) -> Row:
    difficulty = shelf.today.get(run.difficulty)
    result = (
        tr("Victory") if run.won else tr("Defeat"),
        tr("{what}: {n}", what=tr(run.reached[0]), n=run.reached[1]) if run.reached else "",
        tr("Daily run") if run.daily else tr(difficulty.name) if difficulty else run.difficulty,
        tr("Ladder {n}", n=run.ladder) if run.ladder else "",
    )
    terms = (*map(tr, run.played_with), tr("Seed {seed}", seed=run.seed), f"{run.ended.astimezone():%Y-%m-%d %H:%M}")
    points = trn("{n} point", "{n} points", run.score)
    return Row(icon("star" if run.won else "skull", ICON), " · ".join(filter(None, result)), " · ".join(terms), points)
