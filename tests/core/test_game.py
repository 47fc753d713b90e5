import pickle

import msgspec
from msgspec.structs import asdict, replace

from shrinehold.core import Setup


def test_a_setup_is_stored_the_same_however_its_defaults_came_about():
    typed = msgspec.json.decode(msgspec.json.encode(asdict(Setup())))
    words = {name: value for name, value in typed.items() if isinstance(value, str)}
    for setup in (pickle.loads(pickle.dumps(Setup())), msgspec.convert(typed, Setup), replace(Setup(), **words)):
        assert msgspec.json.encode(setup) == b"{}"
