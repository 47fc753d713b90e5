"""How long a kingdom keeps the player waiting, and how that grows with the world. Times are CPU time.

.venv/bin/python benchmarks/kingdom.py [--rounds N] [--worlds N] [--globe] [--mod FOLDER]

`greedy` plays each world for some rounds, with the estimate in place of encounters. Then every tile is handed to the
realm with the nearest capital, and the steward is set to work, which is the most that a round can have to do.
"""

import argparse
import gc
import time
from itertools import product
from pathlib import Path
from statistics import median

from shrinehold.bots.kingdom import greedy, rollout
from shrinehold.bots.kingdom.deputy import auto_resolve
from shrinehold.campaign.game import Campaign
from shrinehold.content.resources import STORE_LIMIT
from shrinehold.kingdom.actions import Attack, EndRound, Overrun
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.war import conquest
from shrinehold.modes import seated
from shrinehold_tools.loading import load

SIZES = (37, 61, 400, 4000)
GLOBE = 400


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return 1000 * (time.process_time() - start), result


def crowded(kingdom):
    """Freshly loaded and with bare tiles, or a small world would have more of its work done already than a large."""
    kingdom = Campaign.load(kingdom.content, Campaign(kingdom).save()).kingdom
    state, realms = kingdom.state, [number for number, each in enumerate(kingdom.state.realms) if each.alive]
    for hex in kingdom.map.land:
        kingdom.set_owner(hex, min(realms, key=lambda number: kingdom.map.from_capitals[number][hex]))
        kingdom.set_buildings(hex, state.buildings[hex] if hex in kingdom.map.capitals else ())
    state.explored, state.musters = b"", ()
    state.raids, state.phase, state.steward = [], "orders", "balanced"
    kingdom.player.stores = dict.fromkeys(kingdom.book.resources, STORE_LIMIT)
    return kingdom


def end_round(match):
    """With all that a screen asks afterwards."""
    match.apply(EndRound())
    view = match.view()
    view.income(), view.notices(), view.raids(), view.realms(), view.units(), view.targets(), view.hosts()
    return [view.tile(hex) for hex in view.world.land]


def rounds(content, arguments):
    """The sizes take turns, so that a change in the machine's load touches them alike."""
    sizes = (GLOBE,) if arguments.globe else SIZES
    times, typical = {size: ([], []) for size in sizes}, {}
    for seed, size in product(range(arguments.worlds), sizes):
        took, game = timed(Campaign.start, content, KingdomSetup(seed=seed, size=size))
        rollout.play_on(game.kingdom, greedy.next_action, min(arguments.rounds, size // 5))
        times[size][0].append(took)
        if not game.over:
            match = seated(Campaign(crowded(game.kingdom)))
            gc.collect()  # Or the round pays for the garbage of the bot's rounds before it.
            times[size][1].append(timed(end_round, match)[0])
    for size, (starts, ends) in times.items():
        typical[size] = median(starts), median(ends)
        print(f"{size} hexes: start {median(starts):.0f} ms; end a round {median(ends):.1f} ms, worst {max(ends):.1f}")
    if arguments.globe:
        return
    ratios = [large / small for large, small in zip(typical[10 * GLOBE], typical[GLOBE], strict=True)]
    print(f"ten times the hexes: {ratios[0]:.1f} times as long to start, {ratios[1]:.1f} times to end a round")


def battles(content, arguments):
    """Each round's attack in a campaign on the globe, played for real."""
    kingdom = Campaign.start(content, KingdomSetup(size=GLOBE)).kingdom
    wholes, slices = [], []
    while kingdom.state.phase != "over" and kingdom.state.round <= arguments.rounds:
        if isinstance(action := greedy.next_action(kingdom), Attack | Overrun) and not conquest.is_duel(
            kingdom, action.hex
        ):
            match = seated(Campaign(kingdom.copy()))
            match.apply(Attack(action.hex))
            steps, each = auto_resolve(match), []
            while (step := timed(next, steps, None))[1] is not None:
                each.append(step[0])
            wholes.append(sum(each))
            slices.append(max(each))
        rollout.act(kingdom, action)
    print(
        f"auto-resolving {len(wholes)} battles: "
        f"{median(wholes):.0f} ms, worst {max(wholes):.0f}; longest slice {max(slices):.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--worlds", type=int, default=9, help="of each size")
    parser.add_argument("--globe", action="store_true", help="only the rounds of the usual globe")
    parser.add_argument("--mod", type=Path, action="append", default=[])
    given = parser.parse_args()
    loaded = load(given.mod)
    rounds(loaded, given)
    if not given.globe:
        battles(loaded, given)
