"""Export templates: builds of the engine that play a packed project, and have no editor."""

import os
import re
from functools import partial
from pathlib import Path

import platformdirs

from shrinehold.core import places, system
from shrinehold_tools.engine import debian, official
from shrinehold_tools.engine.find import Engine, find_engine, own_engine
from shrinehold_tools.fetching import fill
from shrinehold_tools.missing import Missing, Unavailable

VARIABLE = "SHRINEHOLD_TEMPLATE"
_FIRST_BYTES = {"linux": b"\x7fELF", "windows": b"MZ"}


def find_exporter(platform: str, kind: str) -> tuple[Engine, Path]:
    """An engine, and a `debug` or `release` template of its version for that platform."""
    if named := os.environ.get(VARIABLE):
        template = _named(named, platform)
        return find_engine(), template
    engine = find_engine()
    name = official.template_name(platform, kind)
    for root in (platformdirs.user_data_path("godot"), Path("/usr/share/godot")):
        installed = root / "export_templates" / _release(engine).replace("-", ".") / name
        if installed.is_file() and not (engine.prefix and platform == system.ENGINE_SYSTEM):
            return engine, installed
    if platform == system.ENGINE_SYSTEM:
        # Debian's engine comes with its templates, and is a far smaller download than the official ones.
        engine = engine if engine.prefix else own_engine()
        if engine.prefix:
            return engine, engine.prefix / debian.TEMPLATE.format(kind=kind)
    home, fetch = places.cache() / "engine" / f"templates-{_release(engine)}", official.fetch_templates
    try:
        return engine, fill(home, "Godot's export templates", partial(fetch, _release(engine))) / name
    except Unavailable as error:
        raise Missing(
            f"Godot's export template could not be fetched: {error}",
            f"Install it from the editor (Editor > Manage Export Templates), or set {VARIABLE} to the path of {name}.",
        ) from error


def _release(engine: Engine) -> str:
    """`4.6.3-stable`, for `4.6.3.stable.official`."""
    return re.sub(r"([\d.]+)\.([a-z]\w*).*", r"\1-\2", engine.version)


def _named(named: str, platform: str) -> Path:
    remedy = f"Set it to the path of a program such as {official.template_name(platform, 'release')}, or unset it."
    try:
        with open(named, "rb") as file:
            fits = file.read(4).startswith(_FIRST_BYTES[platform])
    except OSError as error:
        raise Missing(f"{VARIABLE} is set to {named}, which cannot be read: {error.strerror}.", remedy) from None
    if not fits:
        raise Missing(f"{VARIABLE} is set to {named}, which is not a program for {platform.title()}.", remedy)
    return Path(named).absolute()
