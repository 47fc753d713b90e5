"""Type stubs for the whole API, from the engine's dump."""

from collections.abc import Iterator
from pathlib import Path

from godot.api import NUMBERS, Entry, python_name
from shrinehold_tools.addon.docstrings import docstring

_HEAD = Path(__file__).parent / "templates" / "stub_head.txt"
# Godot has functions called `str`, `min` and so on, and classes have members called `type` and `bytes`.
_GIVEN = {"Nil": "None", "Variant": "_t.Any", "String": "_b.str", "StringName": "_b.str", "PackedByteArray": "_b.bytes"}
_GIVEN |= {"Array": "Array[_t.Any]", "bool": "_b.bool", "int": "_b.int", "float": "_b.float"}
_TAKEN = {
    "NodePath": "NodePath | _b.str",
    "Color": "Color | _b.str",
    "Callable": "Callable | _c.Callable[..., _b.object]",
    "Array": "_c.Sequence[_t.Any]",
    "Dictionary": "_c.Mapping[_t.Any, _t.Any]",
    "PackedByteArray": "PackedByteArray | _b.bytes | _b.bytearray | _c.Sequence[_b.int] | _NumpyArray",
    **{name: f"{name} | {name}i" for name in ("Vector2", "Vector3", "Vector4", "Rect2")},
}
# What these find depends on the scene, so the caller's own annotation says what it is.
_FINDERS = {"get_node", "get_node_or_null", "get_parent", "get_child", "find_child", "find_parent", "instantiate"}
_FINDERS |= {"load", "load_threaded_get", "get_first_node_in_group", "instance_from_id", "get_singleton"}
_OPERATORS = {
    "+": "add",
    "-": "sub",
    "*": "mul",
    "/": "truediv",
    "%": "mod",
    "<": "lt",
    "<=": "le",
    ">": "gt",
    ">=": "ge",
}
_AWAITABLE = "def __await__(self) -> _c.Generator[_t.Any, _t.Any, _t.Any]: ..."
_EXTRAS = {
    "Object": [
        "@classmethod\n    def new(cls, *arguments: _t.Any, **keywords: _t.Any) -> _t.Self: ...",
        "def __init__(self) -> None: ...",
        "def free(self) -> None: ...",
        "def _notification(self, what: _b.int, /) -> _b.object: ...",
        _AWAITABLE,
    ],
    "Signal": [_AWAITABLE],
    "Callable": [
        "def __call__(self, *arguments: _t.Any) -> _t.Any: ...",
    ],
}


def write_stubs(dump: Entry) -> str:
    return "\n".join([_HEAD.read_text(), *_Stubs(dump).lines(), ""])


