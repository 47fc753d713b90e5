"""From checked content to the folder that Godot loads."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import msgspec

from shrinehold.content import bundle
from shrinehold.content.cache import digest
from shrinehold.content.checking.check import Checked
from shrinehold.content.definition import Definition, plain
from shrinehold.content.diagnostics import BrokenContent, has_errors
from shrinehold.core.language import English, speaking
from shrinehold.mods.building.folder import Output, publish
from shrinehold.mods.building.fonts import FONTS, Font
from shrinehold.mods.building.pictures import Painter
from shrinehold.mods.building.recordings import recording_outputs
from shrinehold.mods.building.rendering import render
from shrinehold.mods.loading import examine, examine_media

# The paths of resources that are already built, by their recipes.
Shipped = Mapping[str, str]

# The studio puts these together into other pictures. No scene shows them by themselves.
INGREDIENTS = ("parts/", "armour/", "hearts/", "traits/", "backdrops/", "stand_ins/")


def ensure_built(out: Path, mods: Sequence[Path] = ()) -> Checked:
    """Brings `out` up to date. On a mistake it raises BrokenContent, and leaves `out` as it was."""
    checked = examine(mods)
    build(checked, out)
    return checked


def build(checked: Checked, out: Path, *, on_top_of: Shipped | None = None, borrow_from: Sequence[Path] = ()) -> bool:
    """Says whether anything changed. Pictures are checked as they are drawn, so a current build reads none.

    A running game builds mods `on_top_of` its own resources, and so writes only those that the mods add or change.
    """
    try:
        if has_errors(checked.diagnostics):
            raise BrokenContent([])
        painter = Painter(checked)
        with speaking(English()):
            outputs = list(_content(checked, painter, on_top_of or {}))
        outputs += recording_outputs(checked.recordings)
        if on_top_of is None:
            outputs += _interface(checked, painter)
        return publish(out, outputs, borrow_from)
    except BrokenContent as broken:
        checked.add(broken.diagnostics)
        raise BrokenContent(examine_media(checked).diagnostics) from None


def _content(checked: Checked, painter: Painter, shipped: Shipped) -> Iterator[Output]:
    content = checked.content
    files, recipes = [], []
    for each in content:
        origin = checked.origins[each.address]
        values = {
            "kind": origin.kind,
            "mod": origin.mod.id,
            "text": plain(each.text(content)),
            "encoded": bundle.encode_definition(each),
            "drawing": painter.drawing(each),
        }
        recipe = digest(painter.recipe, *values.values())
        files.append(shipped.get(recipe, f"{origin.kind}/{each.id}.tres"))
        recipes.append(recipe)
        if recipe not in shipped:
            yield Output(files[-1], recipe, partial(_resource, each, painter, values))
    mods = [mod.id for mod in checked.mods]
    facts = {"format": bundle.FORMAT, "digest": content.digest, "mods": mods, "files": files, "recipes": recipes}
    index = partial(render, "index.tres.j2", **facts)
    yield Output("index.tres", digest(painter.recipe, content.digest, *mods, *files, *recipes), index)
    packed = bundle.pack(content)
    yield Output("bundle.json", digest(packed), lambda: packed)
    languages = msgspec.json.encode(checked.languages)
    yield Output("languages.json", digest(languages), lambda: languages)


def _resource(definition: Definition, painter: Painter, values: dict[str, str]) -> bytes:
    figure, window = painter.paint(definition) or (None, None)
    return render("definition.tres.j2", definition=definition, figure=figure, window=window, **values)


def _interface(checked: Checked, painter: Painter) -> Iterator[Output]:
    left_out = (*INGREDIENTS, *(f"{kind}/" for kind in checked.register.by_kind))
    for name in painter.studio.names():
        if not name.startswith(left_out):
            yield Output(f"art/{name}.tres", painter.recipe, partial(_picture, name, painter))
    for name, font in FONTS.items():
        yield Output(f"fonts/{name}.tres", digest(painter.recipe, font.file.read_bytes()), partial(_font, font))


def _picture(name: str, painter: Painter) -> bytes:
    return render("picture.tres.j2", picture=painter.named(name))


def _font(font: Font) -> bytes:
    return render("font.tres.j2", data=base64.b64encode(font.file.read_bytes()).decode(), fallback=font.fallback)
