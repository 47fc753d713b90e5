"""Has the editor pack a project's resources."""

import os
import re
import subprocess
from pathlib import Path

import click

from shrinehold.core import system
from shrinehold_tools.addon.install import FOLDER, install
from shrinehold_tools.engine.find import Engine

_PRESET = """[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter="{data_files}"
exclude_filter="{addon}/*.cfg, {addon}/*.bin"

[preset.0.options]
binary_format/architecture="{processor}"
"""
# As text, a scene is packed as it stands. Converting it would run its scripts, and drop what they fail to load.
_SETTINGS = "\n[editor]\n\nexport/convert_text_resources_to_binary=false\n"


def pack(engine: Engine, project: Path, data_files: str, target: Path) -> None:
    """`project` is a scratch copy. Its own Linux preset, if it has one, says which files go in."""
    install(project, engine)
    presets = project / "export_presets.cfg"
    own = re.search(r'^name="(.*)"\nplatform="Linux', presets.read_text() if presets.exists() else "", re.MULTILINE)
    if not own:
        presets.write_text(_PRESET.format(data_files=data_files, addon=FOLDER, processor=system.processor()))
    with (project / "project.godot").open("a") as settings:
        settings.write(_SETTINGS)
    # The editor keeps settings and caches of its own, which are no business of the user's editor.
    private = {f"XDG_{kind}_HOME": str(project / ".editor") for kind in ("CONFIG", "CACHE", "DATA")}
    command: list[str | Path] = [engine.program, "--headless", "--path", project, "--export-pack"]
    done = subprocess.run(
        [*command, own[1] if own else "Linux", target],
        env={**os.environ, **private},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if done.returncode or not target.exists() or "SCRIPT ERROR" in done.stderr:
        raise click.ClickException(f"Godot could not pack the project:\n{done.stderr.strip()}")
