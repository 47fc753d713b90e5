import pytest

from shrinehold.audio.music import score
from shrinehold.content.sound.notation import read_notes
from tests.authoring import sound, text_at, the_mistake, write_mod

PIECE = """\
music:
  - id: air
    name: Air
    mode: duel
    beats: 3
    sections:
      a:
        chords: D | Bm G
        tunes: {lead: "D5:2 A4:1 | B4:3 |"}
    form: [a, a]
    layers:
      - lines:
          - {instrument: wood_flute, tune: lead, during: [2]}
          - {instrument: harp_string, figure: "1:1.5 all", lowest: G3}
sounds:
  - {id: ping, name: Ping, plays: [{instrument: glass_chime, notes: "A5:.1 D6"}]}
"""


def test_a_length_holds_until_the_next_is_given():
    notes = read_notes("A4:.5 r Bb4+C#5! | C4:2?").notes
    assert notes == ((0, 0.5, (69,), 0), (1, 0.5, (70, 73), 3), (1.5, 2, (60,), -6))


def test_a_tune_plays_where_it_is_told_and_a_figure_follows_the_chords(tmp_path):
    piece = sound(write_mod(tmp_path / "air", {"a.yaml": PIECE}))["air"]
    flute, harp = ([(each.beat, each.pitch) for each in score(piece, line)] for line in piece.layers[0].lines)
    assert flute == [(6, 74), (8, 69), (9, 71)]
    assert harp[:8] == [(0, 62), (1.5, 62), (1.5, 66), (1.5, 57), (3, 59), (4.5, 55), (4.5, 59), (4.5, 62)]


@pytest.mark.parametrize(
    ("old", "new", "said", "at"),
    [
        ("A4:1", "H4:1", "`H4` is not a pitch", '"D5:2'),
        ("A4:1", "A4:1,5", "`A4:1,5` is not a note", '"D5:2'),
        ("A4:1", "A4", "bar 1 has 4 beats, and should have 3", '"D5:2'),
        ("B4:3 |", "B4:3 | B4 |", "this tune has 9 beats, and its chords have 6", '"D5:2'),
        ("Bm G", "Bmin G", "`Bmin` is not a chord", "D | Bmin"),
        ("D | Bm", "D | | Bm", "bar 2 has no chord", "D | |"),
        ("[a, a]", "[a, aa]", "there is no section `aa`; did you mean `a`?", "aa]"),
        ("tune: lead", "tune: laed", "did you mean `lead`?", "laed"),
        ("[2]", "[3]", "`during` names place 3, and `form` has 2", "during"),
        ("tune: lead,", "", "either `tune` or `figure`", "{instrument: wood_flute"),
        ("G3", "G", "`G` is not a pitch", "G}"),
        ("1:1.5", "1:.01", "under 0.125 beats", '"1:.01'),
        ("A5:.1 D6", "A5:5 D6", "these notes last 10 s", '"A5:5'),
        ("A5:.1 D6", "1:.1 3", "a sound has no chords", '"1:.1'),
        ("glass_chime", "glas_chime", "did you mean `glass_chime`?", "glas_chime"),
    ],
)
def test_a_mistake_in_music_is_pointed_at(tmp_path, old, new, said, at):
    mistake = the_mistake(write_mod(tmp_path / "air", {"a.yaml": PIECE.replace(old, new)}))
    assert said in mistake.message and text_at(mistake).startswith(at)
