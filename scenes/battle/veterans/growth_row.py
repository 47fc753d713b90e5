"""What one battle has made of one unit."""

from godot import HBoxContainer, TextureRect, exposed
from scenes.battle.tips import kit_tip
from scenes.battle.veterans.experience import Experience
from scenes.battle.veterans.words import changes
from scenes.content.shelf import shelf
from scenes.ui.cutouts import portrait
from scenes.ui.line import list_facts
from scenes.ui.nodes import write
from scenes.ui.tooltip import on_hover
from shrinehold.battle.aftermath import Growth
from shrinehold.battle.bands.kit import kit_of
from shrinehold.core.bands import Recruit
from shrinehold.core.language import tr


@exposed
class GrowthRow(HBoxContainer):
    def _ready(self) -> None:
        on_hover(self, lambda: kit_tip(self._kit))

    def present(self, recruit: Recruit, growth: Growth) -> None:
        """`recruit` is as it is afterwards."""
        self._kit = kit = kit_of(shelf.content, recruit)
        face: TextureRect = self.get_node("%Face")
        experience: Experience = self.get_node("%Experience")
        face.texture = portrait(kit.look, 0, 46, recruit.name)
        experience.present(recruit, brief=True)
        write(self, "%Name", kit.name)
        write(self, "%Gain", tr("+{n} XP", n=growth.xp) if growth.xp else "")
        list_facts(self.get_node("%Facts"), changes(recruit, growth))
