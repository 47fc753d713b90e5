"""What the export leaves out must be what the game never asks for."""

import importlib.metadata
import sys

from shrinehold_tools.export.packages import OURS, Installed, imported_by
from shrinehold_tools.export.python import NOT_IN_THE_GAME
from shrinehold_tools.export.shipments import the_game
from tests.engine import ROOT, run

IMPORT_ALL = """
import importlib, pkgutil, sys
blocked = sys.argv[1].split()
sys.modules.update({name: None for name in blocked if name not in sys.modules})
import shrinehold
for name in [each.name for each in pkgutil.walk_packages(shrinehold.__path__, "shrinehold.")]:
    importlib.import_module(name)
print(*(name for name in sys.modules if name.startswith("numpy")))
"""


def test_every_module_of_the_game_imports_with_only_what_is_bundled():
    places = the_game(()).packages(ROOT, Installed())
    bundled = {place.parts[0].partition(".")[0] for place in places}
    assert imported_by(ROOT / "python") | imported_by(ROOT / "scenes") <= {*bundled, *OURS, "scenes"}
    blocked = NOT_IN_THE_GAME | importlib.metadata.packages_distributions().keys() - bundled
    loaded = run([sys.executable, "-c", IMPORT_ALL, " ".join(blocked)]).clean().stdout.split()
    shipped = {
        ".".join(place.parts).split(".cpython")[0].removesuffix(".py").removesuffix(".__init__") for place in places
    }
    assert "numpy.fft" in shipped and [name for name in loaded if name not in shipped] == []
