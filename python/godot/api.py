"""The engine's description of its API, packed so that a class is read only when a script uses it."""

import keyword
import marshal
import math
from dataclasses import dataclass, field
from typing import Any

Entry = dict[str, Any]
"""One class, method, property or the like, as `godot --dump-extension-api` writes it."""

NUMBERS = {"PI": math.pi, "TAU": math.tau, "INF": math.inf, "NAN": math.nan}
"""GDScript has these, and the dump does not."""


def python_name(name: str) -> str:
    """`from` and a few other names of the engine's are keywords in Python."""
    return f"{name}_" if keyword.iskeyword(name) else name


def pack(dump: Entry) -> bytes:
    """Turn the engine's dump into what `Api.load` reads."""
    dump = _without_descriptions(dump)
    enums = {enum["name"].replace(".", ""): enum for enum in dump["global_enums"]}
    constants = [*dump["global_constants"], *(value for enum in enums.values() for value in enum["values"])]
    types = [entry["name"] for entry in dump["builtin_class_sizes"][0]["sizes"]]
    return marshal.dumps(
        {
            "classes": {entry["name"]: marshal.dumps(entry) for entry in dump["classes"]},
            "values": {entry["name"]: marshal.dumps(entry) for entry in dump["builtin_classes"]},
            "functions": {entry["name"]: marshal.dumps(entry) for entry in dump["utility_functions"]},
            "enums": {name: marshal.dumps(enum) for name, enum in enums.items()},
            "constants": {constant["name"]: constant["value"] for constant in constants} | NUMBERS,
            "singletons": [singleton["name"] for singleton in dump["singletons"]],
            "counted": {entry["name"] for entry in dump["classes"] if entry["is_refcounted"]},
            "types": {name: number for number, name in enumerate(types)},
        }
    )


def _without_descriptions(part: Any) -> Any:
    """Only the stubs need the documentation, which is most of the dump."""
    if isinstance(part, dict):
        return {key: _without_descriptions(value) for key, value in part.items() if not key.endswith("description")}
    return list(map(_without_descriptions, part)) if isinstance(part, list) else part


def unpack(packed: bytes) -> Entry:
    entry: Entry = marshal.loads(packed)
    return entry


@dataclass
class Api:
    classes: dict[str, bytes] = field(default_factory=dict)
    values: dict[str, bytes] = field(default_factory=dict)
    functions: dict[str, bytes] = field(default_factory=dict)
    enums: dict[str, bytes] = field(default_factory=dict)
    constants: dict[str, float] = field(default_factory=dict)
    singletons: list[str] = field(default_factory=list)
    counted: set[str] = field(default_factory=set)
    """The classes that descend from RefCounted."""
    types: dict[str, int] = field(default_factory=dict)
    """Each Variant type's number, and then "Variant" itself."""

    def load(self, path: str) -> None:
        with open(path, "rb") as file:
            vars(self).update(unpack(file.read()))


running = Api()
"""The API of the engine that this process is."""
