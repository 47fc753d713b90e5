"""One unit's numbers: the one under the mouse, or else the one that is acting."""

from functools import partial

from godot import Control, Label, PanelContainer, TextureRect, exposed
from scenes.battle.tips import blow_of, reaction_tip, unit_tip
from scenes.battle.words import rank, status_icon
from scenes.ui.amount import Amount
from scenes.ui.cutouts import portrait
from scenes.ui.health_bar import HealthBar
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.content.glossary import explain
from shrinehold.content.wording import bold, phrase
from shrinehold.core.language import later, tr

# By the name of its node: what a number is called, and what it means.
NUMBERS = {
    "Attack": (later("Attack"), later("The damage of its default attack, before ground, [guard] and [ward].")),
    "Move": (later("Move"), later("Its move allowance. It can move, interact, and move on with what is left.")),
    "Life": (later("Health"), later("It falls when none is left. A hatched part is about to be lost.")),
}
FACE = 76
KEYWORDS = {"Wait": "wait", "Guard": "guard", "Ward": "ward"}


@exposed
class UnitPanel(PanelContainer):
    def _ready(self) -> None:
        on_hover(self.get_node("%Face"), lambda: unit_tip(self._view, self._unit))
        on_hover(self.get_node("%Reacts"), lambda: reaction_tip(self._view.kit(self._unit), self._unit))
        for name in (*NUMBERS, *KEYWORDS):
            on_hover(self.get_node(f"%{name}"), partial(_meaning, name))

    def prepare(self, view: BattleView) -> None:
        """A face or an icon takes much of a frame to draw, so that is done before the mouse comes to the unit."""
        for unit in view.standing():
            portrait(view.kit(unit).look, unit.side, FACE, unit.name).get_rid()
            for status in view.statuses(unit):
                status_icon(status).get_rid()

    def present(self, view: BattleView, unit: Unit, after: int) -> None:
        self._view, self._unit, kit = view, unit, view.kit(unit)
        face: TextureRect = self.get_node("%Face")
        bar: HealthBar = self.get_node("%Health")
        reaction: RulesText = self.get_node("%Reaction")
        face.texture = portrait(kit.look, unit.side, FACE, unit.name)
        bar.present(unit.side, unit.health, kit.health, after)
        sort = tr("Wild") if view.is_wild(unit) else rank(kit)
        change = tr("{now} to {then}", now=unit.health, then=after)
        health = f"{unit.health} / {kit.health}" if after == unit.health else change
        for name, text in (("%Name", kit.name), ("%Calling", sort), ("%Count", health)):
            label: Label = self.get_node(name)
            label.text = text
        numbers = {
            "Attack": blow_of(view, unit),
            "Move": view.allowance(unit),
            "Wait": view.wait(unit),
            "Guard": view.stat(unit, "guard"),
            "Ward": view.stat(unit, "ward"),
        }
        for name, number in numbers.items():
            amount: Amount = self.get_node(f"%{name}")
            amount.present(number)
            amount.visible = kit.structure != "inert" or name in ("Guard", "Ward")
        self.get_node("%Reacts").set("visible", not kit.structure)
        named = bold(tr(kit.reaction.name)) if kit.reaction else tr("No reaction")
        reaction.write(phrase("{reaction} (spent)", reaction=named) if kit.reaction and not unit.charged else named)
        icon: Control = self.get_node("%ReactionIcon")
        icon.modulate.a = 1 if kit.reaction and unit.charged else 0.35


def _meaning(name: str) -> Tip:
    if name in KEYWORDS:
        return plain_tip(tr(KEYWORDS[name]).capitalize(), explain(KEYWORDS[name]))
    return plain_tip(tr(NUMBERS[name][0]), phrase(NUMBERS[name][1]))
