"""Units as they are between battles. They are here so that one mode can send them and another let them fight."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MOST_FIGHTERS = 12
MOST_RECRUITS = 60

Goal = Literal["rout", "leader", "hold", "hold_out"]
TieRule = Literal["ask", "alphabetical", "dice"]
Foes = Literal["wild", "band", "mirror"]
Site = Literal["open", "village", "lair", "fort", "capital"]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a unit has done in all its battles."""

    battles: Count = 0
    wins: Count = 0
    kills: Count = 0
    bosses: Count = 0  # Those of its kills.
    falls: Count = 0
    dealt: Count = 0  # The health that it has taken from foes.


NO_RECORD = Record()


class Recruit(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """All its words but the name are ids."""

    name: str
    kind: str  # Its class, or what monster it is.
    second: str | None = None
    skills: tuple[str, ...] = ()  # What it has learned, reactions too. A monster also has those of its kind.
    reaction: str | None = None
    equipment: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    wounds: Annotated[int, Meta(ge=0)] = 0  # Health that it lacks when a battle begins.
    statuses: tuple[str, ...] = ()  # Those that it has for all of one battle.
    xp: Count = 0  # Its experience, from which its level follows.
    promotion: str | None = None
    traits: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()
    record: Record = NO_RECORD


class Band(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One side of a battle. Its first recruit leads it."""

    recruits: tuple[Recruit, ...]
    quarters: Annotated[int, Meta(ge=0, le=MOST_RECRUITS)] = MOST_FIGHTERS
    fighters: Annotated[int, Meta(ge=1, le=MOST_FIGHTERS)] = MOST_FIGHTERS  # How many may take the field.
    wild: bool = False  # Whether its monsters can be tamed.
