"""Puts a mod that the player has dropped on the window into the mods folder, as a zip."""

import itertools
import os
from pathlib import Path

from shrinehold.content.checking.mod import Manifest
from shrinehold.content.checking.order import open_mod
from shrinehold.core import places, system
from shrinehold.core.files import drafted
from shrinehold.core.language import tr
from shrinehold.mods.archives import BadArchive, pack
from shrinehold.mods.finding import archive_of, find_mods, is_archive, manifest_of, reader, sources_in
from shrinehold.mods.switches import key_of, switch, switched_off

# In the mods folder. Nothing of the player's is ever deleted.
REPLACED = ".replaced"


class NotInstalled(Exception):
    """Says why, in words for the player."""


def install(dropped: Path) -> list[Manifest]:
    """Takes a zip or a mod's folder, and switches what it holds on. An earlier zip of the same mods is set aside."""
    found = find_mods([dropped])
    if found.faults:
        fault = found.faults[0]
        raise NotInstalled(f"{fault.message[:1].upper()}{fault.message[1:]}. {fault.hint}")
    if not sources_in(dropped) or (len(found.folders) > 1 and not is_archive(dropped)):
        raise NotInstalled(tr("Drop a mod's zip, or the folder of one mod."))
    manifests = [each for each in map(manifest_of, found.folders) if each]
    if len(manifests) < len(found.folders):
        raise NotInstalled(tr("Its mod.yaml has a mistake, which only its author can mend."))
    ids = {each.id for each in manifests}
    try:
        source = archive_of(found.folders[0])
        data = source.read_bytes() if source else pack(open_mod(found.folders[0], reader(), []))
        target = _store(data, manifests[0].id, _earlier_zips(ids))
        for folder in find_mods([target]).folders:
            if key_of(folder) in switched_off():
                switch(folder, on=True)
    except BadArchive as bad:
        raise NotInstalled(bad.message) from None
    except OSError as error:
        raise NotInstalled(
            tr("It cannot be saved in {folder}: {cause}", folder=places.mods(), cause=system.cause(error))
        ) from None
    return manifests


def _earlier_zips(ids: set[str]) -> list[Path]:
    held: dict[Path, set[str]] = {}
    for source in sources_in(places.mods()):
        manifests = map(manifest_of, find_mods([source]).folders)
        held[source] = {each.id for each in manifests if each}
    earlier = [source for source in held if held[source] & ids]
    for source in earlier:
        if not is_archive(source) or held[source] - ids:
            words = tr("This mod is installed already, in {place}. Remove that, and drop it again.", place=source)
            raise NotInstalled(words)
    return earlier


def _store(data: bytes, id: str, earlier: list[Path]) -> Path:
    """The new zip is whole on the disk before an old one moves."""
    places.mods().mkdir(parents=True, exist_ok=True)
    with drafted(places.mods() / f".{id}.{os.getpid()}", data) as draft:
        for old in earlier:
            if old.read_bytes() == data:
                system.remove(old)
            else:
                (places.mods() / REPLACED).mkdir(exist_ok=True)
                system.replace(old, _free_name(places.mods() / REPLACED, old.stem))
        system.replace(draft, target := _free_name(places.mods(), id))
    return target


def _free_name(folder: Path, stem: str) -> Path:
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    names = (f"{each}.zip" for each in stems if not system.unportable(each))
    return next(folder / name for name in names if not os.path.lexists(folder / name))
