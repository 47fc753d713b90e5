"""Every id in the game, with the place that defines it and the patches that change it."""

import difflib
import functools
from itertools import islice

from shrinehold.content.checking.blame import place
from shrinehold.content.checking.entry import Entry, Layer
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.speller import Speller
from shrinehold.content.definition import Definition, KeyPath, Problem
from shrinehold.content.diagnostics import Diagnostic, listed, nearest, quoted
from shrinehold.content.form.forms import Forms
from shrinehold.content.form.shapes import forms_of
from shrinehold.content.reading.nodes import HOLDERS, Document, Mapping, Node, Scalar, Sequence, at, is_null

EXAMPLES = "examples"
OTHER_NAMES = {"tutorials": "scenarios"}  # A file may list a kind under these too.
FEW_IDS = 12
MOST_KEYS = 50


class Register:
    def __init__(self, shapes: Forms, diagnostics: list[Diagnostic]) -> None:
        kinds = shapes.kinds
        self._apart = {kind for kind, has_namespace in kinds.items() if has_namespace}
        self.diagnostics = diagnostics
        self.shapes = shapes
        self.entries: dict[str, Entry] = {}  # By address.
        self.by_kind: dict[str, set[str]] = {kind: set() for kind in kinds}
        # Definitions without an id of their own. They are checked all the same, to find their other mistakes.
        self.strays: list[Entry] = []
        # Ids that exist but could not be read. What names them is not blamed for it.
        self.lost: set[str] = set()
        self.examples: list[tuple[str, Node]] = []
        self.patches: list[Layer] = []
        # Definitions whose id was already used, until `settle_clashes` has seen to them.
        self.clashes: list[Entry] = []
        self._spellers = {kind: Speller(ids) for kind, ids in self.by_kind.items()}
        keys = listed([*kinds, EXAMPLES])
        self._how_a_file_starts = f"A file starts with a kind and a colon, and lists its definitions under it: {keys}."

    def address(self, kind: str, id: str) -> str:
        return f"{kind}/{id}" if kind in self._apart else id

    def add_file(self, mod: Mod, file: str, document: Document) -> None:
        self.diagnostics += document.diagnostics
        self.lost.update(document.lost_ids)
        root = document.root
        if root is None:
            return
        keys = [*self.by_kind, *OTHER_NAMES, EXAMPLES]
        hint = self._how_a_file_starts
        if not mod.id.endswith("/") and _is_foreign(root, keys):
            message = "this file defines nothing for the game, and is left out"
            hint = f"If it is another tool's, list it under `ignore` in `mod.yaml`. {hint}"
            self.diagnostics.append(at(file, root, "foreign-file", message, hint, "warning"))
            return
        if not isinstance(root, Mapping) or isinstance(root.values.get("id"), Scalar):
            self.diagnostics.append(at(file, root, "bad-value", "this file does not say what kind it defines", hint))
            self._lose(root)
            return
        for key, value in root.values.items():
            if key.startswith(HOLDERS):
                continue
            meant = [key] if key in keys else _kinds_meant(key, keys)
            kind = meant[0] if len(meant) == 1 else None
            if kind != key:
                message = f"unknown key {quoted(key)}" + (f"; did you mean {listed(meant)}?" if meant else "")
                holder = "" if meant else " A key that only holds an anchor starts with `.` or `x-`."
                self.diagnostics.append(at(file, root.keys[key], "unknown-key", message, hint + holder))
            if kind is None:
                self._lose(value)
            elif kind == EXAMPLES:
                self.examples.append((file, value))
            elif isinstance(value, Sequence):
                for item in value.items:
                    self._add(mod, file, OTHER_NAMES.get(kind, kind), item)
            elif not is_null(value):
                message = f"{quoted(key)} must be a list of definitions"
                self.diagnostics.append(at(file, root.keys[key], "bad-value", message, "Start each with `- id: `."))
                self._lose(value)

    def enter(self, entry: Entry) -> None:
        self.entries[self.address(entry.kind, entry.id)] = entry
        self.by_kind[entry.kind].add(entry.id)

    def rename(self, entry: Entry, id: str) -> None:
        del self.entries[self.address(entry.kind, entry.id)]
        self.by_kind[entry.kind].remove(entry.id)
        entry.former_id, entry.id = entry.id, id
        self.enter(entry)

    def declaration(self, kind: str) -> type[Definition]:
        declared = forms_of(self.shapes[kind])[0].declaration
        assert issubclass(declared, Definition)
        return declared

    def asked_for_by_id(self, kind: str) -> bool:
        """Whether the game's code names definitions of that kind, as it does sounds."""
        return self.declaration(kind).cosmetic or not self.declaration(kind).removable

    def apply_patches(self, order: list[Mod]) -> None:
        for layer in self.patches:
            for key in ("id", "extends", "abstract"):
                if key in layer.node.values:
                    hint = (
                        "Remove one: `patch` changes a definition, while `id`, `extends` and `abstract` make a new one."
                    )
                    self.report(
                        layer, Problem((key,), f"`{key}` cannot stand beside `patch`", hint, code="unknown-key")
                    )
            name = layer.node.values["patch"]
            if not isinstance(name, Scalar) or is_null(name):
                self.report(
                    layer, Problem(("patch",), "`patch` must be one id", "Write `patch: ID`.", code="bad-value")
                )
                continue
            target, problem = self.find(name.text, layer.kind, ("patch",), layer.mod)
            if target and order.index(owner := target.layers[0].mod) >= order.index(layer.mod):
                where = "this same mod" if owner is layer.mod else f"{quoted(owner.id)}, which loads later"
                hint = "Change the definition itself." if owner is layer.mod else _require(owner)
                message = f"`patch` changes only earlier mods, and {quoted(name.text)} is in {where}"
                target, problem = None, Problem(("patch",), message, hint, code="patch-order")
            if problem:
                self.report(layer, problem)
            if target:
                target.layers.append(layer)
                if (removes := layer.says("remove")) is not None:
                    target.removed = removes
            elif name.text not in self.entries or self.entries[name.text].kind == layer.kind:
                self.strays.append(Entry("", [layer], layer.node, orphan=True))

    def find(self, id: str, kind: str, path: KeyPath, mod: Mod | None) -> tuple[Entry | None, Problem | None]:
        """What a reference from that mod leads to, and what is wrong with it."""
        key = next(step for step in reversed(path) if isinstance(step, str))
        entry = self.entries.get(self.address(kind, id))
        if entry is None and (id in self.lost or (mod and any(each.lacks_a_mod for each in mod.sees))):
            return None, None
        if entry is None:
            meant = self._spellers[kind].did_you_mean(id)
            message = f"{quoted(key)} names {quoted(id)}, which is not in `{kind}`{meant}"
            hint = f"{self._choices(kind)} If it belongs to another mod, list that mod in `requires` and load it too."
            return None, Problem(path, message, hint, code="unknown-id", on_key=key == id)
        if entry.kind != kind:
            message = f"{quoted(key)} needs an id from `{kind}`, and {quoted(id)} is in `{entry.kind}`"
            return None, Problem(path, message, self._choices(kind), code="unknown-id")
        if entry.abstract and key not in ("extends", "patch"):
            message = f"{quoted(key)} names {quoted(id)}, which is `abstract` and so is not in the game"
            return None, Problem(path, message, "Name a definition that `extends` it.", code="unknown-id")
        owner = entry.layers[0].mod
        if mod and owner not in mod.sees:
            message = (
                f"{quoted(key)} names {quoted(id)} from the mod {quoted(owner.id)}, which this mod does not require"
            )
            return entry, Problem(path, message, _require(owner), "warning", "unrequired-mod")
        return entry, None

    def report(self, layer: Layer, problem: Problem) -> None:
        self.diagnostics.append(place(layer.file, layer.node, problem))

    def _choices(self, kind: str) -> str:
        ids = self.by_kind[kind]
        return f"Write {listed(sorted(ids))}." if 0 < len(ids) <= FEW_IDS else f"Name one of the `{kind}` by its id."

    def _add(self, mod: Mod, file: str, kind: str, node: Node) -> None:
        if not isinstance(node, Mapping):
            hint = "Write `- id: ...`, with a space after the colon and the other keys under `id`."
            self.diagnostics.append(at(file, node, "bad-value", f"each entry of `{kind}` must be a mapping", hint))
            return
        layer = Layer(mod, file, kind, node.line, node)
        id = node.values.get("id")
        abstract = bool(layer.says("abstract"))
        if "abstract" in node.values or "remove" in node.values:
            self._check_flags(layer)
        if "patch" in node.values:
            self.patches.append(layer)
        elif not isinstance(id, Scalar) or is_null(id):
            self.strays.append(Entry("", [layer], node, orphan=_slip("patch", node), abstract=abstract))
            self._lose(node, any_key=True)
        else:
            entry = Entry(id.text, [layer], node, orphan=_slip("extends", node), abstract=abstract)
            if self.address(kind, id.text) in self.entries:
                self.clashes.append(entry)
            else:
                self.enter(entry)

    def _check_flags(self, layer: Layer) -> None:
        values = layer.node.values
        for key in ("abstract", "remove"):
            if key in values and not is_null(values[key]) and layer.says(key) is None:
                hint = f"Write `{key}: true`" + (", beside `patch: ID`." if key == "remove" else ".")
                self.report(layer, Problem((key,), f"`{key}` must be `true` or `false`", hint, code="bad-value"))
        if layer.says("remove") and "patch" not in values:
            hint = "Write `patch: ID` and `remove: true` to take a definition out of the game."
            self.report(layer, Problem(("remove",), "`remove` needs a `patch` beside it", hint, code="unknown-key"))

    def _lose(self, node: Node, any_key: bool = False) -> None:
        for each in node.items if isinstance(node, Sequence) else [node]:
            if isinstance(each, Mapping):
                for key, value in each.values.items():
                    if not isinstance(value, Scalar):
                        self.lost.add(key)
                    elif key == "id" or (any_key and key != "extends"):
                        self.lost.add(value.text)


