from godot import Node2D, Vector2, exposed, signal


@exposed
class Loops(Node2D):
    pinged = signal(number=int)

    def _ready(self) -> None:
        self.heard = 0
        self.pinged.connect(self.hear)

    def hear(self, number: int) -> None:
        self.heard += number

    def method_call(self, count: int) -> None:
        place = Vector2(1, 2)
        for _ in range(count):
            self.set_position(place)

    def property(self, count: int) -> None:
        for _ in range(count):
            self.rotation = self.rotation

    def vector_arithmetic(self, count: int) -> None:
        a, b = Vector2(1, 2), Vector2(3, 4)
        for _ in range(count):
            a = (a + b) * 0.5 - b

    def vector_method(self, count: int) -> None:
        a, b = Vector2(1, 2), Vector2(3, 4)
        for _ in range(count):
            a.direction_to(b)

    def float_arithmetic(self, count: int) -> None:
        a, b = 1.0, 3.0
        for _ in range(count):
            a = (a + b) * 0.5 - b

    def signal_emit(self, count: int) -> None:
        for _ in range(count):
            self.pinged.emit(1)
