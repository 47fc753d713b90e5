import os

import pytest

from shrinehold.audio.samples import lufs, peak
from shrinehold.siege.setup import SiegeSetup
from tests.inside import in_godot
from tests.scenes.player import start, until


@pytest.mark.slow
@in_godot(timeout=900)
async def test_a_busy_siege_at_full_volume_is_heard_over_its_music_and_does_not_clip(root):
    """`MIX=FILE` keeps the recording, as raw 32-bit stereo."""
    from scenes.content.shelf import shelf
    from scenes.sound import buses, speaker
    from shrinehold.siege.definitions.card import SiegeCard
    from tests.scenes.sound.recorder import Recorder

    tree, main = root.get_tree(), start(root, "--mode", "siege", "--bot", "greedy")
    orchestra = speaker.listen().orchestra
    defenders = [id for id, card in shelf.content.of(SiegeCard).items() if card.type == "defender"]
    main.start_game(SiegeSetup(seed=3, standing=tuple(defenders), spawn=("goblin", "raider", "wolf", "sapper") * 40))
    await until(tree, lambda: main.screen and main.match.game.setup.standing and main.match.game.tick > 200, 400)
    await until(tree, lambda: orchestra.playing and orchestra.playing.level == 1)
    buses.set_volumes(1, 1, 1)
    unlimited, music, effects, mix = Recorder(at=0), Recorder("Music"), Recorder("Effects"), Recorder()
    parts = (unlimited, music, effects)
    dangers = []
    heard = await mix.record(tree, 30, lambda: [dangers.append(orchestra.danger), *(each.drain() for each in parts)])
    before, tune, noise = (each.heard for each in parts)
    print(f"peak {peak(heard):.1f} dBFS ({peak(before):.1f} before the limiter), {lufs(heard, mix.rate):.1f} LUFS")
    print(f"music {lufs(tune, mix.rate):.1f} LUFS, effects {lufs(noise, mix.rate):.1f} LUFS")
    if file := os.environ.get("MIX"):
        heard.T.tofile(file)
    assert max(dangers) >= 0.4
    assert peak(heard) <= -0.9 and peak(before) < 0, "the limiter should have little to do"
    assert -24 < lufs(heard, mix.rate) < -14
    assert -6 < lufs(noise, mix.rate) - lufs(tune, mix.rate) < 10
