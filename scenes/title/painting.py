"""The title's picture, and what moves in it."""

import math
from typing import cast

from godot import Control, DPITexture, Node2D, Sprite2D, Vector2, exposed
from scenes.settings.current import settings
from scenes.ui import clock

SIZE = Vector2(1680, 800)
MIDDLE = Vector2(0, 30)  # Of the picture, in the units in which it is drawn.
WIND = 7  # Units a second, for a cloud of full size.
VOLLEY, FLIGHT = 4.5, 0.9  # Seconds between fireballs, and in the air.
HAND, TARGET = Vector2(380, 262), Vector2(-14, 316)


@exposed
class Painting(Control):
    _time = 0.0

    def _ready(self) -> None:
        self._canvas: Node2D = self.get_node("Canvas")
        self._fireball, self._goblin, self._glow = map(self._sprite, ("Fireball", "Cast/Goblin", "Glow"))
        self._cast = [self._sprite(f"Cast/{each.name}") for each in self.get_node("Canvas/Cast").get_children()]
        clouds = (self._sprite(f"Clouds/{each.name}") for each in self.get_node("Canvas/Clouds").get_children())
        self._clouds = [(cloud, cloud.position.x) for cloud in clouds]
        self.resized.connect(self._cover)
        self.get_window().size_changed.connect(self._cover)
        self._cover()
        settings.watch(self, lambda: self.get_node("Canvas/Motes").set("visible", self._moves and not clock.is_fixed()))

    def _process(self, delta: float) -> None:
        time = self._time = self._time + clock.seconds(delta) * self._moves
        for place, figure in enumerate(self._cast):
            breath = 0.022 * math.sin(time * (3.4 + place * 0.3) + place * 2)
            figure.scale = Vector2(1 - breath / 2, 1 + breath)
        for cloud, start in self._clouds:
            cloud.position.x = (start + 960 + time * WIND * abs(cloud.scale.x)) % 1920 - 960
        self._glow.modulate.a = 0.4 + 0.2 * math.sin(time * 1.3)
        flown = (time + FLIGHT * 0.6) % VOLLEY / FLIGHT
        self._fireball.visible = flown < 1
        self._fireball.position = HAND.lerp(TARGET, flown) - Vector2(0, 50 * math.sin(math.pi * min(flown, 1)))
        self._fireball.rotation = 0.15 + 0.4 * math.cos(math.pi * flown)
        reeling = math.exp(-3 * (flown - 1)) if flown >= 1 else 0
        self._goblin.rotation = -0.5 * reeling * math.cos(9 * (flown - 1))

    @property
    def _moves(self) -> bool:
        return not settings.reduced_motion

    def _sprite(self, path: str) -> Sprite2D:
        sprite: Sprite2D = self.get_node(f"Canvas/{path}")
        return sprite

    def _cover(self) -> None:
        if not self.is_inside_tree():
            return
        # A small window draws everything at twice its size. For this one picture that would double the time to start.
        picture, detail = self._sprite("Picture"), 0.5 if self.get_window().oversampling_override else 1.0
        cast(DPITexture, picture.texture).base_scale, picture.scale = detail, Vector2.ONE / detail
        zoom = max(self.size.x / SIZE.x, self.size.y / SIZE.y)
        self._canvas.scale, self._canvas.position = Vector2(zoom, zoom), self.size / 2 - MIDDLE * zoom
