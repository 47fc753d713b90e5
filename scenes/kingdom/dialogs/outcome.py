"""The one dialog after a fight, which also proclaims the campaign's great occasions."""

from godot import ColorRect, ShaderMaterial, TextureRect, exposed
from scenes.battle.veterans.growth_row import GrowthRow
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.occasions import GRAND, PLAIN, Occasion
from scenes.kingdom.seat import Seat
from scenes.settings.current import settings
from scenes.ui.line import list_facts
from scenes.ui.nodes import fill, write
from scenes.ui.palette import BAD, GOLD
from scenes.ui.tally import list_tallies
from scenes.ui.tooltip import Tip, on_hover

TURNING = 0.18  # Of the rays, in radians a second.


@exposed
class Outcome(Sheet):
    optional = False

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        on_hover(self.get_node("%Facts"), lambda: Tip(self._told.title, tuple(self._told.facts)))

    def present(self, occasion: Occasion) -> None:
        self._told = occasion
        picture: TextureRect = self.get_node("%Picture")
        rays: ColorRect = self.get_node("%Rays")
        picture.texture, picture.custom_minimum_size.y = occasion.picture, GRAND if occasion.grand else PLAIN
        rays.visible, rays.color = occasion.grand, BAD if occasion.grim else GOLD
        assert isinstance(rays.material, ShaderMaterial)
        rays.material.set_shader_parameter("turning", 0.0 if settings.reduced_motion else TURNING)
        write(self, "%Story", occasion.story)
        list_tallies(self.get_node("%Tallies"), occasion.tallies)
        self.get_node("%Well").set("visible", bool(occasion.tallies))
        for row, (recruit, growth) in fill(
            self.get_node("%Veterans"), GrowthRow, "battle/veterans/growth_row", occasion.veterans
        ):
            row.present(recruit, growth)
        self.get_node("%Veterans").set("visible", bool(occasion.veterans))
        list_facts(self.get_node("%Facts"), occasion.facts)
        self.open(occasion.title, danger=occasion.grim, focus=self.button("Done"), sound=occasion.sound)
