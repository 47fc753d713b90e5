import asyncio

import pytest
import rattler

from shrinehold.core import places
from shrinehold.modes import MODES
from shrinehold_tools.fetching import fill
from tests.engine import ROOT, run

WORKFLOW = ROOT / ".github/workflows/release.yml"


def test_the_release_is_played_in_every_mode():
    (listed,) = (line.split()[1:] for line in WORKFLOW.read_text().splitlines() if line.startswith("  MODES:"))
    assert sorted(listed) == sorted(MODES)


@pytest.mark.slow
def test_actionlint_finds_nothing_in_the_release_workflow():
    async def install(folder):
        records = await rattler.solve(
            ["conda-forge"], ["actionlint", "shellcheck"], virtual_packages=rattler.VirtualPackage.detect()
        )
        await rattler.install(records, folder, show_progress=False)

    tools = fill(places.cache() / "actionlint/tools", "actionlint", lambda folder: asyncio.run(install(folder))) / "bin"
    assert run([tools / "actionlint", "-shellcheck", tools / "shellcheck", WORKFLOW]).clean().output == ""
