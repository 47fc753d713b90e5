"""The files of a new mod."""

import json
import re
from pathlib import Path

from shrinehold import __version__
from shrinehold.content.form.remedies import tidy_id
from shrinehold_tools.generate.rendering import render
from shrinehold_tools.generate.schemas import write_schemas

ADDRESS = ".github/shrinehold.txt"
FILES = {
    "mod.yaml": "mod.yaml.j2",
    "cards.yaml": "cards.yaml.j2",
    "enemies.yaml": "enemies.yaml.j2",
    "tests/examples.yaml": "tests/examples.yaml.j2",
    ".github/workflows/check.yml": "workflow.yml.j2",
    ADDRESS: "shrinehold.txt.j2",
    ".pre-commit-config.yaml": "pre-commit.yaml.j2",
}
SCHEMAS = ".schemas"
# Leaves room in an id for the name of a card after it.
LONGEST_ID = 40


def id_for(folder_name: str, game: str, taken: set[str]) -> str:
    """A mod's id from its folder's name, such that it is not the game's, and no id of its definitions is taken."""
    id = tidy_id(folder_name)[:LONGEST_ID] or "my_mod"
    while id in ("null", game) or not taken.isdisjoint([f"{id}_tower", f"{id}_scout"]):
        id += "_mod"
    return id


def write_starter(folder: Path, id: str, name: str, address: str | None) -> None:
    plain = re.fullmatch(r"\w[\w ]*", name) and name.lower() != "null"
    typed = name if plain else json.dumps(name, ensure_ascii=False)
    for file, template in FILES.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        text = render(f"mod/{template}", id=id, name=typed, address=address, game_version=__version__)
        (folder / file).write_bytes(text)
    write_schemas(folder / SCHEMAS)
