"""Follows docs/making-a-mod.md: writes each file that it shows, and runs each command that needs no window."""

import re
import shlex
from pathlib import Path

from tests.authoring import ROOT, checked, command, edit, sound, write_mod

BLOCK = re.compile(r"^```(\w+) ?(.*?)\n(.*?)^```", re.MULTILINE | re.DOTALL)
NEEDS_THE_ENGINE = ("play", "export")


def test_the_guide_leads_to_a_mod_that_checks_passes_its_tests_and_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = {}
    for language, name, text in BLOCK.findall((ROOT / "docs/making-a-mod.md").read_text()):
        if name:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)
        elif language == "text":
            edit(Path("marsh/bog.yaml"), "range", "rnage")
            assert command("check", "marsh").stdout.startswith(text)
            edit(Path("marsh/bog.yaml"), "rnage", "range")
        else:
            for program, verb, *rest in map(shlex.split, text.splitlines()):
                if program == "shrinehold" and verb not in NEEDS_THE_ENGINE:
                    done = command(verb, *rest)
                    assert done.exit_code == 0, done.output
                    said[verb] = done.stdout
    assert list(said) == ["new", "check", "show", "try", "sim", "gallery"] and said["try"] == "2 passed, 0 failed\n"
    result = checked(Path("marsh"))
    assert result.diagnostics == [] and result.origins["marsh_lantern"].picture


def test_the_manuals_patch_does_what_it_says(tmp_path):
    ((_, _, text),) = BLOCK.findall((ROOT / "docs/content.md").read_text())
    assert sound(write_mod(tmp_path / "m", {"a.yaml": text}))["watchtower"].cost == {"money": 2}
