"""Lists the mods, switches them on and off, and shows what is wrong with a broken one."""

from functools import partial
from pathlib import Path

from godot import OS, Button, ButtonGroup, Control, InputEvent, Label, exposed, signal
from scenes.content.background import in_background
from scenes.content.diagnostic_view import DiagnosticView
from scenes.content.shelf import shelf
from scenes.mods.mod_row import ModRow
from scenes.mods.standing import standing
from scenes.ui.nodes import make
from shrinehold.content.diagnostics import visible
from shrinehold_tools import places
from shrinehold_tools.mods.listing import ListedMod
from shrinehold_tools.mods.switches import switch

MAX_DIAGNOSTICS = 30


@exposed
class ModsScreen(Control):
    closed = signal()

    def _ready(self) -> None:
        self.rows: Control = self.get_node("%Rows")
        self.diagnostics: Control = self.get_node("%Diagnostics")
        self.back: Button = self.get_node("%Back")
        self.back.pressed.connect(lambda: self.closed.emit())
        self.back.grab_focus(True)
        self.get_node("%OpenFolder").connect("pressed", self.open_folder)
        self.chosen: Path | None = None
        self.loading = 0
        self.list_mods()

    def _process(self, delta: float) -> None:
        # The folder is watched, so a mod may come, go or be mended while this is open.
        if shelf.mods is not self.listed and not self.loading:
            self.list_mods()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel") and not self.loading:
            self.get_viewport().set_input_as_handled()
            self.closed.emit()

    def list_mods(self) -> None:
        self.listed = shelf.mods
        self.tell(f"Mods go in {places.mods()}")
        self.get_node("%Empty").set("visible", not self.listed)
        self.get_node("%Columns").set("visible", bool(self.listed))
        focus = self.get_viewport().gui_get_focus_owner()
        refocus = bool(focus and self.rows.is_ancestor_of(focus))
        _empty(self.rows)
        first = next((mod for mod in self.listed if mod.broken), next(iter(self.listed), None))
        chosen = next((mod for mod in self.listed if mod.folder == self.chosen), first)
        group = ButtonGroup()
        for mod in self.listed:
            row = make(ModRow, "mods/mod_row")
            self.rows.add_child(row)
            row.present(mod, group)
            row.choice.pressed.connect(partial(self.describe, mod))
            row.switch.toggled.connect(partial(self.turn, mod))
            if mod is chosen:
                row.choice.button_pressed = True
                self.describe(mod)
                if refocus:
                    row.switch.grab_focus(True)

    def describe(self, mod: ListedMod) -> None:
        self.chosen = mod.folder
        facts = [f"Version {mod.manifest.version}"] if mod.manifest else []
        facts += [f"requires {', '.join(mod.manifest.requires)}"] if mod.manifest and mod.manifest.requires else []
        brings = ", ".join(f"{kind.replace('_', ' ').capitalize()}: {count}" for kind, count in mod.brings.items())
        self.write("%ModName", mod.title)
        self.write("%Facts", "\n".join(filter(None, ["; ".join(facts), brings, visible(str(mod.folder))])))
        self.write("%Standing", standing(mod).sentence)
        _empty(self.diagnostics)
        for diagnostic in sorted(mod.diagnostics, key=lambda each: each.severity)[:MAX_DIAGNOSTICS]:
            view = make(DiagnosticView, "content/diagnostic_view")
            self.diagnostics.add_child(view)
            view.present(diagnostic)
        left_off = len(mod.diagnostics) - MAX_DIAGNOSTICS
        self.write("%More", f"And {left_off:,} more." if left_off > 0 else "")

    async def turn(self, mod: ListedMod, on: bool) -> None:
        self.chosen = mod.folder
        try:
            switch(mod.folder, on)
        except OSError as error:
            self.list_mods()
            self.tell(f"Your choice cannot be saved in {places.data()}: {error.strerror}")
            return
        self.loading += 1
        self.back.disabled = True
        self.tell("Loading…")
        try:
            shelf.take(await in_background(self, shelf.prepare))
        finally:
            self.loading -= 1
            self.back.disabled = self.loading > 0

    def open_folder(self) -> None:
        try:
            places.mods().mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self.tell(f"Cannot make {places.mods()}: {error.strerror}")
        else:
            OS.shell_open(places.mods().as_uri())

    def tell(self, words: str) -> None:
        self.write("%Status", visible(words))

    def write(self, name: str, text: str) -> None:
        label: Label = self.get_node(name)
        label.text, label.visible = text, bool(text)


def _empty(container: Control) -> None:
    for child in container.get_children():
        container.remove_child(child)
        child.queue_free()
