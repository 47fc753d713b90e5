"""A recruit at a glance: who it is, what it knows, and what it is worth."""

from collections.abc import Callable

from godot import Button, Label, TextureRect, Vector2, exposed
from scenes.battle.tips import belongings, kit_tip
from scenes.battle.words import calling
from scenes.ui.amount import Amount
from scenes.ui.cutouts import emblem
from scenes.ui.nodes import fill
from scenes.ui.pictures import icon
from scenes.ui.tooltip import on_hover
from shrinehold.battle.bands.kit import Kit

MOST_EMBLEMS = 6
HEIGHT, BELOW_PICTURE = 150, 72


@exposed
class RecruitCard(Button):
    def _ready(self) -> None:
        self.pressed.connect(self._take)
        on_hover(self, lambda: kit_tip(self._kit))

    def _take(self) -> None:
        """What it opens may cover it, and then the mouse never leaves it."""
        self.mouse_exited.emit()
        self._press()

    def present(
        self, kit: Kit, side: int, price: int, press: Callable[[], None], *, short: bool = False, height: int = HEIGHT
    ) -> None:
        self._kit, self._press = kit, press
        picture: TextureRect = self.get_node("%Picture")
        stars: TextureRect = self.get_node("%Stars")
        amount: Amount = self.get_node("%Price")
        self.custom_minimum_size.y, picture.custom_minimum_size.y = height, height - BELOW_PICTURE
        picture.texture = emblem(kit.kind.id, height - BELOW_PICTURE, side, kit.recruit.name)
        luck = sum(1 if omen.good else -1 for omen in kit.omens)
        stars.texture = icon("up" if luck > 0 else "down") if luck else None
        amount.present(price, "money", short=short)
        for name, text in (("%Name", kit.name), ("%Calling", calling(kit))):
            label: Label = self.get_node(name)
            label.text = text
        for face, id in fill(self.get_node("%Emblems"), TextureRect, "battle/face", belongings(kit)[:MOST_EMBLEMS]):
            face.texture, face.custom_minimum_size = emblem(id, 20), Vector2(20, 20)
