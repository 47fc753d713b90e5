"""What a released version has stored opens whole. If one of these fails, mend the migration: never change a sample."""

import functools
import json
import re
from itertools import count

import pytest

from shrinehold.core import Match
from shrinehold.core.basis import ModStamp
from shrinehold.core.replay import Move
from shrinehold.modes import MODES
from shrinehold.records.recorder import make_again
from shrinehold.records.reel import Reel
from shrinehold.records.release_1 import converting
from shrinehold.records.release_1.files import OldReplay
from shrinehold.records.replay_match import ReplayMatch
from shrinehold.records.replays import REPLAY
from shrinehold.records.saves import SAVE, converted, resume, save_of
from tests.engine import ROOT
from tests.records.figures import figures
from tests.records.samples import FIGURES, FOLDER, FORMATS, MOD, SIMPLE, samples_of

SAVES, REPLAYS = (
    pytest.mark.parametrize("file", samples_of(each), ids=lambda file: file.stem) for each in (SAVE, REPLAY)
)
OLD_GUARD = ModStamp(id="old_guard", name="The Old Guard", version="1.0.0", digest="", folder=str(MOD))

# The modes whose rules still make of the first release's definitions and actions the games that it made.
# Take one out when a rule of its code changes on purpose. Retuning its content changes nothing here.
SAME_RULES = {"duel", "battle"}


@functools.cache
def save_in(file):
    return converted(SAVE.read(file), [OLD_GUARD])


@functools.cache
def recording_in(file):
    replay = REPLAY.read(file)
    old = isinstance(replay.recording, OldReplay)
    return replay, converting.recording_of(replay.recording) if old else replay.recording


def watching(content, file):
    replay, recording = recording_in(file)
    return ReplayMatch(Reel(content, replay.mode, recording), replay.result)


def check_figures(match, file):
    """The release's first samples were stored without figures."""
    if file.name in FIGURES:
        then = {key: value for key, value in FIGURES[file.name].items() if key != "result"}
        assert as_far_as(then, {"actions": match.actions, **figures(match.game)}) == then


def as_far_as(then, now):
    """A result line may have gained keys."""
    if not (isinstance(then, dict) and isinstance(now, dict)):
        return now
    return {
        key: {each: value.get(each) for each in then[key]} if key == "line" else as_far_as(then.get(key), value)
        for key, value in now.items()
    }


def test_every_released_version_of_every_format_has_a_sample():
    sources = [file for folder in ("python", "build_tools", "scenes") for file in (ROOT / folder).rglob("*.py")]
    texts = (file.read_text(encoding="utf-8") for file in sources)
    declared = {name for text in texts for name in re.findall(r'\bFormat\(\s*"([^"]+)"', text)}
    assert declared == {format.name for format in FORMATS}
    for format in FORMATS:
        versions = {int(re.search(r"-v(\d+)", each.name)[1]) for each in samples_of(format)}
        assert versions >= set(range(1, format.version + 1))
    for format in (SAVE, REPLAY):
        assert {format.read(each).mode for each in samples_of(format) if each.name in FIGURES} == set(MODES)


@pytest.mark.parametrize("format", SIMPLE, ids=lambda format: format.name)
def test_the_profile_and_the_settings_open_whole(format):
    assert {repr(format.read(each)) for each in samples_of(format)} == {repr(SIMPLE[format])}


@SAVES
def test_a_save_opens_with_its_figures_and_plays_on(content, file):
    save = save_in(file)
    match = resume(content, save, bot="greedy")
    check_figures(match, file)
    assert not save.game.guessed and Reel(content, save.mode, save.game.recording).first == 0
    check_figures(resume(content, SAVE.decode(SAVE.encode(save_of(match, save.basis)))), file)
    before = match.game.save()
    for _ in range(25):
        match.step(40)
    assert match.game.save() != before


def moves_in(reel):
    """On the way it reads every event, and a state now and then."""
    cursor, moves, frames = reel.seek(0), [], count()
    tick = cursor.game().tick
    while not cursor.at_end:
        if (frame := cursor.frame) is None:
            cursor.next_segment()
            continue
        for each in frame.events:
            cursor.events(frame, each)
        if frame.action is None:
            tick += len(frame.events)
        else:
            moves.append(Move(tick, cursor.action(frame)))
        cursor.pass_frame()
        if next(frames) % 25 == 0:
            cursor.game().view()
    return moves


@REPLAYS
def test_a_replay_can_be_watched_to_its_figures_and_the_same_rules_make_the_same_game_of_its_actions(content, file):
    start = watching(content, file)
    end, moves = start.at(start.reel.last - 3), moves_in(start.reel)
    end.held = False
    end.play_out()
    check_figures(end, file)
    assert end.result() == FIGURES.get(file.name, {}).get("result", end.result())
    assert end.actions == len(moves) == end.result()["actions"]
    if start.reel.mode in SAME_RULES:
        # Only the figures are compared, as a migration need not give a state the very bytes that the rules would.
        again = Match(start.game)
        assert list(make_again(again, moves, end.game.tick)) and figures(again.game) == figures(end.game)


def check_that_an_export_opens_the_first_releases_files(content, play):
    """`play(*flags)` gives what it prints. The save needs its mod read by that release's own checker."""
    save, replay = (
        FOLDER / f"shrinehold-{name}-0.1.0.json" for name in ("save-v1-modded-battle-late", "replay-v1-duel-whole")
    )
    match = resume(content, save_in(save), bot="greedy")
    match.play_out()
    assert play("--load", save, "--mod", MOD, "--bot", "greedy", "--headless") == match.result_line() + "\n"
    assert json.loads(play("--replay", replay, "--headless")) == FIGURES[replay.name]["result"]
