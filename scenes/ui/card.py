"""A card's face. It knows no mode: each says what goes on it."""

from typing import NamedTuple

from godot import Color, Control, Font, Label, PanelContainer, Rect2, Texture2D, TextureRect, Vector2, exposed
from scenes.ui.amount import Amount
from scenes.ui.card_shapes import FULL, LOW, Shape, shapes_for
from scenes.ui.nodes import fill
from scenes.ui.palette import WHITE, colour
from scenes.ui.pictures import icon
from scenes.ui.rules_text import RulesText
from shrinehold.content.definition import Text

NAME_SIZES = (16, 15, 14, 13, 12)
NARROWEST = 0.7  # Of a letter's width.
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
    slot: Rect2 | None = None  # Its place in a hand, where it takes the mouse however it is lifted or enlarged.

    _size = FULL
    _laid_out = shapes_for(FULL, long_name=False)[0]

    def _ready(self) -> None:
        self._part("%Numbers").minimum_size_changed.connect(self._place_numbers)
        self._part("%Costs").resized.connect(self._fit_costs)

    def _has_point(self, point: Vector2) -> bool:
        if self.slot is None:
            return Rect2(Vector2.ZERO, self.size).has_point(point)
        return self.slot.has_point(self.get_transform() * point)

    def present(self, face: Face, key: str = "", size: Vector2 = FULL) -> None:
        self.face, self._size = face, size
        art: TextureRect = self.get_node("%Art")
        type_icon: TextureRect = self.get_node("%TypeIcon")
        art.texture, type_icon.texture = face.art, icon(face.type_icon)
        for name in ("%Frame", "%Ribbon", "%Foot"):
            self._part(name).self_modulate = colour(face.colour)
        self._part("%Face").modulate = WHITE if face.playable else DULL
        for name, text in (("%Type", face.type), ("%Key", key)):
            label: Label = self.get_node(name)
            label.text, label.visible = text, bool(text)
        for chip, cost in fill(self.get_node("%Costs"), PanelContainer, "ui/cost", face.costs):
            amount: Amount = chip.get_node("Amount")
            amount.present(cost.amount, cost.icon, short=cost.short)
            chip.theme_type_variation = "DangerPlate" if cost.short else "CardCost"
        self._lay_out()

    def reshape(self, size: Vector2) -> None:
        if size != self._size:
            self._size = size
            self._lay_out()

    def outline(self) -> Rect2:
        """On screen, with the costs that hang over its corner."""
        costs = self._part("%Costs").position
        return self.get_global_transform() * Rect2(Vector2.ZERO, self.size).expand(costs)

    def shine(self, on: bool) -> None:
        self._part("%Glow").visible = on

    def _lay_out(self) -> None:
        """In the first shape that holds all its rules."""
        self.custom_minimum_size = self.size = self._size
        self.pivot_offset = Vector2(self._size.x / 2, self._size.y)
        label: Label = self.get_node("%Name")
        rules: RulesText = self.get_node("%Rules")
        font, name = label.get_theme_font("font"), " ".join(self.face.name.split())
        long_name = " " in name and _width(font, name, NAME_SIZES[-1]) > self._size.x - 8
        for shape in shapes_for(self._size, long_name):
            rules.scale.x, rules.position, rules.size = 1, shape.rules.position, shape.rules.size
            rules.fit(self.face.rules, RULES_SIZES)
            if rules.scale.x == 1:
                break
        self._laid_out = shape
        for part in (label, rules):  # In a hand of two rows, the whole of a wordy card is read by pointing at it.
            part.set_meta("shortens", self._size.y <= LOW or None)
        self._place_parts(shape)
        self._write_name(label, _in_two_lines(font, name) if shape.name_lines == 2 else name, shape.name)

    def _place_parts(self, shape: Shape) -> None:
        boxes = {"%Art": shape.window, "%Window": shape.window, "%Paper": shape.paper, "%Ribbon": shape.ribbon}
        boxes |= {"%Costs": shape.costs, "%Key": Rect2(shape.key, Vector2.ZERO)}
        for name in ("%Foot", "%Kind"):
            self._part(name).visible = shape.foot is not None
            boxes[name] = shape.foot or Rect2()
        self.get_node("%Type").set("visible", shape.names_type and bool(self.face.type))
        for name, box in boxes.items():
            self._part(name).position, self._part(name).size = box.position, box.size
        self._place_numbers()
        self._fit_costs()

    def _fit_costs(self) -> None:
        """In a hand of two rows they lie side by side, and must not reach the next card."""
        costs = self._part("%Costs")
        costs.scale = Vector2.ONE * min(1, self._size.x / max(1, costs.size.x))

    def _place_numbers(self) -> None:
        """A mode may put a row of numbers along the foot of the picture."""
        numbers, room = self._part("%Numbers"), self._laid_out.numbers
        numbers.reset_size()
        numbers.scale = Vector2.ONE * min(1, room.size.x / max(1, numbers.size.x))
        numbers.modulate.a = numbers.scale.x >= NARROWEST  # Smaller ones could not be read.
        numbers.position = (room.get_center() - numbers.size * numbers.scale / 2).round()

    def _write_name(self, label: Label, name: str, box: Rect2) -> None:
        font, room = label.get_theme_font("font"), box.size.x - 4
        sizes = NAME_SIZES[-1:] if "\n" in name else NAME_SIZES
        size = next((size for size in sizes if _width(font, name, size) <= room), sizes[-1])
        label.add_theme_font_size_override("font_size", size)
        label.text = name
        # Where even the smallest size is too wide, the letters are narrowed before any is dropped.
        squeeze = max(NARROWEST, min(1, room / (_width(font, name, size) + 1)))
        label.scale.x, label.position, label.size = squeeze, box.position, box.size / Vector2(squeeze, 1)

    def _part(self, name: str) -> Control:
        part: Control = self.get_node(name)
        return part


def _width(font: Font, text: str, size: int) -> float:
    return max(font.get_string_size(line, font_size=size).x for line in text.split("\n"))


def _in_two_lines(font: Font, name: str) -> str:
    """As even as they can be."""
    breaks = (f"{name[:at]}\n{name[at + 1 :]}" for at, letter in enumerate(name[:60]) if letter == " ")
    return min(breaks, key=lambda lines: _width(font, lines, NAME_SIZES[-1]), default=name)
