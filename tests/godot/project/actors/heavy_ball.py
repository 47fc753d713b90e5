from godot import export, exposed

from .ball import Ball


@exposed
class HeavyBall(Ball):
    mass = export(float, default=9.0)

    def add(self, a, b=10):
        return super().add(a, b) * 100
