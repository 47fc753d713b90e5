"""The search for an engine. The official release is fetched from a server of the test's own."""

import functools
import hashlib
import http.server
import os
import subprocess
import threading
import zipfile

import pytest

from shrinehold.core import places
from shrinehold_tools.engine import debian, official
from shrinehold_tools.engine.find import find_engine
from shrinehold_tools.engine.templates import VARIABLE, find_exporter
from shrinehold_tools.missing import Missing
from tests.engine import engine, run


def program_that_says(version):
    return f"#!/bin/sh\necho {version}\n"


def install(folder, name, text):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text)
    (folder / name).chmod(0o755)
    return folder / name


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No engine, an empty cache and no apt. Returns the real engine's path."""
    real = engine().program
    monkeypatch.delenv("GODOT", raising=False)
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return real


@pytest.fixture
def releases(tmp_path, monkeypatch, bare_machine):
    """A release whose program starts the real engine."""
    folder = tmp_path / "releases" / official.RELEASE
    folder.mkdir(parents=True)
    processor = official._processor()
    name = f"Godot_v{official.RELEASE}_linux.{processor}"
    with zipfile.ZipFile(folder / f"{name}.zip", "w") as archive:
        archive.writestr(name, f'#!/bin/sh\nexec "{bare_machine}" "$@"\n')
    with zipfile.ZipFile(folder / f"Godot_v{official.RELEASE}_export_templates.tpz", "w") as archive:
        for kind in ("debug", "release"):
            archive.writestr(f"templates/linux_{kind}.{processor}", kind)
            archive.writestr(f"templates/windows_{kind}_x86_64.exe", f"{kind} for Windows")
    sums = [f"{hashlib.sha512(file.read_bytes()).hexdigest()}  {file.name}\n" for file in folder.iterdir()]
    (folder / "SHA512-SUMS.txt").write_text("".join(sums))
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SHRINEHOLD_GODOT_RELEASES", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield folder
        server.shutdown()


def cached():
    return sorted(path.name for path in (places.cache() / "engine").iterdir() if path.name != "lock")


def test_the_godot_variable_comes_before_the_path(bare_machine, tmp_path, monkeypatch):
    on_path = install(tmp_path / "bin", "godot", program_that_says("4.6.1.stable"))
    assert find_engine().program == on_path
    monkeypatch.setenv("GODOT", str(bare_machine))
    assert find_engine().program == bare_machine


@pytest.mark.parametrize(("said", "cause"), [("3.2.3.stable", "is Godot 3.2.3"), ("hello", "is not a Godot")])
def test_a_named_engine_that_will_not_do_is_refused_with_advice(bare_machine, tmp_path, monkeypatch, said, cause):
    monkeypatch.setenv("GODOT", str(install(tmp_path, "old", program_that_says(said))))
    with pytest.raises(Missing, match=rf"(?s){cause}.*Godot 4\.6 from"):
        find_engine()


def test_an_old_engine_on_the_path_is_passed_over_for_the_official_release(releases, tmp_path):
    install(tmp_path / "bin", "godot", program_that_says("4.2.stable"))
    found = find_engine()
    assert found.program.is_relative_to(places.cache()) and found.version == engine().version
    assert find_exporter("linux", "debug")[1].read_text() == "debug"


def test_the_template_for_windows_is_the_official_one_whatever_the_engine(releases, bare_machine, monkeypatch):
    monkeypatch.setenv("GODOT", str(bare_machine))
    assert find_exporter("windows", "release")[1].read_text() == "release for Windows"
    (releases / "SHA512-SUMS.txt").unlink()
    assert find_exporter("windows", "debug")[1].read_text() == "debug for Windows"


def test_templates_that_fail_their_checksum_are_refused_and_not_kept(releases, bare_machine, monkeypatch):
    monkeypatch.setenv("GODOT", str(bare_machine))
    archive = next(releases.glob("*.tpz"))
    archive.write_bytes(archive.read_bytes() + b"!")
    with pytest.raises(Missing, match=rf"(?s)does not match its checksum.*{VARIABLE}"):
        find_exporter("windows", "debug")
    assert cached() == []


def test_templates_that_the_editor_has_installed_are_not_fetched_again(releases, tmp_path, monkeypatch):
    monkeypatch.setenv("GODOT", str(install(tmp_path, "engine", program_that_says("4.7.stable.official.abc"))))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (folder := tmp_path / "godot/export_templates/4.7.stable").mkdir(parents=True)
    installed = install(folder, "windows_debug_x86_64.exe", "MZ")
    assert find_exporter("windows", "debug")[1] == installed


def test_a_named_template_comes_first_and_must_be_for_the_platform(releases, bare_machine, tmp_path, monkeypatch):
    monkeypatch.setenv("GODOT", str(bare_machine))
    monkeypatch.setenv(VARIABLE, str(own := install(tmp_path, "own.exe", "MZ")))
    assert find_exporter("windows", "debug")[1] == own
    with pytest.raises(Missing, match=r"own\.exe, which is not a program for Linux"):
        find_exporter("linux", "debug")
    own.unlink()
    with pytest.raises(Missing, match=r"own\.exe, which cannot be read"):
        find_exporter("windows", "debug")


def test_a_second_start_fetches_nothing(releases):
    first = find_engine()
    (releases / "SHA512-SUMS.txt").unlink()
    assert find_engine() == first


def test_a_download_that_fails_its_checksum_leaves_the_cache_empty_and_says_what_to_do(releases):
    archive = next(releases.glob("*.zip"))
    archive.write_bytes(archive.read_bytes() + b"!")
    with pytest.raises(Missing, match=r"(?s)no apt.*does not match its checksum.*godotengine\.org.*GODOT"):
        find_engine()
    assert cached() == []


def test_what_a_killed_fetch_left_is_not_taken_for_an_engine(releases):
    (places.cache() / "engine/official.partial").mkdir(parents=True)
    (places.cache() / "engine/official.partial/godot").write_text("half")
    assert find_engine().version == engine().version
    assert cached() == ["official"]


def test_two_starts_at_once_fetch_once(releases):
    import sys

    command = [sys.executable, "-c", "from shrinehold_tools.engine.find import find_engine; find_engine()"]
    starts = [subprocess.Popen(command, stderr=subprocess.PIPE, text=True) for _ in range(2)]
    said = "".join(start.communicate()[1] for start in starts)
    assert [start.returncode for start in starts] == [0, 0]
    assert said.count(".zip") == 1


@pytest.mark.slow
def test_debians_engine_is_fetched_into_an_empty_cache_whose_path_has_a_space(tmp_path, monkeypatch):
    monkeypatch.delenv("GODOT", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "my caché"))
    monkeypatch.setattr(
        "shutil.which",
        lambda name, which=debian.shutil.which, **options: None if "godot" in name else which(name, **options),
    )
    found, template = find_exporter("linux", "debug")
    assert found.prefix and os.access(template, os.X_OK)
    assert run([found.program, "--headless", "--version"]).stdout.strip() == found.version
