"""The balance of a battle's classes, promotions and run, as Markdown. The same seeds always give the same table.

.venv/bin/python benchmarks/battle_balance.py [classes] [promotions] [side_goals] [run] [--games N] [--seed S]

`greedy` plays both seats, and the two bands of a row change seats from game to game.
"""

import argparse
from collections import Counter
from functools import partial

from msgspec.structs import replace

from shrinehold.battle.bands import outfitting, recruiting
from shrinehold.battle.bands.levels import xp_for
from shrinehold.battle.definitions.side_goals import BattleSideGoal
from shrinehold.battle.definitions.veterans import Promotion
from shrinehold.battle.setup import BattleSetup
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.modes import start_match
from shrinehold_tools.lab.intervals import rate
from shrinehold_tools.loading import load

BUDGET = 200
# For each class, the outfits that did best in trials of some forty.
OUTFITS = {
    "knight_class": [["boar_spear"]],
    "archer_class": [["aimed_shot"], ["pinning_shot"], ["yew_longbow"], ["ranger_cloak"]],
    "mage_class": [["gust"], ["spark_bolt"], ["ice_lance"], ["flame_wave"]],
    "cleric_class": [["smite"]],
    "rogue_class": [["shadow_step"], ["throwing_knife"]],
}
# Where each promotion is meant to be the better of its pair: the place, and the class of both bands' other units.
HOMES = {
    "paladin": ("grassland", "open_field", "mage_class"),
    "juggernaut": ("mountain", "ravine_crossing", "rogue_class"),
    "marksman": ("grassland", "broad_country", "knight_class"),
    "ranger": ("woodland", "broad_country", "rogue_class"),
    "pyromancer": ("grassland", "narrow_valley", "knight_class"),
    "stormcaller": ("ashland", "lava_flow", "rogue_class"),
    "high_priest": ("grassland", "open_field", "knight_class"),
    "inquisitor": ("grassland", "open_field", "mage_class"),
    "assassin": ("grassland", "broad_country", "mage_class"),
    "swashbuckler": ("mountain", "ravine_crossing", "rogue_class"),
}


def played(content, setup):
    match = start_match(content, setup, "greedy")
    match.play_out()
    return match


def share(content, seeds, one, other, **where):
    """That the first band wins. A draw counts half."""
    won = 0
    for seed in seeds:
        bands = (one(seed), other(seed))[:: -1 if seed % 2 else 1]
        setup = BattleSetup(seed=seed, goal="rout", ties="alphabetical", band=bands[0], rival_band=bands[1], **where)
        won += {"win": 1 - seed % 2, "loss": seed % 2, "draw": 0.5}[played(content, setup).game.outcome]
    return rate(won, len(seeds))


def suggested(content, seed):
    return recruiting.suggested_band(content, BUDGET, Dice.seeded(seed, "band"))


def of_one_class(content, kind, wares, seed):
    """As many with that outfit as the budget buys. What is left goes to a raw one, and then to more gear."""
    unit = raw = Recruit(name="", kind=kind)
    for id in wares:
        unit = outfitting.given(content, unit, content[id])
    count, left = divmod(BUDGET, outfitting.worth(content, unit))
    units, dice = [unit] * count + [raw] * (left >= outfitting.worth(content, raw)), Dice.seeded(seed, "gear")
    for place, each in enumerate(units):
        others = sum(outfitting.worth(content, other) for other in (*units[:place], *units[place + 1 :]))
        units[place] = recruiting.trained(content, replace(each, name=f"Unit {place}"), BUDGET - others, dice)
    return Band(recruits=tuple(units))


def of_veterans(content, promotion, escort, seed):
    """Three of level 5 with their deep skill, and two others. The two bands of a seed differ only in the promotion."""
    dice = Dice.seeded(seed, "veterans")
    units = [
        recruiting.trained(content, Recruit(name=f"Unit {place}", kind=kind), 40, dice)
        for place, kind in enumerate([promotion.promotes] * 3 + [escort] * 2)
    ]
    grown = {"xp": xp_for(content, 5), "promotion": promotion.id}
    return Band(
        recruits=(*(replace(each, skills=each.skills + promotion.teaches, **grown) for each in units[:3]), *units[3:])
    )


def classes(content, seeds):
    for kind, outfits in OUTFITS.items():
        for wares in outfits:
            won = share(content, seeds, partial(of_one_class, content, kind, wares), partial(suggested, content))
            yield f"{content[kind].name}s with {', '.join(wares) or 'no outfit'} against the suggested band", won


def promotions(content, seeds):
    known = content.of(Promotion)
    for id, (terrain, battlefield, escort) in HOMES.items():
        (other,) = (each for each in known.values() if each.promotes == known[id].promotes and each.id != id)
        bands = (partial(of_veterans, content, each, escort) for each in (known[id], other))
        won = share(content, seeds, *bands, terrain=terrain, battlefield=battlefield)
        yield f"{id} against {other.id}: {battlefield} in {terrain}, with {content[escort].name}s", won


def side_goals(content, seeds):
    for id in content.of(BattleSideGoal):
        setups = (BattleSetup(seed=seed, side_goal=id, goal="rout", foes="wild", difficulty="easy") for seed in seeds)
        wins = [line for each in setups if (line := played(content, each).result())["outcome"] == "win"]
        yield f"Wins that meet {id}", rate(sum(line["side_goal"] for line in wins), len(wins))


def run(content, seeds, ladder=0):
    lines = [played(content, BattleSetup(seed=seed, run=True, ladder=ladder)).result() for seed in seeds]
    ended = sorted(Counter(line["battles_won"] + 1 for line in lines if line["outcome"] != "win").items())
    lost = ", ".join(f"{count} at battle {stage}" for stage, count in ended)
    yield (
        f"Runs won at ladder {ladder} (lost: {lost})",
        rate(sum(line["outcome"] == "win" for line in lines), len(lines)),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["classes", "promotions", "side_goals", "run"])
    parser.add_argument("--games", type=int, default=100, help="for each row")
    parser.add_argument("--seed", type=int, default=0, help="the first one")
    parser.add_argument("--ladder", type=int, default=0, help="for `run`")
    asked, content = parser.parse_args(), load()
    parts = {
        "classes": classes,
        "promotions": promotions,
        "side_goals": side_goals,
        "run": partial(run, ladder=asked.ladder),
    }
    print("| What | Measured (95% interval) |\n|---|---|")
    for part in asked.parts:
        for what, found in parts[part](content, range(asked.seed, asked.seed + asked.games)):
            print(f"| {what} | {found.percent()} |", flush=True)


if __name__ == "__main__":
    main()
