"""A person plays the export under Wine, with a real mouse and keyboard. No bot's game goes these ways."""

import shutil
import subprocess

import pytest

from shrinehold.modes import MODES
from shrinehold.records.archive import Archive
from tests.authoring import copy_of_frontier, edit
from tests.engine import ROOT, shrinehold
from tests.tools.export.loudspeaker import loudspeaker
from tests.windows.person import playing
from tests.windows.wine import until

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("wine")]


def saved_by_hand(person, archive):
    """Clicks Save in the pause menu, and gives the save as Linux reads it."""
    earlier = set(archive.save_files())
    person.pause()
    person.click("Save")
    written = until(
        lambda: [each for each in set(archive.save_files()) - earlier if ".auto" not in each.name], "a save"
    )
    return archive.open(written[0])


@pytest.mark.parametrize("mode", MODES)
def test_a_person_clicks_into_a_mode_saves_closes_the_window_and_continues(wine, game, mode):
    archive = Archive(wine.player_folder, pytest.fail)
    with playing(wine, game, "--seed", 5) as person:
        person.click(mode)
        person.click("Begin", "Fight")
        person.sees_scene(f"{mode}/{mode}")
        first = saved_by_hand(person, archive)
        person.close_window().clean()
    assert (first.save.mode, first.save.seed) == (mode, 5)

    with playing(wine, game) as person:
        person.click("Continue")
        person.sees_scene(f"{mode}/{mode}")
        person.close_window().clean()
    last = archive.latest().save
    assert (last.mode, last.seed) == (mode, 5) and last.game.actions >= first.save.game.actions
    shrinehold("play", "--load", first.store.path, "--frames", "3", "--headless").clean()


def test_a_save_made_on_linux_is_continued(wine, game):
    (saves := wine.player_folder / "saves").mkdir(parents=True)
    shutil.copy(ROOT / "tests/samples/stored/shrinehold-save-v1-kingdom-in-duel-0.1.0.json", saves)
    with playing(wine, game) as person:
        person.click("Continue")
        person.click("Play on as it was")  # The content has changed since that release.
        person.sees_scene("kingdom/kingdom")
        assert saved_by_hand(person, Archive(wine.player_folder, pytest.fail)).save.game.actions > 0
        person.close_window().clean()


def test_an_edit_in_the_mods_folder_reaches_the_running_game(wine, game):
    (mods := wine.player_folder / "mods").mkdir(parents=True)
    cards = copy_of_frontier(mods) / "cards.yaml"
    with playing(wine, game, "--mode", "siege", "--seed", 5, "--give", "frontier_beacon") as person:
        person.sees_words("Beacon")
        edit(cards, "range", "rnage")
        person.sees(lambda frame: "Dismiss" in frame["buttons"], "the mistake")
        cards.write_bytes(
            cards.read_bytes().replace(b"rnage", b"range").replace(b"Beacon", "Phäre".encode()).replace(b"\n", b"\r\n")
        )
        person.sees_words("Phäre")
        assert "unknown key `rnage`" in person.close_window().clean().stdout


def test_the_game_is_heard_on_a_machine_that_has_sound(wine, game):
    with loudspeaker() as (hears, listen):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        with subprocess.Popen(wine.command(game), env=wine.environment | hears, **nowhere) as running:
            try:
                assert listen(seconds=600), "it stayed silent"
            finally:
                running.kill()
