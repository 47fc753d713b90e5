"""The time that passes on screen. It can be fixed, so that frame N is the same picture on every machine."""

from godot import Engine, SceneTree

LONGEST = 0.25  # After a stall the game goes on from where it was, and does not leap.

_step = 0.0


def fix(step: float = 1 / 30) -> None:
    """Stops the engine's own time. From now on each frame is one step, and `step_tweens` must be called in it."""
    global _step
    _step = step
    Engine.time_scale = 0


def is_fixed() -> bool:
    return bool(_step)


def seconds(delta: float) -> float:
    """How long this frame is, given what the engine passed to `_process`."""
    return _step or min(delta, LONGEST)


def step_tweens(tree: SceneTree) -> None:
    for tween in tree.get_processed_tweens():
        if tween.is_valid() and tween.is_running():
            tween.custom_step(_step)
