"""What the rules of a siege cost, in CPU time, beside the real time that they stand for."""

import gc
import resource
import statistics
import time
from collections.abc import Callable
from itertools import cycle

import msgspec
from msgspec.structs import replace
from ruamel.yaml import YAML

from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.grid import apart
from shrinehold.modes import start_match
from shrinehold.siege.actions import Play, StartDay
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.combat import foes
from shrinehold.siege.definitions.buildings import Defender
from shrinehold.siege.game import Siege
from shrinehold.siege.setup import SiegeSetup
from shrinehold_tools.loading import load

DEFENDERS = 100
SECONDS = 30
FRAMES_PER_TICK = 3
# Two in three enemies come with one of these statuses, at so many stacks, and one in sixty is one of those below.
# That keeps about half of the crowd under a status, and half in an aura.
AILMENTS = {"poisoned": 1, "marked": 1, "slowed": 30}

AURAS = """
enemies:
  - {id: drummer, weight: 0, body: 20, auras: [{to: {who: friends, within: 1.5}, status: drummed}]}
  - {id: warder, weight: 0, body: 20, auras: [{to: {who: friends, within: 1.5}, scales: {damage_taken: 75}}]}
siege_statuses:
  - {id: drummed, adds: {speed: 20}}
siege_cards:
  - {id: horn, type: defender, auras: [{to: {who: defenders, within: 1.5}, adds: {rate: 20}}]}
"""
FIGHTERS = """
enemies:
  - id: mender
    weight: 0
    body: 20
    triggers: [{when: second, every: 2, effects: [{do: heal, to: {who: friends, within: 1, lowest: health}}]}]
soldiers:
  - {id: pikeman, body: 8, auras: [{adds: {dodge: 20}}]}
siege_cards:
  - {id: pike_hall, type: defender, soldiers: {soldier: pikeman}}
"""


def with_tricks(content: Content, files: list[str]) -> Content:
    lists = (each for file in files for each in YAML(typ="safe").load(file).items())
    added = (msgspec.convert(each | {"name": each["id"]}, KINDS[kind]) for kind, listed in lists for each in listed)
    return Content([*content, *added])


def sturdy(content: Content) -> Content:
    """Nothing is ever wrecked, short of workers or lost, so all hundred defenders fire all the time."""
    defenders = [replace(each, body=100_000) for each in content.of(Defender).values()]
    return Content([*content, *defenders, replace(content["normal"], lives=10**9, workers=1000)])


