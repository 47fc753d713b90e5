"""A game of the battle mode is one battle or a run, as its setup says."""

import msgspec
from msgspec.structs import replace

from shrinehold.battle.aftermath import aftermath
from shrinehold.battle.bands.outfitting import best_wearer, wearing, worth
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.game import Battle
from shrinehold.battle.run.game import Run
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.library import Content
from shrinehold.core.bands import Band
from shrinehold.core.setup import MAX_BUDGET, MAX_SEED, Setup

_parts = msgspec.msgpack.Decoder(list[msgspec.Raw] | dict[str, msgspec.Raw]).decode


def start(content: Content, setup: Setup) -> Battle | Run:
    """Raises BadSetup."""
    setup = BattleSetup.of(setup)
    return Run.start(content, setup) if setup.run else Battle.start(content, setup)


def load(content: Content, saved: bytes) -> Battle | Run:
    """A battle is stored as a list, and a run as a mapping."""
    return Run.load(content, saved) if isinstance(_parts(saved), dict) else Battle.load(content, saved)


def run_after(battle: Battle) -> BattleSetup:
    """The run on which a skirmish's band marches on, healed and with all that it has won. Its foes follow its worth."""
    content, last = battle.content, battle.setup
    after = aftermath(content, battle.view())
    recruits = [replace(each, wounds=0) for each in (*after.recruits, *after.tamed)]
    for id in after.finds:
        if (place := best_wearer(content, recruits, id)) is not None:
            recruits[place] = wearing(content, recruits[place], id)[0]
    budget = (after.spoils + sum(worth(content, each) for each in recruits)) * rules_of(content).march_percent // 100
    blunders = last.opponent == "random"  # Ten battles against that would be no run.
    return BattleSetup(
        run=True,
        seed=(last.seed + 1) % MAX_SEED,
        difficulty="easy" if blunders else last.difficulty,
        opponent="greedy" if blunders else last.opponent,
        ties=last.ties,
        locked=last.locked,
        budget=max(1, min(MAX_BUDGET, budget)),
        band=Band(recruits=tuple(recruits)),
    )
