"""Any project can be exported for Windows."""

import os
import re
import shutil
from importlib import metadata

import pytest

from shrinehold_tools.engine.templates import VARIABLE
from shrinehold_tools.export.windows import compiling
from shrinehold_tools.export.windows.libraries import imports_of
from tests.engine import ROOT, shrinehold
from tests.programs import require
from tests.windows.engine import template

# Each is a part of Windows 10.
OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|crypt32|iphlpapi|kernel32|msvcrt|ole32|oleaut32|propsys|rpcrt4"
    r"|shell32|shlwapi|user32|version|winmm|ws2_32)\.dll"
)


def export(project, out, engine):
    environment = {**os.environ, VARIABLE: str(engine)}
    flags = ["--platform", "windows", "--project", project, "--out", out, "--no-archive"]
    return shrinehold("export", *flags, env=environment, timeout=1800)


@pytest.fixture
def fireflies(tmp_path):
    require(compiling.COMPILER, compiling.DEBIAN_PACKAGE)
    return shutil.copytree(ROOT / "examples/fireflies", tmp_path / "fireflies")


@pytest.mark.slow
def test_an_export_holds_every_dll_that_it_needs_and_a_licence_for_each_part(fireflies, tmp_path):
    """It is not run, so any program for Windows can stand where the engine would."""
    compiling.compile_launcher(program := tmp_path / "program.exe", takes_flags=False, longest_path=0)
    done = export(fireflies, out := tmp_path / "out", program)
    assert done.status == 0 and "warning" not in done.stderr, done.output
    assert sorted(each.name for each in out.iterdir()) == ["fireflies.exe", "game", "licences"]
    binaries = [each for each in out.rglob("*") if each.suffix in (".exe", ".dll", ".pyd")]
    names = {each.name.lower() for each in binaries}
    assert {"_native.pyd", "libgodot_python.dll", "_ssl.pyd", "vcruntime140.dll"} <= names and not [*out.rglob("*.so")]
    assert {name for each in binaries for name in imports_of(each) if not OF_WINDOWS.fullmatch(name)} <= names

    lines = (out / "licences/README.txt").read_text().splitlines()[2:]
    index = {re.match(r"[^ ,]+", line)[0]: out / "licences" / line.rpartition(": ")[2] for line in lines}
    packages = [each.name for each in metadata.distributions(path=[str(out / "game/python/Lib")])]
    libraries = {each.name for each in out.glob("game/*.dll")} - {"libgodot_python.dll"}
    assert "numpy" in packages and index.keys() == {"Godot", "Python", "MinGW-w64", *packages, *libraries}
    assert all(file.stat().st_size > 100 for name, file in index.items() if name != "sqlite3.dll")
    shutil.rmtree(out)


def test_a_project_whose_name_windows_keeps_for_a_device_is_refused(fireflies, tmp_path):
    done = export(fireflies.rename(tmp_path / "con"), tmp_path / "out", tmp_path / "unused.exe")
    assert done.status == 2 and "Windows keeps the name 'con' for a device" in done.stderr


@pytest.mark.slow
@pytest.mark.xdist_group("wine")
def test_it_runs_with_its_packages_and_exporting_again_keeps_what_the_user_added(wine, fireflies, tmp_path):
    out = tmp_path / "out é"
    assert export(fireflies, out, template()).status == 0
    (out / "game/notes.txt").write_text("mine")
    again = export(fireflies, out, template())
    assert again.status == 0 and "warning" not in again.stderr and (out / "game/notes.txt").read_text() == "mine"
    assert "20 fireflies to catch" in wine.run(out / "fireflies.exe", "--headless", "--quit-after", "5").clean().stdout
    shutil.rmtree(out)
