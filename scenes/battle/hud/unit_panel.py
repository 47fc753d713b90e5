"""One unit's numbers: the one under the mouse, or else the one that is acting."""

from functools import partial

from godot import Control, Label, PanelContainer, TextureRect, exposed
from scenes.battle.health_bar import HealthBar
from scenes.battle.pictures import portrait
from scenes.battle.words import attack_damage, calling, unit_tip
from scenes.ui.amount import Amount
from scenes.ui.line import Fact
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.content.definition import Span
from shrinehold.content.glossary import explain

MEANINGS = {
    "Attack": "The damage of its default attack, before terrain and the target's guard or ward.",
    "Move": "Its move allowance. It can move, interact, and move on with what is left.",
    "Wait": explain("wait"),
    "Guard": explain("guard"),
    "Ward": explain("ward"),
}


@exposed
class UnitPanel(PanelContainer):
    def _ready(self) -> None:
        on_hover(self.get_node("%Face"), lambda: unit_tip(self._view, self._unit))
        for name, meaning in MEANINGS.items():
            on_hover(self.get_node(f"%{name}"), partial(Tip, name, (Fact(None, meaning),)))

    def present(self, view: BattleView, unit: Unit, after: int) -> None:
        self._view, self._unit, kit = view, unit, view.kit(unit)
        face: TextureRect = self.get_node("%Face")
        bar: HealthBar = self.get_node("%Health")
        reaction: RulesText = self.get_node("%Reaction")
        face.texture = portrait(kit.kind.id, unit.side, 76, unit.name)
        bar.present(unit.side, unit.health, kit.health, after)
        sort = "Wild" if view.is_wild(unit) else calling(kit)
        health = f"{unit.health} / {kit.health}" if after == unit.health else f"{unit.health} to {after}"
        for name, text in (("%Name", unit.name), ("%Calling", sort), ("%Count", health)):
            label: Label = self.get_node(name)
            label.text = text
        numbers = {
            "Attack": max(1, attack_damage(kit) + unit.has("might")),
            "Move": view.allowance(unit),
            "Wait": view.wait(unit),
            "Guard": kit.guard + unit.has("guard"),
            "Ward": kit.ward,
        }
        for name, number in numbers.items():
            amount: Amount = self.get_node(f"%{name}")
            amount.present(number)
        spent = Span("" if unit.charged else " (spent)")
        reaction.write((Span(kit.reaction.name, True), spent) if kit.reaction else "No reaction")
        icon: Control = self.get_node("%ReactionIcon")
        icon.modulate.a = 1 if kit.reaction and unit.charged else 0.35
