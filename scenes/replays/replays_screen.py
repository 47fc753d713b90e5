"""Lists the games that have been recorded, to watch one."""

from datetime import UTC, datetime
from pathlib import Path

from godot import exposed
from scenes.saves.captions import mark, particulars, standing
from scenes.saves.file_list import FileList
from scenes.saves.file_row import FileRow
from scenes.ui.curtain import behind_curtain
from shrinehold.core import BadReplay
from shrinehold.core.language import later, tr
from shrinehold.records.replays import read_replay


@exposed
class ReplaysScreen(FileList):
    heading = later("Replays")

    def folder(self) -> Path:
        return self.keeper.archive.replays

    def files(self) -> list[Path]:
        return self.keeper.archive.replay_files()

    def present(self, row: FileRow, path: Path) -> None:
        row.open.pressed.connect(lambda: behind_curtain(self, lambda: self._watch(path)))
        try:
            replay, when = read_replay(path), datetime.fromtimestamp(path.stat().st_mtime, UTC)
        except (BadReplay, OSError) as error:
            row.open.hide()
            return row.present("warning", path.name, _refusal(path, error), "")
        title = standing(replay, replay.result)
        title = tr("{game}, up to an error", game=title) if replay.fault else title
        return row.present(mark(replay), title, particulars(when, replay), tr("Watch"))

    def delete(self, path: Path) -> bool:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.status.text = tr("Cannot delete {file}: {cause}.", file=path.name, cause=error.strerror)
            return False
        return True

    def _watch(self, path: Path) -> None:
        try:
            self.keeper.show_replay(read_replay(path))
        except BadReplay as error:
            self.keeper.notice.tell(tr("This replay cannot be shown"), _refusal(path, error))


def _refusal(path: Path, error: Exception) -> str:
    return tr("Cannot show {file}: {cause}.", file=path.name, cause=error)
