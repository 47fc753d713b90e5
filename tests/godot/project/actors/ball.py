from enum import IntEnum

from godot import PROPERTY_HINT_RANGE, Node2D, Texture2D, Vector2, export, exposed, signal


class Mood(IntEnum):
    CALM = 1
    WILD = 5


@exposed
class Ball(Node2D):
    SIDES = 2

    speed = export(float, default=80.0, hint=PROPERTY_HINT_RANGE, hint_string="0,500")
    heading = export(Vector2, default=Vector2(1, 0))
    tags = export(list[str], default=["round"])
    mood = export(Mood)
    skin = export(Texture2D)
    goal = export(Node2D)
    bounced = signal(where=Vector2, strength=int)

    def __init__(self, colour="red"):
        self.colour = colour
        self.heard = []
        self._size = 1

    @export(int, default=1)
    @property
    def size(self):
        return self._size

    @size.setter
    def size(self, value):
        self._size = min(value, 10)

    def _enter_tree(self):
        self.heard.append("enter")

    def _ready(self):
        self.heard.append("ready")

    def _process(self, delta):
        self.position += self.heading * self.speed * delta

    def _exit_tree(self):
        self.heard.append("exit")

    def hear(self, *arguments):
        self.heard.append(arguments)

    def add(self, a: int, b: int = 10) -> int:
        return a + b

    def fail(self):
        raise ValueError("the ball is flat")

    @staticmethod
    def twice(number):
        return 2 * number

    async def bounce_twice(self):
        self.heard.append("waiting")
        first = await self.bounced
        await self.bounced
        return first
