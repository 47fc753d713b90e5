"""The lobby's choice of battle: its terrain, goal, foes and budget, with the field and the foes that come of them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from godot import Control, PanelContainer, exposed, signal
from scenes.battle.muster.field_map import FieldMap
from scenes.battle.muster.foe import Foe
from scenes.battle.tips import definition_tip
from scenes.battle.words import GOALS, goal_text
from scenes.content.shelf import shelf
from scenes.ui.choices import Choices
from scenes.ui.nodes import fill, write
from scenes.ui.tooltip import on_hover
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.opening import budget_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.terms import Terms
from shrinehold.core.language import later, tr
from shrinehold.core.setup import HUMAN, MAX_BUDGET

FACES_WIDE = 290
FOES = {"wild": later("Monsters"), "band": later("A rival band"), HUMAN: later("A friend")}
# By their share of the usual budget, in percent.
BUDGETS = {60: later("Small: {n}"), 100: later("Usual: {n}"), 240: later("Large: {n}")}


@exposed
class BattleChoice(PanelContainer):
    chosen = signal(field=str, value=object)  # Of the setup.
    foes_chosen = signal(foes=str)

    def _ready(self) -> None:
        on_hover(self.get_node("%Map"), lambda: definition_tip(self._terms.terrain))

    def present(self, setup: BattleSetup, terms: Terms, *, marching: bool) -> None:
        """A band that marches on keeps its wealth, and goes on against the bot."""
        self._terms = terms
        self._offer("terrain", {id: tr(each.name) for id, each in shelf.content.of(Terrain).items()}, setup.terrain)
        self._offer("goal", {goal: tr(name) for goal, name in GOALS.items()}, setup.goal)
        sizes = {max(1, min(MAX_BUDGET, terms.rules.budget * share // 100)): name for share, name in BUDGETS.items()}
        self._offer("budget", {n: tr(name, n=n) for n, name in sizes.items()}, budget_of(shelf.content, setup))
        foes: Choices = self.get_node("%Foes")
        sorts = {id: tr(name) for id, name in FOES.items() if id != HUMAN or not marching}
        foes.offer(sorts, HUMAN if setup.opponent == HUMAN else setup.foes, self.foes_chosen.emit)
        budget: Control = self.get_node("%Budget")
        budget.visible = not marching
        write(self, "%Aim", goal_text(terms, 0))
        field_map: FieldMap = self.get_node("%Map")
        field_map.present(terms)
        kits = terms.kits[len(terms.bands[0].recruits) :]
        for face, kit in fill(self.get_node("%Faces"), Foe, "battle/muster/foe", kits):
            face.present(kit, min(44, FACES_WIDE // len(kits)))

    def _offer(self, field: str, options: Mapping[Any, str], chosen: object) -> None:
        row: Choices = self.get_node(f"%{field.capitalize()}s")
        row.offer(options, chosen, partial(self.chosen.emit, field))
