"""A panel over a dimmed screen. A dialog's scene inherits `dialog.tscn` and fills its body."""

from godot import Button, ColorRect, Control, Label, Tween, Vector2, exposed

OPENING = 0.3


@exposed
class Dialog(ColorRect):
    settled = False  # It has finished opening, and takes clicks.

    def open(self, title: str, *, danger: bool = False, focus: Button | None = None) -> None:
        """It takes no click until it has opened, as one may be on its way to what lay there before."""
        label: Label = self.get_node("%Title")
        band: Control = self.get_node("%Band")
        centre: Control = self.get_node("Centre")
        label.text, band.theme_type_variation = title, "DangerBand" if danger else "Band"
        self.settled = False
        centre.mouse_behavior_recursive = Control.MOUSE_BEHAVIOR_DISABLED
        centre.pivot_offset = self.size / 2
        self.show()
        tween = self.create_tween().set_parallel().set_ease(Tween.EASE_OUT)
        tween.tween_property(self, "modulate:a", 1.0, OPENING / 2).from_(0.0)
        tween.tween_property(centre, "scale", Vector2.ONE, OPENING).from_(Vector2(0.8, 0.8)).set_trans(Tween.TRANS_BACK)
        tween.finished.connect(lambda: self._settle(centre, focus))

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    def _settle(self, centre: Control, focus: Button | None) -> None:
        self.settled = True
        centre.mouse_behavior_recursive = Control.MOUSE_BEHAVIOR_INHERITED
        if focus and focus.is_visible_in_tree():
            focus.grab_focus(True)
