import pytest

from shrinehold.content.bundle import pack, unpack
from shrinehold_tools.loading import load
from tests.authoring import FRONTIER


def test_a_bundle_gives_back_every_value_with_its_type():
    content = load([FRONTIER])
    assert repr(list(unpack(pack(content)))) == repr(list(content))


@pytest.mark.parametrize(("old", "new"), [(b'"format":1', b'"format":2'), (b"Watchtower", b"Other"), (b"}]}}", b"")])
def test_a_bundle_that_is_newer_changed_or_cut_short_is_refused(old, new):
    with pytest.raises(ValueError):
        unpack(pack(load()).replace(old, new))
