from godot import Node, exposed


@exposed
class Score(Node):
    def __init__(self):
        self.points = 7