def fortress(content: Content) -> Siege:
    """A morning with the whole map claimed, a road through six waypoints, and every kind of defender along it."""
    game = Siege.start(content, SiegeSetup(seed=7, layout="river_valley", terrain="grassland"))
    view, hand = game.view(), game.world.state.hand
    for _ in range(8):
        hand.append("royal_charter")
        game.apply(Play("royal_charter"))
    for number, card in enumerate(["lost_hoard", "fork", "goblin_den", "granary", "three_ways", "timber_wagon"], 1):
        hand.append(card)
        place = view.road.trunk[len(view.road.trunk) * number // 8]
        game.apply(Play(card, min(view.cells_for(content[card]), key=lambda cell: apart(cell, place))))
    road = view.road.cells()
    plots = Dice.seeded(7).shuffled([cell for cell in view.influence if cell not in road])
    plots.sort(key=lambda cell: min(apart(cell, each) for each in road))
    cards = cycle(content.of(Defender))
    for cell in plots:
        if len(view.placed("defender")) < DEFENDERS:
            hand[:] = [card := next(cards)]
            if not view.refusal(Play(card, cell)):
                game.apply(Play(card, cell))
    return game


def battle(morning: Siege, crowd: int, tricks: bool = False) -> tuple[float, list[float], int]:
    """The rules' seconds, each frame's share, and the events. Whoever falls or gets through is replaced at once."""
    game, dice = morning.copy(), Dice.seeded(crowd)
    game.apply(StartDay())
    world, view = game.world, game.view()
    world.state.level = 10_000  # So that no level-up stops the clock.
    # The tricks and the statuses are the benchmark's own, so that their share does not move with the game's content.
    plain = (each for each in world.enemies.values() if not (each.boss or each.triggers or each.auras))
    troops = [each.id for each in plain if each.weight]
    world.state.first_roads = (len(view.road.trunk),)
    world.survey()
    tricksters = [id for id in ("drummer", "warder", "mender") if id in world.enemies]
    gc.freeze()  # As the game does once it has loaded.
    rules, frames, events = 0.0, [], 0
    for _ in range(SECONDS * TICKS_PER_SECOND):
        start = time.process_time()
        while len(world.state.foes) < crowd:
            kind = dice.pick(tricksters) if tricks and dice.below(60) == 0 else dice.pick(troops)
            foe = foes.spawn(world, kind, dice.below(len(world.chart.steps)))
            if tricks and dice.below(3):
                world.give(foe, status := dice.pick(list(AILMENTS)), AILMENTS[status], SECONDS, world.state.shrine)
        events += len(game.advance(1))
        rules += time.process_time() - start
        for frame in range(FRAMES_PER_TICK):
            view.crowd(frame / FRAMES_PER_TICK)
            view.walkers(frame / FRAMES_PER_TICK)
            frames.append(time.process_time() - start)
            start = time.process_time()
    if tricks:
        living = world.state.foes.values()
        had, lit = sum(bool(each.statuses) for each in living), sum(bool(each.glows or each.lent) for each in living)
        print(f"{len(living):6} enemies at the end, {had} with a status and {lit} in an aura")
    assert game.tick == SECONDS * TICKS_PER_SECOND
    return rules, frames, events


def timed(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def spread(seconds: list[float]) -> str:
    worst = statistics.quantiles(seconds, n=100)[-1]
    return f"median {statistics.median(seconds) * 1000:.2f} ms, 99th percentile {worst * 1000:.2f} ms"


def previews(morning: Siege) -> tuple[list[float], float]:
    """Of every card that can move the road, on each cell of it, with nothing remembered."""
    game = morning.copy()
    view, cards = game.view(), ["watchtower", "lost_hoard", "fork"]
    game.world.state.hand[:] = cards
    actions = [Play(card, cell) for card in cards for cell in view.road.trunk]
    seconds = [timed(lambda action=action: view.preview(action)) for action in actions]
    game.world.survey()
    return seconds, timed(lambda: view.cells_for(game.world.cards["watchtower"]))


def main() -> None:
    content = load()
    morning = fortress(sturdy(content))
    view = morning.view()
    print(f"{len(view.placed('defender'))} defenders, {len(view.road.cells())} cells of road, {SECONDS} s of battle")
    costs = {}
    for crowd in (100, 1000, 10_000):
        costs[crowd], frames, events = battle(morning, crowd)
        growth = f", {costs[crowd] / costs[crowd // 10]:.1f} times the cost of a tenth as many" if crowd > 100 else ""
        print(f"{crowd:6} enemies: {SECONDS / costs[crowd]:.0f} times real time, {events} events{growth}")
        print(f"{'':15} the rules' share of a frame at 60 a second: {spread(frames)}")
    for name, added in (("statuses and auras", [AURAS]), ("those, healers and soldiers", [AURAS, FIGHTERS])):
        seconds, _, events = battle(fortress(sturdy(with_tricks(content, added))), 1000, tricks=True)
        print(f"{'':15} with {name}: {SECONDS / seconds:.0f} times real time, {events} events")
    seconds, cells = previews(morning)
    print(f"A road preview: {spread(seconds)}. All legal cells for a building: {cells * 1000:.0f} ms")

    matches = [start_match(content, SiegeSetup(seed=seed), "greedy") for seed in range(5)]
    print(f"A whole greedy game: {statistics.mean(timed(match.play_out) for match in matches):.2f} s")
    game = max((match.game for match in matches), key=lambda game: game.tick)
    save, copy = (statistics.median(timed(work) for _ in range(200)) * 1000 for work in (game.save, game.copy))
    print(f"Its last state: {len(game.save())} bytes, saved in {save:.3f} ms, copied in {copy:.3f} ms")
    print(f"Most memory in use: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
