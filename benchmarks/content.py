"""How long `shrinehold check` takes on 10,000 cards in 500 files, beside check-jsonschema and beside parsing alone.

.venv/bin/python benchmarks/content.py [--rounds N]
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
CARDS_IN_A_FILE = 20
PARSE_ALONE = """
import pathlib, sys
from ruamel.yaml import YAML
yaml = YAML(typ="safe")
assert yaml.Parser.__name__ == "CParser"
for file in sys.argv[1:]:
    yaml.load(pathlib.Path(file))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def card(number: int, dice: random.Random) -> str:
    """Half are defenders, a quarter spells, and a quarter extend a card that is often in another file."""
    head = f"  - id: card_{number}\n    name: Card number {number}\n"
    cost = f"    cost: {{timber: {dice.randint(1, 9)}, metal: {dice.randint(1, 9)}}}\n"
    element = dice.choice(["fire", "water", "electric"])
    if number % 4 == 3:
        parent = 4 * dice.randrange(number // 4 + 1)
        return f"{head}    extends: card_{parent}\n{cost}    attack:\n      range: {dice.randint(2, 8)}\n"
    if number % 4 == 2:
        return (
            f"{head}    type: spell\n{cost}    effects:\n"
            f"      - do: hit\n        damage: area\n        element: {element}\n        power: 2\n        radius: 2\n"
            f"      - do: slow\n        percent: {dice.randint(10, 90)}\n        seconds: 3\n"
        )
    return (
        f"{head}    type: defender\n{cost}    workers: 1\n    attack:\n      damage: normal\n"
        f"      element: {element}\n      range: {dice.randint(2, 8)}\n      cooldown: {dice.randint(5, 30) / 10}\n"
    )


def write_mod(folder: Path, cards: int) -> list[Path]:
    folder.mkdir()
    (folder / "mod.yaml").write_text("id: many\nname: Many\nversion: 1.0.0\n")
    dice, files = random.Random(1), []
    for first in range(0, cards, CARDS_IN_A_FILE):
        files.append(folder / f"cards_{first}.yaml")
        listed = (card(number, dice) for number in range(first, first + CARDS_IN_A_FILE))
        files[-1].write_text("siege_cards:\n" + "\n".join(listed))
    return files


def measure(command: list[str | Path], cache: Path) -> Cost:
    """CPU time, as other work on the machine changes that least, and the peak of memory."""
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[:4]} failed")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    programs = Path(sys.executable).parent
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        files = write_mod(top / "large", 10_000)
        write_mod(top / "small", 1_000)
        write_mod(top / "huge", 100_000)

        def check(mod: str, cache: Path) -> Cost:
            return measure([programs / "shrinehold", "check", "--strict", top / mod], cache)

        def cold(mod: str) -> Callable[[], Cost]:
            return lambda: check(mod, Path(tempfile.mkdtemp(dir=top)))

        def after_one_edit() -> Cost:
            check("large", top / "warm")
            files[7].write_text(files[7].read_text().replace("Card number", "Card number 1", 1))
            return check("large", top / "warm")

        peer = [programs / "check-jsonschema", "--schemafile", ROOT / "schemas/content.schema.json", *files]
        ways = {
            "check-jsonschema": lambda: measure(peer, top / "peer"),
            "parsing alone, with ruamel's C parser": lambda: measure([sys.executable, "-c", PARSE_ALONE, *files], top),
            "check, cold": cold("large"),
            "check, after one file changed": after_one_edit,
            "check, cold, 1,000 cards": cold("small"),
            "check, cold, 100,000 cards": cold("huge"),
        }
        costs: dict[str, list[Cost]] = {way: [] for way in ways}
        for done in range(rounds):
            print(f"Round {done + 1} of {rounds}", file=sys.stderr)
            for way, run in ways.items():
                costs[way].append(run())

    best = {way: min(each) for way, each in costs.items()}
    print("| Way | CPU seconds | Memory, MB |\n|---|---|---|")
    for way, cost in best.items():
        print(f"| {way} | {cost.seconds:.2f} | {cost.megabytes:.0f} |")
    peers, parsing, cold_check, edited, small, huge = (cost.seconds for cost in best.values())
    print(f"\nAgainst check-jsonschema: {peers / cold_check:.1f}x as fast cold, {peers / edited:.1f}x after one edit.")
    print(f"A cold check costs {cold_check / parsing:.2f} of parsing alone.")
    print(f"Ten times the cards cost {cold_check / small:.1f}x from 1,000, and {huge / cold_check:.1f}x from 10,000.")


if __name__ == "__main__":
    main()
