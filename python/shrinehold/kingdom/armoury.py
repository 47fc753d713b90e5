"""What a kingdom must know of units and cards whose rules belong to other modes. The campaign supplies it."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Protocol

from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice
from shrinehold.kingdom.state import Goods, Offer


class Measure(NamedTuple):
    health: int
    body: int  # What its class or monster costs.
    gear: int  # What all that it has learned and carries costs.
    wild: bool  # It is a monster.


class Armoury(Protocol):
    def measure(self, recruit: Recruit) -> Measure: ...

    def wares(self, recruit: Recruit) -> Sequence[str]:
        """All that it may have."""

    def wishes(self, recruit: Recruit) -> Sequence[tuple[str, Goods]]:
        """What it should have next, the best first, with the prices."""

    def outfitted(self, recruit: Recruit, ware: str) -> tuple[Recruit, Goods]:
        """With that ware, and the price. Raises Refused."""

    def trained(self, recruit: Recruit, worth: int, dice: Dice) -> Recruit: ...

    def fresh_name(self, dice: Dice, taken: Collection[str]) -> str: ...

    def monsters(self, terrain: str, worth: int, seed: int) -> tuple[Recruit, ...]: ...

    def mercenaries(self, seed: int, count: int) -> tuple[Offer, ...]: ...

    def spoils(self, slain: Iterable[Recruit]) -> int:
        """The money that a battle's winner gets."""

    def duel_cards(self, monsters: Iterable[str], terrains: Iterable[str]) -> tuple[str, ...]: ...
