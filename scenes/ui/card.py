"""A card's face. It knows no mode: each says what goes on it."""

from typing import NamedTuple

from godot import Color, Control, Label, PanelContainer, Rect2, Texture2D, TextureRect, Vector2, exposed
from scenes.ui.amount import Amount
from scenes.ui.nodes import fill
from scenes.ui.palette import WHITE, colour
from scenes.ui.pictures import icon
from scenes.ui.rules_text import RulesText
from shrinehold.content.definition import Text

NAME_SIZES = (16, 15, 14, 13, 12)
NAME_WIDTH, NARROWEST = 126, 0.7
RULES_SIZES = (14, 13, 12)
DULL = Color(0.56, 0.54, 0.64)


class Cost(NamedTuple):
    icon: str
    amount: int | str
    short: bool = False


class Face(NamedTuple):
    id: str
    name: str
    art: Texture2D | None
    rules: Text
    type: str
    type_icon: str
    colour: str
    costs: tuple[Cost, ...] = ()
    playable: bool = True


@exposed
class Card(Control):
    face: Face

    def _has_point(self, point: Vector2) -> bool:
        """It reaches down to the screen's edge, or lifting it would take it out from under the mouse."""
        return Rect2(0, 0, self.size.x, self.size.y + 40).has_point(point)

    def present(self, face: Face, key: str = "") -> None:
        self.face = face
        art: TextureRect = self.get_node("%Art")
        type_icon: TextureRect = self.get_node("%TypeIcon")
        art.texture, type_icon.texture = face.art, icon(face.type_icon)
        for name in ("%Frame", "%Ribbon", "%Foot"):
            self._part(name).self_modulate = colour(face.colour)
        self._part("%Face").modulate = WHITE if face.playable else DULL
        for name, text in (("%Type", face.type), ("%Key", key)):
            label: Label = self.get_node(name)
            label.text, label.visible = text, bool(text)
        self._write_name(face.name)
        rules: RulesText = self.get_node("%Rules")
        rules.fit(face.rules, RULES_SIZES)
        for chip, cost in fill(self.get_node("%Costs"), PanelContainer, "ui/cost", face.costs):
            amount: Amount = chip.get_node("Amount")
            amount.present(cost.amount, cost.icon, short=cost.short)
            chip.theme_type_variation = "DangerPlate" if cost.short else "CardCost"

    def shine(self, on: bool) -> None:
        self._part("%Glow").visible = on

    def _write_name(self, name: str) -> None:
        label: Label = self.get_node("%Name")
        font = label.get_theme_font("font")
        fitting = (size for size in NAME_SIZES if font.get_string_size(name, font_size=size).x <= NAME_WIDTH - 4)
        size = next(fitting, NAME_SIZES[-1])
        label.add_theme_font_size_override("font_size", size)
        label.text = " ".join(name.split())
        # Where even the smallest size is too wide, the letters are narrowed before any is dropped.
        squeeze = max(NARROWEST, min(1, (NAME_WIDTH - 4) / (font.get_string_size(name, font_size=size).x + 1)))
        label.scale.x, label.size.x = squeeze, NAME_WIDTH / squeeze

    def _part(self, name: str) -> Control:
        part: Control = self.get_node(name)
        return part
