"""Python for Windows, as an author has it."""

import importlib.metadata
import os
import shutil

from packaging.requirements import Requirement

from shrinehold_tools.export.packages import with_requirements
from shrinehold_tools.export.windows.python import windows_python
from shrinehold_tools.export.windows.wheels import Wheels


def python_with(folder, *more):
    """Gives its `python.exe`. It has what Shrinehold depends on, and these packages, but not Shrinehold itself."""
    shutil.copytree(windows_python(), folder)
    wheels, packages = Wheels(), folder / "Lib/site-packages"
    stated = map(Requirement, importlib.metadata.requires("shrinehold"))
    needed = [each for each in stated if not each.marker or each.marker.evaluate({**wheels.markers, "extra": ""})]
    for distribution in with_requirements([*needed, *map(Requirement, more)], wheels):
        for file in distribution.files:
            if ".." not in file.parts and os.path.isfile(file.locate()):
                (packages / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(file.locate(), packages / file)
    return folder / "python.exe"
