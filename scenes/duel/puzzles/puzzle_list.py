"""Every puzzle, and which of them are solved."""

from collections.abc import Container
from functools import partial

from godot import Button, exposed, signal
from scenes.content.shelf import shelf
from scenes.ui.line import Fact
from scenes.ui.nodes import fill, write
from scenes.ui.page import Page
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.core.troubles import troubles
from shrinehold.duel.definitions.scenarios import DuelScenario, puzzles
from shrinehold.scenario.victories import Victories, victories_store


def solved() -> Container[str]:
    return (victories_store(troubles.append).read() or Victories()).won


def progress() -> str:
    every, won = puzzles(shelf.today), solved()
    return tr("Puzzles: {n} of {all}", n=sum(each.id in won for each in every), all=len(every))


@exposed
class PuzzleList(Page):
    started = signal(setup=object)

    def _ready(self) -> None:
        super()._ready()
        self.plays: dict[str, Button] = {}
        won, numbered = solved(), list(enumerate(puzzles(shelf.today), 1))
        for button, (number, puzzle) in fill(self.get_node("%Puzzles"), Button, "duel/puzzles/puzzle", numbered):
            button.text = f"{number}. {tr(puzzle.name)}"
            button.icon = icon("tick" if puzzle.id in won else "puzzle")
            button.pressed.connect(partial(self._start, puzzle))
            on_hover(button, partial(_tip, puzzle, puzzle.id in won))
            self.plays[puzzle.id] = button
        upcoming = next((button for id, button in self.plays.items() if id not in won), None)
        if upcoming:
            upcoming.theme_type_variation = "GoldButton"
        write(self, "%Pitch", tr("Win in one turn. Each teaches one thing, and you may take them in any order."))
        self.open(progress(), focus=upcoming or self.button("Back"), quick=True)

    def _start(self, puzzle: DuelScenario) -> None:
        self.started.emit(puzzle.game())


def _tip(puzzle: DuelScenario, won: bool) -> Tip:
    facts = (Fact(None, tr(puzzle.flavour)),) if puzzle.flavour else ()
    return Tip(tr(puzzle.name), facts, tr("Solved") if won else "")
