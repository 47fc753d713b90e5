"""The licences of all that an export bundles, in one folder with an index."""

import importlib.metadata
import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click
from packaging.requirements import Requirement

from shrinehold_tools.engine.find import Engine, private_folders
from shrinehold_tools.export.packages import Installed
from shrinehold_tools.export.sboms import licences_in

INDEX = "README.txt"
_NOTICE = re.compile(r"(licen[cs]e|copying|notice|authors|ofl)\b(?!.*\.pyc?$)", re.IGNORECASE)
_STATEMENTS = ("License", "License-Expression", "Author", "Author-email", "Home-page", "Project-URL")
_ASK_THE_ENGINE = """extends SceneTree

func _initialize():
    var file = FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
    file.store_line(Engine.get_license_text())
    for component in Engine.get_copyright_info():
        for part in component.parts:
            file.store_line("%s (%s): %s" % [component.name, part.license, "; ".join(part.copyright)])
    var texts = Engine.get_license_info()
    for title in texts:
        file.store_line("\\n==== %s ====\\n%s" % [title, texts[title]])
    file.close()
    quit()
"""
_PREFACE = "What this game bundles, and where its licence is in this folder.\n\n"


def write_index(folder: Path, lines: Iterable[str], preface: str = "") -> None:
    """The other functions here write a licence into `folder`, and give its line of the index."""
    (folder / INDEX).write_text(_PREFACE + preface + "".join(f"{line}\n" for line in lines), encoding="utf-8")


def of_part(title: str, notices: Sequence[Path], folder: Path, name: str = "") -> str:
    """The file is named for the title's first word, unless a `name` is given."""
    place = f"{name or title.split()[0].lower()}.txt"
    (folder / place).parent.mkdir(parents=True, exist_ok=True)
    (folder / place).write_bytes(b"\n\n".join(notice.read_bytes() for notice in notices))
    if not notices:
        warn_of(title)
    return f"{title}: {place}"


def of_engine(engine: Engine, folder: Path) -> str:
    folder.mkdir(exist_ok=True)
    target = folder / "godot.txt"
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "licences.gd").write_text(_ASK_THE_ENGINE)
        command: list[str | Path] = [engine.program, "--headless", "--script", "licences.gd", "--", target]
        private = private_folders(scratch)
        done = subprocess.run(command, cwd=scratch, env=private, stdin=subprocess.DEVNULL, capture_output=True)
    if not target.exists():
        raise click.ClickException(f"Godot did not give its licences:\n{done.stderr.decode(errors='replace')}")
    return f"Godot {engine.version}: {target.name}"


def of_packages(packages: Path, source: Installed, folder: Path) -> Iterator[str]:
    """`packages` is the folder that they are bundled in."""
    for bundled in sorted(importlib.metadata.distributions(path=[str(packages)]), key=lambda each: each.name):
        name, metadata = bundled.name, bundled.metadata
        text = [f"{key}: {each}" for key in _STATEMENTS for each in metadata.get_all(key) or ()]
        listed = source.distribution(Requirement(name)).files or ()
        files = [file for file in listed if Path(str(file.locate())).is_file()]
        notices = [file for file in files if _NOTICE.match(file.name)]
        sboms = [line for file in files if file.parent.name == "sboms" for line in licences_in(file.read_binary())]
        if not (notices or sboms or any("\n" in each for each in text)):  # An older package has it in its metadata.
            warn_of(f"the package {name}")
        for file in notices:
            text.append(f"\n==== {file} ====\n{file.read_binary().decode(errors='replace')}")
        text += sboms
        (folder / "packages").mkdir(exist_ok=True)
        (folder / f"packages/{name}.txt").write_text("\n".join(text) + "\n", encoding="utf-8")
        yield f"{name} {bundled.version}: packages/{name}.txt"


def warn_of(what: object) -> None:
    click.echo(f"warning: no licence was found for {what}. Add it before you share the export.", err=True)
