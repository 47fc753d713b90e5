"""How the content of a stored game differs from today's, in a player's words."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import to_builtins

from shrinehold.content.bundle import kind_of
from shrinehold.content.definition import Definition
from shrinehold.content.library import Content
from shrinehold.core.basis import ModStamp
from shrinehold.core.language import tr
from shrinehold.modes import MODES
from shrinehold.records.definitions import is_carried

MOST_NAMES = 4
NO_RULES = ("art", "flavour")


def differences(
    mode: str,
    own: Content,
    own_mods: Sequence[ModStamp],
    today: Content,
    mods: Sequence[ModStamp],
    scenario: str | None = None,
) -> list[str]:
    """A sentence for each. There are none if today's content would play the same in that mode."""
    if own is today:
        return []
    then, now = _rules(mode, own, scenario), _rules(mode, today, scenario)
    changed = [own[id] for id in then if id in now and then[id] != now[id]]
    gone, new = [own[id] for id in then if id not in now], [today[id] for id in now if id not in then]
    found = [
        *[tr("Changed since: {names}.", names=_names(changed))] * bool(changed),
        *[tr("Gone since: {names}.", names=_names(gone))] * bool(gone),
        *[tr("New since: {names}.", names=_names(new))] * bool(new),
    ]
    return [*_of_mods(own_mods, mods), *found] if found else []


def _rules(mode: str, content: Content, scenario: str | None) -> dict[str, dict[str, Any]]:
    """A campaign plays every mode."""
    foreign = {kind for name, other in MODES.items() for kind in other.kinds if mode not in (name, "kingdom")}
    return {
        each.address: to_builtins(each) | dict.fromkeys(NO_RULES)
        for each in content
        if is_carried(each) and kind_of(each) not in foreign and (each.id == scenario or not each.apart)
    }


def _of_mods(own: Sequence[ModStamp], mods: Sequence[ModStamp]) -> Iterator[str]:
    present = {mod.id: mod for mod in mods}
    for mod in own:
        if (now := present.pop(mod.id, None)) is None:
            yield tr("The mod {name} {version} is not in play.", name=mod.name, version=mod.version)
        elif now.version != mod.version:
            yield tr("The mod {name} has gone from {old} to {new}.", name=mod.name, old=mod.version, new=now.version)
        elif now.digest != mod.digest:
            yield tr("The mod {name} has changed.", name=mod.name)
    for mod in present.values():
        yield tr("The mod {name} was not in play then.", name=mod.name)


def _names(definitions: Sequence[Definition]) -> str:
    names = ", ".join(tr(each.name) for each in definitions[:MOST_NAMES])
    return tr("{names} and {n} more", names=names, n=more) if (more := len(definitions) - MOST_NAMES) > 0 else names
