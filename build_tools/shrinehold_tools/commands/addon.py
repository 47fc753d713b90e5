from pathlib import Path

import click

from shrinehold_tools.addon.install import FOLDER, install
from shrinehold_tools.starting import ready_engine

_MYPY_FILES = ("mypy.ini", ".mypy.ini", "pyproject.toml", "setup.cfg")
_MYPY = """[mypy]
mypy_path = $MYPY_CONFIG_FILE_DIR/typings
explicit_package_bases = True
exclude = ^typings/
# A script's async method runs without being awaited.
disable_error_code = unused-coroutine
"""


def require_project(folder: Path) -> Path:
    if not (folder / "project.godot").is_file():
        raise click.UsageError(f"{folder} is not a Godot project: it has no project.godot.")
    return folder.resolve()


@click.command("addon")
@click.argument("folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Install the Python runtime into any Godot project."""
    install(require_project(folder), ready_engine())
    if not any((folder / name).exists() for name in _MYPY_FILES):
        (folder / "mypy.ini").write_text(_MYPY, encoding="utf-8")
    click.echo(f"Python is ready in {folder / FOLDER}, with type stubs in {folder / 'typings'}.")
