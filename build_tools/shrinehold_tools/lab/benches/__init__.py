"""What the lab has to know of each mode."""

from typing import Any

from shrinehold_tools.lab.benches.battle import BattleBench
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.lab.benches.duel import DuelBench
from shrinehold_tools.lab.benches.kingdom import KingdomBench
from shrinehold_tools.lab.benches.siege import SiegeBench

BENCHES: dict[str, type[Bench[Any]]] = {
    "siege": SiegeBench,
    "duel": DuelBench,
    "battle": BattleBench,
    "kingdom": KingdomBench,
}
