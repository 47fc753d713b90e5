"""The player's settings. Read them as attributes of `settings`, and `watch` them to follow a change."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from shrinehold.core import places
from shrinehold.core.bands import TieRule
from shrinehold.core.formats import Format
from shrinehold.core.store import Store
from shrinehold.core.troubles import troubles

SCALES = (70, 80, 90, 100, 110)  # In percent. At the largest, 1164 by 655 units of the layout fill a 16:9 window.

Volume = Annotated[int, Meta(ge=0, le=100)]
WindowMode = Literal["windowed", "maximised", "fullscreen"]


class Preferences(Struct, kw_only=True, omit_defaults=True):
    """What `settings.json` holds."""

    master_volume: Volume = 90
    music_volume: Volume = 90
    effects_volume: Volume = 100
    window_mode: WindowMode = "windowed"
    interface_scale: Annotated[int, Meta(ge=SCALES[0], le=SCALES[-1])] = 100
    animation_speed: Annotated[float, Meta(ge=0.5, le=4)] = 1.0
    reduced_motion: bool = False  # No shaking, flashing or idle movement.
    keys: dict[str, tuple[str, ...]] = {}  # Of those actions whose keys the player has changed.
    ties: TieRule = "ask"
    language: str = ""  # A code, or nothing for the system's.
    all_unlocked: bool = False  # Every milestone and every level of the ladder.
    tutorials_done: tuple[str, ...] = ()  # Finished or skipped.
    tried: tuple[str, ...] = ()  # How far a new player has come, in the terms of `title/first_hour.py`.
    full_menu: bool = False  # The player has asked the title to show everything.


# Version 2 only has more keys, which an older game would drop.
SETTINGS = Format("shrinehold-settings", Preferences, migrations=(dict,))


class Settings(Preferences, dict=True):
    def __post_init__(self) -> None:
        self._store: Store[Preferences] | None = None
        self._watchers: list[tuple[object, Callable[[], object]]] = []

    def open(self, *, personal: bool = True) -> None:
        """Without `personal`, the file is neither read nor written."""
        self._store = Store(places.data() / "settings.json", SETTINGS, troubles.append) if personal else None
        self.try_out(**asdict((self._store and self._store.read()) or Preferences()))

    def change(self, **choices: Any) -> None:
        """Only these are written, so what another running game has changed meanwhile stays."""
        self.try_out(**choices)
        if self._store:
            self._store.change(lambda kept: replace(kept or Preferences(), **choices))

    def try_out(self, **choices: Any) -> None:
        """For this run alone."""
        if all(getattr(self, name) == value for name, value in choices.items()):
            return
        for name, value in choices.items():
            setattr(self, name, value)
        for owner, follow in list(self._watchers):
            if owner:
                follow()

    def watch(self, node: object, follow: Callable[[], object]) -> None:
        """Calls `follow` now, and after each change until `node` is freed."""
        self._watchers = [*(each for each in self._watchers if each[0]), (node, follow)]
        follow()

    def add(self, name: Literal["tutorials_done", "tried"], entry: str) -> None:
        """Adds to one of the lists, and keeps what another running game has added meanwhile."""

        def longer(kept: Preferences) -> dict[str, tuple[str, ...]]:
            return {name: tuple(dict.fromkeys((*getattr(kept, name), entry)))}

        self.try_out(**longer(self))
        if self._store:
            self._store.change(lambda kept: replace(kept or Preferences(), **longer(kept or Preferences())))


settings = Settings()
