"""What a released version has stored opens whole. If one of these fails, add a migration: never change the sample."""

import re

import msgspec
import pytest

from shrinehold.core.replay import REPLAY
from shrinehold.modes import MODES
from shrinehold.records.replaying import verify
from shrinehold.records.saves import SAVE, resume
from tests.engine import ROOT
from tests.records.samples import FORMATS, SIMPLE, samples_of


def test_every_version_of_every_format_has_a_sample():
    sources = [file for folder in ("python", "build_tools", "scenes") for file in (ROOT / folder).rglob("*.py")]
    declared = {name for file in sources for name in re.findall(r'\bFormat\(\s*"([^"]+)"', file.read_text())}
    assert declared == {format.name for format in FORMATS}
    for format in FORMATS:
        versions = {int(re.search(r"-v(\d+)", each.name)[1]) for each in samples_of(format)}
        assert versions == set(range(1, format.version + 1)), "run: .venv/bin/python -m tests.records.samples"
    for format in (SAVE, REPLAY):
        assert {format.read(each).setup.mode for each in samples_of(format)} == set(MODES)


@pytest.mark.parametrize("format", SIMPLE, ids=lambda format: format.name)
def test_the_profile_and_the_settings_open_whole(format):
    assert [format.read(each) for each in samples_of(format)] == [SIMPLE[format]] * format.version


@pytest.mark.parametrize("file", samples_of(SAVE), ids=lambda file: file.stem)
def test_a_save_opens_whole_and_plays_on(content, file):
    save = SAVE.read(file)
    match = resume(content, save, bot="greedy")
    assert holds_all_of(msgspec.msgpack.decode(match.game.save()), msgspec.msgpack.decode(save.state))
    for _ in range(10):
        match.step(100)
    assert match.game.save() != save.state


@pytest.mark.parametrize("file", samples_of(REPLAY), ids=lambda file: file.stem)
def test_a_replay_plays_as_it_was_recorded(content, file):
    replay = REPLAY.read(file)
    assert len(verify(content, replay).moves) == len(replay.moves) > 0


def holds_all_of(now, then):
    """A later state may have more fields."""
    if isinstance(then, dict):
        return all(key in now and holds_all_of(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) >= len(then) and all(map(holds_all_of, now, then))
    return now == then
