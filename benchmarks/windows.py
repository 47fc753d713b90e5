"""The runtime under Wine, beside Linux in the same run: `.venv/bin/python benchmarks/windows.py`.

It needs the engine of `python -m tests.windows.engine`. Windows counts CPU time in steps that are longer than a frame,
so frames are timed by the clock, and the moving nodes' figure is that of the quickest frames.
"""

import contextlib
import os
import runpy
import shutil
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

NODES, ROUNDS, FRAMES = 5000, 10, 30
QUIET_FRAMES = 300


async def frame_times(tree, done) -> list[float]:
    times, then = [], time.perf_counter()
    while not done(times):
        await tree.process_frame
        now = time.perf_counter()
        times.append(1000 * (now - then))
        then = now
    return times


async def moving_nodes(root) -> None:
    from godot import OS, Node, load

    OS.low_processor_usage_mode_sleep_usec = 0
    flocks, times = {"gd": Node(), "py": Node()}, {"gd": [], "py": []}
    for ending, flock in flocks.items():
        for _ in range(NODES):
            flock.add_child(load(f"res://mover.{ending}").new())
    for ending, flock in [*flocks.items()] * ROUNDS:
        root.add_child(flock)
        times[ending] += (await frame_times(root.get_tree(), lambda times: len(times) > FRAMES))[1:]
        root.remove_child(flock)
    gdscript, python = (statistics.quantiles(each, n=10)[0] for each in times.values())
    print(f"{NODES:,} moving nodes: GDScript {gdscript:.2f} ms, Python {python:.2f} ms, ratio {python / gdscript:.2f}")
    for flock in flocks.values():
        flock.free()


async def composing(root) -> None:
    # The scenes must be those of this copy of the project, and not the checkout's.
    sys.path[:] = [each for each in sys.path if not Path(each, "project.godot").exists()]
    from godot import Engine, load
    from scenes.sound import speaker

    def report(title: str, times: list[float]) -> None:
        spread = statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[98], max(times)
        print(
            f"{title}: {len(times)} frames of {' / '.join(f'{each:.1f}' for each in spread)} ms (median / 99% / worst)"
        )

    tree, Engine.max_fps, main = root.get_tree(), 60, load("res://scenes/main.tscn").instantiate()
    main.arguments = ["--mode", "siege", "--seed", "3"]
    root.add_child(main)
    await frame_times(tree, lambda times: main.screen and len(times) > QUIET_FRAMES)
    report("A siege at rest", await frame_times(tree, lambda times: len(times) > QUIET_FRAMES))
    orchestra = speaker.listen().orchestra
    speaker.music("siege")
    report("While its music is composed", await frame_times(tree, lambda _: orchestra.playing))
    main.free()


def main() -> None:
    from engine import use_checkout

    use_checkout()
    from shrinehold_tools.testing.inside import PASSED, RUNNER, run_inside
    from shrinehold_tools.workspace import copy_scenes
    from tests.engine import game_project, make_project, run_godot
    from tests.windows.under_wine import engine_under_wine

    measures = runpy.run_path(__file__, run_name="windows_benchmark")
    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ["XDG_DATA_HOME"] = str(scratch / "data")
        for system, start in (("Wine", engine_under_wine(stack)), ("Linux", run_godot)):
            race = make_project(shutil.copytree(Path(__file__).with_name("runtime_scenes"), scratch / system), {})
            game = make_project(scratch / f"{system}-game", {})
            copy_scenes(game)
            (game / "generated").symlink_to(game_project() / "generated")
            for name, project in (("moving_nodes", race), ("composing", game)):
                run = partial(start, project, RUNNER, "--", timeout=1200)
                said = run_inside(measures[name], run, {}).clean().stdout.replace(PASSED, "")
                print(*(f"{system}: {line}" for line in said.split("\n") if line), sep="\n", flush=True)


if __name__ == "__main__":
    main()
