"""Opens mods and puts them in the order in which they load: by `requires`, then by id."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from shrinehold import __version__
from shrinehold.content.checking.blame import place
from shrinehold.content.checking.mod import MANIFEST, Manifest, Mod, list_files
from shrinehold.content.checking.versions import Requirement, fits, requirement
from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import Diagnostic, did_you_mean, has_errors, quoted
from shrinehold.content.form.faults import read_form
from shrinehold.content.form.shapes import shape_of
from shrinehold.content.reading import nodes
from shrinehold.content.reading.nodes import START, Mapping, Scalar, at
from shrinehold.content.reading.reader import Reader

NEEDS = "It needs `id`, `name` and `version`; `shrinehold new` makes one."


def open_mod(folder: Path, reader: Reader, diagnostics: list[Diagnostic]) -> Mod:
    """With its manifest and the list of its files."""
    mod = read_manifest(folder, reader, diagnostics)
    if os.path.lexists(folder / MANIFEST):
        # From the node, so that a mistake elsewhere in `mod.yaml` does not bring the ignored files back.
        ignore = mod.node.values.get("ignore") if mod.node else None
        patterns = ignore.items if isinstance(ignore, nodes.Sequence) else [ignore]
        diagnostics += list_files(mod, [each.text for each in patterns if isinstance(each, Scalar)])
    return mod


def read_manifest(folder: Path, reader: Reader, diagnostics: list[Diagnostic]) -> Mod:
    # No id has a slash, so a mod that cannot give its own is not taken for another.
    mod = Mod(folder, id=f"{folder}/")
    if not os.path.lexists(folder / MANIFEST):
        message = "there is no `mod.yaml` in this folder" if os.path.isdir(folder) else "this mod's folder is not there"
        message = "this is a file, and a mod is a folder or a zip" if os.path.isfile(folder) else message
        near = [name for name in ("mod.yml", "mod.yaml.txt", "Mod.yaml", "MOD.YAML") if os.path.exists(folder / name)]
        diagnostics.append(at(mod.manifest_file, START, "mod", message, f"Rename `{near[0]}`." if near else NEEDS))
        return mod
    if not mod.holds(folder / MANIFEST):
        diagnostics.append(at(mod.manifest_file, START, "mod", "this is a link that leads out of the mod", NEEDS))
        return mod
    document = reader.read(folder / MANIFEST)
    diagnostics += document.diagnostics
    if not isinstance(document.root, Mapping):
        if not has_errors(document.diagnostics):
            diagnostics.append(at(mod.manifest_file, START, "mod", "`mod.yaml` does not describe a mod", NEEDS))
        mod.id = next(iter(document.lost_ids), mod.id)
        return mod
    mod.node = document.root
    reading = read_form(mod.node, shape_of(Manifest))
    diagnostics += [place(mod.manifest_file, mod.node, problem) for problem in reading.problems]
    wrong = {problem.path[:1] for problem in reading.problems if problem.severity == "error"}
    if isinstance(reading.data.get("id"), str):
        mod.id = reading.data["id"]
    if ("requires",) not in wrong:
        mod.requires = tuple(map(requirement, reading.data.get("requires", ())))
    if reading.valid:
        mod.manifest = msgspec.convert(reading.data, Manifest)
    return mod


def in_order(game: Mod, mods: Sequence[Mod], diagnostics: list[Diagnostic]) -> list[Mod]:
    def report(mod: Mod, path: KeyPath, code: str, message: str, hint: str) -> None:
        node = mod.node or Mapping(1, 1, {}, {})
        diagnostics.append(place(mod.manifest_file, node, Problem(path, message, hint, code=code)))

    by_id = {game.id: game}
    for mod in mods:
        if (earlier := by_id.setdefault(mod.id, mod)) is not mod:
            message = f"the mod `id` {quoted(mod.id)} is already used by {earlier.manifest_file}"
            report(mod, ("id",), "duplicate-id", message, "Give one of them another id, or load only one.")
    for mod in by_id.values():
        for index, id in enumerate(each.id for each in mod.requires):
            if id not in by_id:
                mod.lacks_a_mod = True
                message = f"`requires` names {quoted(id)}, which is not among the mods{did_you_mean(id, by_id)}"
                hint = "Name that mod's folder in the same command, or switch it on in the game."
                report(mod, ("requires", index), "unknown-mod", message, hint)
        for problem in _misfits(mod, by_id):
            report(mod, problem.path, problem.code, problem.message, problem.hint)

    game.sees = {game}
    loaded = {game.id: game}
    waiting = {id: [each for each, _ in by_id[id].requires if each in by_id] for id in sorted(by_id) if id != game.id}
    while waiting:
        ready = next((id for id, needs in waiting.items() if all(each in loaded for each in needs)), None)
        if ready is None:
            cycle = _cycle(waiting)
            ready = cycle[0]
            message = f"`requires` goes in a circle: {' -> '.join(map(quoted, cycle))}"
            path = ("requires", [each.id for each in by_id[ready].requires].index(cycle[1]))
            report(by_id[ready], path, "cycle", message, "Move what they share into a mod that each requires.")
        mod = loaded[ready] = by_id[ready]
        mod.sees = {game, mod}.union(*(by_id[each].sees | {by_id[each]} for each in waiting.pop(ready)))
    return list(loaded.values())


def _misfits(mod: Mod, by_id: dict[str, Mod]) -> Iterator[Problem]:
    """What the mod says of the game's version and of other mods, and does not hold."""
    if (manifest := mod.manifest) is None:
        return
    versions = {id: each.manifest.version for id, each in by_id.items() if each.manifest}
    claims: list[tuple[KeyPath, str, str, str]] = [
        (("game_version",), "the game", __version__, manifest.game_version or "")
    ]
    for key, texts in (("requires", manifest.requires), ("conflicts", manifest.conflicts)):
        for index, (id, bounds) in enumerate(map(requirement, texts)):
            if id in versions and not (key == "conflicts" and _answered(mod, by_id[id])):
                claims.append(((key, index), quoted(id), versions[id], bounds))
    for path, name, version, bounds in claims:
        try:
            within = fits(version, bounds)
        except ValueError as error:
            message = f"{quoted(bounds)} cannot be compared with version {quoted(version)} of {name}: {error}"
            yield Problem(path, message, "Write versions as `1.2.0`, and ranges as `>=1.2 <2`.", code="version")
            continue
        if path[0] == "conflicts" and within:
            yield Problem(path, f"this mod conflicts with {name}", "Switch one of the two off.", code="conflict")
        elif path[0] != "conflicts" and not within:
            message = f"this mod needs version {quoted(bounds)} of {name}, and that is {quoted(version)}"
            yield Problem(path, message, f"Get another version of this mod or of {name}.", code="version")


def _answered(mod: Mod, other: Mod) -> bool:
    """Of two mods that each rule the other out, only the second is left out."""
    named = map(requirement, other.manifest.conflicts if other.manifest else ())
    return mod.id <= other.id and Requirement(mod.id, "") in named


def _cycle(waiting: dict[str, list[str]]) -> list[str]:
    trail = [next(iter(waiting))]
    while trail[-1] not in trail[:-1]:
        trail.append(next(each for each in waiting[trail[-1]] if each in waiting))
    return trail[trail.index(trail[-1]) :]
