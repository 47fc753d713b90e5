"""Settles an id that is used twice.

That is a mistake, unless the game took the id in a later release than the mod was written for. Then the mod keeps it,
as its author's examples, scripts and decks name it, and the game's definition takes another.
"""

import functools
from pathlib import Path

from msgspec.structs import replace

from shrinehold.content.checking.entry import Entry, Layer
from shrinehold.content.checking.merging import is_edit, shape_under
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.register import Register
from shrinehold.content.checking.versions import fits
from shrinehold.content.definition import Problem
from shrinehold.content.diagnostics import quoted
from shrinehold.content.form.shapes import Either, Many, Shape, Table, Text
from shrinehold.content.form.values import narrow
from shrinehold.content.reading.nodes import Mapping, Node, Scalar, Sequence

# In the game's folder. `0.1.0.txt` has a line with the kind and the id of each definition of that release.
RELEASES = "released"


def settle_clashes(register: Register, game: Mod) -> bool:
    """Says whether any of the game's definitions has been given another id."""
    moved: list[tuple[Entry, Mod]] = []
    for entry in register.clashes:
        layer, earlier = entry.layers[0], register.entries[register.address(entry.kind, entry.id)]
        other_id = f"{game.id}_{entry.id}"
        if (
            _gives_way(register, game, earlier, entry)
            and register.address(earlier.kind, other_id) not in register.entries
        ):
            register.report(layer, _taken_since(entry.id, other_id))
            register.rename(earlier, other_id)
            register.enter(entry)
            moved.append((earlier, layer.mod))
        else:
            register.report(layer, _duplicate(entry, earlier))
            entry.orphan = earlier.layers[0].mod is not layer.mod
            register.strays.append(entry)
    if moved:
        _follow(register, moved)
    return bool(moved)


def _gives_way(register: Register, game: Mod, earlier: Entry, entry: Entry) -> bool:
    mod = entry.layers[0].mod
    if earlier.layers[0].mod is not game or mod is game:
        return False
    if earlier.kind != entry.kind and register.asked_for_by_id(earlier.kind):
        return False
    wanted = (mod.manifest and mod.manifest.game_version) or ""
    try:
        releases = [ids for version, ids in _releases(game.folder).items() if fits(version, wanted)]
    except ValueError:  # It has been reported in `mod.yaml`.
        return False
    return any(entry.kind in ids and entry.id not in ids.get(earlier.kind, ()) for ids in releases)


@functools.cache
def _releases(game: Path) -> dict[str, dict[str, set[str]]]:
    """For each version, the ids by their kinds."""
    releases: dict[str, dict[str, set[str]]] = {}
    for file in (game / RELEASES).glob("*.txt"):
        for kind, id in map(str.split, file.read_text("utf-8").splitlines()):
            releases.setdefault(file.stem, {}).setdefault(kind, set()).add(id)
    return releases


def _follow(register: Register, moved: list[tuple[Entry, Mod]]) -> None:
    """Whoever does not know the mod that took an id still means the game's definition by it."""

    @functools.cache
    def renaming(reader: Mod) -> _Renaming:
        return _Renaming({(each.kind, each.written_id): each.id for each, taker in moved if taker not in reader.sees})

    for entry in [*register.entries.values(), *register.strays]:
        entry.merge = renaming(entry.layers[0].mod).layer(entry.layers[0], register.shapes[entry.kind])
    for patch in register.patches:
        renaming(patch.mod).layer(patch, register.shapes[patch.kind])


class _Renaming:
    def __init__(self, ids: dict[tuple[str, str], str]) -> None:
        """The new ids, by their kinds and the old ones."""
        self._ids = ids
        self._of_any_kind = {old: new for (_, old), new in ids.items()}
        # An alias may lead to one node a great many times.
        self._done: dict[tuple[int, Shape], tuple[Node, Node]] = {}

    def layer(self, layer: Layer, shape: Shape) -> Mapping:
        own_kind, node = Text(refers_to=layer.kind), self._mapping(layer.node, shape)
        for key in node.values.keys() & {"id", "extends", "patch"}:
            node.values[key] = self._node(layer.node.values[key], Either((own_kind, Many(own_kind))))
        layer.source = node
        return node

    def _node(self, node: Node, shape: Shape | None) -> Node:
        if shape is None:
            return node
        if (id(node), shape) not in self._done:
            self._done[id(node), shape] = node, self._changed(node, shape)
        return self._done[id(node), shape][1]

    def _changed(self, node: Node, shape: Shape) -> Node:
        if isinstance(node, Mapping):
            return self._mapping(node, shape)
        shape = narrow(shape, node)
        if isinstance(node, Sequence):
            item = shape.item if isinstance(shape, Many) else None
            return replace(node, items=[self._node(each, item) for each in node.items])
        # `add` and `remove` take one entry without its list.
        return self._node(node, shape.item) if isinstance(shape, Many) else self._word(node, shape)

    def _mapping(self, node: Mapping, shape: Shape) -> Mapping:
        if is_edit(node, shape):
            return replace(node, values={key: self._node(each, shape) for key, each in node.values.items()})
        shape = narrow(shape.item if isinstance(shape, Many) else shape, node)
        keys = {
            key: self._word(each, shape.key) if isinstance(shape, Table) else each for key, each in node.keys.items()
        }
        values = {keys[key].text: self._node(each, shape_under(shape, key)) for key, each in node.values.items()}
        return replace(node, keys={each.text: each for each in keys.values()}, values=values)

    def _word(self, node: Scalar, shape: Shape) -> Scalar:
        if isinstance(shape, Text) and shape.refers_to:
            return replace(node, text=self._ids.get((shape.refers_to, node.text), node.text))
        if isinstance(shape, Text) and shape.any_id:
            return replace(node, text=self._of_any_kind.get(node.text, node.text))
        return node


def _taken_since(id: str, other_id: str) -> Problem:
    message = f"the game now has the `id` {quoted(id)} too, and calls its own {quoted(other_id)} while this mod is on"
    hint = "Put the mod's id before yours. To change the game's definition, write `patch` for `id`."
    return Problem(("id",), message, hint, "warning", "duplicate-id")


def _duplicate(entry: Entry, earlier: Entry) -> Problem:
    first = earlier.layers[0]
    message = f"the `id` {quoted(entry.id)} is already used at {first.file}:{first.node.values['id'].line}"
    patch = "" if first.mod is entry.layers[0].mod else " To change that one, write `patch` for `id`."
    return Problem(("id",), message, f"Choose another id.{patch}", code="duplicate-id")
