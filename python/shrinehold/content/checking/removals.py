"""What stands in the way of taking a definition out of the game."""

from collections.abc import Iterator

from shrinehold.content.checking.blame import place
from shrinehold.content.checking.entry import Entry, Layer
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.register import Register
from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import Diagnostic, quoted
from shrinehold.content.reading.nodes import follow


def still_named(removed: Entry, user: Entry, path: KeyPath) -> Diagnostic:
    """The removal is at fault, unless the mod that names the definition knew of it."""
    remover = _remover(removed)
    _, layer = user.writer_of(path) or (user, user.layers[0])
    there = user.path_in(layer.node, path) or ()
    key = quoted(next(step for step in reversed(path) if isinstance(step, str)))
    if remover.mod in layer.mod.sees:
        message = f"{key} names {quoted(removed.id)}, which is removed at {remover.file}:{remover.node.line}"
        return place(layer.file, layer.node, Problem(there, message, "Name another.", code="unknown-id"))
    where = f"{layer.file}:{follow(layer.node, there)[0].line}"
    message = f"{quoted(removed.id)} is still named in {key} of {quoted(user.id)} ({where})"
    return _refusal(removed, message, f"Patch {quoted(user.id)} to do without it, or remove that too.")


def needed_by_the_game(register: Register, game: Mod) -> Iterator[Diagnostic]:
    last: dict[str, Entry] = {}
    for entry in register.entries.values():
        if entry.removed and entry.layers[0].mod is game:
            if not register.asked_for_by_id(entry.kind):
                last[entry.kind] = entry
            else:
                message = f"the game asks for {quoted(entry.id)} by its id, so it cannot be removed"
                yield _refusal(entry, message, "Change it with `patch` instead.")
    for kind, entry in last.items():
        fewest = register.declaration(kind).fewest
        if sum(register.entries[register.address(kind, id)].in_game for id in register.by_kind[kind]) < fewest:
            yield _refusal(entry, f"the game needs at least {fewest} of `{kind}`", "Keep more, or add your own.")


def _remover(entry: Entry) -> Layer:
    return next(layer for layer in reversed(entry.layers) if layer.says("remove"))


def _refusal(entry: Entry, message: str, hint: str) -> Diagnostic:
    layer = _remover(entry)
    return place(layer.file, layer.node, Problem(("remove",), message, hint, code="still-needed", on_key=True))
