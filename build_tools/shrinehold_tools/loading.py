"""The game's content with mods on top, for a command or a script."""

import sys
from collections.abc import Sequence
from pathlib import Path

from shrinehold.content.checking.check import Checked
from shrinehold.content.diagnostic_text import print_diagnostics
from shrinehold.content.diagnostics import BrokenContent, has_errors
from shrinehold.content.library import Content
from shrinehold.mods.loading import examine


def load(mods: Sequence[Path] = ()) -> Content:
    checked = examine(mods)
    if has_errors(checked.diagnostics):
        raise BrokenContent(checked.diagnostics)
    return checked.content


def valid_or_exit(checked: Checked) -> Checked:
    """Prints the diagnostics, and exits with 1 if any is an error."""
    print_diagnostics(checked.diagnostics, sys.stderr)
    if has_errors(checked.diagnostics):
        sys.exit(1)
    return checked
