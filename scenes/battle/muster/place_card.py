"""A battlefield that can be chosen."""

from collections.abc import Callable

from godot import Button, exposed
from scenes.battle.muster.field_map import FieldMap
from scenes.battle.tips import definition_tip
from scenes.ui.nodes import write
from scenes.ui.tooltip import on_hover
from shrinehold.battle.definitions.battlefields import Battlefield
from shrinehold.battle.terms import Terms
from shrinehold.core.language import tr


@exposed
class PlaceCard(Button):
    def _ready(self) -> None:
        self.pressed.connect(lambda: self._take())
        on_hover(self, lambda: definition_tip(self.battlefield))

    def present(self, battlefield: Battlefield, terms: Terms, chosen: bool, take: Callable[[], None]) -> None:
        self.battlefield, self._take, self.button_pressed = battlefield, take, chosen
        field_map: FieldMap = self.get_node("%Map")
        field_map.present(terms)
        write(self, "%Name", tr(battlefield.name))
