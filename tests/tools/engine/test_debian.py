import pytest

from shrinehold_tools.engine.debian import own_mirror
from shrinehold_tools.missing import Unavailable

UNREAD = "$(LABEL)"


def targets(*rows):
    return "".join(f"{suite}\tmain\t{address}\t{label}\t/etc/apt/{file}:1\n" for suite, address, label, file in rows)


@pytest.mark.parametrize(
    "rows",
    [
        [
            ("stable", "other", UNREAD, "sources.list.d/a.list"),
            ("bookworm", "own", UNREAD, "sources.list.d/debian.sources"),
        ],
        [("bookworm", "other", UNREAD, "sources.list.d/a.list"), ("stable", "own", UNREAD, "sources.list")],
        [("stable", "other", "A browser", "sources.list"), ("bookworm", "own", "Debian", "sources.list.d/z.list")],
        [
            ("bookworm-security", "other", "Debian-Security", "sources.list"),
            ("bookworm", "own", "Debian", "sources.list"),
        ],
    ],
)
def test_the_mirror_is_the_systems_own_whatever_sorts_first(rows):
    assert own_mirror(targets(*rows), "bookworm") == "own"


def test_another_publishers_source_is_never_taken_for_want_of_debians():
    with pytest.raises(Unavailable):
        own_mirror(targets(("stable", "other", UNREAD, "sources.list.d/a.list")), "bookworm")
