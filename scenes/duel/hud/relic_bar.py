"""The relics that a hero carries, each explained under the mouse."""

from collections.abc import Sequence
from functools import partial

from godot import HFlowContainer, TextureRect, exposed
from scenes.duel import drawing, tips
from scenes.ui.nodes import empty, fill
from scenes.ui.pictures import texture_of
from scenes.ui.tooltip import on_hover
from shrinehold.content.definition import Definition
from shrinehold.content.library import Content


@exposed
class RelicBar(HFlowContainer):
    def present(self, relics: Sequence[Definition], content: Content) -> None:
        empty(self)
        self.visible = bool(relics)
        for shown, relic in fill(self, TextureRect, "duel/hud/relic", relics):
            shown.texture = texture_of(drawing.picture_of(relic.address), shown.custom_minimum_size.y)
            on_hover(shown, partial(tips.relic_tip, relic, content))
