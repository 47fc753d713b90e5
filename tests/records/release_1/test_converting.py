import json
import shutil

import pytest
from msgspec.structs import replace

from shrinehold.core import BadReplay
from shrinehold.records.replays import REPLAY, watch
from shrinehold.records.saves import SAVE, BadSave, converted, resume
from tests.authoring import edit
from tests.records.samples import FOLDER, MOD
from tests.records.test_samples import OLD_GUARD, check_figures

BATTLE, SIEGE = (FOLDER / f"shrinehold-save-v1-modded-{each}-0.1.0.json" for each in ("battle-late", "siege-by-day"))
ITS_REPLAY = FOLDER / "shrinehold-replay-v1-modded-battle-whole-0.1.0.json"


def test_a_save_whose_mod_is_gone_gets_its_definitions_from_a_replay(content):
    save = converted(
        SAVE.read(BATTLE), [], [FOLDER / "figures.json", FOLDER / "shrinehold-replay-v1-duel.json", ITS_REPLAY]
    )
    check_figures(resume(content, save), BATTLE)
    assert not save.game.guessed


@pytest.mark.parametrize("file", [BATTLE, SIEGE], ids=["battle", "siege"])
def test_with_neither_it_is_refused_and_never_gets_other_foes(content, file):
    with pytest.raises(BadSave, match=r"needs the mod The Old Guard 1\.0\.0 as it was then"):
        resume(content, SAVE.read(file))


def test_with_a_mod_that_has_changed_it_gets_the_nearest_definitions_and_says_so(content, tmp_path):
    mod = shutil.copytree(MOD, tmp_path / "mod")
    edit(mod / "cards.yaml", "name: Old Guard Post", "name: New Guard Post")
    save = converted(SAVE.read(SIEGE), [replace(OLD_GUARD, folder=str(mod))])
    check_figures(resume(content, save), SIEGE)
    assert save.game.guessed


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda replay: replay["moves"][2].update(hash="0" * 16), "differs from the record after action 3"),
        (lambda replay: replay["moves"][1].update(action={"do": "dance"}), "action 2 cannot be made"),
        (lambda replay: replay["result"].update(outcome="draw"), "records 'outcome' as 'draw'"),
        (lambda replay: replay["basis"].update(definitions="anVuaw=="), "damaged"),
    ],
)
def test_a_replay_that_its_own_rules_do_not_bear_out_is_refused(content, change, message):
    replay = json.loads((FOLDER / "shrinehold-replay-v1-duel.json").read_bytes())
    change(replay)
    with pytest.raises(BadReplay, match=message):
        watch(content, REPLAY.decode(json.dumps(replay).encode()))


def test_the_replay_of_an_error_is_shown_up_to_the_action_that_raised(content):
    replay = json.loads((FOLDER / "shrinehold-replay-v1-duel.json").read_bytes())
    replay["moves"][-1]["hash"] = ""
    replay |= {"result": {"mode": "duel", "seed": 5}, "fault": "A traceback"}
    assert watch(content, REPLAY.decode(json.dumps(replay).encode())).reel.last == len(replay["moves"]) - 1
