"""The packages of an export for Windows, in the versions that are installed here."""

import importlib.metadata
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from shrinehold.core import places, system
from shrinehold_tools.export.packages import Installed
from shrinehold_tools.export.windows.python import LIBRARY
from shrinehold_tools.fetching import fill
from shrinehold_tools.missing import Missing


class Wheels(Installed):
    """One that is the same on every system is taken as it is installed. The others are fetched by pip."""

    markers = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt", "platform_machine": "AMD64"}

    def __init__(self) -> None:
        self._found: dict[str, importlib.metadata.Distribution] = {}

    def takes_installed(self, name: str) -> bool:
        installed = next(iter(importlib.metadata.distributions(name=name)), None)
        if installed is None:
            return False
        tags = re.findall(r"^Tag: (\S+)", installed.read_text("WHEEL") or "", re.MULTILINE)
        return all(tag.endswith("-any") for tag in tags) and all(each.suffix != ".so" for each in installed.files or ())

    def distribution(self, requirement: Requirement) -> importlib.metadata.Distribution:
        name = canonicalize_name(requirement.name)
        if name not in self._found:
            self._found[name] = super().distribution(requirement) if self.takes_installed(name) else _wheel(requirement)
        return self._found[name]


def _wheel(requirement: Requirement) -> importlib.metadata.Distribution:
    name = canonicalize_name(requirement.name)
    installed = next(iter(importlib.metadata.distributions(name=name)), None)
    wanted = f"{name}=={installed.version.partition('+')[0]}" if installed else f"{name}{requirement.specifier}"
    home = fill(places.cache() / "windows" / f"{LIBRARY}-wheels" / wanted, f"{name} for Windows", partial(_pip, wanted))
    return next(iter(importlib.metadata.distributions(path=[str(home)])))


def _pip(wanted: str, folder: Path) -> None:
    command = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--no-deps", "--no-compile"]
    command += ["--platform", "win_amd64", "--python-version", system.PYTHON, "--only-binary", ":all:"]
    done = subprocess.run(
        [*command, "--target", str(folder), wanted], stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    if done.returncode:
        raise Missing(
            f"{wanted} could not be fetched for Windows:\n{done.stderr.strip()[-600:]}",
            f"Install a version of it here that has a wheel for Python {system.PYTHON} on win_amd64.",
        )
