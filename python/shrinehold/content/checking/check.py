"""Checks the game's content and some mods in one pass, and gives whatever is sound as a library."""

import contextlib
import gc
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from shrinehold.content.cache import Cache
from shrinehold.content.checking.clashes import settle_clashes
from shrinehold.content.checking.examiner import Examiner, Origin
from shrinehold.content.checking.inheritance import parents_first
from shrinehold.content.checking.languages import read_languages
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.order import in_order, open_mod, read_manifest
from shrinehold.content.checking.overwrites import Overwrite
from shrinehold.content.checking.passed import PassedGame, seal_of
from shrinehold.content.checking.register import Register
from shrinehold.content.checking.removals import needed_by_the_game
from shrinehold.content.checking.strays import stray_files
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.form.forms import Forms
from shrinehold.content.language.catalogue import Language
from shrinehold.content.library import Content
from shrinehold.content.reading.reader import Reader
from shrinehold.core.language import English, speaking

if TYPE_CHECKING:
    from shrinehold.content.checking.recordings import Recording

Progress = Callable[[Sequence[tuple[Mod, Path]]], Iterable[tuple[Mod, Path]]]


@dataclass
class Checked:
    """If there are errors, `content` lacks the definitions that they touch."""

    content: Content
    origins: dict[str, Origin]
    mods: list[Mod]
    register: Register
    pictures: list[Path]
    diagnostics: list[Diagnostic]
    languages: dict[str, Language]
    recordings: "dict[str, Recording]"
    overwrites: list[Overwrite] = field(default_factory=list)

    def add(self, diagnostics: Iterable[Diagnostic]) -> None:
        """A place that aliases lead to many times is still reported once."""
        self.diagnostics = sorted({*self.diagnostics, *diagnostics})


def check(
    kinds: Mapping[str, Any] | Forms,
    game: Path,
    mods: Sequence[Path] = (),
    *,
    loose_files: Sequence[Path] = (),
    reader: Reader | None = None,
    cache: Cache | None = None,
    progress: Progress = iter,
) -> Checked:
    """Loose files belong to no mod. They load last, and may build on anything.

    With a `cache`, the game by itself is checked once for all, and `content` decodes its definitions on demand.
    """
    reader, forms = reader or Reader(), kinds if isinstance(kinds, Forms) else Forms(lambda: kinds)
    diagnostics: list[Diagnostic] = []
    with _collector_paused(), speaking(English()):
        folders = {os.path.realpath(folder): folder for folder in [game, *mods]}.values()
        passed = _passed_game(forms, game, reader, cache) if cache else PassedGame()
        if passed.definitions:
            own = read_manifest(game, reader, diagnostics)
            own.listing, own.files = passed.listing, [game / name for name in passed.files]
        else:
            own = open_mod(game, reader, diagnostics)
        order = in_order(own, [open_mod(folder, reader, diagnostics) for folder in list(folders)[1:]], diagnostics)
        examiner = Examiner(Register(forms, diagnostics), passed)
        return _check(examiner, order, _loose_mods(loose_files, order), reader, progress)


def _check(examiner: Examiner, order: list[Mod], loose: list[Mod], reader: Reader, progress: Progress) -> Checked:
    register, game = examiner.register, order[0]
    diagnostics = register.diagnostics
    if examiner.game.definitions:
        examiner.game.enter(game, register, reader)
    unread = [*order[1:], *loose] if examiner.game.definitions else [*order, *loose]
    for mod, path in progress([(each, file) for each in unread for file in each.files]):
        register.add_file(mod, str(path), reader.read(path))
    if settle_clashes(register, game):
        examiner.game = PassedGame()  # Any of its definitions may name one that has been renamed.
    register.apply_patches([*order, *loose])
    for entry in parents_first(register):
        examiner.examine(entry)
    recordings = {}
    if any(each.cosmetic for each in examiner.valid.values()):
        from shrinehold.content.checking.recordings import find_recordings

        recordings = find_recordings(examiner)
    examiner.apply_rules(content := examiner.library(), game)
    diagnostics += [*needed_by_the_game(register, game), *(each.warning for each in examiner.overwrites)]
    for mod in order[1:] if examiner.passed else order:
        diagnostics += stray_files(mod, register, examiner.pictures, is_the_game=mod is game)
    languages = read_languages(order, diagnostics)
    pictures, found = sorted(examiner.pictures, key=str), sorted(set(diagnostics))
    return Checked(
        content, examiner.origins, order, register, pictures, found, languages, recordings, examiner.overwrites
    )


def _passed_game(forms: Forms, folder: Path, reader: Reader, cache: Cache) -> PassedGame:
    """It holds nothing unless the game by itself is faultless."""
    name, seal = os.path.abspath(folder), seal_of(folder)
    if (kept := cache.recall(name, seal)) is None:
        examiner, passed = Examiner(register := Register(forms, [])), PassedGame()
        game = open_mod(folder, reader, register.diagnostics)
        alone = _check(examiner, in_order(game, [], register.diagnostics), [], reader, iter)
        # Recordings are only found in definitions that are checked.
        if not (alone.diagnostics or alone.recordings):
            passed = examiner.as_passed(alone.content)
            passed.outline(game, register)
        cache.keep(name, seal, kept := msgspec.json.encode(passed))
    return msgspec.json.decode(kept, type=PassedGame)


def _loose_mods(files: Sequence[Path], order: list[Mod]) -> list[Mod]:
    mods: dict[Path, Mod] = {}
    for file in {os.path.realpath(file): file for file in files}.values():
        mods.setdefault(file.parent, Mod(file.parent, f"{file.parent}/")).files.append(file)
    for mod in mods.values():
        mod.sees = {*order, *mods.values()}
    return list(mods.values())


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """A check makes millions of objects and no garbage; looking for some would take as long as the check."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            # Or else the first collection would go through all that was just made.
            gc.freeze()
            gc.enable()
            gc.unfreeze()
