"""What the lab has to know of each mode."""

from shrinehold_tools.lab.benches.battle import BattleBench
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.lab.benches.duel import DuelBench
from shrinehold_tools.lab.benches.kingdom import KingdomBench
from shrinehold_tools.lab.benches.siege import SiegeBench

BENCHES: dict[str, type[Bench]] = {
    "siege": SiegeBench,
    "duel": DuelBench,
    "battle": BattleBench,
    "kingdom": KingdomBench,
}
