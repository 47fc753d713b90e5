"""How large a whole game's replay is, how long the slowest seek takes, and what an autosave costs a frame.

`--window` also times seeks in the real scenes, up to the first frame of the screen that shows the new place.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from shrinehold.core import Setup
from shrinehold.modes import start_match
from shrinehold.records.archive import Archive
from shrinehold.records.definitions import basis_for
from shrinehold.records.keeping import Keeping
from shrinehold.records.recorder import Recorder
from shrinehold.records.replays import read_replay, watch
from shrinehold_tools.loading import load

GAMES = [Setup(mode=mode, seed=seed) for mode in ("duel", "battle", "siege", "kingdom") for seed in (1, 2, 3)]
AUTOSAVE_EVERY = 100  # Steps of a second or an action.
SEEKS = 40


def frames_during_autosave(keeping: Keeping) -> tuple[float, float]:
    """The CPU time of the frame that starts it, and the longest that a later one waits for the thread that ends it."""
    start = time.thread_time()
    keeping.autosave()
    taking, waits = time.thread_time() - start, [0.0]
    done = keeping._writer.submit(int)
    while not done.done():
        # Time in which this thread could have run but had no core is the machine's load, not the autosave's cost.
        start, queued = time.perf_counter(), _waited_for_a_core()
        time.sleep(0.001)
        waits.append(time.perf_counter() - start - 0.001 - (_waited_for_a_core() - queued))
    return taking, max(waits)


def _waited_for_a_core() -> float:
    """Both threads' waits, since the other may hold Python's lock meanwhile."""
    return sum(int((task / "schedstat").read_text().split()[1]) for task in Path("/proc/self/task").iterdir()) / 1e9


def record(content, setup: Setup, folder: Path) -> Path:
    archive, match = Archive(folder), start_match(content, setup, "greedy")
    keeping, costs, steps = Keeping(archive, match, basis_for(content)), [(0.0, 0.0)], 0
    while not match.finished:
        match.step(20)
        if (steps := steps + 1) % AUTOSAVE_EVERY == 0 or match.finished:
            costs.append(frames_during_autosave(keeping))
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
        f"autosave {taking:4.1f} ms in its frame, then waits of {waiting:4.1f} ms"
    )
    return file


def cost_of_recording(content) -> None:
    for mode in ("duel", "battle"):
        times = []
        for recorded in (False, True):
            start = time.process_time()
            for seed in range(20):
                match = start_match(content, Setup(mode=mode, seed=seed, opponent="random"), "random")
                if recorded:
                    Recorder(match)
                match.play_out()
            times.append(time.process_time() - start)
        print(f"{mode}: recording adds {times[1] / times[0] - 1:.0%} to random play")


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
    content = load()
    with tempfile.TemporaryDirectory() as folder:
        games = [each for each in GAMES if each.seed == 1 or "--window" not in sys.argv]
        files = [record(content, setup, Path(folder, str(number))) for number, setup in enumerate(games)]
        if "--window" in sys.argv:
            from engine import measure_in_engine

            os.environ |= {"REPLAYS": os.pathsep.join(map(str, files)), "XDG_DATA_HOME": folder}
            measure_in_engine(__file__)
        else:
            cost_of_recording(content)
