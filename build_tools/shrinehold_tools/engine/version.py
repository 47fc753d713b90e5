"""Which Godot versions the runtime works with."""

import re
import subprocess
from pathlib import Path

OLDEST = (4, 6)
# Godot keeps what an extension for the version before needs, so this one is let through. It has never been run.
NEWEST = (4, 7)
SUPPORTED = f"Godot {OLDEST[0]}.{OLDEST[1]}"


def version_of(program: Path) -> str | None:
    """What `program --version` says, such as `4.6.3.stable.official`, or None if it is no Godot that runs here."""
    try:
        said = subprocess.run(
            [program, "--version"], capture_output=True, text=True, timeout=60, stdin=subprocess.DEVNULL
        )
    except (OSError, subprocess.TimeoutExpired, UnicodeDecodeError):
        return None
    found = re.search(r"^\d+\.\d+\.\S+$", said.stdout, re.MULTILINE)
    return found.group() if found else None


def is_supported(version: str | None) -> bool:
    numbers = re.match(r"(\d+)\.(\d+)", version or "")
    return numbers is not None and OLDEST <= (int(numbers[1]), int(numbers[2])) <= NEWEST
