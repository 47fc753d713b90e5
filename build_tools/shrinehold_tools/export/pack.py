"""Has the editor pack a project's resources. `project` is always a scratch copy."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

import click

from shrinehold.core import system
from shrinehold_tools.addon.install import FOLDER, install
from shrinehold_tools.engine.find import Engine, private_folders
from shrinehold_tools.export.shipments import Shipment

Options = Mapping[str, str | int | bool]

# As text, a scene is packed as it stands. Converting it would run its scripts, and drop what they fail to load.
_SETTINGS = "\n[editor]\n\nexport/convert_text_resources_to_binary=false\n"


def pack_for_linux(engine: Engine, project: Path, shipment: Shipment, target: Path) -> None:
    preset = _preset(project, "Linux", shipment, {}, {"binary_format/architecture": system.processor()})
    _export(engine, project, "--export-pack", preset, target)


def pack_for_windows(
    engine: Engine, project: Path, shipment: Shipment, template: Path, launcher: Path, program: Path
) -> None:
    """Makes `program` from the template, with the pack and the libraries of the project's extensions beside it.

    The editor gives the project's icon, name and version to the program, and to a console wrapper if the template has
    one beside it. The launcher takes that wrapper's place, so it gets them too.
    """
    (parts := project / ".templates").mkdir()
    shutil.copy(template, parts / "engine.exe")
    shutil.move(launcher, parts / "engine.console.exe")
    defaults = {"application/icon": shipment.icon}
    defaults |= dict.fromkeys(("application/product_name", "application/file_description"), shipment.product)
    defaults |= dict.fromkeys(("application/file_version", "application/product_version"), _numbers(shipment.version))
    forced: Options = {
        "custom_template/debug": "",
        "custom_template/release": str(parts / "engine.exe"),
        "binary_format/architecture": "x86_64",
        "binary_format/embed_pck": False,
        "debug/export_console_wrapper": 2,
    }
    preset = _preset(project, "Windows Desktop", shipment, defaults, forced)
    _export(engine, project, "--export-release", preset, program)
    shutil.move(program.with_suffix(".console.exe"), launcher)


def _numbers(version: str) -> str:
    """Windows knows a version as four numbers."""
    return ".".join([*re.findall(r"\d+", version), *"0000"][:4])


def _preset(project: Path, platform: str, shipment: Shipment, defaults: Options, forced: Options) -> str:
    """Returns its name. The project's own preset for the platform, if it has one, says which files go in."""
    file = project / "export_presets.cfg"
    text = file.read_text(encoding="utf-8") if file.exists() else ""
    if own := re.search(rf'^\[preset\.(\d+)\]\s+name="(.*)"\nplatform="{platform}', text, re.MULTILINE):
        number, name = own.groups()
    else:
        number, name = "0", platform
        preset: Options = {
            "name": name,
            "platform": platform,
            "runnable": True,
            "export_filter": "all_resources",
            "include_filter": shipment.data_files,
            "exclude_filter": f"{FOLDER}/*.cfg, {FOLDER}/*.bin",
        }
        text = _section("preset.0", preset) + _section("preset.0.options", defaults)
    # Where a key comes twice, Godot takes the later one.
    file.write_text(text + _section(f"preset.{number}.options", forced), encoding="utf-8")
    return name


def _section(name: str, options: Options) -> str:
    return f"\n[{name}]\n" + "".join(f"{key}={json.dumps(each, ensure_ascii=False)}\n" for key, each in options.items())


def _export(engine: Engine, project: Path, how: str, preset: str, target: Path) -> None:
    install(project, engine)
    with (project / "project.godot").open("a", encoding="utf-8") as settings:
        settings.write(_SETTINGS)
    (scratch := project / ".editor/scratch").mkdir(parents=True)
    done = subprocess.run(
        [engine.program, "--headless", "--path", project, how, preset, target],
        env={**os.environ, **private_folders(project / ".editor"), "TMPDIR": str(scratch)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if done.returncode or not target.exists() or "SCRIPT ERROR" in done.stderr:
        raise click.ClickException(f"Godot could not pack the project:\n{done.stderr.strip()}")
