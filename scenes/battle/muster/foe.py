"""The face of one of the foes that the band is going to meet."""

from godot import TextureRect, exposed
from scenes.battle.tips import kit_tip
from scenes.ui.cutouts import portrait
from scenes.ui.tooltip import on_hover
from shrinehold.battle.bands.kit import Kit


@exposed
class Foe(TextureRect):
    def _ready(self) -> None:
        on_hover(self, lambda: kit_tip(self._kit))

    def present(self, kit: Kit, width: int) -> None:
        self._kit, self.custom_minimum_size.x = kit, width
        self.texture = portrait(kit.look, 1, 44, kit.recruit.name)
