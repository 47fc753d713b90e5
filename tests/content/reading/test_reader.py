import os

import pytest

from shrinehold.content.checking.check import check
from shrinehold.content.kinds import KINDS
from shrinehold.content.reading import document
from shrinehold.content.reading.reader import Reader
from shrinehold.core import places
from tests.authoring import copy_of_frontier, edit, write_mod


def answer(mod, cache):
    result = check(KINDS, places.content(), [mod], reader=Reader(cache))
    return result.diagnostics, list(result.content)


def test_only_a_changed_file_is_parsed_again(tmp_path, monkeypatch):
    mod = copy_of_frontier(tmp_path)
    answer(mod, tmp_path / "cache")
    parsed, parse = [], document.parse
    monkeypatch.setattr(document, "parse", lambda file, data: parsed.append(file) or parse(file, data))
    edit(mod / "enemies.yaml", "xp: 3", "xp: 4")
    answer(mod, tmp_path / "cache")
    assert parsed == [str(mod / "enemies.yaml")]


def test_the_cache_never_changes_an_answer(tmp_path):
    child = {"b.yaml": "siege_cards: [{id: b, extends: a, name: Deal 3 #fire\n}]"}
    mod = write_mod(tmp_path / "m", {"a.yaml": "siege_cards: [{id: a, extends: watchtower, weight: 1}]", **child})
    answers = [answer(mod, tmp_path / "cache")]
    for old, new in [("1", "2"), ("2", "x"), ("id: a", "id: c"), ("{", "[")]:
        before = os.stat(mod / "a.yaml")
        edit(mod / "a.yaml", old, new)
        os.utime(mod / "a.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))
        answers.append(answer(mod, None))
        assert answer(mod, tmp_path / "cache") == answer(mod, tmp_path / "cache") == answers[-1] != answers[-2]


def test_a_file_is_named_as_it_was_this_time(tmp_path, monkeypatch):
    mod = write_mod(tmp_path / "m", {"a.yaml": b"\tenemies:"})
    answer(mod, tmp_path / "cache")
    monkeypatch.chdir(tmp_path)
    assert answer(mod.relative_to(tmp_path), tmp_path / "cache")[0][0].file == "m/a.yaml"


@pytest.mark.parametrize(
    "damage", [lambda data: data[:50], lambda data: b"", lambda data: data.replace(b"Tin", b"Tan")]
)
def test_a_damaged_cache_only_costs_time(tmp_path, damage):
    mod = copy_of_frontier(tmp_path)
    right = answer(mod, tmp_path / "cache")
    for entry in (tmp_path / "cache").iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert answer(mod, tmp_path / "cache") == right


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path):
    mod = copy_of_frontier(tmp_path)
    assert answer(mod, mod / "mod.yaml" / "cache") == answer(mod, None)
