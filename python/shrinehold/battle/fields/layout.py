"""Where everything stands as a battle begins."""

from typing import Annotated

from msgspec import Meta

from shrinehold.battle.fields.masks import HEXES, USUAL_HEIGHT, USUAL_WIDTH
from shrinehold.core.hexes import Hex
from shrinehold.core.stored import StoredValue

OnField = Annotated[Hex, Meta(ge=0, lt=len(HEXES.all))]
AnySide = Annotated[int, Meta(ge=0, le=2)]  # One of the two seats, or neither.

# The usual field, which a scenario has unless it draws its own.
USUAL = tuple(range(USUAL_WIDTH * USUAL_HEIGHT))
ZONE_COLUMNS = 2
_WEST = tuple(each for each in USUAL if HEXES.place(each)[0] < ZONE_COLUMNS)
ZONES = (_WEST, tuple(USUAL[-1] - each for each in _WEST))


class Laid(StoredValue, frozen=True):
    """A ground that lies on the field's own."""

    hex: OnField
    ground: str
    until: int | None = None


class Fixture(StoredValue, frozen=True):
    """A structure that stands on the field from the start."""

    monster: str
    hex: OnField
    side: AnySide


class Late(StoredValue, frozen=True):
    """A unit that comes as a reinforcement."""

    unit: Annotated[int, Meta(ge=0)]
    hex: OnField
    time: int


class Layout(StoredValue, frozen=True, omit_defaults=True):
    battlefield: str | None = None
    zones: tuple[tuple[OnField, ...], tuple[OnField, ...]] = ZONES  # Where each seat deploys.
    fixtures: tuple[Fixture, ...] = ()
    laid: tuple[Laid, ...] = ()
    late: tuple[Late, ...] = ()


USUAL_LAYOUT = Layout()
