"""Writing mods for a test, and checking them as a command would."""

import json
import shutil
import zipfile
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from shrinehold.core import places
from shrinehold.mods.loading import examine, examine_media
from shrinehold_tools.cli import shrinehold

ROOT = places.source()
FRONTIER = ROOT / "tests/samples/frontier"
AWKWARD_NAMES = [
    'Say "when"',
    "It's a \\n \\\\ \\",
    "[b]Bold[/b] [url=x]y[/url]",
    "{{ 7 * 7 }} {% raw %} %s {0}",
    "<script>document.title = 'run'</script><img src=x onerror=alert(1)> &amp;",
    "🔥 Äß 塔 מגדל 👩‍🚒",
    '"\n[resource]\nscript = null',
    "::error::x %0A # ; \t end ",
]
SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10" fill="#ff00ff"/></svg>'
)


def write_mod(folder, files, requires=()):
    """`files` maps names to text or bytes. Unless it has a `mod.yaml`, the mod is named after its folder."""
    manifest = f"id: {folder.name}\nname: {folder.name.title()}\nversion: 1.0.0\nrequires: [{', '.join(requires)}]\n"
    for name, text in {"mod.yaml": manifest, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return folder


def copy_of_frontier(parent):
    return Path(shutil.copytree(FRONTIER, parent / "frontier"))


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new, 1))


def checked(*mods):
    return examine_media(examine(mods))


def mistakes(*mods):
    return examine(mods).diagnostics


def the_mistake(*mods):
    (only,) = mistakes(*mods)
    return only


def sound(*mods):
    result = examine(mods)
    assert result.diagnostics == []
    return result.content


def text_at(diagnostic):
    """The rest of the line, from the place that the diagnostic points at."""
    return Path(diagnostic.file).read_text().split("\n")[diagnostic.line - 1][diagnostic.column - 1 :]


def command(*arguments):
    """Runs `shrinehold` in this process. A traceback fails the test."""
    return CliRunner().invoke(shrinehold, [str(each) for each in arguments], catch_exceptions=False)


def files_of(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def awkward_mod(folder):
    cards = [
        {"id": f"awkward_{number}", "extends": "watchtower", "name": name, "flavour": name}
        for number, name in enumerate(AWKWARD_NAMES)
    ]
    return write_mod(folder, {"cards.yaml": json.dumps({"siege_cards": cards}, ensure_ascii=False).encode()})


def write_zip(file, members):
    """`members` maps names, or ZipInfos, to text or bytes."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file


def zipped_mod(file, id="pb", version="1", text=None, top="pb/"):
    manifest = f"id: {id}\nname: {id.title()}\nversion: {version}\n"
    text = text or f"enemies: [{{id: {id}_foe, name: Foe}}]"
    return write_zip(file, {f"{top}mod.yaml": manifest, f"{top}a.yaml": text})
