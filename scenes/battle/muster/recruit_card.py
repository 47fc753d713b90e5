"""A recruit at a glance: who it is, what it knows, and what it is worth."""

from collections.abc import Callable

from godot import Button, Label, TextureRect, Vector2, exposed
from scenes.battle.pictures import emblem
from scenes.battle.words import attack_damage, calling, omen_fact
from scenes.content.shelf import shelf
from scenes.ui.amount import Amount
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.battle.kit import Kit

MOST_EMBLEMS = 6


def kit_tip(kit: Kit) -> Tip:
    numbers = f"Health {kit.health}, attack {attack_damage(kit)}, move {kit.move}, wait {kit.speed}."
    held = [Fact(emblem(id, 20), shelf.content[id].name) for id in belongings(kit)]
    return Tip(kit.recruit.name, (Fact("heart", numbers), *held, *map(omen_fact, kit.omens)), calling(kit), glossed=())


def belongings(kit: Kit) -> list[str]:
    return [*filter(None, kit.abilities), *([kit.reaction.id] if kit.reaction else []), *kit.recruit.equipment]


@exposed
class RecruitCard(Button):
    def _ready(self) -> None:
        self.pressed.connect(lambda: self._press())
        on_hover(self, lambda: kit_tip(self._kit))

    def present(self, kit: Kit, side: int, price: int, press: Callable[[], None], *, short: bool = False) -> None:
        self._kit, self._press = kit, press
        picture: TextureRect = self.get_node("%Picture")
        stars: TextureRect = self.get_node("%Stars")
        amount: Amount = self.get_node("%Price")
        picture.texture = emblem(kit.kind.id, 78, side, kit.recruit.name)
        luck = sum(1 if omen.good else -1 for omen in kit.omens)
        stars.texture = icon("up" if luck > 0 else "down") if luck else None
        amount.present(price, "money", short=short)
        for name, text in (("%Name", kit.recruit.name), ("%Calling", calling(kit))):
            label: Label = self.get_node(name)
            label.text = text
        for face, id in fill(self.get_node("%Emblems"), TextureRect, "battle/face", belongings(kit)[:MOST_EMBLEMS]):
            face.texture, face.custom_minimum_size = emblem(id, 20), Vector2(20, 20)
