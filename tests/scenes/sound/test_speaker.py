import tempfile
from pathlib import Path

import numpy as np
import pytest

import godot
from shrinehold.audio.samples import peak
from shrinehold.content.sound.sounds import Sound
from tests.authoring import write_mod
from tests.inside import in_godot
from tests.scenes.player import until

SILENT = -70
# A loop of one second, in which a wave is always sounding, and a second layer an octave higher.
HUM = """
instruments:
  - {id: hum, name: Hum, tones: [{source: wave, attack: 0.3, release: 0.5}]}
sounds:
  - {id: card_play_watchtower, name: Hum, plays: [{instrument: hum, notes: "A6:.1"}], varies: 0}
music:
  - id: a_hum
    name: Hum
    mode: duel
    tempo: 120
    beats: 2
    sections: {a: {chords: A}}
    form: [a]
    layers:
      - lines: [{instrument: hum, figure: "A3:2"}]
      - {enters: 0.5, lines: [{instrument: hum, figure: "A4:2"}]}
  - {patch: music_duel, mode: title, form: [sizing_up], layers: [{lines: [{instrument: hum, figure: A3}]}]}
  - {patch: music_duel_candles, mode: siege}
"""


def strength(samples, rate, hertz):
    spectrum = np.abs(np.fft.rfft(samples[0] * np.hanning(samples.shape[1])))
    near = np.abs(np.fft.rfftfreq(samples.shape[1], 1 / rate) - hertz) < 15
    return spectrum[near].max() / spectrum.max()


@in_godot
async def test_sounds_reach_the_mix_and_a_crowd_of_them_does_not_clip(root):
    from scenes.content.shelf import shelf
    from scenes.sound import speaker
    from tests.scenes.sound.recorder import Recorder

    with tempfile.TemporaryDirectory() as folder:
        assert shelf.open([write_mod(Path(folder, "hum"), {"a.yaml": HUM})])
    with pytest.raises(KeyError, match="no sound 'ui_clack'"):
        speaker.play("ui_clack")
    tree = root.get_tree()
    speaker.listen()
    mix = Recorder()

    root.add_child(button := godot.Button())
    button.set_meta("sound", "")
    assert peak(await mix.record(tree, 0.3, button.pressed.emit)) < SILENT
    button.remove_meta("sound")
    tree.paused = True
    assert -35 < peak(await mix.record(tree, 1, button.pressed.emit)) < -6, "a button clicks, in a pause too"
    tree.paused = False

    own = await mix.record(tree, 1, lambda: speaker.play("card_play", of="watchtower", pan=-1))
    assert strength(own, mix.rate, 1760) == 1 and peak(own[0]) > peak(own[1]) + 3

    names = list(shelf.content.of(Sound))
    crowd = await mix.record(tree, 2.5, lambda: [speaker.play(name) for name in names * 3])
    assert -12 < peak(crowd) <= -0.9


@in_godot
async def test_music_loops_without_a_click_and_follows_the_danger_and_the_volume(root):
    from scenes.content.shelf import shelf
    from scenes.sound import buses, speaker
    from tests.scenes.sound.recorder import Recorder

    with tempfile.TemporaryDirectory() as folder:
        assert shelf.open([write_mod(Path(folder, "hum"), {"a.yaml": HUM})])
    tree, orchestra = root.get_tree(), speaker.listen().orchestra
    speaker.music("duel")
    await until(tree, lambda: orchestra.playing and orchestra.playing.level == 1)
    dry, mix = Recorder("Music", at=0), Recorder()
    calm = await dry.record(tree, 2.2)
    assert peak(calm) > -35 and strength(calm, dry.rate, 440) < 0.01
    assert peak(np.diff(calm, 3)) < peak(calm) - 50, "a lost or doubled sample would stand out here"

    speaker.music("duel", danger=0.5)
    await until(tree, lambda: orchestra.playing.presences[1] == 1)
    assert strength(await dry.record(tree, 1), dry.rate, 440) > 0.3

    buses.set_volumes(1, 0, 1)
    await mix.record(tree, 0.2)
    assert peak(await mix.record(tree, 0.2)) < SILENT

    speaker.music("title")
    await until(tree, lambda: orchestra.playing and orchestra.playing.piece.id == "music_duel")
    orchestra.playing.played = 2 * orchestra.playing.piece.seconds
    await until(tree, lambda: orchestra.playing.piece.id == "music_title")
