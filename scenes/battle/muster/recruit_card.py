"""A recruit at a glance: who it is, what it knows, and what it is worth."""

from collections.abc import Callable

from godot import Button, TextureRect, Vector2, exposed
from scenes.battle.tips import belongings, kit_tip
from scenes.battle.words import calling
from scenes.ui.amount import Amount
from scenes.ui.cutouts import emblem
from scenes.ui.health_bar import HealthBar
from scenes.ui.nodes import fill, write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import on_hover
from shrinehold.battle.bands.kit import Kit
from shrinehold.core.language import tr

EMBLEM = 20
WORDS = 60  # The height of all but its picture.


@exposed
class RecruitCard(Button):
    def _ready(self) -> None:
        self.pressed.connect(self._take)
        on_hover(self, lambda: kit_tip(self._kit))

    def _take(self) -> None:
        """What it opens may cover it, and then the mouse never leaves it."""
        self.mouse_exited.emit()
        self._press()

    def present(self, kit: Kit, side: int, size: Vector2, press: Callable[[], None]) -> None:
        self._kit, self._press, self.custom_minimum_size = kit, press, size
        picture: TextureRect = self.get_node("%Picture")
        stars: TextureRect = self.get_node("%Stars")
        health: HealthBar = self.get_node("%Health")
        picture.texture = emblem(kit.look, size.y - WORDS, side, kit.recruit.name)
        luck = sum(1 if omen.good else -1 for omen in kit.omens)
        stars.texture = icon("up" if luck > 0 else "down") if luck else None
        health.present(side, left := max(1, kit.health - kit.recruit.wounds), kit.health, left)
        health.visible = left < kit.health
        write(self, "%Level", tr("Lv {n}", n=kit.level) if kit.level > 1 else "")
        write(self, "%Name", kit.name)
        write(self, "%Calling", calling(kit))
        shown = belongings(kit)[: int(size.x - 12) // (EMBLEM + 1)]
        for face, id in fill(self.get_node("%Emblems"), TextureRect, "battle/face", shown):
            face.texture, face.custom_minimum_size = emblem(id, EMBLEM), Vector2(EMBLEM, EMBLEM)

    def show_price(self, price: int | None, *, short: bool = False) -> None:
        amount: Amount = self.get_node("%Price")
        amount.visible = price is not None
        amount.present(price or 0, "money", short=short)
