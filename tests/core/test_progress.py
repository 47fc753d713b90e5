import sys

import pytest

from shrinehold.core import progress


@pytest.mark.parametrize("terminal", [False, True])
def test_long_work_shows_progress_and_loses_no_item(monkeypatch, capsys, terminal):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    assert list(progress.with_progress("abc", "Reading")) == ["a", "b", "c"]
    shown = capsys.readouterr()
    assert "Reading" in shown.err and not shown.out
