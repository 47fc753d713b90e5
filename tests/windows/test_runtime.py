import re
import sys

import pytest

from tests.engine import ROOT, run

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("wine")]


def test_the_runtimes_tests_that_need_no_editor_pass_under_wine():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.windows.under_wine", "tests/godot"]
    done = run(command, cwd=ROOT, timeout=3 * 3600)
    assert done.status == 0, done.output[-20_000:]
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 100
