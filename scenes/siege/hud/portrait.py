"""One kind of enemy in a wave to come."""

from godot import Label, PanelContainer, TextureRect, exposed
from scenes.content.shelf import shelf
from scenes.siege.tips import enemy_tip
from scenes.siege.world.wardrobe import dressed
from scenes.ui.line import Fact
from scenes.ui.pictures import icon, texture_of
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.art import armour_style
from shrinehold.core.language import tr
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.sights import Coming


@exposed
class Portrait(PanelContainer):
    def _ready(self) -> None:
        on_hover(self, self._tip)

    def present(self, view: SiegeView, groups: list[Coming]) -> None:
        """There is a group for each gate that it comes through."""
        coming = groups[0]._replace(number=sum(group.number for group in groups))
        self._view, self._groups, self.coming, look = view, groups, coming, coming.sight.look
        picture: TextureRect = self.get_node("%Picture")
        pip: TextureRect = self.get_node("%Pip")
        number: Label = self.get_node("%Number")
        picture.texture = texture_of(shelf.studio.figure(dressed(look), shadow=False), self.custom_minimum_size.y)
        outermost = icon(f"pip_{armour_style(look.layers[0].types)}") if look.layers else None
        pip.texture = icon("skull") if coming.sight.enemy.boss else outermost
        number.text = f"×{coming.number}"

    def _tip(self) -> Tip:
        tip = enemy_tip(self._view, self.coming.sight)
        if len(self._view.road.ways) > 1:
            gates = (tr("{n} through gate {gate}.", n=each.number, gate=each.gate + 1) for each in self._groups)
            tip = tip._replace(facts=(Fact("skull", " ".join(gates)), *tip.facts))
        return tip._replace(title=tr("{number} × {enemy}", number=self.coming.number, enemy=tip.title))
