"""Bots play each mode in the stretched language, and nothing that comes up on the way may be English."""

import os
import tempfile
from pathlib import Path

import pytest

from shrinehold.core import language
from tests.inside import in_godot
from tests.languages import STRETCHED, stretched_mod
from tests.scenes.player import start


class Eavesdropper:
    """Notes each text that is asked for and that the catalogue lacks."""

    def __init__(self, translator, catalogue):
        self.translator, self.catalogue, self.lacking = translator, catalogue, set()

    def one(self, text):
        self.lacking |= set() if text in self.catalogue.texts else {text}
        return self.translator.one(text)

    def counted(self, one, many, n):
        self.lacking |= set() if one in self.catalogue.counted else {one}
        return self.translator.counted(one, many, n)


async def watch(root, mode, seed, frames):
    from scenes.content.shelf import shelf
    from scenes.settings.keys import HOTKEYS, key_name
    from tests.scenes.lettering import in_sight
    from tests.scenes.sweep import NAMES, PLAIN_WORD

    os.environ["LANG"] = STRETCHED
    with tempfile.TemporaryDirectory() as folder:
        mod = stretched_mod(Path(folder))
        main = start(root, "--mod", mod, "--mode", mode, "--seed", seed, "--bot", "greedy", "--frames", 10**9)
    language.speak(eavesdropper := Eavesdropper(language._translator, shelf.languages[STRETCHED]))
    shown, states = set(), set()
    for frame in range(frames):
        await root.get_tree().process_frame
        if frame % 15 == 0:
            shown |= {each.text for each in in_sight(root)}
            states.add(main.match.game.save())
    assert len(shown) > 30
    plain = {word: text for text in shown | eavesdropper.lacking for word in PLAIN_WORD.findall(text)}
    # People and places have names that the game made up, and those are in its state.
    names = {word for word in plain if word[0].isupper() and any(word.encode() in state for state in states)}
    names |= {*NAMES, *" ".join(map(key_name, ("ui_cancel", *HOTKEYS))).split()}
    english = [f"{word} in {text[:80]!r}" for word, text in plain.items() if word not in names]
    assert not english, "\n".join(english)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_no_english_comes_up_in_a_siege(root):
    await watch(root, "siege", 3, 1500)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_no_english_comes_up_in_a_duel(root):
    await watch(root, "duel", 3, 1500)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_no_english_comes_up_in_a_battle(root):
    await watch(root, "battle", 3, 1500)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_no_english_comes_up_in_a_kingdom(root):
    await watch(root, "kingdom", 3, 1500)
