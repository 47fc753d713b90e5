"""The example mod is packed, dropped on the exported game and played to its end, all from outside."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.authoring import ROOT, command
from tests.dropping import Drop
from tests.engine import shrinehold
from tests.windows.person import Person
from tests.windows.wine import until

SLAB = (94, 60)


class Player(Person):
    def __init__(self, display, *rest):
        super().__init__(SimpleNamespace(display=display), *rest)
        self.display = display

    def drop(self, file):
        search = [self.display.xdotool, "search", "--onlyvisible", "--name", "Shrinehold"]
        window = int(subprocess.check_output(search, env=self.display.environment).split()[-1])
        with Drop(window, [file], self.display.name) as dropping:
            until(dropping.taken, "the drop")

    def choose(self, wanted):
        """Goes down the list with the keyboard."""
        self.sees_words(wanted)
        for _ in range(40):
            if self.sees(lambda frame: [frame["row"]], "the focus") == [wanted]:
                self.display.press("Return")
                return
            self.display.press("Down")
        raise AssertionError(f"the focus never came to {wanted}")

    def hear(self, *lines):
        for line in lines:
            self.sees_words(line)
            self.click("Next")

    def point(self, *cells):
        """Clicks each once the duel takes orders."""
        for cell in cells:
            origin, further = self.sees(lambda frame: "EndTurn" in frame["buttons"] and frame.get("board"), "its turn")
            parts = zip(origin, further, cell, SLAB, strict=True)
            self.display.click(*(start + (end - start) * (n + 0.5) * size / 100 for start, end, n, size in parts))

    def light_a_wisp(self):
        self.sees(lambda frame: "EndTurn" in frame["buttons"], "its turn")
        self.display.press("1")
        self.point((3, 4))

    def strike(self, by):
        """A right click first puts back whoever is still selected."""
        self.sees(lambda frame: "EndTurn" in frame["buttons"], "its turn")
        self.display.click(5, 300, button=3)
        self.point(by, (3, 3))


@pytest.fixture
def player(tmp_path, display):
    shrinehold("export", "--out", tmp_path / "game", "--no-archive")
    onlooker = Path(__file__).with_name("board_onlooker.gd")
    (tmp_path / "game/game/override.cfg").write_text(f'[autoload]\nOnlooker="*{onlooker}"\n')
    environment = {"HOME": str(tmp_path), "DISPLAY": display.name, "ONLOOKER": str(tmp_path / "report")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with (
        subprocess.Popen([tmp_path / "game/shrinehold"], env=environment, **pipes) as game,
        ThreadPoolExecutor() as pool,
    ):
        output = pool.submit(game.stdout.read)
        try:
            yield Player(display, tmp_path / "report", game, output)
        finally:
            game.kill()
    assert "Traceback" not in output.result() and "error" not in output.result().lower(), output.result()


@pytest.mark.slow
def test_the_example_mod_is_packed_dropped_on_the_export_and_played_through(player, tmp_path):
    assert command("pack", ROOT / "examples/lantern_marsh", "--out", tmp_path / "marsh.zip").exit_code == 0
    player.sees_scene("title/title")
    player.drop(tmp_path / "marsh.zip")
    until(lambda: "Installed: Lantern Marsh" in (tmp_path / "report").read_text(), "the notice")
    player.click("Scenarios")
    player.choose("A Light in the Reeds (1 of 3)")

    player.hear("This marsh is mine", "Set me down")
    player.light_a_wisp()
    player.strike(by=(2, 3))
    player.strike(by=(2, 3))
    player.hear("He has fled", "Next: Lantern Night", "Three of us are lit")

    player.click("Onward")
    player.click("Speed4")
    while player.sees(lambda frame: {"Choice", "Next"} & frame["buttons"].keys(), "a bonus or the end") == {"Choice"}:
        player.click("Choice")
    player.hear("Next: The Toad King", "Come closer")

    player.light_a_wisp()
    player.strike(by=(2, 3))
    player.hear("Put that light out")
    player.strike(by=(2, 3))
    player.strike(by=(3, 2))
    player.hear("Gulp coughs up the lanterns")
    won = json.loads((tmp_path / ".local/share/shrinehold/scenarios.json").read_text())["won"]
    assert won == {"marsh_reeds": [], "marsh_night": [], "marsh_throne": [0]}
