import numpy
from firefly import Firefly

from godot import Label, Node2D, Vector2, export, exposed


@exposed
class Meadow(Node2D):
    """Click every firefly to catch it."""

    count = export(int, default=12)

    def _ready(self) -> None:
        self.label: Label = self.get_node("Score")
        self.left = self.count
        for x, y in numpy.random.default_rng().random((self.count, 2)):
            firefly = Firefly()
            firefly.position = self.get_viewport_rect().size * Vector2(x, y)
            firefly.caught.connect(self.on_caught)
            self.add_child(firefly)
        self.show_score()

    def on_caught(self) -> None:
        self.left -= 1
        self.show_score()

    def show_score(self) -> None:
        self.label.text = f"{self.left} fireflies to catch" if self.left else "You caught them all"
        print(self.label.text)
