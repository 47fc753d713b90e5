"""Takes up edits and dropped mods while the game runs. A broken edit is shown, and the last good content stays."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from godot import Button, CanvasLayer, Control, Label, Timer, exposed, signal
from scenes.content.background import in_background
from scenes.content.diagnostic_view import DiagnosticView
from scenes.content.shelf import shelf
from shrinehold.content.diagnostics import Diagnostic, visible
from shrinehold.core import places
from shrinehold.core.language import tr, trn
from shrinehold.mods.watching import Watch

LONGEST_NEWS = 100


@exposed
class LiveContent(CanvasLayer):
    # `shelf.today` is new: after an edit, or after a mod was switched.
    changed = signal()
    # A dropped file was not installed.
    refused = signal(title=str, why=str)

    def _ready(self) -> None:
        self.banner: Control = self.get_node("%Banner")
        self.heading: Label = self.get_node("%Heading")
        self.first_error: DiagnosticView = self.get_node("%FirstError")
        self.notice: Control = self.get_node("%Notice")
        self.poll: Timer = self.get_node("%Poll")
        self.notice_timer: Timer = self.get_node("%NoticeTimer")
        dismiss: Button = self.get_node("%Dismiss")
        dismiss.pressed.connect(self.banner.hide)
        self.notice_timer.timeout.connect(self.notice.hide)
        self.poll.timeout.connect(self.look_for_edits)
        self.get_window().files_dropped.connect(self.install_dropped)
        self.news: list[str] = []
        self.watch: Watch | None = None
        self.known = shelf.build
        self.shown: list[Diagnostic] = []
        # The scene above this one opens the shelf, and is ready after it.
        self.call_deferred("begin")

    def begin(self) -> None:
        self.watch = Watch([places.content(), *shelf.named, *([places.mods()] if shelf.personal else [])])
        self.known = shelf.build
        # The title screen tells of a broken mod in the player's folder. One that was asked for needs saying at once.
        self.shown = [] if any(mod.named and mod.broken for mod in shelf.mods) else shelf.errors
        self.show_errors(edited=False)
        self.poll.start()

    async def look_for_edits(self) -> None:
        assert self.watch
        try:
            edited = await in_background(self, self.watch.changed)
            assembly = await in_background(self, shelf.prepare) if edited else None
            if not self:
                return
            if assembly:
                shelf.take(assembly, keep_last_good=True)
            self.show_errors(edited)
            if self.known is not shelf.build:
                self.known = shelf.build
                self.changed.emit()
                if edited and not shelf.errors and not self.news:
                    self.announce(tr("Your edit is in play"))
            if assembly and self.news:
                if not self.banner.visible:
                    self.announce(tr("Installed: {mods}", mods=visible(", ".join(self.news))))
                self.news = []
        finally:
            if self and self.is_inside_tree():
                self.poll.start()

    async def install_dropped(self, files: Sequence[str]) -> None:
        """The next look for edits finds them, and puts them in play."""
        from shrinehold.mods.installing import NotInstalled, install

        for file in map(Path, files):
            try:
                self.news += [each.name for each in await in_background(self, partial(install, file))]
            except NotInstalled as why:
                self.refused.emit(tr("{file} was not installed", file=visible(file.name[:40])), str(why))

    def announce(self, words: str) -> None:
        label: Label = self.notice.get_node("Row/Words")
        label.text = words[:LONGEST_NEWS]
        self.notice.visible = not self.get_tree().has_group("lists_mods")  # That list shows it, and lies beneath.
        self.notice_timer.start()

    def show_errors(self, edited: bool) -> None:
        """The mods screen shows errors itself, so the banner keeps out of its way."""
        if self.get_tree().has_group("lists_mods"):
            self.shown, self.banner.visible = shelf.errors, False
            return
        if shelf.errors == self.shown and not edited:
            return
        self.shown = shelf.errors
        left_out = [mod.title for mod in shelf.mods if mod.broken and mod.folder not in shelf.mod_folders]
        kept = len(left_out) < sum(mod.broken for mod in shelf.mods) or not left_out
        self.banner.visible = bool(shelf.errors)
        if shelf.errors:
            names = ", ".join(left_out)
            outcome = tr("The last good content stays in play") if kept else tr("Left out: {mods}", mods=names)
            self.heading.text = trn("{n} error. {outcome}", "{n} errors. {outcome}", len(shelf.errors), outcome=outcome)
            self.first_error.present(shelf.errors[0])
            self.notice.hide()
