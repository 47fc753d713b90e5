"""Beside a puzzle's board: its name, a hint on request, and the ways to try again or to try another."""

from godot import Button, PanelContainer, exposed, signal
from scenes.ui.nodes import write
from shrinehold.core.language import tr
from shrinehold.duel.definitions.scenarios import DuelScenario


@exposed
class PuzzlePanel(PanelContainer):
    retried = signal()
    listed = signal()  # The player wants the list of puzzles.

    _puzzle: DuelScenario | None = None

    def present(self, puzzle: DuelScenario) -> None:
        write(self, "%Name", tr(puzzle.name))
        write(self, "%About", tr(puzzle.flavour) if puzzle.flavour else tr("Win in this turn."))
        self.button("Hint").visible = bool(puzzle.hint)
        self.button("Hint").pressed.connect(lambda: self._give(puzzle.hint))
        self.button("Retry").pressed.connect(lambda: self.retried.emit())
        self.button("List").pressed.connect(lambda: self.listed.emit())
        self._puzzle = puzzle
        self.show()

    def give_way(self, crowded: bool) -> None:
        self.visible = self._puzzle is not None and not crowded

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    def _give(self, hint: str) -> None:
        write(self, "%About", tr(hint))
        self.button("Hint").disabled = True
