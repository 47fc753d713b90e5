"""Plays the exported game from outside, with the display's real mouse and keyboard."""

import contextlib
import json
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from shrinehold_tools.testing.runs import Run
from tests.windows.wine import PATIENCE, dos, until, without_false_errors

TITLE = "Shrinehold"


class Person:
    def __init__(self, wine, report, process, output):
        self.wine, self._report, self._process, self._output = wine, report, process, output

    def sees(self, condition, what):
        """Waits until it holds of three frames in a row that are newer than the last input, and gives the last."""
        earlier = len(self._frames())

        def met():
            assert self._process.poll() is None, f"the game ended before {what}:\n{self._output.result()}"
            frames = [json.loads(line) for line in self._frames()[earlier:][-3:]]
            answers = [not frame["curtain"] and condition(frame) for frame in frames]
            return len(answers) == 3 and answers.count(answers[0]) == 3 and answers[0]

        try:
            return until(met, what)
        except AssertionError:
            self.wine.display.screenshot().save(picture := Path(tempfile.mkdtemp(), "last.png"))
            print(f"The display is in {picture}. The last frame: {self._frames()[-1:]}")
            raise

    def sees_scene(self, name):
        self.sees(lambda frame: f"res://scenes/{name}.tscn" in frame["scenes"], f"the scene {name}")

    def sees_words(self, words):
        self.sees(lambda frame: any(words in each for each in frame["words"]), f"the words {words!r}")

    def click(self, *names):
        """The first of these buttons that is shown, by name or by text, once it has come to rest."""
        place = self.sees(lambda frame: next(filter(None, map(frame["buttons"].get, names)), None), f"one of {names}")
        self.wine.display.click(*place)

    def pause(self):
        """Esc first puts back whatever is held or open."""
        while not self.sees(lambda frame: ["Resume" in frame["buttons"]], "the screen at rest")[0]:
            self.wine.display.press("Escape")

    def close_window(self):
        """Gives what the game printed."""
        assert self.wine.desktop("close", TITLE)
        return without_false_errors(Run(self._process.wait(PATIENCE), self._output.result(), ""))

    def _frames(self):
        return self._report.read_bytes().split(b"\n")[:-1] if self._report.exists() else []


@contextlib.contextmanager
def playing(wine, game, *flags):
    """The game's own `override.cfg` adds the onlooker, which says where the buttons are."""
    settings = game.parent / "game/override.cfg"
    onlooker = dos(Path(__file__).with_name("onlooker.gd")).replace("\\", "/")
    settings.write_text(f'[autoload]\nOnlooker="*{onlooker}"\n', encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        report = Path(scratch, "report")
        process = subprocess.Popen(
            wine.command(game, *flags),
            env=wine.environment | {"ONLOOKER": dos(report)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        try:
            yield Person(wine, report, process, pool.submit(process.stdout.read))
        finally:
            process.kill()
            process.wait()
            settings.unlink()
