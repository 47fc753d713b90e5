"""Large words that announce a new day, and fade."""

from godot import Label, Tween, VBoxContainer, exposed


@exposed
class Herald(VBoxContainer):
    _showing: Tween | None = None

    def announce(self, title: str, line: str, stays: float = 1.3) -> None:
        for name, text in (("%HeraldTitle", title), ("%HeraldLine", line)):
            label: Label = self.get_node(name)
            label.text = text
        self.hush()
        self.show()
        self.modulate.a = 0
        self._showing = self.create_tween()
        self._showing.tween_property(self, "modulate:a", 1.0, 0.2)
        self._showing.tween_property(self, "modulate:a", 0.0, 0.4).set_delay(stays)
        self._showing.finished.connect(self.hide)

    def hush(self) -> None:
        if self._showing:
            self._showing.kill()
        self.hide()
