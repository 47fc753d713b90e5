"""How long `shrinehold check` takes: on a small mod beside release 0.1.0, on 10,000 cards beside check-jsonschema, and
on mistakes beside sound content.

.venv/bin/python benchmarks/content.py [--rounds N] [--only small|large|mistakes]
"""

import argparse
import io
import itertools
import os
import random
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
CARDS_IN_A_FILE = 20
RELEASE = "60fd8f3"
CHECK = [sys.executable, "-P", "-m", "shrinehold_tools", "check"]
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


def measure(command: Sequence[str | Path], cache: Path, status: int = 0, **more: str) -> Cost:
    """CPU time, as other work on the machine changes that least, and the peak of memory."""
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache), **more}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, ended, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        sys.exit(f"{command[:6]} failed")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def best_of(ways: dict[str, Callable[[], Cost]], rounds: int) -> list[float]:
    """Takes turns, so that a busy spell of the machine falls on all alike."""
    costs = [[run() for run in ways.values()] for _ in range(rounds)]
    best = [min(each) for each in zip(*costs, strict=True)]
    print("\n| Way | CPU seconds | Memory, MB |\n|---|---|---|")
    for way, cost in zip(ways, best, strict=True):
        print(f"| {way} | {cost.seconds:.2f} | {cost.megabytes:.0f} |", flush=True)
    return [cost.seconds for cost in best]


def small(top: Path, rounds: int) -> None:
    """The mod that `new` makes, with its card's range changed before each check."""
    archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(old := top / "release", filter="data")
    release = {"PYTHONPATH": f"{old / 'python'}{os.pathsep}{old / 'build_tools'}"}
    measure([*CHECK[:-1], "new", top / "new"], top / "old", **release)
    cards, edits = top / "new/cards.yaml", itertools.count(1)
    text = cards.read_text()

    def after_an_edit(cache: str, **more: str) -> Cost:
        cards.write_text(text.replace("range: 3", f"range: 3.{next(edits)}"))
        return measure([*CHECK, top / "new"], top / cache, **more)

    ways = {
        "a small mod after an edit, in 0.1.0": lambda: after_an_edit("old", **release),
        "a small mod after an edit": lambda: after_an_edit("warm"),
    }
    before, now = best_of(ways, 5 * rounds)
    print(f"\nIt takes {now / before:.2f} of the time of 0.1.0.")


def large(top: Path, rounds: int) -> None:
    files = write_mod(top / "large", 10_000)
    write_mod(top / "small", 1_000)
    write_mod(top / "huge", 100_000)

    def cold(mod: str, *flags: str) -> Callable[[], Cost]:
        return lambda: measure([*CHECK, *flags, top / mod], Path(tempfile.mkdtemp(dir=top)))

    def after_one_edit() -> Cost:
        measure([*CHECK, top / "large"], top / "warm")
        files[7].write_text(files[7].read_text().replace("Card number", "Card number 1", 1))
        return measure([*CHECK, top / "large"], top / "warm")

    peer = [sys.executable, "-m", "check_jsonschema", "--schemafile", ROOT / "schemas/content.schema.json", *files]
    ways = {
        "check-jsonschema": lambda: measure(peer, top / "peer"),
        "parsing alone, with ruamel's C parser": lambda: measure([sys.executable, "-c", PARSE_ALONE, *files], top),
        "check, cold": cold("large"),
        "check --strict, cold, which also plays the tutorials": cold("large", "--strict"),
        "check, after one file changed": after_one_edit,
        "check, cold, 1,000 cards": cold("small"),
        "check, cold, 100,000 cards": cold("huge"),
    }
    peers, parsing, cold_check, _, edited, tenth, huge = best_of(ways, rounds)
    print(f"\nAgainst check-jsonschema: {peers / cold_check:.1f}x as fast cold, {peers / edited:.1f}x after one edit.")
    print(f"A cold check costs {cold_check / parsing:.2f} of parsing alone.")
    print(f"Ten times the cards cost {cold_check / tenth:.1f}x from 1,000, and {huge / cold_check:.1f}x from 10,000.")


def mistakes(top: Path, rounds: int) -> None:
    def parents(word: str) -> str:
        pairs = (f"- {{id: parent_{n}, name: P}}\n- {{id: child_{n}, extends: {word}_{n}}}\n" for n in range(3000))
        return "enemies:\n" + "".join(pairs)

    def aliases(word: str) -> str:
        anchors = f"x-a: &a [{', '.join([word] * 6)}]\nx-b: &b [{', '.join(['{types: *a}'] * 8)}]\n"
        return anchors + "enemies:\n" + "".join(f"- {{id: e{n}, name: E, armour: *b}}\n" for n in range(1200))

    def number(digits: int) -> str:
        return f"enemies: [{{id: e, name: E, xp: {'9' * digits}}}]"

    def of(text: str, status: int) -> Callable[[], Cost]:
        write_mod(mod := Path(tempfile.mkdtemp(dir=top), "m"), 0)
        edits = itertools.count()

        def after_an_edit() -> Cost:
            (mod / "a.yaml").write_text(f"{text}\n# {next(edits)}")
            return measure([*CHECK, mod], top / "warm", status)

        return after_an_edit

    ways = {
        "3,000 parents": of(parents("parent"), 0),
        "3,000 mistyped parents": of(parents("parnet"), 1),
        "40 kB of aliases": of(aliases("metal"), 0),
        "40 kB of faulty aliases": of(aliases("metl"), 1),
        "a number of 2 digits": of(number(2), 0),
        "a number of 20,000 digits": of(number(20_000), 1),
    }
    best_of(ways, 2 * rounds)


def main() -> None:
    parts = {each.__name__: each for each in (small, large, mistakes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=parts)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as top:
        # As in an installed copy, no run but the first compiles any Python.
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{top}/bytecode"}
        measure([*CHECK, "--strict"], Path(top, "first"))
        for name in [asked.only] if asked.only else parts:
            parts[name](Path(top), asked.rounds)


if __name__ == "__main__":
    main()
