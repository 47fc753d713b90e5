"""Changing where a program looks for its libraries."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

from shrinehold_tools.missing import Missing


def patchelf(*arguments: str | Path) -> str:
    program = shutil.which("patchelf", path=os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()]))
    if program is None:
        raise Missing("patchelf is not installed.", "Install it with: pip install patchelf")
    return subprocess.run([program, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout
