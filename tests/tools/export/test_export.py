import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata

import numpy as np
import pytest
from PIL import Image, ImageChops

from shrinehold.core import places
from shrinehold_tools.export.folder import PARTIAL
from shrinehold_tools.export.packages import Installed, imported_by, package_files
from tests.authoring import SQUARE, edit, write_mod
from tests.engine import ROOT, SHRINEHOLD, run, shrinehold
from tests.media import GREEN, PINK, disc, saved, tone
from tests.programs import require
from tests.records.test_samples import check_that_an_export_opens_the_first_releases_files
from tests.tools.export.loudspeaker import loudspeaker

pytestmark = pytest.mark.xdist_group("export")
SEVEN = ["--seed", "7", "--bot", "greedy"]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """The launcher of an export that has been moved since it was made."""
    folder = tmp_path_factory.mktemp("export")
    (folder / "made" / f"{PARTIAL}of-a-killed-export").mkdir(parents=True)
    done = shrinehold("export", "--out", folder / "made", "--no-archive")
    assert done.status == 0 and "warning" not in done.stderr and not list(folder.glob("made/.*")), done.output
    yield (folder / "made").rename(folder / "moved: élsewhere") / "shrinehold"
    shutil.rmtree(folder)


def test_with_an_empty_environment_the_export_plays_sims_game_from_its_own_files_alone(game, tmp_path):
    trace = [
        require("strace", "strace"),
        "--follow-forks",
        "--seccomp-bpf",
        "--trace=%file",
        "--output",
        tmp_path / "trace",
    ]
    home = {"HOME": str(tmp_path)}  # Only so that the test leaves nothing in the real one.
    played = run([*trace, game, "--mode", "siege", *SEVEN, "--headless"], env=home, cwd=ROOT).clean()
    assert played.stdout == shrinehold("sim", "siege", "--games", "1", *SEVEN, "--json").stdout
    assert json.loads(played.stdout)["actions"] > 10
    touched = set(re.findall(r'"(/[^"]+)"', (tmp_path / "trace").read_text()))
    foreign = (f"{ROOT}/", f"{sys.prefix}/lib", sysconfig.get_path("stdlib"), str(places.cache()), "/usr/lib/python")
    assert any("libpython" in path for path in touched)
    assert [path for path in touched if path.startswith(foreign) or "libpython3" in path] == []


@pytest.mark.parametrize(
    "flags", [["--frames", "3"], ["--mode", "siege", *SEVEN, "--frames", "40"]], ids=["title", "siege"]
)
def test_in_a_window_the_export_draws_what_the_checkout_draws(game, display, tmp_path, flags):
    environment = {"DISPLAY": display.name, "HOME": str(tmp_path)}
    run([game, *flags, "--screenshot", "export.png"], env=environment, cwd=tmp_path).clean()
    shrinehold("play", *flags, "--screenshot", "checkout.png", env=display.environment, cwd=tmp_path).clean()
    export, checkout = (Image.open(tmp_path / f"{name}.png").convert("RGB") for name in ("export", "checkout"))
    # The two use different builds of the graphics driver, which round a little differently.
    differing = ImageChops.difference(export, checkout).convert("L").point(lambda step: 255 * (step > 24))
    assert differing.histogram()[255] < 50
    assert len(export.getcolors(1 << 24)) > 5000


def test_the_export_plays_a_mod_and_refuses_a_wrong_call(game, tmp_path):
    shutil.copytree(ROOT / "tests/samples/frontier", tmp_path / "frontier")
    flags = [*SEVEN, "--days", "2", "--mod", "frontier", "--give", "frontier_beacon", "--spawn", "frontier_raider"]
    home = {"HOME": str(tmp_path)}
    played = run([game, "--mode", "siege", *flags, "--headless"], env=home, cwd=tmp_path).clean()
    assert played.stdout == shrinehold("sim", "siege", "--games", "1", *flags, "--json", cwd=tmp_path).stdout
    edit(tmp_path / "frontier/cards.yaml", "range", "rnage")
    refused = run([game, "--mode", "siege", *flags, "--headless"], env=home, cwd=tmp_path)
    assert refused.status == 1 and "cards.yaml:10:7: error: unknown key `rnage`" in refused.stderr
    assert run([game, "--headless", "--sede", "7"], env=home).status == 2
    assert "no display" in run([game], env=home).stderr


def test_the_export_opens_a_save_and_a_replay_of_the_first_release(game, content, tmp_path):
    check_that_an_export_opens_the_first_releases_files(
        content, lambda *flags: run([game, *flags], env={"HOME": str(tmp_path)}).clean().stdout
    )


