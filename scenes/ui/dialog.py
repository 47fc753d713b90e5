"""A panel over a dimmed screen. A dialog's scene inherits `dialog.tscn` and fills its body."""

from godot import Button, ColorRect, Control, Label, Tween, Vector2, exposed
from scenes.settings.current import settings
from scenes.sound import speaker

OPENING, QUICK_OPENING = 0.3, 0.12
MARGIN = 8


@exposed
class Dialog(ColorRect):
    settled = False  # It has finished opening, and takes clicks.

    _fitted = False

    def open(
        self,
        title: str,
        *,
        danger: bool = False,
        focus: Control | None = None,
        quick: bool = False,
        sound: str = "ui_open",
    ) -> None:
        """It takes no click until it has opened, as one may be on its way to what lay there before."""
        label: Label = self.get_node("%Title")
        band: Control = self.get_node("%Band")
        centre: Control = self.get_node("Centre")
        label.text, band.theme_type_variation = title, "DangerBand" if danger else "Band"
        self.settled = False
        centre.mouse_behavior_recursive = Control.MOUSE_BEHAVIOR_DISABLED
        centre.pivot_offset_ratio = Vector2(0.5, 0.5)
        if not self._fitted:
            self._fitted = True
            centre.connect("sort_children", self._fit)
            self.resized.connect(self._fit)
            self.hidden.connect(lambda: self._shut_in_focus(self.visible))
        self.show()
        self._shut_in_focus(True)
        speaker.play(sound)
        time, start = QUICK_OPENING if quick else OPENING, Vector2.ONE * (1 if settings.reduced_motion else 0.8)
        tween = self.create_tween().set_parallel().set_ease(Tween.EASE_OUT)
        tween.tween_property(self, "modulate:a", 1.0, time / 2).from_(0.0)
        tween.tween_property(centre, "scale", Vector2.ONE, time).from_(start).set_trans(Tween.TRANS_BACK)
        tween.finished.connect(lambda: self._settle(centre, focus))

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    @property
    def under_a_notice(self) -> bool:
        """A dialog of the title hears of a key before a notice that lies over it."""
        return any(each.get("visible") for each in self.get_tree().get_nodes_in_group("over_pages"))

    def _shut_in_focus(self, shut: bool) -> None:
        """Tab and the arrows must not lead to what lies under it."""
        behaviour = Control.FOCUS_BEHAVIOR_DISABLED if shut else Control.FOCUS_BEHAVIOR_INHERITED
        for under in list(self.get_parent().get_children())[: self.get_index()]:
            if isinstance(under, Control) and not isinstance(under, Dialog):
                under.focus_behavior_recursive = behaviour

    def _fit(self) -> None:
        """A panel that is too large for the screen, at a large interface scale or with long words, is shrunk."""
        panel: Control = self.get_node("%Panel")
        room, need = self.get_viewport_rect().grow(-MARGIN).size, panel.get_combined_minimum_size().max(Vector2.ONE)
        panel.pivot_offset_ratio = Vector2(0.5, 0.5)
        panel.scale = Vector2.ONE * max(0.1, min(1, room.x / need.x, room.y / need.y))

    def _settle(self, centre: Control, focus: Control | None) -> None:
        self.settled = True
        centre.mouse_behavior_recursive = Control.MOUSE_BEHAVIOR_INHERITED
        if focus and focus.is_visible_in_tree():
            focus.grab_focus(True)
