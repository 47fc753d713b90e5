"""How soon the exported game reaches its title, beside an empty Godot project, and how long each screen takes to come.

`.venv/bin/python benchmarks/start.py [EXPORT]` exports the game first, unless it is given an export's folder.
"""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 7
EMPTY_PROJECT = {
    "project.godot": 'config_version=5\n[application]\nrun/main_scene="res://empty.tscn"\n'
    "[display]\nwindow/size/viewport_width=1280\nwindow/size/viewport_height=720\n"
    '[rendering]\nrenderer/rendering_method="gl_compatibility"\n',
    "empty.tscn": '[gd_scene format=3]\n[ext_resource type="Script" path="res://empty.gd" id="s"]\n'
    '[node name="Empty" type="Node"]\nscript = ExtResource("s")\n',
    "empty.gd": "extends Node\nfunc _process(_delta):\n\tif Engine.get_process_frames() > 0:\n\t\tget_tree().quit()\n",
}


def emptied(export: Path, folder: Path) -> Path:
    """The same launcher and engine, with no game and no Python."""
    shutil.copytree(export, folder, symlinks=True, ignore=shutil.ignore_patterns("*.pck"))
    for name, text in EMPTY_PROJECT.items():
        (folder / "game" / name).write_text(text)
    return folder


def run_two_frames(export: Path, environment: dict[str, str]) -> tuple[float, float]:
    """Its CPU time and its time by the clock, from the launcher's start to the process's end."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    subprocess.run([export / "shrinehold", "--frames", "2"], env=environment, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, time.monotonic() - began


def compare_starts(export: Path, scratch: Path, environment: dict[str, str]) -> None:
    folders = {"An empty project": emptied(export, scratch / "empty"), "The title": export}
    # The first round fills the caches of the disk and the shaders.
    rounds = [[run_two_frames(each, environment) for each in folders.values()] for _ in range(ROUNDS + 1)][1:]
    medians = [[statistics.median(each[which][kind] for each in rounds) for kind in (0, 1)] for which in (0, 1)]
    for name, (cpu, wall) in zip(folders, medians, strict=True):
        print(f"{name}: {cpu:.2f} s of CPU, {wall:.2f} s by the clock")
    print(f"Ratio: {medians[1][0] / medians[0][0]:.2f} in CPU, {medians[1][1] / medians[0][1]:.2f} by the clock")


async def measure(root) -> None:
    """A frame is timed on the main thread, so the software renderer's own threads do not count."""
    from scenes.modes import MODES
    from scenes.title.title import PAGES
    from tests.scenes.player import start

    main, tree = start(root, "--seed", 3), root.get_tree()

    async def timed(name: str, change, frames: int = 5) -> None:
        longest, calm, then, began = [0.0, 0.0], 0, time.thread_time(), time.thread_time()
        covered, took = False, 0.0
        change()
        while calm < frames:
            await tree.process_frame
            now, showing = time.thread_time(), covered and main.curtain.cloth.visible
            longest[showing], then, covered = max(longest[showing], now - then), now, main.curtain.down
            calm, took = 0 if covered else calm + 1, took if calm else now - began
        print(f"{name:24} {took:5.2f} s in all; longest frame {longest[0]:.2f} s bare, {longest[1]:.2f} s with a bar")

    for _ in range(2):
        await tree.process_frame
    await timed("Loading the rules", lambda: None, frames=30)
    for name in PAGES:
        await timed(name, main.screen.button(name).pressed.emit)
        main.screen.page.closed.emit()
    for mode in MODES:
        await timed(f"{mode}: the lobby", main.screen.mode_button(mode).pressed.emit)
        await timed(f"{mode}: the game", lambda: main.start_game(main.screen.setup))
        await timed(f"{mode}: the pause menu", main.pause.open)
        main.keeper.save()
        await timed(f"{mode}: to the title", main.screen.left.emit)
        await timed(f"{mode}: Continue", main.screen.button("Continue").pressed.emit)
        main.show_title()


def main() -> None:
    from engine import measure_in_engine, use_checkout

    use_checkout()
    from tests.display import Display
    from tests.engine import shrinehold

    with tempfile.TemporaryDirectory() as scratch, Display() as display:
        export = Path(sys.argv[1] if sys.argv[1:] else f"{scratch}/export").resolve()
        if not sys.argv[1:]:
            shrinehold("export", "--no-archive", "--out", export, timeout=1200).clean()
        os.environ["XDG_DATA_HOME"] = f"{scratch}/data"
        compare_starts(export, Path(scratch), display.environment)
        measure_in_engine(__file__)


if __name__ == "__main__":
    main()
