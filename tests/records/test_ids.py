import msgspec
import pytest

from shrinehold.core import Setup
from shrinehold.modes import MODES
from shrinehold_tools.loading import load

THINGS = {
    "kingdom": lambda saved: saved["kingdom"]["realms"][0]["units"],
    "duel": lambda saved: saved[1]["entities"],
    "battle": lambda saved: saved[2]["units"],
    "siege": lambda saved: list(saved["placed"].values()),
}


def opening(content, mode):
    saved = MODES[mode].start(content, Setup(mode=mode, seed=1)).save()
    assert MODES[mode].load(content, saved).save() == saved
    return msgspec.msgpack.decode(saved)


@pytest.mark.parametrize("mode", MODES)
def test_a_save_in_which_two_things_share_an_id_is_refused(mode):
    content = load()
    saved = opening(content, mode)
    first, second, *_ = THINGS[mode](saved)
    second["id"] = first["id"]
    with pytest.raises((ValueError, msgspec.ValidationError), match=r"share an id|do not fit"):
        MODES[mode].load(content, msgspec.msgpack.encode(saved))


@pytest.mark.parametrize("mode", ["kingdom", "siege"])
def test_so_is_one_that_would_give_an_id_out_again(mode):
    content = load()
    saved = opening(content, mode)
    saved.get("kingdom", saved)["enlisted" if mode == "kingdom" else "last_id"] = 0
    with pytest.raises((ValueError, msgspec.ValidationError), match="share an id"):
        MODES[mode].load(content, msgspec.msgpack.encode(saved))
