"""What the game's background work does to the frames of a siege: `benchmarks/stutter.py`.

The siege waits for the player, so its own frames are alike. What the game gives to a worker is also done in a thread.
A frame's CPU time is that of the whole process, since Python's threads take turns. There is no window to draw.
"""

import itertools
import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

QUIET_FRAMES = 300


async def frames_until(tree, title: str, done) -> None:
    costs, spans = [], []
    while len(costs) < 2 or not done():
        cpu, clock = time.process_time(), time.perf_counter()
        await tree.process_frame
        costs.append(1000 * (time.process_time() - cpu))
        spans.append(1000 * (time.perf_counter() - clock))
    columns = (" / ".join(f"{each:.1f}" for each in spread(times)) for times in (costs, spans))
    print(f"| {title} | {len(costs)} | {' | '.join(columns)} |", flush=True)


def spread(times: list[float]) -> tuple[float, float, float]:
    return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[98], max(times)


async def measure(root) -> None:
    from godot import Engine
    from scenes.content.shelf import shelf
    from scenes.sound import speaker, streams
    from shrinehold.content.sound.music import Piece
    from shrinehold.content.sound.sounds import Sound
    from shrinehold.mods.listing import list_mods
    from tests.scenes.player import start, until

    os.environ["XDG_DATA_HOME"] = (players_files := tempfile.TemporaryDirectory()).name
    tree, Engine.max_fps, thread = root.get_tree(), 60, ThreadPoolExecutor(1)
    print("| Meanwhile | Frames | CPU time, ms: median / 99th percentile / worst | By the clock |\n|---|---|---|---|")
    main = start(root, "--mode", "siege", "--seed", 3)
    await until(tree, lambda: main.screen, 600)
    await tree.create_timer(3)
    count = itertools.count()
    await frames_until(tree, "Nothing", lambda: next(count) > QUIET_FRAMES)

    orchestra = speaker.listen().orchestra
    speaker.music("siege")
    await frames_until(tree, "Composing in a worker, and starting the piece", lambda: orchestra.playing)
    piece: Piece = orchestra.playing.piece
    await frames_until(tree, "Composing in a thread", thread.submit(streams._loops, piece, shelf.content, {}).done)

    # As if a sound that has not been heard yet came in every tenth frame.
    sounds, count = list(shelf.content.of(Sound).values()), itertools.count()

    def order_another() -> bool:
        if next(count) % 10 == 0:
            streams.order_sound(sounds.pop(), shelf.content)
        return not sounds

    await frames_until(tree, "Six new sounds a second, in a thread", order_another)

    shelf.named = [Path(__file__).parents[1] / "tests/samples/frontier"]
    builds = {"worker": shelf.prepare, "thread": lambda: shelf._assemble(list_mods(shelf.named, False))}
    for place, build in builds.items():
        with tempfile.TemporaryDirectory() as os.environ["XDG_CACHE_HOME"]:
            built = thread.submit(build)
            await frames_until(tree, f"Checking and building a mod in a {place}", built.done)
            assert built.result().folder and not built.result().errors, built.result().errors
    main.free()
    players_files.cleanup()


if __name__ == "__main__":
    from engine import measure_in_engine

    measure_in_engine(__file__, window=False)
