"""The time that passes on screen. It can be fixed, so that frame N is the same picture on every machine.

The engine's own time runs at the player's animation speed, and so does every tween.
"""

from godot import Engine, SceneTree

LONGEST = 0.25  # After a stall the game goes on from where it was, and does not leap.

_step = 0.0
_speed = _haste = 1.0


def fix(step: float = 1 / 30) -> None:
    """Stops the engine's own time. From now on each frame is one step, and `step_tweens` must be called in it."""
    global _step
    _step = step
    Engine.time_scale = 0


def is_fixed() -> bool:
    return bool(_step)


def set_speed(speed: float) -> None:
    global _speed
    _speed = speed
    Engine.time_scale = 0 if _step else _speed * _haste


def set_haste(haste: float) -> None:
    """Speeds up the game as well as its animations, for a replay."""
    global _haste
    _haste = haste
    set_speed(_speed)


def seconds(delta: float) -> float:
    """How long this frame is, whatever the animation speed, given what the engine passed to `_process`."""
    return _step * _haste or min(delta / _speed, LONGEST * _haste)


def animated(delta: float) -> float:
    """How far an animation gets in this frame."""
    return seconds(delta) * _speed


def step_tweens(tree: SceneTree) -> None:
    for tween in tree.get_processed_tweens():
        if tween.is_valid() and tween.is_running():
            tween.custom_step(_step * _speed * _haste)
