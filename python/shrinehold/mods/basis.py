"""Tells whether a mod is the one that a game was stored with."""

import hashlib
import os
from collections import defaultdict
from pathlib import Path

import msgspec

from shrinehold.content.checking.check import Checked
from shrinehold.content.checking.mod import Mod
from shrinehold.content.reading.nodes import Mapping, Node, Scalar
from shrinehold.core.basis import Basis, ModStamp
from shrinehold.mods.finding import archive_of
from shrinehold.records.definitions import basis_for


def basis_of(checked: Checked) -> Basis:
    return basis_for(checked.content, stamps_of(checked).values())


def stamps_of(checked: Checked) -> dict[Path, ModStamp]:
    """By folder, for each mod that bears on the rules. Comments, layout and the names of files don't count."""
    said: dict[Mod, list[object]] = defaultdict(list)
    for id, entry in sorted(checked.register.entries.items()):
        if id in checked.content and checked.content[id].cosmetic:
            continue
        for layer in entry.layers:
            if layer.mod is not checked.mods[0]:
                said[layer.mod].append((id, _bare(layer.node)))
    return {
        mod.folder: ModStamp(
            id=mod.id,
            name=mod.manifest.name,
            version=mod.manifest.version,
            digest=hashlib.sha256(msgspec.json.encode(said[mod], order="sorted")).hexdigest()[:16],
            folder=os.fsencode(os.path.abspath(archive_of(mod.folder) or mod.folder)).decode(errors="replace"),
        )
        for mod in checked.mods
        if mod in said and mod.manifest
    }


def _bare(node: Node) -> object:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Mapping):
        return {key: _bare(value) for key, value in node.values.items() if key != "art"}
    return [_bare(item) for item in node.items]
