"""A page that lists stored games. It reads a file a frame, so it opens at once however many there are."""

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from godot import Button, Control, Label
from scenes.saves.file_row import FileRow
from scenes.saves.keeper import GROUP, Keeper
from scenes.ui.folders import open_folder
from scenes.ui.nodes import empty, make
from scenes.ui.page import Page
from shrinehold.core.language import tr

ROWS_AT_ONCE = 40


class FileList(Page):
    heading: str

    def _ready(self) -> None:
        super()._ready()
        self.keeper = cast(Keeper, self.get_tree().get_first_node_in_group(GROUP))
        self.rows: Control = self.get_node("%Rows")
        self.back: Button = self.get_node("%Back")
        self.more: Button = self.get_node("%More")
        self.status: Label = self.get_node("%Status")
        self.more.pressed.connect(self._show_more)
        self.button("OpenFolder").pressed.connect(lambda: open_folder(self.folder(), self.status.set_text))
        self.list_files()
        self.open(tr(self.heading), focus=self.back, quick=True)

    def _process(self, delta: float) -> None:
        if self.rows.get_child_count() < self._wanted and (path := next(self._files, None)):
            row = make(FileRow, "saves/file_row")
            self.rows.add_child(row)
            row.deleted.connect(lambda: self._delete(row, path))
            self.present(row, path)
        self.more.visible = self._wanted == self.rows.get_child_count() < self._count

    def folder(self) -> Path:
        raise NotImplementedError

    def files(self) -> list[Path]:
        raise NotImplementedError

    def present(self, row: FileRow, path: Path) -> None:
        raise NotImplementedError

    def delete(self, path: Path) -> bool:
        raise NotImplementedError

    def list_files(self) -> None:
        empty(self.rows)
        files = self.files() if self.keeper.active else []
        self._files: Iterator[Path] = iter(files)
        self._count, self._wanted = len(files), ROWS_AT_ONCE
        self._show_if_empty()

    def _show_if_empty(self) -> None:
        self.get_node("%Empty").set("visible", not self._count)
        self.get_node("%List").set("visible", bool(self._count))

    def _show_more(self) -> None:
        self._wanted += ROWS_AT_ONCE

    def _delete(self, row: FileRow, path: Path) -> None:
        if self.delete(path):
            self.rows.remove_child(row)
            row.queue_free()
            self._count -= 1
            self._show_if_empty()
            self.back.grab_focus(True)
