import importlib.metadata
import json
from types import SimpleNamespace

import pytest

from shrinehold_tools.generate.address import own_address

GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc"}}


@pytest.mark.parametrize(
    ("noted", "address"),
    [
        ({"url": "https://me:secret@example.invalid/s.git", **GIT}, "git+https://example.invalid/s.git@abc"),
        ({"url": "ssh://git@example.invalid:22/me/s", **GIT}, "git+https://example.invalid/me/s@abc"),
        ({"url": "git@example.invalid:me/s", **GIT}, "git+https://example.invalid/me/s@abc"),
        ({"url": "https://example.invalid/s.whl?token=secret", "archive_info": {}}, "https://example.invalid/s.whl"),
        ({"url": "file:///home/me/s", "dir_info": {}}, None),
        ({}, None),
    ],
)
def test_a_new_mod_gets_the_address_that_the_game_came_from_and_no_secret(monkeypatch, noted, address):
    installed = SimpleNamespace(read_text=lambda _: json.dumps(noted))
    monkeypatch.setattr(importlib.metadata, "distribution", lambda _: installed)
    assert own_address() == address
