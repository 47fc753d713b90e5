"""The licences of all that an export bundles, in one folder with an index."""

import importlib.metadata
import json
import re
import shutil
import subprocess
import sysconfig
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import click

from shrinehold_tools.engine.find import Engine

INDEX = "README.txt"
_NOTICE = re.compile(r"(licen[cs]e|copying|notice|authors|ofl)\b(?!.*\.pyc?$)", re.IGNORECASE)
_STATEMENTS = ("License", "License-Expression", "Author", "Author-email", "Home-page", "Project-URL")
_COMMON = Path("/usr/share/common-licenses")  # Debian's notices point here for the long texts.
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
_PREFACE = """What this game bundles, and where its licence is in this folder.

The shared libraries in game/lib can be replaced by others of the same name. The sources of those from Debian are at
https://snapshot.debian.org, and the long texts that their notices point to are in common/.

"""


def gather_licences(engine: Engine, packages: Path, libraries: Mapping[str, Path], folder: Path) -> None:
    """`packages` is the folder that Python's are in, and `libraries` says where each shared library came from."""
    (folder / "system").mkdir(parents=True)
    _ask_the_engine(engine, folder / "godot.txt")
    shutil.copy(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), folder / "python.txt")
    lines = [f"Godot {engine.version}: godot.txt", f"Python {sysconfig.get_config_var('py_version')}: python.txt"]
    lines += sorted(_of_packages(packages, folder))
    # Debian's engine is unpacked with no record of which package a file is from, so all their notices go in.
    for each in engine.prefix.glob("usr/share/doc/*/copyright") if engine.prefix else ():
        shutil.copy(each, folder / f"system/{each.parent.name}.txt")
    for name, origin in sorted(libraries.items()):
        if engine.prefix and origin.is_relative_to(engine.prefix):
            lines.append(f"{name}: system/, under the name of its Debian package")
        elif notice := _notice_of(origin):
            shutil.copy(notice, folder / f"system/{notice.parent.name}.txt")
            lines.append(f"{name}: system/{notice.parent.name}.txt")
        else:
            _warn_of(origin)
    if _COMMON.is_dir():
        shutil.copytree(_COMMON, folder / "common", symlinks=True)
    (folder / INDEX).write_text(_PREFACE + "".join(f"{line}\n" for line in lines), encoding="utf-8")


def _ask_the_engine(engine: Engine, target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "licences.gd").write_text(_ASK_THE_ENGINE)
        command: list[str | Path] = [engine.program, "--headless", "--script", "licences.gd", "--", target]
        private = {f"XDG_{kind}_HOME": scratch for kind in ("CONFIG", "CACHE", "DATA")}
        done = subprocess.run(command, cwd=scratch, env=private, stdin=subprocess.DEVNULL, capture_output=True)
    if not target.exists():
        raise click.ClickException(f"Godot did not give its licences:\n{done.stderr.decode(errors='replace')}")


def _of_packages(packages: Path, folder: Path) -> Iterator[str]:
    for bundled in importlib.metadata.distributions(path=[str(packages)]):
        name, metadata = bundled.name, bundled.metadata
        text = [f"{key}: {each}" for key in _STATEMENTS for each in metadata.get_all(key) or ()]
        files = [file for file in importlib.metadata.files(name) or () if Path(str(file.locate())).is_file()]
        notices = [file for file in files if _NOTICE.match(file.name)]
        if not notices and not any("\n" in each for each in text):  # An older package has the text in its metadata.
            _warn_of(f"the package {name}")
        for file in notices:
            text.append(f"\n==== {file} ====\n{file.read_binary().decode(errors='replace')}")
        for file in files:
            if file.parent.name == "sboms" and (parts := _built_from(file.read_binary())):
                text += ["\n==== It is built from these, by its own list ====", *parts]
        (folder / "packages").mkdir(exist_ok=True)
        (folder / f"packages/{name}.txt").write_text("\n".join(text) + "\n", encoding="utf-8")
        yield f"{name} {bundled.version}: packages/{name}.txt"


def _built_from(bill: bytes) -> list[str]:
    """A compiled package may list the libraries inside it, as a CycloneDX bill of materials."""
    try:
        components = [each for each in json.loads(bill)["components"] if each.get("scope") != "excluded"]
    except (ValueError, KeyError):
        return []
    lines = []
    for each in components:
        terms = [one.get("expression") or one.get("license", {}).get("id") for one in each.get("licenses", ())]
        facts = [*terms, each.get("author"), *(link["url"] for link in each.get("externalReferences", ())[-1:])]
        lines.append(f"{each['name']} {each.get('version', '')}: {'; '.join(filter(None, facts))}")
    return lines


def _warn_of(what: object) -> None:
    click.echo(f"warning: no licence was found for {what}. Add it before you share the export.", err=True)


def _notice_of(library: Path) -> Path | None:
    if not shutil.which("dpkg-query"):
        return None
    asked = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    package = subprocess.run(asked, capture_output=True, text=True).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    return notice if notice.is_file() else None
