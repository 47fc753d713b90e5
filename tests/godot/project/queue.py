import queue

from godot import Node, exposed


@exposed
class Line(Node):
    """Its file has the name of one of Python's own modules."""

    def __init__(self):
        self.waiting = queue.Queue()
