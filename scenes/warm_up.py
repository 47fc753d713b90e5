"""Loads the rules and the content. The title is shown without them, and they come in the frames after its first."""

import functools
import gc
from importlib import import_module

from godot import SceneTree
from scenes.content.shelf import shelf
from shrinehold.core.mode import MODE_NAMES


async def load_rules_in_steps(tree: SceneTree) -> None:
    """Whatever is wanted sooner is loaded at once."""
    await tree.process_frame
    await tree.process_frame
    for module in ("rules.verbs", *(f"{name}.mode" for name in MODE_NAMES)):
        await tree.process_frame
        import_module(f"shrinehold.{module}")
    await tree.process_frame
    load_rules()


@functools.cache
def load_rules() -> None:
    shelf.build()
    gc.freeze()  # Modules and content stay for good. Searching them for garbage would cost a frame now and then.
