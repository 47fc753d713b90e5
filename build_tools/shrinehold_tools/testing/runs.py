"""Running a program from a test, and reading what it printed."""

import re
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

_COMPLAINT = re.compile(r"^(SCRIPT ERROR|ERROR|WARNING|Traceback|Exception ignored).*", re.MULTILINE)
# A virtual display has no refresh rate to wait for.
_HARMLESS = "Could not set V-Sync mode"


@dataclass
class Run:
    status: int
    stdout: str
    stderr: str

    @property
    def output(self) -> str:
        return self.stdout + self.stderr

    @property
    def complaints(self) -> list[str]:
        return [found.group() for found in _COMPLAINT.finditer(self.output) if _HARMLESS not in found.group()]

    def clean(self) -> Self:
        """Godot exits 0 after most errors, so its output has to be read too."""
        __tracebackhide__ = True
        if self.status or self.complaints:
            raise AssertionError(f"status {self.status}\n{self.output}")
        return self


def run(command: Iterable[object], timeout: float = 300, **options: Any) -> Run:
    words = [str(word) for word in command]
    options = {"encoding": "utf-8", "errors": "replace", "stdin": subprocess.DEVNULL, **options}
    try:
        done = subprocess.run(words, capture_output=True, timeout=timeout, **options)
    except subprocess.TimeoutExpired as late:
        parts = [part or "" for part in (late.stdout, late.stderr)]  # Bytes on Linux, text on Windows.
        said = "".join(part.decode(errors="replace") if isinstance(part, bytes) else part for part in parts)
        raise AssertionError(f"{' '.join(words)} did not end. It said:\n{said[-5000:]}") from None
    return Run(done.returncode, done.stdout, done.stderr)
