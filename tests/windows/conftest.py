import os
import shutil
import zipfile

import pytest

from shrinehold_tools.engine.templates import VARIABLE
from tests.engine import shrinehold
from tests.windows.engine import template
from tests.windows.wine import booted


@pytest.fixture(scope="module")
def booted_wine():
    with booted() as wine:
        yield wine


@pytest.fixture
def wine(booted_wine):
    """Its player has no files yet."""
    shutil.rmtree(booted_wine.player_folder, ignore_errors=True)
    return booted_wine


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    out = tmp_path_factory.mktemp("made")
    environment = {**os.environ, VARIABLE: str(template())}
    done = shrinehold("export", "--platform", "windows", "--out", out, env=environment, timeout=3600)
    assert done.status == 0 and "warning" not in done.stderr, done.output
    yield next(out.glob("*.zip"))
    shutil.rmtree(out)


@pytest.fixture(scope="session")
def game(archive, tmp_path_factory):
    """The launcher, where a player has unpacked it."""
    folder = tmp_path_factory.mktemp("player")
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(folder)
    yield (folder / archive.stem).rename(folder / "Moje gry, 塔 é") / "shrinehold.exe"
    shutil.rmtree(folder)
