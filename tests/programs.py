"""The system's programs that some tests need."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock


def require(program, *packages):
    """The program's path. As root a missing one is installed; otherwise the test fails with the command that would."""
    with FileLock(Path(tempfile.gettempdir(), f"shrinehold-apt-{os.getuid()}.lock")):
        if not shutil.which(program) and os.geteuid() == 0 and shutil.which("apt-get"):
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            for step in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
                done = subprocess.run(["apt-get", *step], env=quiet, capture_output=True, text=True)
                assert done.returncode == 0, done.stdout + done.stderr
    return shutil.which(program) or pytest.fail(
        f"This test needs {program}: sudo apt-get install {' '.join(packages)}", pytrace=False
    )


def heed():
    """For `preexec_fn`. A shell starts a job in the background with Ctrl-C ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
