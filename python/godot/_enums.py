"""The engine's enums. Their members are also plain numbers on the class, which is what the engine hands back."""

from enum import IntEnum, IntFlag
from typing import Any

from godot.api import Entry


def make_enum(name: str, entry: Entry) -> Any:
    kind: Any = IntFlag if entry.get("is_bitfield") else IntEnum
    return kind(name, {value["name"]: value["value"] for value in entry["values"]}, module="godot")


class _LazyEnum:
    """Making an enum class is slow, and most are never named."""

    def __init__(self, owner: type, entry: Entry) -> None:
        self.owner, self.entry = owner, entry

    def __get__(self, instance: object, cls: type) -> Any:
        enum = make_enum(self.entry["name"], self.entry)
        setattr(self.owner, self.entry["name"], enum)
        return enum


def add_enums(cls: type, entry: Entry) -> None:
    for enum in entry.get("enums", []):
        setattr(cls, enum["name"], _LazyEnum(cls, enum))
        for value in enum["values"]:
            setattr(cls, value["name"], value["value"])
