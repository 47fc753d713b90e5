from godot import Node, exposed
from godot.globals import Score


@exposed
class Early(Node):
    """Imports an autoload that comes after it."""

    def points(self):
        return Score.points