def test_the_export_draws_a_mods_bitmaps_and_filters_and_reads_its_recordings(game, display, tmp_path):
    blurred = SQUARE.replace("<rect", '<rect style="filter:blur(.1px)"')
    files = {
        "art/siege_cards/a.png": saved(disc(), "PNG"),
        "art/siege_cards/b.svg": blurred,
        "a.ogg": tone(format="OGG"),
    }
    content = "siege_cards: [{id: a, extends: watchtower}, {id: b, extends: watchtower}]\n"
    mod = write_mod(tmp_path / "m", {"a.yaml": content + "sounds: [{patch: ui_click, file: a.ogg}]", **files})
    flags = ["--mode", "siege", "--mod", mod, "--give", "a", "--give", "b", "--frames", "60"]
    run(
        [game, *flags, "--screenshot", tmp_path / "seen.png"], env={"DISPLAY": display.name, "HOME": str(tmp_path)}
    ).clean()
    seen = np.array(Image.open(tmp_path / "seen.png").convert("RGB"), int)
    assert all((abs(seen - colour).max(axis=2) < 12).sum() > 1000 for colour in (GREEN, PINK))


def test_the_index_of_licences_names_every_bundled_library_and_package(game):
    licences = game.parent / "licences"
    index = dict(re.findall(r"^(\S+).*?: (\S+?),?(?: |$)", (licences / "README.txt").read_text(), re.MULTILINE))
    packages = metadata.distributions(path=[str(each) for each in game.parent.glob("game/python/lib/python3.*")])
    bundled = {"Godot", "Python", *(each.name for each in (*packages, *game.parent.glob("game/lib/*")))}
    assert {"numpy", "libicudata"} <= {name.partition(".")[0] for name in bundled}
    assert bundled == index.keys() and all((licences / place).exists() for place in index.values())
    assert "Juan Linietsky" in (licences / "godot.txt").read_text()
    for name, place in index.items():
        if place.startswith("packages/"):
            assert "copyright" in (licences / place).read_text().lower(), name
    assert "\npyo3 " in (licences / index["jsonschema_rs"]).read_text()
    assert "OPEN FONT LICENSE" in (licences / index["font-fredoka-one"]).read_text()


@pytest.mark.slow
@pytest.mark.parametrize("exported", [True, False], ids=["export", "checkout"])
def test_the_game_is_heard_on_a_machine_that_has_sound(game, display, tmp_path, exported):
    environment = {**display.environment, "HOME": str(tmp_path), "XDG_CACHE_HOME": str(places.cache().parent)}
    with loudspeaker() as (hears, listen):
        call = [game] if exported else [*SHRINEHOLD, "play"]
        with subprocess.Popen(call, env={**environment, **hears}) as playing:
            try:
                assert listen(seconds=180), "it stayed silent"
            finally:
                playing.kill()


@pytest.mark.slow
def test_any_project_exports_with_the_packages_that_it_imports(tmp_path):
    project = shutil.copytree(ROOT / "examples/fireflies", tmp_path / "fireflies")
    before = sorted(project.rglob("*"))
    assert shrinehold("export", "--project", project, "--out", tmp_path / "out", "--no-archive").status == 0
    assert sorted(project.rglob("*")) == before
    shutil.rmtree(project)
    done = run([tmp_path / "out/fireflies", "--headless", "--quit-after", "5"], env={"HOME": str(tmp_path)}).clean()
    assert "20 fireflies to catch" in done.stdout
    shutil.rmtree(tmp_path / "out")


def test_only_the_packages_that_scripts_import_are_bundled():
    bundled = {place.parts[0] for place in package_files(imported_by(ROOT / "examples/fireflies"), (), Installed())}
    assert {"godot", "numpy"} <= bundled and not {"shrinehold", "click", "pytest"} & bundled


def test_a_script_with_a_syntax_error_stops_the_export_at_its_line(tmp_path):
    project = shutil.copytree(ROOT / "examples/fireflies", tmp_path / "fireflies")
    (project / "broken.py").write_text("\ndef (\n")
    done = shrinehold("export", "--project", project, "--out", tmp_path / "out")
    assert done.status == 1 and "res://broken.py:2" in done.stderr and not list((tmp_path / "out").iterdir())


def test_a_folder_with_other_files_is_not_overwritten(tmp_path):
    (tmp_path / "letter.txt").write_text("mine")
    assert shrinehold("export", "--out", tmp_path).status == 2
    assert [path.name for path in tmp_path.iterdir()] == ["letter.txt"]
