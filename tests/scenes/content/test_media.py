"""A mod's bitmaps and recordings in the running game."""

import tempfile
from pathlib import Path

import numpy as np
import pytest

import godot
from tests.authoring import write_mod
from tests.inside import in_godot
from tests.media import GREEN, PINK, disc, painting, pitch, saved, tone
from tests.scenes.player import Player

CONTENT = """
siege_cards: [{id: orb, name: Orb, extends: watchtower}]
sounds: [{id: horn, name: Horn, file: horn.wav, varies: 0}]
music: [{patch: music_title, file: tune.ogg}]
"""


def pixels_of(image, colour):
    image.convert(godot.Image.FORMAT_RGB8)
    seen = np.frombuffer(image.get_data(), np.uint8).reshape(-1, 3).astype(int)
    return (abs(seen - colour).max(axis=1) < 12).sum()


@pytest.mark.slow
@in_godot(window=True)
async def test_a_bitmap_is_seen_and_a_recording_is_heard_and_both_follow_an_edit(root):
    from scenes.content.shelf import shelf
    from scenes.sound import buses, speaker
    from tests.scenes.sound.recorder import Recorder

    with tempfile.TemporaryDirectory() as folder:
        files = {"art/siege_cards/orb.png": saved(disc(), "PNG"), "horn.wav": tone(1000)}
        mod = write_mod(Path(folder, "m"), {"a.yaml": CONTENT, "tune.ogg": tone(300, 9, "OGG"), **files})
        player = Player(root, "--mod", mod, "--mode", "siege", "--seed", 1, "--give", "orb", live=True)
        await player.until(lambda: player.main.get_node("LiveContent").watch and not player.main.curtain.down)
        orchestra = speaker.listen().orchestra
        mix, music = Recorder(), Recorder("Music", at=0)

        async def seen(colour):
            for _ in range(200):
                if pixels_of(await player.picture(), colour) > 1000:
                    return True
            return False

        async def check(colour, horn, tune):
            assert await seen(colour)
            speaker.music("title")
            recordings = shelf.content["music_title"].recordings
            await player.until(lambda: orchestra.playing and orchestra.playing.piece.recordings == recordings)
            await player.until(lambda: orchestra.playing.level == 1)
            assert abs(pitch(await music.record(player.tree, 1), music.rate) - tune) < 5
            buses.set_volumes(1, 0, 1)
            assert abs(pitch(await mix.record(player.tree, 2, lambda: speaker.play("horn")), mix.rate) - horn) < 20
            buses.set_volumes(1, 1, 1)

        await check(GREEN, 1000, 300)
        before = shelf.content["horn"]
        (mod / "art/siege_cards/orb.png").write_bytes(saved(painting(PINK), "JPEG"))
        (mod / "tune.ogg").write_bytes(tone(500, 9, "OGG"))
        (mod / "horn.wav").write_bytes(tone(2000))
        await player.until(lambda: shelf.content["horn"] != before)
        await check(PINK, 2000, 500)
