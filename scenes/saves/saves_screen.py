"""Saves the running game under a name, and loads or deletes a save."""

from pathlib import Path

from godot import Button, LineEdit, exposed
from scenes.saves.captions import caption, mark, particulars
from scenes.saves.file_list import FileList
from scenes.saves.file_row import FileRow
from scenes.ui.curtain import behind_curtain
from shrinehold.core.language import later, tr
from shrinehold.core.store import Store
from shrinehold.records.archive import AUTOSAVE
from shrinehold.records.saves import MAX_NAME, SAVE


@exposed
class SavesScreen(FileList):
    heading = later("Saved games")

    def _ready(self) -> None:
        super()._ready()
        self.field: LineEdit = self.get_node("%Name")
        self.save_button: Button = self.get_node("%Save")
        self.get_node("%New").set("visible", self.keeper.keeping is not None)
        self.field.max_length = MAX_NAME
        self.field.text_submitted.connect(lambda _: self._save())
        self.save_button.pressed.connect(self._save)

    def folder(self) -> Path:
        return self.keeper.archive.saves

    def files(self) -> list[Path]:
        return self.keeper.archive.save_files()

    def present(self, row: FileRow, path: Path) -> None:
        keeper = self.keeper
        store, save = keeper.archive.open(path)
        row.open.pressed.connect(lambda: behind_curtain(self, lambda: keeper.resume(keeper.archive.open(path))))
        if save is None:
            row.open.hide()
            return row.present("warning", path.name, store.trouble or "", "")
        name = tr("Autosave") if path.name.endswith(AUTOSAVE) else save.name
        title = f"{name}: {caption(save)}" if name else caption(save)
        return row.present(mark(save), title, particulars(save.saved, save), tr("Load"))

    def delete(self, path: Path) -> bool:
        return Store(path, SAVE, self.keeper.archive.tell).delete()

    def _save(self) -> None:
        if self.keeper.save(" ".join(self.field.text.split())):
            self.field.clear()
            self.status.text = tr("Saved.")
            self.list_files()
