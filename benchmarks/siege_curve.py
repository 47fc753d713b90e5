"""Where in a siege the pressure lies, from the result lines of whole games.

shrinehold sim siege --seed 10000 --games 200 --json | .venv/bin/python benchmarks/siege_curve.py
"""

import json
import sys
from collections import Counter

from shrinehold.siege.game import Siege
from shrinehold.siege.invasion.muster import threat
from shrinehold.siege.invasion.waves import gate_wave
from shrinehold.siege.setup import SiegeSetup
from shrinehold_tools.lab.intervals import rate
from shrinehold_tools.loading import load

EARLY = 8  # days


def hits(enemy, content):
    """All that there is to take off it and what it leaves, which does not rest on the game's own estimate of threat."""
    family = [(enemy, 1), *enemy.descendants(content)]
    return sum(number * (each.body + sum(layer.pieces for layer in each.armour)) for each, number in family)


def peaks_last(content, line, measure):
    chosen = {key: line[key] for key in ("seed", "layout", "faction", "commander")}
    world = Siege.start(content, SiegeSetup(**chosen)).world
    waves = (gate_wave(world, day) for day in range(1, world.last_day + 1))
    sizes = [sum(each.number * measure(world.enemies[each.enemy], content) for each in wave) for wave in waves]
    return sizes[-1] == max(sizes)


def rows(content, lines):
    """What is counted, how many, and out of how many."""
    wins = [line for line in lines if line["outcome"] == "win"]
    yield "Wins", len(wins), len(lines)
    for key in ("faction", "commander", "layout"):
        for id, games in sorted(Counter(line[key] for line in lines).items()):
            yield f"Wins with the {key} {id}", sum(line[key] == id for line in wins), games
    if defeats := Counter(line["day"] for line in lines if line["outcome"] == "loss"):
        worst = max(sorted(defeats), key=lambda day: defeats[day] + defeats[day + 1])
        yield f"Defeats on days {worst} and {worst + 1}", defeats[worst] + defeats[worst + 1], defeats.total()
    yield f"Runs that lose a life by day {EARLY}", sum(any(line["lost_by_day"][:EARLY]) for line in lines), len(lines)
    if wins:
        yield "Flawless wins", sum(not any(line["lost_by_day"]) for line in wins), len(wins)
    for measure in (threat, hits):
        last = sum(peaks_last(content, line, measure) for line in lines)
        yield f"Last wave strongest, in {measure.__name__}", last, len(lines)


if __name__ == "__main__":
    for what, count, among in rows(load(), [json.loads(line) for line in sys.stdin]):
        print(f"| {what} | {count} of {among} | {rate(count, among).percent()} |")
