import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.groups import GROUPS, group_of

os.environ["SHRINEHOLD_CHECKOUT"] = str(Path(__file__).resolve().parents[1])

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are too long for CI")
    parser.addoption("--group", choices=GROUPS, help="run only the slow tests of this group")


def pytest_collection_modifyitems(config, items):
    def wanted(item):
        slow = item.get_closest_marker("slow") is not None
        if group := config.getoption("--group"):
            return slow and group_of(item.nodeid) == group
        return not slow or config.getoption("--slow")

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the mods and settings of whoever runs it."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))


@pytest.fixture
def display():
    from tests.display import Display

    with Display() as private:
        yield private


@pytest.fixture(scope="session")
def content():
    """The game's own."""
    from shrinehold_tools.loading import load

    return load()
