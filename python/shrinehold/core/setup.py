"""What fixes a game before its first action. Each mode's `setup.py` adds its own fields, and they are its flags."""

import functools
import sys
from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import fields, force_setattr

MAX_SEED = 2**63 - 1
MAX_DAYS = 100
MAX_BUDGET = 2000
MAX_STRENGTH = 1000
MAX_LADDER = 100
HUMAN = "human"

Strength = Annotated[int, Meta(ge=10, le=MAX_STRENGTH)]  # In percent.


def flag(help: str, *, names: tuple[str, ...] = ()) -> Meta:
    """Makes a field an option of `play` and `sim`. With `names`, a number is typed as the name at that index."""
    return Meta(description=help, extra={"flag": names})


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """What all modes have. A game that is started with only this takes its mode's defaults for the rest.

    Defaults are left out when it is stored, so a new field changes no saved game and no hash.
    """

    mode: str = "siege"
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0
    difficulty: Annotated[str, flag("easy, normal (the default) or hard.")] = "normal"
    opponent: str = "greedy"  # The bot in the second seat of a mode that has one, or HUMAN.
    scenario: str | None = None  # The authored level that is played.
    ladder: Annotated[int, Meta(ge=0, le=MAX_LADDER), flag("Play this level of the ladder, from 1.")] = 0
    daily: str | None = None  # The date whose daily run this is, as 2027-01-31.
    locked: tuple[str, ...] = ()  # The ids of what the player has yet to unlock. It is never offered or drawn.

    def __post_init__(self) -> None:
        """msgspec knows a default by identity, and a word that was typed or unpickled is only equal to it."""
        for name in _words(type(self)):
            force_setattr(self, name, sys.intern(getattr(self, name)))

    @classmethod
    def of(cls, setup: "Setup") -> Self:
        """The same setup as this mode's class."""
        return setup if isinstance(setup, cls) else cls(**{name: getattr(setup, name) for name in _SHARED})

    @classmethod
    def heeding(cls, choices: dict[str, Any]) -> Self:
        """From choices that may be for any mode. It passes over those that this one lacks."""
        return cls(**{name: value for name, value in choices.items() if name in cls.__struct_fields__})


_SHARED = tuple(name for name in Setup.__struct_fields__ if name != "mode")


@functools.cache
def _words(kind: type[Setup]) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind) if isinstance(each.default, str))
