"""What flies over the field for a moment: shots, puffs, sparks and words."""

import math

from godot import Color, Label, Node2D, Sprite2D, Texture2D, Tween, Vector2, exposed
from scenes.settings.current import settings
from scenes.ui import cutouts
from scenes.ui.nodes import make

WIND_UP = 0.18


@exposed
class Air(Node2D):
    def shoot(self, shot: str | None, start: Vector2, end: Vector2, seconds: float) -> None:
        sprite = self._sprite(f"shots/{shot}" if shot else "effects/sparkle", start)

        def place(along: float) -> None:
            at = start.lerp(end, along) - Vector2(0, 26 * math.sin(along * math.pi))
            sprite.visible, sprite.rotation, sprite.position = along > 0, (at - sprite.position).angle(), at

        tween = sprite.create_tween()
        tween.tween_method(place, 0.0, 1.0, seconds).set_delay(WIND_UP)
        tween.tween_callback(sprite.queue_free)

    def puff(self, effect: str, at: Vector2, delay: float = 0) -> None:
        sprite = self._sprite(f"effects/{effect}", at)
        tween = sprite.create_tween()
        tween.tween_callback(sprite.show).set_delay(delay)
        tween.tween_property(sprite, "scale", Vector2(1.25, 1.25), 0.35).from_(Vector2(0.5, 0.5))
        tween.parallel().tween_property(sprite, "modulate:a", 0.0, 0.2).set_delay(0.15)
        tween.tween_callback(sprite.queue_free)

    def scatter(self, at: Vector2, way: Vector2, count: int) -> None:
        """A fan of sparks, going on the way that the blow went."""
        way = way.normalized() if way else Vector2.UP
        for each in range(0 if settings.reduced_motion else count):
            sprite = self._sprite("effects/spark", at)
            sprite.show()
            end = at + way.rotated((each / (count - 1) - 0.5) * 2.2) * (34 + 16 * (each % 3))
            tween = sprite.create_tween().set_parallel().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
            tween.tween_property(sprite, "position", end, 0.35)
            tween.tween_property(sprite, "scale", Vector2(0.1, 0.1), 0.35).from_(Vector2(0.6, 0.6))
            tween.chain().tween_callback(sprite.queue_free)

    def raise_icon(self, picture: Texture2D, at: Vector2) -> None:
        sprite = Sprite2D()
        sprite.texture, sprite.position = picture, at
        self.add_child(sprite)
        tween = sprite.create_tween().set_parallel()
        tween.tween_property(sprite, "position:y", at.y - (0 if settings.reduced_motion else 22), 0.6)
        tween.tween_property(sprite, "modulate:a", 0.0, 0.25).set_delay(0.35)
        tween.chain().tween_callback(sprite.queue_free)

    def say(self, words: str, at: Vector2, paint: Color, size: int) -> None:
        label = make(Label, "battle/board/callout")
        label.text, label.self_modulate = words[:40], paint
        label.add_theme_font_size_override("font_size", size)
        label.position = at - Vector2(label.size.x / 2, 0)
        self.add_child(label)
        tween = label.create_tween().set_parallel()
        tween.tween_property(label, "position:y", label.position.y - 24, 1.0)
        tween.tween_property(label, "modulate:a", 0.0, 0.3).set_delay(0.7)
        tween.chain().tween_callback(label.queue_free)

    def _sprite(self, name: str, at: Vector2) -> Sprite2D:
        sprite = cutouts.drawing(name, 1).dress(Sprite2D())
        sprite.position, sprite.visible = at, False
        self.add_child(sprite)
        return sprite
