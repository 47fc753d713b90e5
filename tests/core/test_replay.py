import pytest

from shrinehold.core import BadReplay, Replay, Setup, read_replay
from shrinehold.core.basis import Basis
from shrinehold.core.replay import Move

REPLAY = Replay(
    setup=Setup(seed=3),
    basis=Basis(game="1", content="c"),
    ticks=0,
    result={},
    moves=(Move(0, {"do": "start_day"}, "h"),),
)


@pytest.fixture
def file(tmp_path):
    REPLAY.write(tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_replay_reads_back_however_an_editor_saved_it(file, encoding):
    file.write_text(file.read_text().replace(",", ",\r\n"), encoding=encoding)
    assert read_replay(file) == REPLAY
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: "[]", "not a shrinehold-replay file"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer version of the game"),
        (lambda text: text.replace('"seed":3', '"seed":-3'), r"setup\.seed"),
        (lambda text: " " * (32 * 2**20 + 1), "limit of 32 MB"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(file, damage, message):
    file.write_text(damage(file.read_text()))
    with pytest.raises(BadReplay, match=message):
        read_replay(file)
