from godot import Node, exposed


@exposed
class Level(Node):
    number = 1
