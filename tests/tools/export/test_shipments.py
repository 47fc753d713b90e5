"""What the export leaves out must be what the game never asks for."""

import ast
import importlib.metadata
import sys

from shrinehold_tools.export.packages import OURS, imported_by, scripts_of
from shrinehold_tools.export.python import NOT_IN_THE_GAME
from shrinehold_tools.export.shipments import the_game
from tests.engine import ROOT, run

SPARED = {"jsonschema_rs"}  # jsonschema stands in for it.
IMPORT_ALL = """
import importlib, pkgutil, sys
blocked, wanted = sys.argv[1].split(), sys.argv[2].split()
sys.modules.update({name: None for name in blocked if name not in sys.modules})
import shrinehold
for name in [*wanted, *(each.name for each in pkgutil.walk_packages(shrinehold.__path__, "shrinehold."))]:
    importlib.import_module(name)
print(*(name for name in sys.modules if name.startswith(("numpy", "shrinehold_tools"))))
"""


def test_every_module_of_the_game_imports_with_only_what_is_bundled():
    places = the_game(()).packages(ROOT)
    bundled = {place.parts[0].partition(".")[0] for place in places}
    assert imported_by(ROOT / "python") | imported_by(ROOT / "scenes") <= {*bundled, *OURS, "scenes", *SPARED}
    nodes = [node for script in scripts_of(ROOT / "scenes") for node in ast.walk(ast.parse(script.read_text()))]
    tools = {each.module for each in nodes if isinstance(each, ast.ImportFrom) and "shrinehold_tools" in each.module}
    blocked = NOT_IN_THE_GAME | importlib.metadata.packages_distributions().keys() - bundled
    loaded = run([sys.executable, "-c", IMPORT_ALL, " ".join(blocked), " ".join(tools)]).clean().stdout.split()
    shipped = {
        ".".join(place.parts).split(".cpython")[0].removesuffix(".py").removesuffix(".__init__") for place in places
    }
    assert "numpy.fft" in shipped and [name for name in loaded if name not in shipped] == []
