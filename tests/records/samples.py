"""A stored file of each format. As a program, it writes those that are missing, and never changes one that is there.

A sample stands for what players have on their disks, so it stays for good.
"""

from pathlib import Path

from msgspec.structs import replace

from scenes.settings.current import SETTINGS, Preferences
from shrinehold.core.replay import REPLAY
from shrinehold.duel.profile import PROFILE, Career, Deck, Record
from shrinehold.modes import MODES, start_match
from shrinehold.mods.switches import SWITCHES, Switches
from shrinehold.records.definitions import basis_for
from shrinehold.records.saves import SAVE, save_of
from shrinehold_tools.loading import load
from tests.records.games import setup_for

FOLDER = Path(__file__).parents[1] / "samples/stored"
FORMATS = (SAVE, REPLAY, PROFILE, SETTINGS, SWITCHES)

SIMPLE = {
    PROFILE: Record(
        heroes={"mage": Career(xp=250, decks=[Deck("Glaçon", ("spark", "wisp"))], chosen="Glaçon")}, last_hero="mage"
    ),
    SETTINGS: Preferences(
        music_volume=35, interface_scale=90, reduced_motion=True, keys={"onward": ("Enter",)}, ties="dice"
    ),
    SWITCHES: Switches(["frontier"]),
}


def samples_of(format):
    return sorted(FOLDER.glob(f"{format.name}-v*.json"))


def _games(content):
    """Each is stored midway: a siege during a day, and a campaign inside an encounter."""
    for mode in MODES:
        match = start_match(content, replace(setup_for(mode, 5), opponent="random"), "greedy")
        while len(match.moves) < 40 and not (match.game.running and match.game.tick > 900):
            match.step(37)
        yield SAVE, f"-{mode}", save_of(match, basis_for(content), f"A sample {mode}")
        yield REPLAY, f"-{mode}", match.record(basis_for(content))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for format, ending, value in [*_games(load()), *((format, "", value) for format, value in SIMPLE.items())]:
        if not (path := FOLDER / f"{format.name}-v{format.version}{ending}.json").exists():
            path.write_bytes(format.encode(value))
            print(path)
