"""The rules and the content of 0.1.0, in an archive that never changes. `tests.records.seal` made it.

In there the package has another name, so it is imported beside the live one, and only when an old file is opened.
"""

import functools
import importlib
import importlib.util
import sys
import tempfile
import zipfile
import zipimport
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ARCHIVE = Path(__file__).with_name("sealed.zip")
PACKAGE = "shrinehold_release_1"
BUNDLE = "bundle.json"


def module(name: str) -> Any:
    """By its name within the package, such as `duel.game`."""
    if PACKAGE not in sys.modules:
        spec = zipimport.zipimporter(str(ARCHIVE)).find_spec(PACKAGE)
        assert spec and spec.loader
        sys.modules[PACKAGE] = package = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(package)
    return importlib.import_module(f"{PACKAGE}.{name}")


@functools.cache
def content() -> Any:
    """As it was released."""
    with zipfile.ZipFile(ARCHIVE) as archive:
        return module("content.bundle").unpack(archive.read(BUNDLE))


def content_with(mods: Sequence[Path]) -> Any:
    """What that release makes of these mods. None if it finds an error in them."""
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(folder, [name for name in archive.namelist() if name.startswith("content/")])
        checked = module("content.checking.check").check(module("content.kinds").KINDS, Path(folder, "content"), mods)
    return None if module("content.diagnostics").has_errors(checked.diagnostics) else checked.content
