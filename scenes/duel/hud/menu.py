"""The pause menu, with the rules in brief."""

from godot import Label, exposed
from scenes.ui.line import Fact, list_facts
from scenes.ui.pause_menu import PauseMenu
from shrinehold.content.duel.terms import DOOM_ROUND, MIDDLE_ROUND

RULES = (
    Fact("skull", "Kill the other hero to win."),
    Fact("mana", "Mana pays for cards. Click a card, or press 1 to 9, and then a gold cell."),
    Fact("energy", "Energy pays for steps, attacks and abilities (Q). Most entities get only 1 back a turn."),
    Fact("heart_red", "Damage takes hearts from the right. A preview crosses out those that will go."),
    Fact("sword", "An enemy strikes back at the cells that it faces, which are hatched when you point at it."),
    Fact("type_automate", "Automates act by themselves at the end of their owner's turn. Their arrows show how."),
    Fact("star", f"From round {MIDDLE_ROUND}, ending your turn on the middle deals 1 to the other hero."),
    Fact("hourglass", f"From round {DOOM_ROUND}, heroes lose a heart each turn, and cannot heal."),
    Fact("undo", "Z takes back a move that has shown and set off nothing. Space ends the turn."),
)


@exposed
class Menu(PauseMenu):
    sure = "Give this duel up?"

    def present(self, seed: int) -> None:
        label: Label = self.get_node("%Setup")
        label.text = f"Seed {seed}"
        list_facts(self.get_node("%Rules"), RULES)
        self.pause()