class _Stubs:
    def __init__(self, dump: Entry) -> None:
        self.dump = dump
        self.classes = {entry["name"] for entry in dump["classes"]}
        self.singletons = {entry["name"] for entry in dump["singletons"]}
        self.values = {entry["name"]: entry for entry in dump["builtin_classes"]}

    def lines(self) -> Iterator[str]:
        yield from (f"{name}: _b.float" for name in NUMBERS)
        for enum in self.dump["global_enums"]:
            yield from _enum(enum, "")
        for function in self.dump["utility_functions"]:
            yield self.function(function, receiver=False)
        for name, entry in self.values.items():
            if name not in ("Nil", "bool", "int", "float"):
                yield from _class(self.value_header(entry), entry, self.value_members(entry))
        for entry in self.dump["classes"]:
            name = self.given(entry["name"])
            header = f"{name}({self.given(entry['inherits'])})" if "inherits" in entry else name
            yield from _class(header, entry, self.members(entry))
        classes = {entry["name"]: entry for entry in self.dump["classes"]}
        for name in sorted(self.singletons):
            yield f"{name}: {self.given(name)}{docstring(classes[name], '')}"

    def given(self, name: str) -> str:
        """The type of what the engine hands over."""
        if name.startswith(("enum::", "bitfield::")) or name.endswith("*"):
            return "_b.int"
        if name.startswith("typedarray::"):
            return f"Array[{'_t.Any' if name.endswith('::Node') else self.given(name.rpartition(':')[2])}]"
        if name.startswith("typeddictionary::"):
            return "Dictionary"
        if name in self.singletons:
            return f"_{name}"
        return _GIVEN.get(name, name if name in self.classes or name in self.values else "_t.Any")

    def taken(self, name: str, required: bool = False) -> str:
        """The type of what the engine accepts."""
        if name.startswith(("typedarray::", "typeddictionary::")):
            return _TAKEN["Array" if name.startswith("typedarray") else "Dictionary"]
        if name.startswith("Packed") and name in self.values and name not in _TAKEN:
            return f"_c.Sequence[{self.given(self.values[name]['indexing_return_type'])}] | _NumpyArray"
        return _TAKEN.get(name) or self.given(name) + (" | None" if name in self.classes and not required else "")

    def function(self, entry: Entry, receiver: bool = True) -> str:
        virtual = entry.get("is_virtual")
        parameters = ["self"] if receiver and not entry["is_static"] else []
        for argument in entry.get("arguments", []) if receiver or not entry["is_vararg"] else []:
            kind = (
                self.given(argument["type"])
                if virtual
                else self.taken(argument["type"], argument.get("meta") == "required")
            )
            default = " = ..." if "default_value" in argument and not virtual else ""
            parameters.append(f"{python_name(argument['name'])}: {kind}{default}")
        parameters += ["*arguments: _t.Any"] if entry["is_vararg"] else ["/"] if virtual else []
        name = entry.get("return_value", {}).get("type") or entry.get("return_type", "Nil")
        if virtual:  # One that returns nothing may be overridden by an `async def`.
            result = "_b.object" if name == "Nil" else self.taken(name)
        elif name in self.classes and entry["name"] in ("duplicate", *_FINDERS):
            result = "_t.Self" if entry["name"] == "duplicate" else "_t.Any"
        else:
            result = self.given(name)
        decorator = "@staticmethod\n    " if receiver and entry["is_static"] else ""
        body = docstring(entry, " " * (8 if receiver else 4)) or " ..."
        return f"{decorator}def {python_name(entry['name'])}({', '.join(parameters)}) -> {result}:{body}"

    def attribute(self, entry: Entry, kind: str, writable: bool = True) -> Iterator[str]:
        name, given, taken = python_name(entry["name"]), self.given(kind), self.taken(kind)
        if writable and given == taken:
            yield f"{name}: {given}{docstring(entry, ' ' * 4)}"
            return
        yield f"@_b.property\n    def {name}(self) -> {given}:{docstring(entry, ' ' * 8) or ' ...'}"
        if writable:
            yield f"@{name}.setter\n    def {name}(self, value: {taken}) -> None: ..."

    def members(self, entry: Entry) -> Iterator[str]:
        yield from _EXTRAS.get(entry["name"], [])
        methods = {method["name"]: method for method in entry.get("methods", [])}
        for constant in entry.get("constants", []):
            kind = self.given(constant.get("type", "int"))
            yield f"{constant['name']}: _t.ClassVar[{kind}]{docstring(constant, ' ' * 4)}"
        for enum in entry.get("enums", []):
            yield from _enum(enum, "    ")
        for signal in entry.get("signals", []):
            yield f"{signal['name']}: Signal{docstring(signal, ' ' * 4)}"
        for prop in entry.get("properties", []):
            if prop["name"].isidentifier():
                kind = methods.get(prop["getter"], {}).get("return_value", {}).get("type", prop["type"])
                yield from self.attribute(prop, kind, writable=bool(prop.get("setter")))
        for name, method in methods.items():
            if not (entry["name"] == "StringName" and hasattr(str, name)):
                yield self.function(method)

    def value_header(self, entry: Entry) -> str:
        name: str = entry["name"]
        if name.startswith("Packed"):
            return f"{name}(_c.Sequence[{self.given(entry['indexing_return_type'])}])"
        bases = {
            "Array": "_c.MutableSequence[_T]",
            "Dictionary": "_c.MutableMapping[_t.Any, _t.Any]",
            "StringName": "_b.str",
        }
        return f"{name}({bases[name]})" if name in bases else name

    def value_members(self, entry: Entry) -> Iterator[str]:
        name = entry["name"]
        forms = [
            self.function({"name": "__init__", "is_static": False, "is_vararg": False, **form})
            for form in entry["constructors"]
        ]
        if name.endswith("Array"):
            forms.append("def __init__(self, items: _c.Iterable[_t.Any] | _NumpyArray, /) -> None: ...")
        yield from _overloads([] if name == "StringName" else forms)
        for member in entry.get("members", []):
            yield from self.attribute(member, member["type"])
        yield from self.members(entry)
        if name != "StringName":
            yield from self.operators(entry)
        if "indexing_return_type" in entry:
            yield from self.indexing(name, "_T" if name == "Array" else self.given(entry["indexing_return_type"]))

    def indexing(self, name: str, item: str) -> Iterator[str]:
        key = "_t.Any" if name == "Dictionary" else "_b.int"
        getters = [f"def __getitem__(self, key: {key}) -> {item}: ..."]
        if name.endswith("Array"):
            getters.append("def __getitem__(self, key: _b.slice) -> _t.Self: ...")
        yield from _overloads(getters)
        yield f"def __setitem__(self, key: {key}, value: {item}) -> None: ..."
        yield f"def __iter__(self) -> _c.Iterator[{item}]: ..."
        if name.endswith(("Array", "Dictionary")):
            yield "def __len__(self) -> _b.int: ..."
            yield "def __delitem__(self, key: _t.Any) -> None: ..."

    def operators(self, entry: Entry) -> Iterator[str]:
        found: dict[str, list[str]] = {}
        for operator in entry["operators"]:
            result = self.given(operator["return_type"])
            if operator["name"] in ("unary-", "unary+"):
                yield f"def __{'neg' if operator['name'] == 'unary-' else 'pos'}__(self) -> {result}: ..."
            elif method := _OPERATORS.get(operator["name"]):
                other = operator["right_type"]
                kind = self.taken(other) if other == entry["name"] and other.endswith("Array") else self.given(other)
                found.setdefault(method, []).append(f"def __{method}__(self, other: {kind}) -> {result}: ...")
        for number in ("int", "float"):
            for operator in self.values[number]["operators"]:
                if operator["name"] == "*" and operator["right_type"] == entry["name"]:
                    line = f"def __rmul__(self, other: _b.{number}) -> {self.given(operator['return_type'])}: ..."
                    found.setdefault("rmul", []).append(line)
        for lines in found.values():
            yield from _overloads(lines)


def _class(header: str, entry: Entry, members: Iterator[str]) -> Iterator[str]:
    yield f"\nclass {header}:{docstring(entry, ' ' * 4)}"
    yield from [f"    {line}" for line in members] or ["    ..."]


def _overloads(lines: list[str]) -> list[str]:
    return [f"@_t.overload\n    {line}" for line in lines] if len(lines) > 1 else lines


def _enum(entry: Entry, indent: str) -> Iterator[str]:
    yield f"class {entry['name'].replace('.', '')}(_enum.{'IntFlag' if entry.get('is_bitfield') else 'IntEnum'}):"
    yield from (f"    {value['name']} = {value['value']}" for value in entry["values"])
    yield from (f"{value['name']}: _b.int{docstring(value, indent)}" for value in entry["values"])
