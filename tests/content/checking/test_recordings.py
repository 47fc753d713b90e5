import pytest
import soundfile

from shrinehold.audio import RATE
from shrinehold.audio.effects import MOMENT
from shrinehold.audio.samples import as_heard, loudest
from shrinehold.content.checking.recordings import MAX_BYTES
from tests.authoring import checked, command, sound, text_at, the_mistake, write_mod
from tests.media import pitch, tone


def horn(tmp_path, data, name="horn.wav"):
    return write_mod(tmp_path / "m", {"a.yaml": f"sounds:\n- patch: ui_click\n  file: {name}", name: data})


def heard(mod, id, *flags):
    assert command("listen", id, "--mod", mod, "--out", mod.parent / "out.wav", *flags).exit_code == 0
    return soundfile.read(mod.parent / "out.wav", dtype="float32")[0].T


@pytest.mark.parametrize(
    "saved",
    [
        {"subtype": "PCM_U8", "rate": 8000},
        {"subtype": "PCM_24", "rate": 96_000, "channels": 2},
        {"subtype": "FLOAT", "format": "WAVEX", "rate": 44_100},
        {"format": "OGG", "channels": 2},
        {"format": "OGG", "subtype": "OPUS"},
    ],
    ids=str,
)
def test_a_recording_is_heard_at_its_pitch_and_the_sounds_loudness_however_it_was_saved(tmp_path, saved):
    mod = horn(tmp_path, tone(**saved))
    samples = heard(mod, "ui_click")
    assert abs(pitch(samples, RATE) - 1000) < 3 and 0.5 <= len(samples) / RATE < 0.6
    assert loudest(as_heard(samples), MOMENT) == pytest.approx(sound(mod)["ui_click"].loudness, abs=0.5)


def test_a_wav_that_was_written_to_a_pipe_is_whole(tmp_path):
    wav = tone()
    assert checked(horn(tmp_path, wav[:4] + b"\xff" * 4 + wav[8:40] + b"\xff" * 4 + wav[44:])).diagnostics == []


def test_music_is_one_recording_or_one_for_each_layer(tmp_path):
    pieces = """
        music:
          - {patch: music_duel, file: low.ogg}
          - {id: stems, name: Stems, mode: siege, layers: [{file: low.ogg, leaves: 0.2}, {file: high.wav, enters: 0.8}]}
    """
    mod = write_mod(tmp_path / "m", {"a.yaml": pieces, "low.ogg": tone(300, 2, "OGG"), "high.wav": tone(900, 1)})
    assert checked(mod).diagnostics == [] and heard(mod, "music_duel").shape == (2, 2 * RATE)
    assert [round(pitch(heard(mod, "stems", "--danger", danger), RATE)) for danger in (0, 1)] == [300, 900]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "neither OGG nor WAV"),
        (b"ID3\4\0 an MP3", "neither OGG nor WAV"),
        (tone()[:20], "damaged or cut short"),
        (tone()[:9000], "damaged or cut short"),
        (tone(seconds=9, format="OGG")[:-500], "damaged or cut short"),
        (tone(seconds=0), "is empty"),
        (tone(hertz=0), "is silent"),
        (tone(channels=6), "6 channels"),
        (tone(seconds=21, rate=8000), "lasts 21.0 s, and the limit is 20"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_recording_that_cannot_be_played_is_named_by_check_and_by_build(tmp_path, data, said):
    mod = horn(tmp_path, data)
    (found,) = checked(mod).diagnostics
    assert (found.file, found.severity) == (str(mod / "horn.wav"), "error") and said in found.message
    if not data:
        built = command("build", "--mod", mod, "--out", tmp_path / "out")
        assert built.exit_code == 1 and built.stderr.count("horn.wav:1:1") == 1 and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("hron.wav", "did you mean `horn.wav`?"),
        ("../horn.wav", "outside the mod"),
        ("a.yaml", "not OGG or WAV"),
        ("huge.wav", "limit of 64,000,000 bytes"),
    ],
)
def test_a_wrong_file_is_pointed_at(tmp_path, file, said):
    sounds = f"sounds:\n- {{id: a, name: A, file: horn.wav}}\n- id: b\n  name: B\n  file: {file}"
    mod = write_mod(tmp_path / "m", {"a.yaml": sounds, "horn.wav": tone()})
    if file == "huge.wav":
        with open(mod / file, "wb") as huge:
            huge.truncate(MAX_BYTES + 1)
    found = the_mistake(mod)
    assert text_at(found) == file and said in found.message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("sounds: [{id: a, name: A}]", "needs `file` or `plays`"),
        ("music: [{id: a, name: A, mode: duel}]", "needs `sections` and `form` and `layers`"),
    ],
)
def test_a_sound_or_a_piece_needs_a_file_or_notes(tmp_path, text, said):
    assert said in the_mistake(write_mod(tmp_path / "m", {"a.yaml": text})).message


def test_listen_does_not_write_over_a_recording(tmp_path):
    mod = horn(tmp_path, tone())
    assert command("listen", "ui_click", "--mod", mod, "--out", mod / "horn.wav").exit_code == 2
    assert (mod / "horn.wav").read_bytes() == tone()
