"""One diagnostic as the terminal shows it: place, mistake, the line with a mark under it, and what to do."""

from pathlib import Path

from godot import Control, Label, VBoxContainer, exposed
from shrinehold.content.diagnostic_text import as_named, source_line
from shrinehold.content.diagnostics import Diagnostic, visible
from shrinehold.core.language import tr
from shrinehold.mods.finding import mod_around

BEFORE_MARK = 44


@exposed
class DiagnosticView(VBoxContainer):
    def present(self, diagnostic: Diagnostic) -> None:
        file = Path(diagnostic.file)
        mod = mod_around(file) or file.parent
        place = f"{file.relative_to(mod.parent)}:{diagnostic.line}:{diagnostic.column}"
        error = diagnostic.severity == "error"
        self.write("%Place", tr("Error in {place}" if error else "Warning in {place}", place=visible(place)))
        self.write("%Message", visible(diagnostic.message[:1].upper() + as_named(diagnostic.message[1:])))
        self.write("%Hint", visible(diagnostic.hint))
        parts = source_line(diagnostic, {}, BEFORE_MARK)
        source: Control = self.get_node("%Source")
        source.visible = parts is not None
        # Three labels side by side keep the mark under the right letters in any font.
        for name, part in zip(("%Before", "%Marked", "%After"), parts or (), strict=False):
            self.write(name, part)

    def write(self, name: str, text: str) -> None:
        label: Label = self.get_node(name)
        label.text = text
