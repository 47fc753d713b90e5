"""Freezes some of today's definitions, for a migration to add to the games that lack them.

    python -m tests.records.freeze duel statuses/webbed boards

It takes a mode or `shared`, then addresses or whole kinds, and writes that mode's file for its newest version anew.
"""

import sys
from collections import defaultdict

import msgspec

from shrinehold.content.bundle import kind_of
from shrinehold.records.migrations import ADDED, versions
from shrinehold_tools.loading import load

if __name__ == "__main__":
    mode, *wanted = sys.argv[1:]
    by_kind, unknown = defaultdict(list), set(wanted)
    for each in load():
        if named := {each.address, kind_of(each)} & set(wanted):
            by_kind[kind_of(each)].append(each)
            unknown -= named
    if unknown:
        sys.exit(f"There is no {', '.join(sorted(unknown))}.")
    ADDED.mkdir(exist_ok=True)
    kinds = (
        b'"%s": [\n%s\n]' % (kind.encode(), b",\n".join(map(msgspec.json.encode, listed)))
        for kind, listed in by_kind.items()
    )
    (file := ADDED / f"{mode}_{versions()[mode]}.json").write_bytes(b"{\n" + b",\n".join(kinds) + b"\n}\n")
    print(file)
