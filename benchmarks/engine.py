"""Runs a benchmark's `measure(root)` inside the engine, in a window under Xvfb."""

import os
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def use_checkout() -> None:
    """After this, `tests` can be imported."""
    sys.path[0] = str(ROOT)
    os.environ.setdefault("SHRINEHOLD_CHECKOUT", str(ROOT))


def measure_in_engine(file: str, timeout: int = 1200, window: bool = True) -> None:
    """Prints what it prints. With `--profile`, it finds PROFILE set in its environment."""
    use_checkout()
    from shrinehold_tools.testing.inside import PASSED, run_inside
    from tests.inside import start

    if "--profile" in sys.argv:
        os.environ["PROFILE"] = "1"
    measure = runpy.run_path(file, run_name=Path(file).stem)["measure"]
    done = run_inside(measure, lambda order: start(order, window=window, timeout=timeout), {}).clean()
    print(done.stdout.replace(PASSED, "").rstrip(), flush=True)
