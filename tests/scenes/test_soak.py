"""Bots play in the real scenes, in one process, for SHRINEHOLD_SOAK_MINUTES."""

import os
import time
from itertools import count
from pathlib import Path
from statistics import median

import pytest

from shrinehold.siege.setup import SiegeSetup
from tests.inside import in_godot

MINUTES = float(os.environ.get("SHRINEHOLD_SOAK_MINUTES", "20"))
DRAW_EVERY = 150  # Frames. Drawing in software would otherwise take most of the time.
MOST_GROWTH = 1.1  # From the middle third of the rounds to the last. The first fills the caches of pictures.


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


@pytest.mark.slow
@in_godot(window=True, timeout=MINUTES * 60 + 3000)
async def test_bots_play_on_and_on_with_no_error_and_flat_memory(root):
    import godot
    from scenes.modes import MODES
    from scenes.ui import clock
    from shrinehold.core import Setup
    from tests.scenes.player import Player

    player = Player(root, "--bot", "greedy")
    main, readings, end = player.main, [], time.monotonic() + MINUTES * 60
    clock.fix(0.5)
    for seed in count():
        for mode in MODES:
            main.start_game(SiegeSetup(seed=seed, days=6) if mode == "siege" else Setup(mode=mode, seed=seed))
            for frame in count():
                await (player.frames(1) if frame % DRAW_EVERY else player.picture())
                assert not godot.error_count(), f"{mode}, seed {seed}"
                if main.match.finished:
                    break
            await player.frames(30)
        main.show_title()
        await player.frames(10)
        monitors = (godot.Performance.OBJECT_COUNT, godot.Performance.OBJECT_ORPHAN_NODE_COUNT)
        readings.append((megabytes(), *map(godot.Performance.get_monitor, monitors)))
        print("Round {}: {:.0f} MB, {:.0f} objects, {:.0f} orphans".format(seed, *readings[-1]))
        if time.monotonic() > end and len(readings) >= 6:
            break
    third = len(readings) // 3
    for series in zip(*readings, strict=True):
        assert median(series[-third:]) <= median(series[third:-third]) * MOST_GROWTH, readings
