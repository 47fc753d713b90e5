"""How large a whole game's replay is, how long the slowest seek takes, and what an autosave costs a frame.

`--window` also times seeks in the real scenes, up to the first frame of the screen that shows the new place.
"""

import gc
import os
import sys
import tempfile
import time
from pathlib import Path

from shrinehold.core import Setup
from shrinehold.modes import start_match
from shrinehold.records import packing
from shrinehold.records.archive import Archive
from shrinehold.records.definitions import basis_for
from shrinehold.records.keeping import Keeping
from shrinehold.records.replays import read_replay, watch
from shrinehold_tools.loading import load

# At normal, the bot loses many sieges early, and their replays would flatter the figures.
DIFFICULTIES = {"duel": "normal", "battle": "normal", "siege": "easy", "kingdom": "normal"}
GAMES = [Setup(mode=mode, seed=seed, difficulty=each) for mode, each in DIFFICULTIES.items() for seed in (1, 2, 3)]
AUTOSAVE_EVERY = 25  # Steps of a second or an action.
SEEKS = 40


class Compressing:
    """Counts the CPU time of compressing, during which a thread has let go of Python's lock."""

    seconds = 0.0

    def __init__(self) -> None:
        self._pack, packing.pack = packing.pack, self

    def __call__(self, data: bytes) -> bytes:
        start = time.thread_time()
        packed = self._pack(data)
        self.seconds += time.thread_time() - start
        return packed


def cost_of_autosave(keeping: Keeping) -> tuple[float, float]:
    """The CPU time of the frame that starts it, and all else that the saving thread does but compress.

    Their sum is the most that it could cost, if the thread held Python's lock throughout and within a single frame.
    """
    start, whole, compressed = time.thread_time(), time.process_time(), compressing.seconds
    keeping.autosave()
    taking = time.thread_time() - start
    keeping._writer.submit(int).result()
    return taking, time.process_time() - whole - taking - (compressing.seconds - compressed)


def record(content, setup: Setup, folder: Path) -> Path:
    archive, match = Archive(folder), start_match(content, setup, "greedy")
    keeping, costs, steps = Keeping(archive, match, basis_for(content)), [(0.0, 0.0)], 0
    while not match.finished:
        match.step(20)
        if (steps := steps + 1) % AUTOSAVE_EVERY == 0:
            costs.append(cost_of_autosave(keeping))
    keeping.close()
    (file,) = archive.replay_files()
    playback, seeks = watch(content, read_replay(file)), []
    for place in range(SEEKS + 1):
        start = time.thread_time()
        playback.at(match.actions * place // SEEKS)
        seeks.append(time.thread_time() - start)
    taking, waiting = (max(each) * 1000 for each in zip(*costs, strict=True))
    print(
        f"{setup.mode:8} seed {setup.seed}: {match.actions:5} actions, replay {file.stat().st_size / 1000:4.0f} kB, "
        f"slowest seek {max(seeks) * 1000:3.0f} ms, "
        f"autosave {taking:4.1f} ms in its frame, and {waiting:4.1f} ms in the thread"
    )
    return file


async def measure(root) -> None:
    import godot
    from tests.scenes.player import start

    godot.RenderingServer.render_loop_enabled = False  # Filling pixels in software is no work of the game's.
    main = start(root, "--frames", 10**9)
    for file in os.environ["REPLAYS"].split(os.pathsep):
        main.keeper.show_replay(replay := read_replay(Path(file)))
        bar, seeks = main.keeper.projector, []
        for place in (0, 9, 3, 7, 1, 5, 10, 2, 8, 4, 6):
            for _ in range(5):
                await root.get_tree().process_frame
            begun = time.thread_time()
            bar.wind(bar.match.reel.last * place // 10)
            for _ in range(2):
                await root.get_tree().process_frame
            seeks.append(round((time.thread_time() - begun) * 1000))
        print(f"{replay.mode:8} in a window: slowest seek {max(seeks)} ms of {seeks}")


if __name__ == "__main__":
    content, compressing = load(), Compressing()
    gc.freeze()  # As the main scene does.
    with tempfile.TemporaryDirectory() as folder:
        games = [each for each in GAMES if each.seed == 1 or "--window" not in sys.argv]
        files = [record(content, setup, Path(folder, str(number))) for number, setup in enumerate(games)]
        if "--window" in sys.argv:
            from engine import measure_in_engine

            os.environ |= {"REPLAYS": os.pathsep.join(map(str, files)), "XDG_DATA_HOME": folder}
            measure_in_engine(__file__)
