import gc
import sys

import psutil
import pytest

from shrinehold.core import Setup
from shrinehold.modes import MODES
from shrinehold_tools.simulation.games import Fixture
from shrinehold_tools.simulation.run import running, table_or_exit

GAMES = 1000
GREEDY_EVERY = 20  # `random` goes where no sane player does, and `greedy` gets to the late game.


def fixture(mode, seed):
    bot = "random" if seed % GREEDY_EVERY else "greedy"
    return Fixture(Setup(mode=mode, seed=seed, opponent=bot), bot)


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_a_thousand_games_end_with_no_error_and_flat_memory(mode):
    memory = []
    with running(table_or_exit(), None, jobs=1) as run:
        for number, _ in enumerate(run.play((fixture(mode, seed) for seed in range(GAMES)), GAMES), 1):
            if number % (GAMES // 2) == 0:
                gc.collect()
                memory.append((sys.getallocatedblocks(), psutil.Process().memory_info().rss / 2**20))
    (blocks, megabytes), (later_blocks, later_megabytes) = memory
    print(f"{mode}: {megabytes:.0f} MB and {blocks:,} blocks, then {later_megabytes:.0f} MB and {later_blocks:,}")
    assert run.faults == []
    assert later_blocks < 1.05 * blocks and later_megabytes < megabytes + 10
