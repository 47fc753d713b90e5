"""The game's export under Wine, from a moved folder whose name has spaces and accents."""

import io
import json
import shutil
import subprocess
import zipfile

import pefile
import pytest
from PIL import Image

from shrinehold import __version__
from shrinehold.modes import MODES
from tests.authoring import copy_of_frontier, edit
from tests.engine import shrinehold
from tests.records.test_samples import check_that_an_export_opens_the_first_releases_files
from tests.windows.wine import dos

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("wine")]
SEVEN = ["--seed", "7", "--bot", "greedy"]


@pytest.mark.parametrize("modded", [False, True], ids=["plain", "modded"])
@pytest.mark.parametrize("mode", MODES)
def test_every_mode_gives_the_result_line_of_sim_on_linux(wine, game, tmp_path, mode, modded):
    (folder := tmp_path / "my möds").mkdir()
    flags = [*SEVEN, "--mod", copy_of_frontier(folder).name] if modded else SEVEN
    if modded and mode == "siege":
        flags += ["--give", "frontier_beacon", "--spawn", "frontier_raider"]
    played = wine.run(game, "--mode", mode, *flags, "--headless", cwd=folder, timeout=3600).clean()
    assert played.stdout == shrinehold("sim", mode, *flags, "--json", cwd=folder, timeout=3600).stdout
    assert json.loads(played.stdout)["actions"] > 10


def test_it_opens_a_save_and_a_replay_of_the_first_release(wine, game, content):
    check_that_an_export_opens_the_first_releases_files(content, lambda *flags: wine.run(game, *flags).clean().stdout)


def test_it_answers_a_wrong_call_and_a_broken_mod_as_play_does(wine, game, tmp_path):
    assert "--screenshot" in wine.run(game, "--help").clean().stdout
    assert wine.run(game, "--headless", "--sede", "7").status == 2
    edit(copy_of_frontier(tmp_path) / "cards.yaml", "range", "rángé")
    refused = wine.run(game, "--mode", "siege", *SEVEN, "--mod", "frontier", "--headless", cwd=tmp_path)
    assert refused.status == 1 and "cards.yaml:10:7: error: unknown key `rángé`" in refused.stderr


def test_a_double_click_opens_the_title_and_no_message_box(wine, game, tmp_path):
    done = wine.desktop("double_click", game, "--frames", "10", "--screenshot", tmp_path / "títle.png")
    assert done == {"status": 0, "boxes": []}
    assert len(Image.open(tmp_path / "títle.png").convert("RGB").getcolors(1 << 24)) > 5000


@pytest.mark.parametrize(
    ("lost", "said"),
    [
        ("game", "If it is still inside a zip file, extract all of that first"),
        ("game/python/python3*.dll", "Python cannot start"),
        ("game/python/Lib/msgspec", "No module named 'msgspec'"),
    ],
)
def test_a_failure_to_start_is_shown_in_a_message_box(wine, game, tmp_path, lost, said):
    subprocess.run(["cp", "--archive", "--link", game.parent, tmp_path / "game"], check=True)
    for number, each in enumerate(list((tmp_path / "game").glob(lost))):
        each.rename(tmp_path / f"lost-{number}")
    done = wine.desktop("double_click", tmp_path / "game" / game.name)
    assert done["status"] == 1 and len(done["boxes"]) == 1 and said in done["boxes"][0]
    shutil.rmtree(tmp_path / "game")


def test_a_folder_whose_path_is_too_long_for_windows_is_refused_in_plain_words(wine, game, tmp_path):
    deep = tmp_path / ("d" * (190 - len(dos(tmp_path))))
    deep.mkdir()
    done = wine.run(shutil.copy(game, deep), "--help")
    assert done.status == 1 and "Move the folder to where its path has at most" in done.stderr


def test_the_launcher_and_the_engine_carry_the_games_icon_name_and_version(game):
    for program in (game, game.parent / "game/game.exe"):
        with pefile.PE(program, fast_load=True) as parsed:
            parsed.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_RESOURCE"]])
            (table,) = (table for each in parsed.FileInfo[0] for table in getattr(each, "StringTable", ()))
            kinds = {kind.id: kind for kind in parsed.DIRECTORY_ENTRY_RESOURCE.entries}
            icons = [each.directory.entries[0].data.struct for each in kinds[3].directory.entries]
            largest = max((parsed.get_data(each.OffsetToData, each.Size) for each in icons), key=len)
        assert table.entries[b"ProductName"] == b"Shrinehold"
        assert table.entries[b"ProductVersion"].decode() == f"{__version__}.0"
        icon = Image.open(io.BytesIO(largest)).convert("RGBA")
        assert icon.size == (256, 256) and len(icon.getcolors(1 << 24)) > 200


def test_the_zip_is_at_most_70_mb(archive):
    with zipfile.ZipFile(archive) as packed:
        rest = sum(each.compress_size for each in packed.infolist() if not each.filename.endswith("game/game.exe"))
    print(f"The zip: {archive.stat().st_size / 1e6:.1f} MB, of which {rest / 1e6:.1f} MB is not the engine")
    assert archive.stat().st_size <= 70e6
