"""An icon and a number, with what is to be gained beside it."""

from godot import HBoxContainer, Label, TextureRect, Vector2, exposed, load
from scenes.settings.current import settings
from scenes.ui.pictures import icon

# A plate behind the number. Red digits alone would not tell every player, and a mark would hide the icon.
LACKING = "res://scenes/ui/lacking.tres"


@exposed
class Amount(HBoxContainer):
    _short = False

    def _ready(self) -> None:
        self.picture: TextureRect = self.get_node("%Icon")
        self.number: Label = self.get_node("%Number")
        self.gain: Label = self.get_node("%Gain")

    def present(self, number: int | str, icon_name: str | None = None, *, gain: int = 0, short: bool = False) -> None:
        """`short` marks an amount that the player lacks."""
        if icon_name:
            self.picture.texture = icon(icon_name)
        self.number.text = str(number)
        if short != self._short:
            self._short = short
            if short:
                self.number.add_theme_stylebox_override("normal", load(LACKING))
            else:
                self.number.remove_theme_stylebox_override("normal")
        self.gain.visible, self.gain.text = gain > 0, f"+{gain}"

    def bump(self) -> None:
        if settings.reduced_motion:
            return
        self.picture.pivot_offset = self.picture.size / 2
        self.create_tween().tween_property(self.picture, "scale", Vector2.ONE, 0.3).from_(Vector2(1.5, 1.5))
