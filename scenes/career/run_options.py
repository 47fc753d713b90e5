"""The part of a lobby that all runs share: the level of the ladder, the daily run and the way to the records."""

from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from godot import Button, Control, Node, VBoxContainer, exposed, signal
from scenes.career.current import records_of
from scenes.career.daily_run import DailyRun, Painter, own_picture
from scenes.career.records_screen import RecordsScreen
from scenes.content.shelf import shelf
from scenes.ui.nodes import write
from scenes.ui.page import open_page
from shrinehold.career.daily import today
from shrinehold.content.definition import plain
from shrinehold.core import Setup
from shrinehold.core.language import tr, trn
from shrinehold.core.score import LADDER_PERCENT

S = TypeVar("S", bound=Setup)


@exposed
class RunOptions(VBoxContainer):
    started = signal(setup=object)  # The daily run, which takes none of the lobby's choices.
    changed = signal()  # The level.

    level = 0
    locked: tuple[str, ...] = ()

    def _ready(self) -> None:
        self.button("Lower").pressed.connect(partial(self._step, -1))
        self.button("Higher").pressed.connect(partial(self._step, 1))
        self.button("Daily").pressed.connect(self._open_daily)
        self.button("Records").pressed.connect(self._open_records)

    def show_mode(self, mode: str, paint: Painter = own_picture) -> None:
        """It offers the level that was last played, so a player is never put on a harder one unasked.

        `paint` gives the picture of each thing that the daily run is played with.
        """
        self._paint = paint
        records = self._records = records_of(mode)
        self.locked = records.locked
        self.level = min(records.open_level, next((run.ladder for run in records.runs[::-1] if not run.daily), 0))
        best = records.best_of_day(today())
        self.button("Daily").text = tr("Daily run") if best is None else tr("Daily run: {n}", n=best)
        self._show()

    def applied(self, setup: S) -> S:
        return replace(setup, ladder=self.level, locked=self.locked)

    def how_to_open(self, id: str) -> str:
        """What the player must do for something that is locked."""
        return next((plain(each.needs.text()) for each in self._records.milestones if id in each.opens), "")

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    def _step(self, by: int) -> None:
        self.level += by
        self._show()
        self.changed.emit()

    def _open_daily(self) -> None:
        page = self._open_over_lobby("career/daily_run", self.button("Daily"))
        assert isinstance(page, DailyRun)
        page.started.connect(lambda setup: self.started.emit(setup))
        page.present(self._records, self._paint)

    def _open_records(self) -> None:
        page = self._open_over_lobby("career/records_screen", self.button("Records"))
        assert isinstance(page, RecordsScreen)
        page.show_mode(self._records.mode)

    def _open_over_lobby(self, scene: str, opener: Button) -> Control:
        """As the lobby's child, the page hears of Esc before the lobby does. The lobby's parent is the title."""
        lobby: Node = self
        while not lobby.get_parent().has_signal("quit_chosen"):
            lobby = lobby.get_parent()
        return open_page(lobby, scene, partial(opener.grab_focus, True))

    def _show(self) -> None:
        self.button("Lower").disabled = self.level <= 0
        self.button("Higher").disabled = self.level >= self._records.open_level
        write(self, "%Level", tr("Ladder {n}", n=self.level) if self.level else tr("No ladder"))
        write(self, "%About", self._about())

    def _about(self) -> str:
        if not self.level:
            if self._records.open_level:
                return tr("Each level of the ladder adds a harder rule, and {n}% to the score.", n=LADDER_PERCENT)
            return tr("Win once to open the ladder of harder levels.")
        newest = (plain(each.text(shelf.today)) for each in self._records.rungs.values() if each.level == self.level)
        lower = trn("Level 1 holds too.", "Levels 1 to {n} hold too.", self.level - 1) if self.level > 1 else ""
        return " ".join([*newest, lower]).strip()
