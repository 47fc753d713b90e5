"""How a mode plugs in: its package has a `mode.py`, whose `MODE` names its parts."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any

from shrinehold.core.game import Bot, Game
from shrinehold.core.setup import Setup

MODE_NAMES = ("siege", "duel", "battle", "kingdom")


@dataclass(frozen=True)
class Mode:
    """Parts are named as `module:name`, and imported when first used.

    The rules of all modes take half a second to import, which the title screen should not wait for.
    """

    kinds: Mapping[str, Any]  # Its declarations, by the key under which a content file lists them.
    scenario: Any  # The declaration of its authored levels.
    glossary: Mapping[str, str]  # What the keywords of its rules text mean.
    game: str
    bot_table: str
    examples: str  # The rules of `try` that it brings.
    dialect: Any = None  # Its words in the rules language.
    run: Mapping[str, Any] = field(default_factory=dict)  # What a setup needs to be a run, and not one fight.
    opposed: bool = False  # It has a second seat, which the setup's opponent takes.

    @property
    def start(self) -> Callable[[Any, Setup], Game[Any]]:
        start: Callable[[Any, Setup], Game[Any]] = resolve_name(self.game).start
        return start

    @property
    def load(self) -> Callable[[Any, bytes], Game[Any]]:
        """From the content and what its `save` gave."""
        load: Callable[[Any, bytes], Game[Any]] = resolve_name(self.game).load
        return load

    @property
    def bots(self) -> Mapping[str, Callable[[int], Bot[Any]]]:
        bots: Mapping[str, Callable[[int], Bot[Any]]] = resolve_name(self.bot_table)
        return bots


def setup_of(mode: str) -> type[Setup]:
    """The class in that mode's `setup.py`, which imports no rules. So the title and the flags can use it."""
    kind: type[Setup] = resolve_name(f"shrinehold.{mode}.setup:{mode.title()}Setup")
    return kind


@functools.cache
def all_modes() -> Mapping[str, Mode]:
    return {name: resolve_name(f"shrinehold.{name}.mode:MODE") for name in MODE_NAMES}
