"""What the lab has to know of each mode. Its bench is in the file of its name."""

from pkgutil import resolve_name
from typing import Any

from shrinehold.core.mode import MODE_NAMES
from shrinehold_tools.lab.benches.bench import Bench

BENCHES: dict[str, type[Bench[Any]]] = {
    mode: resolve_name(f"{__name__}.{mode}:{mode.title()}Bench") for mode in MODE_NAMES
}
