import re
import wave

import numpy as np

from tests.authoring import ROOT, command, sound, write_mod
from tests.media import tone


def heard(mod, id, *options):
    assert command("listen", id, "--mod", mod, "--out", mod / "a.wav", *options).exit_code == 0
    with wave.open(str(mod / "a.wav")) as file:
        samples = np.frombuffer(file.readframes(-1), "<i2").reshape(-1, file.getnchannels())
        return samples.astype(float), len(samples) / file.getframerate()


def test_the_manuals_examples_are_sound_and_can_be_heard(tmp_path):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/author/sound.md").read_text(), re.DOTALL)
    recorded, *synthesised = examples
    files = {name: tone(format=name[-3:].upper()) for name in re.findall(r"file: ([\w/.]+)", recorded)}
    assert sound(write_mod(tmp_path / "recorded", {"a.yaml": recorded, **files}))["ui_click"].file
    mod = write_mod(tmp_path / "noisy", {"a.yaml": "".join(synthesised)})
    assert sound(mod)["ui_click"].plays[0].instrument == "water_drop"
    samples, seconds = heard(mod, "card_play_watchtower")
    assert samples.shape[1] == 1 and 0.6 < seconds < 1.2 and samples.max() > 1000
    (calm, seconds), (tense, _) = heard(mod, "music_waltz"), heard(mod, "music_waltz", "--danger", 1)
    assert calm.shape[1] == 2 and seconds == 16 and tense.std() > 1.03 * calm.std() > 100


def test_an_unknown_id_is_a_wrong_call(tmp_path):
    done = command("listen", "ui_clack", "--out", tmp_path / "a.wav")
    assert done.exit_code == 2 and "did you mean `ui_click`?" in done.output
