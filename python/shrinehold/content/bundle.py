"""Checked content as JSON, for running the rules without YAML or the engine."""

import functools
from typing import Any, get_args

import msgspec

from shrinehold.content.definition import Definition
from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content

FORMAT = 1


class Bundle(msgspec.Struct):
    format: int
    digest: str = ""
    definitions: dict[str, list[msgspec.Raw]] = {}


def kind_of(definition: Definition) -> str:
    return _kinds_by_class()[type(definition)]


def encode_definition(definition: Definition) -> str:
    return msgspec.json.encode(definition).decode()


def decode_definition(kind: str, data: str | msgspec.Raw) -> Definition:
    definition: Definition = _decoder(kind).decode(data)
    return definition


def pack(content: Content) -> bytes:
    definitions: dict[str, list[msgspec.Raw]] = {kind: [] for kind in KINDS}
    for each in content:
        definitions[kind_of(each)].append(msgspec.Raw(encode_definition(each)))
    return msgspec.json.encode(Bundle(FORMAT, content.digest, definitions)) + b"\n"


def unpack(data: bytes) -> Content:
    """Raises ValueError for a bundle that is damaged or in another format."""
    bundle = msgspec.json.decode(data, type=Bundle)
    if bundle.format != FORMAT or not bundle.definitions.keys() <= KINDS.keys():
        raise ValueError("this bundle was made by another version of Shrinehold; build it again")
    content = Content(decode_definition(kind, each) for kind, listed in bundle.definitions.items() for each in listed)
    if content.digest != bundle.digest:
        raise ValueError("this bundle has changed since it was built; build it again")
    return content


@functools.cache
def _decoder(kind: str) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(KINDS[kind])


@functools.cache
def _kinds_by_class() -> dict[type, str]:
    return {sort: kind for kind, declared in KINDS.items() for sort in get_args(declared) or (declared,)}
