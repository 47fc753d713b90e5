"""What becomes of a running game's definitions when an author edits them."""

from collections.abc import Iterable

from msgspec.msgpack import encode
from msgspec.structs import replace

from shrinehold.content.definition import Definition
from shrinehold.content.library import Content


def carried_over(old: Content, new: Content, saved: bytes) -> Content:
    """`new`, and of the definitions that it has dropped or given another type, those that the game's state needs."""
    gone = [each for each in old if each.address not in new or type(new[each.address]) is not type(each)]
    kept = _needed(gone, saved)
    return Content([*new, *map(_retired, kept)]) if kept else new


def edited(own: Content, before: Content, after: Content) -> Content:
    """For a game with definitions of its own, as from a save: only what the edit changed is changed in them."""
    if own is before:
        return after
    changed = [each for each in after if each.address not in before or before[each.address] != each]
    missing = _needed((each for each in after if each.address not in own), encode(changed))
    dropped = {each.address: each for each in own if each.address in before and each.address not in after}
    now = Content([*(each for each in own if each.address not in dropped), *missing, *changed])
    return Content([*now, *map(_retired, _needed(dropped.values(), encode(list(now))))]) if dropped else now


def _needed(definitions: Iterable[Definition], data: bytes) -> list[Definition]:
    """Those that the MessagePack names, and whichever they name in turn."""
    left = {each.address: each for each in definitions}
    needed: list[Definition] = []
    while named := [left.pop(address) for address, each in list(left.items()) if encode(each.id) in data]:
        needed += named
        data = encode(named)
    return needed


def _retired(definition: Definition) -> Definition:
    """It is never dealt again."""
    return replace(definition, weight=0) if "weight" in definition.__struct_fields__ else definition
