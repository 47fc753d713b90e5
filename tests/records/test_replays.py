import lzma

import pytest

from shrinehold.core import BadReplay
from shrinehold.records import packing
from shrinehold.records.definitions import basis_for
from shrinehold.records.replays import REPLAY, read_replay, replay_of
from tests.records.games import under_way


@pytest.fixture(scope="module")
def replay(content):
    return replay_of(under_way(content, "duel", seed=3), basis_for(content))


@pytest.fixture
def file(tmp_path, replay):
    replay.write(tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_replay_reads_back_however_an_editor_saved_it(file, replay, encoding):
    file.write_text(file.read_text().replace(",", ",\r\n"), encoding=encoding)
    assert read_replay(file) == replay
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: "[]", "not a shrinehold-replay file"),
        (lambda text: text.replace(f'"version":{REPLAY.version}', '"version":99'), "newer version of the game"),
        (lambda text: text.replace('"duel":', '"duel":9'), "newer version of the game"),
        (lambda text: text.replace('"seed":3', '"seed":"3"'), r"\$\.seed"),
        (lambda text: text.replace('"earlier":0', '"earlier":1'), "checksum"),
        (lambda text: " " * (REPLAY.max_bytes + 1), "limit of 64 MB"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(file, damage, message):
    file.write_text(damage(file.read_text()))
    with pytest.raises(BadReplay, match=message):
        read_replay(file)


def test_a_part_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(packing, "MAX_UNPACKED", 2**23)
    assert len(packing.unpack(packing.pack(bytes(2**23 - 1)))) == 2**23 - 1
    with pytest.raises(ValueError, match="more than 8 MB"):
        packing.unpack(lzma.compress(bytes(2**23 + 1), preset=0))
