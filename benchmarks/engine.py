"""Runs a benchmark's `measure(root)` inside the engine, in a window under Xvfb."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def use_checkout() -> None:
    """After this, `tests` can be imported."""
    sys.path[0] = str(ROOT)
    os.environ.setdefault("SHRINEHOLD_CHECKOUT", str(ROOT))


def measure_in_engine(file: str, timeout: int = 1200) -> None:
    """Prints what it prints. With `--profile`, it finds PROFILE set in its environment."""
    use_checkout()
    from tests.display import Display
    from tests.engine import game_project, run_godot
    from tests.inside import PASSED

    if "--profile" in sys.argv:
        os.environ["PROFILE"] = "1"
    with Display() as display:
        arguments = [ROOT / "tests/inside.tscn", "--", ROOT, Path(file).resolve(), "measure"]
        done = run_godot(game_project(), *arguments, display=display, timeout=timeout).clean()
    print(done.stdout.replace(PASSED, "").rstrip(), flush=True)
