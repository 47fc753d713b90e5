import pickle

import msgspec
import pytest
from msgspec.structs import asdict, replace

from shrinehold.core import Setup
from shrinehold.core.mode import setup_of
from shrinehold.modes import MODES, start_match
from tests.siege.arena import game_content


@pytest.mark.parametrize("mode", MODES)
def test_a_setup_is_stored_the_same_however_its_defaults_came_about(mode):
    kind = setup_of(mode)
    typed = msgspec.json.decode(msgspec.json.encode(asdict(kind())))
    words = {name: value for name, value in typed.items() if isinstance(value, str)}
    for setup in (pickle.loads(pickle.dumps(kind())), msgspec.convert(typed, kind), replace(kind(), **words)):
        assert msgspec.to_builtins(setup) == {"is": mode}


@pytest.mark.parametrize("mode", MODES)
def test_the_setup_of_all_modes_starts_the_same_game_as_the_modes_own(mode):
    setups = Setup(mode=mode, seed=5, difficulty="hard"), setup_of(mode)(seed=5, difficulty="hard")
    shared, own = (start_match(game_content(), each).game for each in setups)
    assert shared.setup == own.setup
    assert shared.save() == own.save()
