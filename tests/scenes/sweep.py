"""Takes a tour of screens in English and in a longer language, and looks at each in every shape of window.

    async def tour(sweep):
        player = Player(root, *sweep.flags, "--mode", "duel")
        await sweep.look("the first turn")

    await sweep_screens(root, tour)

`lettering.py` says what counts as a fault. In a window, `SWEEP_PICTURES=DIR` saves each screen that has one.
"""

import os
import re
import tempfile
from pathlib import Path

import godot
from scenes.settings.current import SCALES, settings
from scenes.settings.keys import HOTKEYS, key_name
from tests.languages import STRETCHED, stretched_mod
from tests.scenes.drawn_text import drawn_text
from tests.scenes.lettering import faults, in_sight

SHAPES = ((1280, 720, 100), (1920, 1200, 100), (2560, 1080, 100), (3840, 2160, SCALES[-1]))
# The longer language puts an accent on every vowel.
PLAIN_WORD = re.compile(r"\b(?=\w*[aeiouyAEIOUY])[A-Za-z]{2,}\b")
PATH_OR_FLAG = re.compile(r"\S*/\S+|--\S+")
NAMES = ("Shrinehold", "English", "Stretched")


class Sweep:
    def __init__(self, root, flags, language, names):
        self.root, self.flags, self.language = root, flags, language
        self.names = {*NAMES, *names}  # Words that no language changes, such as a recruit's name.
        self.found = {}
        self.looks = 0

    async def look(self, name):
        """Whatever is on screen now, which should be at rest."""
        await self._frames(12)
        for shape in (*SHAPES[1:], SHAPES[0]):
            await self._reshape(*shape)
            shown = in_sight(self.root, await drawn_text(self.root))
            assert any(each.text for each in shown), f"{name} shows no text"
            new = [fault for fault in (*faults(shown), *self._untranslated(shown)) if fault not in self.found]
            where = "{} in {} at {}x{}, {}%".format(name, self.language, *shape)
            self.found |= dict.fromkeys(new, where)
            if new and (folder := os.environ.get("SWEEP_PICTURES")):
                await self._save(Path(folder, f"{where}.png"))
        self.looks += 1

    def _untranslated(self, shown):
        names = {
            word for name in (*self.names, *map(key_name, ("ui_cancel", *HOTKEYS))) for word in re.findall(r"\w+", name)
        }
        for each in shown if self.language == STRETCHED else ():
            if words := [word for word in PLAIN_WORD.findall(PATH_OR_FLAG.sub("", each.text)) if word not in names]:
                yield f"untranslated: {' '.join(words[:6])} in {each}"

    async def _reshape(self, width, height, scale):
        self.root.get_window().size = godot.Vector2i(width, height)
        settings.try_out(interface_scale=scale)
        await self._frames(10)

    async def _frames(self, count):
        for _ in range(count):
            await self.root.get_tree().process_frame

    async def _save(self, file):
        drawing, godot.RenderingServer.render_loop_enabled = godot.RenderingServer.render_loop_enabled, True
        await godot.RenderingServer.frame_post_draw
        godot.RenderingServer.render_loop_enabled = drawing
        file.parent.mkdir(parents=True, exist_ok=True)
        self.root.get_window().get_texture().get_image().save_png(str(file))


async def survey(root, tour, names=()):
    """Each fault, with where it was first seen."""
    found = {}
    root.get_window().size = godot.Vector2i(*SHAPES[0][:2])
    with tempfile.TemporaryDirectory() as folder:
        for language in ("en", STRETCHED):
            os.environ["LANG"] = language  # With no language chosen, the game follows the system's.
            sweep = Sweep(
                root, ["--mod", stretched_mod(Path(folder))] if language == STRETCHED else [], language, names
            )
            sweep.found = found
            await tour(sweep)
            assert sweep.looks, "the tour looked at nothing"
            root.get_tree().paused = False
            for main in root.get_children():
                main.queue_free()
            await root.get_tree().process_frame
    return found


async def sweep_screens(root, tour, names=()):
    if found := await survey(root, tour, names):
        raise AssertionError(
            f"{len(found)} faults:\n" + "\n".join(f"{where}: {fault}" for fault, where in found.items())
        )
