"""What scenes call to be heard. With no device to play on, names are still checked, and nothing is synthesised."""

from typing import TYPE_CHECKING, cast

from godot import AudioServer, Engine, SceneTree
from scenes.content.shelf import shelf
from scenes.sound import buses
from scenes.sound.buttons import make_buttons_click
from shrinehold.content.sound.music import Place
from shrinehold.content.sound.sounds import Sound

if TYPE_CHECKING:
    from scenes.sound.stage import Stage

_stage: "Stage | None" = None
_audible = AudioServer.get_driver_name() != "Dummy"


def play(name: str, *, of: str = "", pan: float = 0) -> None:
    """`of` is the id of the card or unit that it is about, which may have a sound of its own."""
    sounds = shelf.content.of(Sound)
    if sounds and name not in sounds:
        raise KeyError(f"there is no sound {name!r} in content/sound")
    if sounds and (stage := _opened()):
        stage.play(sounds.get(f"{name}_{of}") or sounds[name], pan)


def music(mode: Place, danger: float = 0) -> None:
    """`danger` is 0 while the player plans, and 1 when all is nearly lost."""
    if stage := _opened():
        stage.orchestra.follow(mode, danger)


def listen() -> "Stage":
    """Plays even with no device, for whoever records the engine's mix."""
    global _audible
    _audible = True
    return cast("Stage", _opened())


def _opened() -> "Stage | None":
    """Not before the first sound: the stage needs the content, for which the title does not wait."""
    global _stage
    if _audible and _stage is None:
        from scenes.sound.stage import Stage

        buses.lay_out()
        _stage, tree = Stage(), cast(SceneTree, Engine.get_main_loop())
        _stage.ready.connect(lambda: make_buttons_click(tree, play))
        # The root takes no child while it is still setting up the main scene.
        tree.root.call_deferred("add_child", _stage)
    return _stage or None
