"""Lists the mods, switches them on and off, and shows what is wrong with a broken one."""

from functools import partial
from pathlib import Path

from godot import Button, ButtonGroup, Control, exposed
from scenes.codex.entries import shelf_name
from scenes.content.background import in_background
from scenes.content.diagnostic_view import DiagnosticView
from scenes.content.shelf import shelf
from scenes.mods.mod_row import ModRow
from scenes.mods.standing import facts, standing
from scenes.ui.folders import open_folder
from scenes.ui.nodes import empty, make, write
from scenes.ui.page import Page
from shrinehold.content.diagnostics import visible
from shrinehold.core import places
from shrinehold.core.language import tr
from shrinehold.mods.finding import archive_of
from shrinehold.mods.listing import ListedMod
from shrinehold.mods.switches import switch

MAX_DIAGNOSTICS = 30


@exposed
class ModsScreen(Page):
    def _ready(self) -> None:
        super()._ready()
        self.rows: Control = self.get_node("%Rows")
        self.diagnostics: Control = self.get_node("%Diagnostics")
        self.back: Button = self.get_node("%Back")
        self.button("OpenFolder").pressed.connect(lambda: open_folder(places.mods(), self.tell))
        self.chosen: Path | None = None
        self.loading = 0
        self.listed = shelf.mods
        self.list_mods()
        self.open(tr("Mods"), focus=self.back, quick=True)

    def _process(self, delta: float) -> None:
        # The folder is watched, so a mod may come, go or be mended while this is open.
        if shelf.mods is not self.listed and not self.loading:
            self.list_mods()

    def close(self) -> None:
        if not self.loading:
            super().close()

    def list_mods(self) -> None:
        before = {mod.folder for mod in self.listed}
        self.chosen = next((mod.folder for mod in shelf.mods if mod.folder not in before), self.chosen)
        self.listed = shelf.mods
        self.tell(tr("Drop a mod's zip on the window, or put it in {folder}", folder=places.mods()))
        self.get_node("%Empty").set("visible", not self.listed)
        self.get_node("%Columns").set("visible", bool(self.listed))
        focus = self.get_viewport().gui_get_focus_owner()
        refocus = bool(focus and self.rows.is_ancestor_of(focus))
        empty(self.rows)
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
        brings = ", ".join(f"{shelf_name(kind)}: {count}" for kind, count in mod.brings.items())
        place = archive_of(mod.folder) or mod.folder
        write(self, "%ModName", mod.title)
        write(self, "%Description", mod.manifest.description.strip() if mod.manifest else "")
        write(self, "%Facts", "\n".join(map(visible, filter(None, [*facts(mod), brings, str(place)]))))
        write(self, "%Standing", standing(mod).sentence)
        empty(self.diagnostics)
        for diagnostic in sorted(mod.diagnostics, key=lambda each: each.severity)[:MAX_DIAGNOSTICS]:
            view = make(DiagnosticView, "content/diagnostic_view")
            self.diagnostics.add_child(view)
            view.present(diagnostic)
        left_off = len(mod.diagnostics) - MAX_DIAGNOSTICS
        write(self, "%More", tr("And {n} more.", n=left_off) if left_off > 0 else "")

    async def turn(self, mod: ListedMod, on: bool) -> None:
        self.chosen = mod.folder
        try:
            switch(mod.folder, on)
        except OSError as error:
            self.list_mods()
            self.tell(
                tr("Your choice cannot be saved in {folder}: {cause}", folder=places.data(), cause=error.strerror)
            )
            return
        self.loading += 1
        self.back.disabled = True
        self.tell(tr("Loading…"))
        try:
            shelf.take(await in_background(self, shelf.prepare))
        finally:
            self.loading -= 1
            self.back.disabled = self.loading > 0

    def tell(self, words: str) -> None:
        write(self, "%Status", visible(words))
