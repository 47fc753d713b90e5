"""One stored game in a list."""

from godot import Button, Label, PanelContainer, TextureRect, exposed, signal
from scenes.ui.pictures import icon
from shrinehold.core.language import tr


@exposed
class FileRow(PanelContainer):
    deleted = signal()

    def _ready(self) -> None:
        self.title: Label = self.get_node("%Title")
        self.detail: Label = self.get_node("%Detail")
        self.open: Button = self.get_node("%Open")
        self.delete: Button = self.get_node("%Delete")
        self.delete.pressed.connect(self._confirm)
        self.delete.focus_exited.connect(lambda: self._ask(False))
        self._ask(False)

    def present(self, mark: str, title: str, detail: str, verb: str) -> None:
        picture: TextureRect = self.get_node("%Mark")
        picture.texture = icon(mark, 36)
        self.title.text, self.open.text = title, verb
        self.detail.text = detail.encode(errors="replace").decode()

    def _confirm(self) -> None:
        """Deleting cannot be undone, so it takes a second click."""
        if self._asked:
            self.deleted.emit()
        else:
            self._ask(True)

    def _ask(self, asked: bool) -> None:
        self._asked = asked
        self.delete.text = tr("Sure?") if asked else tr("Delete")
