"""What a kingdom must know of units and cards whose rules belong to other modes. The campaign supplies it."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Protocol

from shrinehold.content.definition import Text
from shrinehold.core.bands import Goal, Recruit
from shrinehold.core.dice import Dice
from shrinehold.kingdom.state import Goods, Offer


class Measure(NamedTuple):
    health: int
    body: int  # What its class or monster costs.
    gear: int  # What all that it has learned and carries costs.
    wild: bool  # It is a monster.
    level: int
    veteran: int  # What its levels, its promotion, its traits and its scars add to its worth.
    boss: bool
    edge: float = 0  # What its statuses are worth, in health.


class Armoury(Protocol):
    def measure(self, recruit: Recruit) -> Measure: ...

    def edge(self, status: str) -> float:
        """What a battle status is worth to a fighter, in health. An ailment's is below 0."""

    def wares(self, recruit: Recruit) -> Sequence[str]:
        """All that it may have."""

    def wishes(self, recruit: Recruit) -> Sequence[tuple[str, Goods]]:
        """What it should have next, the best first, with the prices."""

    def outfitted(self, recruit: Recruit, ware: str) -> tuple[Recruit, Goods]:
        """With that ware, and the price. Raises Refused."""

    def trained(self, recruit: Recruit, worth: int, dice: Dice) -> Recruit: ...

    def fresh_name(self, dice: Dice, taken: Collection[str]) -> str: ...

    def monsters(self, terrain: str, worth: int, seed: int) -> tuple[Recruit, ...]: ...

    def hardened(self, pack: Sequence[Recruit], worth: int) -> tuple[Recruit, ...]:
        """With as many levels for each as that much more worth pays for."""

    def lair(self, terrain: str, worth: int, seed: int) -> tuple[Recruit, ...]:
        """Its boss first, if the worth is enough for one."""

    def champion(self, hero: str, worth: int) -> tuple[Recruit, ...]:
        """That hero as a boss, if the content has any."""

    def side_goal(self, seed: int, goal: Goal) -> str | None: ...

    def horoscope(self, seed: int, terrain: str) -> Text:
        """Its name, and then what it does."""

    def seasoned(self, recruit: Recruit, xp: int) -> Recruit:
        """With that much more experience."""

    def promotions(self, recruit: Recruit, band: Sequence[Recruit]) -> list[str]:
        """Those that it can take now, the advised one first."""

    def renamed(self, recruit: Recruit, name: str, taken: Collection[str]) -> Recruit:
        """Raises Refused."""

    def wearing(self, recruit: Recruit, find: str) -> Recruit:
        """Raises Refused."""

    def best_wearer(self, recruits: Sequence[Recruit], find: str) -> int | None:
        """The place of the one who gains most by it, if any gains."""

    def mercenaries(self, seed: int, count: int) -> tuple[Offer, ...]: ...

    def spoils(self, slain: Iterable[Recruit]) -> int:
        """The money that a battle's winner gets."""

    def duel_cards(self, monsters: Iterable[str], terrains: Iterable[str]) -> tuple[str, ...]: ...
