"""A web page of every card, enemy and scenario, with the game's own pictures and text. It needs no server."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from shrinehold.content import bundle
from shrinehold.content.cache import digest
from shrinehold.content.checking.check import Checked
from shrinehold.content.definition import Definition
from shrinehold.content.diagnostics import BrokenContent, Diagnostic
from shrinehold.content.form.shapes import forms_of, shape_of
from shrinehold.content.glossary import meaning_of
from shrinehold.content.kinds import KINDS
from shrinehold.core import BadSetup
from shrinehold.mods.building.folder import Output, publish
from shrinehold.mods.building.fonts import FONTS, LICENCES
from shrinehold.mods.building.looks import look_of
from shrinehold.mods.building.pictures import Painter
from shrinehold.scenario.scenarios import Scenario
from shrinehold_tools.generate.maps import draw_map
from shrinehold_tools.generate.rendering import TEMPLATES, render


@dataclass
class Entry:
    definition: Definition
    kind: str
    mod: str
    type: str
    cost: dict[str, int]
    # Each span with the meaning of its keyword, or with nothing.
    text: list[tuple[str, str]]
    facets: dict[str, tuple[str, ...]]

    @property
    def has_map(self) -> bool:
        return isinstance(self.definition, Scenario)

    @property
    def tags(self) -> list[str]:
        return [f"{facet}:{word}" for facet, words in self.facets.items() for word in words]


def write_gallery(checked: Checked, out: Path) -> int:
    """Gives the number of definitions shown."""
    painter = Painter(checked)
    shown = [each for each in checked.content if look_of(each, painter.drawing(each))]
    entries = [_entry(each, checked) for each in shown]
    sorts = [form.declaration for declared in KINDS.values() for form in forms_of(shape_of(declared))]
    entries.sort(key=lambda each: (sorts.index(type(each.definition)), each.definition.name))
    icons = {name.removeprefix("icons/") for name in painter.studio.names() if name.startswith("icons/")}
    page = render(
        "gallery/index.html.j2",
        entries=entries,
        kinds=list(dict.fromkeys(each.kind for each in entries)),
        filters=_filters(entries),
        mods={mod.id: mod.manifest.name for mod in checked.mods if mod.manifest},
        icons=icons,
    )
    outputs = [_ready("index.html", page), *_assets()]
    outputs += [Output(f"icons/{name}.svg", painter.recipe, partial(_icon, painter, name)) for name in sorted(icons)]
    for each in shown:
        if isinstance(each, Scenario):
            outputs.append(_ready(f"maps/{each.id}.svg", _map(each, checked, painter)))
            continue
        recipe = digest(painter.recipe, bundle.encode_definition(each), painter.drawing(each))
        outputs.append(Output(f"pictures/{each.address}.svg", recipe, partial(_window, painter, each)))
    publish(out, outputs)
    return len(shown)


def _entry(definition: Definition, checked: Checked) -> Entry:
    origin = checked.origins[definition.address]
    facets = {"kind": (origin.kind,), **definition.facets(), "mod": (origin.mod.id,)}
    text = [(span.text, meaning_of(span)) for span in definition.text(checked.content)]
    price = getattr(definition, "cost", None)  # A ground's is a number of moves, which its text gives.
    cost = {resource: amount for resource, amount in price.items() if amount} if isinstance(price, dict) else {}
    if mana := getattr(definition, "mana", 0):
        cost["mana"] = mana
    return Entry(definition, origin.kind, origin.mod.id, (facets.get("type") or (origin.kind,))[-1], cost, text, facets)


def _filters(entries: list[Entry]) -> dict[str, list[str]]:
    words: dict[str, set[str]] = {}
    for entry in entries:
        for facet, some in entry.facets.items():
            words.setdefault(facet, set()).update(some)
    order = sorted(words, key=lambda facet: {"mod": 0, "kind": 1}.get(facet, 2))
    return {facet: sorted(words[facet]) for facet in order if len(words[facet]) > 1}


def _assets() -> Iterator[Output]:
    for name in ("gallery.css", "gallery.js"):
        yield _ready(name, (TEMPLATES / "gallery" / name).read_bytes())
    for name, font in FONTS.items():
        yield _ready(f"fonts/{name}.ttf", font.file.read_bytes())
    for name, licence in LICENCES.items():
        yield _ready(f"fonts/{name}", licence.read_bytes())


def _ready(name: str, data: bytes) -> Output:
    return Output(name, digest(data), lambda: data)


def _map(scenario: Scenario, checked: Checked, painter: Painter) -> bytes:
    try:
        return draw_map(scenario.game(), checked.content, painter)
    except BadSetup as error:
        origin = checked.origins[scenario.address]
        message, hint = f"this scenario cannot be set up: {error}", "`shrinehold check` says more."
        raise BrokenContent([Diagnostic(origin.file, origin.line, 1, "error", "rule", message, hint)]) from None


def _icon(painter: Painter, name: str) -> bytes:
    return painter.named(f"icons/{name}").svg.encode()


def _window(painter: Painter, definition: Definition) -> bytes:
    pictures = painter.paint(definition)
    assert pictures, "only definitions with a look are shown"
    return pictures[1].svg.encode()
