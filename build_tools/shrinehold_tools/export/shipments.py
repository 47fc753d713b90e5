"""The two things that can be exported: the game, and any other Godot project."""

import py_compile
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from shrinehold import __version__
from shrinehold.core import places
from shrinehold.mods.building.fonts import FONTS
from shrinehold_tools.export.packages import OURS, Installed, imported_by, package_files
from shrinehold_tools.starting import build_content
from shrinehold_tools.workspace import copy_scenes

# What the running game imports, which includes checking and building mods.
GAME_NEEDS = [
    *("click", "filelock", "font-fredoka-one", "font-source-sans-pro", "jinja2", "jsonschema-rs", "msgspec", "numpy"),
    *("packaging", "pathspec", "platformdirs", "polib", "ruamel.yaml[oldlibyaml]"),
    *("cssselect2", "pillow", "resvg-py", "soundfile", "soxr", "svg.path", "tinycss2"),
]
_GAME_NEVER_USES = re.compile(
    r"numpy/(distutils|f2py|testing|polynomial|_pyinstaller|random/_examples|_core/_(simd|\w+_tests)\.)"
    r"|PIL/_(avif|imaging(ft|cms|tk|math|morph))\."
    r"|pillow\.libs/lib(avif|freetype|harfbuzz|brotli|lcms|png)"
    r"|shrinehold_tools/|shrinehold/packaged/"
    r"|[^/]+\.dist-info/(?!METADATA)"
)


@dataclass(frozen=True, kw_only=True)
class Shipment:
    """What to export."""

    name: str
    """Of the launcher and the archive."""
    product: str
    """The name that a player knows it by."""
    version: str
    copy_project: Callable[[Path], None]
    """Fills a scratch folder with the project."""
    data_files: str
    """Godot's filter for the files to pack that are not resources."""
    packages: Callable[[Path, Installed], dict[Path, Path]]
    """Given that folder and where packages come from, the files to put on Python's path."""
    icon: str = ""
    """A picture in the project, if not the one that its settings name."""
    is_the_game: bool = False
    """It takes the flags of `play`, and what it never uses is known and left out."""


def the_game(extra: Sequence[str]) -> Shipment:
    def copy_project(project: Path) -> None:
        copy_scenes(project)
        _compile_scenes(project)
        build_content(project / "generated")

    def packages(project: Path, source: Installed) -> dict[Path, Path]:
        packaged = Path("shrinehold/packaged")
        code = package_files(OURS, [*GAME_NEEDS, *extra], source)
        # Mods extend the game's own definitions, and are checked together with them.
        content = {packaged / file.relative_to(places.source()): file for file in places.content().rglob("*.*")}
        return {place: file for place, file in code.items() if _game_uses(place, file)} | content

    return Shipment(
        name="shrinehold",
        product="Shrinehold",
        version=__version__,
        copy_project=copy_project,
        data_files="generated/*, scenes/*.pyc",
        packages=packages,
        icon="res://generated/art/icons/app.tres",
        is_the_game=True,
    )


def _compile_scenes(project: Path) -> None:
    """Otherwise the player waits for that at each start, and as each screen first opens."""
    for script in project.glob("scenes/**/*.py"):
        name, mode = f"res://{script.relative_to(project).as_posix()}", py_compile.PycInvalidationMode.CHECKED_HASH
        py_compile.compile(str(script), f"{script}c", name, invalidation_mode=mode, quiet=2)


def _game_uses(place: Path, file: Path) -> bool:
    if place.suffix in (".ttf", ".otf"):
        return file in [font.file for font in FONTS.values()]
    return not _GAME_NEVER_USES.match(place.as_posix())


def any_project(source: Path, out: Path, extra: Sequence[str]) -> Shipment:
    def left_out(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if _is_no_part_of_a_project(Path(folder, name), out)]

    def copy_project(project: Path) -> None:
        shutil.copytree(source, project, ignore=left_out, dirs_exist_ok=True, ignore_dangling_symlinks=True)

    def packages(project: Path, installed: Installed) -> dict[Path, Path]:
        return package_files(imported_by(project), extra, installed)

    name = re.sub(r"[^\w.-]+", "_", source.name)
    settings = (source / "project.godot").read_text("utf-8")
    version = re.search(r'^config/version="([\w.-]+)"', settings, re.MULTILINE)
    product = re.search(r'^config/name="([^"\\]+)"$', settings, re.MULTILINE)
    return Shipment(
        name=name,
        product=product[1] if product else name,
        version=version[1] if version else "",
        copy_project=copy_project,
        data_files="*.json, *.txt, *.csv, *.toml, *.yaml, *.yml",
        packages=packages,
    )


def _is_no_part_of_a_project(entry: Path, out: Path) -> bool:
    """Version control, Python environments, and exports. The editor's cache of the last one can hide a change."""
    if entry.name in (".git", "__pycache__") or entry.parts[-2:] == (".godot", "exported"):
        return True
    return entry.resolve() == out.resolve() or (entry / "pyvenv.cfg").exists() or (entry / "game/python.cfg").exists()
