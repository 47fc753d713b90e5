"""Short games of every mode. As a program, it loads saves and prints how each game ends."""

import sys
from pathlib import Path

from shrinehold.core.mode import setup_of
from shrinehold.modes import start_match
from shrinehold.records.definitions import basis_for
from shrinehold.records.recorder import Recorder
from shrinehold.records.replays import REPLAY, replay_of, watch
from shrinehold.records.saves import SAVE, resume
from shrinehold.records.verifying import verify
from shrinehold_tools.loading import load


def setup_for(mode, seed, opponent="greedy"):
    return setup_of(mode).heeding({"seed": seed, "days": 3, "opponent": opponent})


def under_way(content, mode, steps=12, seed=1, bot="greedy", recorded=False):
    match = start_match(content, setup_for(mode, seed), bot)
    if recorded:
        Recorder(match)
    for _ in range(steps):
        match.step(37)
    assert match.moves and not match.finished
    return match


def replays_alike(match):
    """Its replay verifies, and watching that ends in the same state."""
    content = match.game.content
    replay = REPLAY.decode(REPLAY.encode(replay_of(match, basis_for(content))))
    watched = watch(content, replay)
    watched.play_out()
    ends = [(each.result(), each.actions, each.game.save()) for each in (watched, match)]
    return verify(content, replay) is None and ends[0] == ends[1]


if __name__ == "__main__":
    content = load()
    for file in sys.argv[1:]:
        save = SAVE.read(Path(file))
        match = resume(content, save, bot=save.name)
        match.play_out()
        print(match.result_line())
