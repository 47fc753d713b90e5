"""The time that passes on screen. It can be fixed, so that frame N is the same picture on every machine."""

from godot import Engine, SceneTree

STEP = 1 / 30
LONGEST = 0.25  # After a stall the game goes on from where it was, and does not leap.

_fixed = False


def fix() -> None:
    """Stops the engine's own time. From now on each frame is one STEP, and `step_tweens` must be called in it."""
    global _fixed
    _fixed = True
    Engine.time_scale = 0


def seconds(delta: float) -> float:
    """How long this frame is, given what the engine passed to `_process`."""
    return STEP if _fixed else min(delta, LONGEST)


def step_tweens(tree: SceneTree) -> None:
    for tween in tree.get_processed_tweens():
        if tween.is_valid() and tween.is_running():
            tween.custom_step(STEP)
