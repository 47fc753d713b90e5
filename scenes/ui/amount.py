"""An icon and a number, with what is to be gained beside it."""

from godot import Color, HBoxContainer, Label, TextureRect, Vector2, exposed
from scenes.settings.current import settings
from scenes.ui.palette import BAD, INK, WHITE
from scenes.ui.pictures import icon


@exposed
class Amount(HBoxContainer):
    _short = False

    def _ready(self) -> None:
        self.picture: TextureRect = self.get_node("%Icon")
        self.number: Label = self.get_node("%Number")
        self.gain: Label = self.get_node("%Gain")
        self.picture.draw.connect(self._strike_out)

    def present(self, number: int | str, icon_name: str | None = None, *, gain: int = 0, short: bool = False) -> None:
        """`short` marks an amount that the player lacks."""
        if icon_name:
            self.picture.texture = icon(icon_name)
        self.number.text = str(number)
        self.number.self_modulate = Color(BAD if short else WHITE)
        if short != self._short:
            self._short = short
            self.picture.queue_redraw()
        self.gain.visible, self.gain.text = gain > 0, f"+{gain}"

    def _strike_out(self) -> None:
        """Red alone would not tell every player that it is lacking."""
        if self._short:
            ends = self.picture.size * Vector2(0.1, 0.9), self.picture.size * Vector2(0.9, 0.1)
            self.picture.draw_line(*ends, INK, 5, True)
            self.picture.draw_line(*ends, WHITE, 2, True)

    def bump(self) -> None:
        if settings.reduced_motion:
            return
        self.picture.pivot_offset = self.picture.size / 2
        self.create_tween().tween_property(self.picture, "scale", Vector2.ONE, 0.3).from_(Vector2(1.5, 1.5))