def _is_foreign(root: Node, kinds: list[str]) -> bool:
    """Such as `mkdocs.yml`: no key is near a kind, and nothing in it looks like a definition."""
    if not isinstance(root, Mapping) or all(key.startswith(HOLDERS) for key in root.values):
        return False
    if any(key in kinds or _kinds_meant(key, kinds) for key in root.values):
        return False
    inside = [root, *root.values.values()]
    inside += [item for each in inside if isinstance(each, Sequence) for item in each.items]
    return not any(isinstance(each, Mapping) and each.values.keys() & {"id", "patch", "extends"} for each in inside)


def _kinds_meant(key: str, kinds: list[str]) -> list[str]:
    """`cards` may be those of either mode."""
    return [each for each in kinds if each.endswith(f"_{key}")] or list(filter(None, [nearest(key, kinds)]))


def _slip(key: str, node: Mapping) -> bool:
    """A misspelt `extends` is one mistake, and not one more for each key that it would have brought."""
    return key not in node.values and any(_resembles(each, key) for each in islice(node.values, MOST_KEYS))


@functools.lru_cache(maxsize=1024)
def _resembles(word: str, key: str) -> bool:
    word = word[:20].lower()
    return len(set(word) & set(key)) >= 3 and difflib.SequenceMatcher(None, word, key).ratio() >= 0.75


def _require(mod: Mod) -> str:
    return f"Add {quoted(mod.id)} to `requires` in this mod's `mod.yaml`."
