"""Follows docs/author/making-a-mod.md: writes each file that it shows, and runs each command that is quick."""

import shlex
from pathlib import Path

from tests.authoring import checked, command, edit, sound, write_mod
from tests.tools.manual import blocks

SLOW = ("play", "export", "balance")  # test_manual.py runs these.


def test_the_guide_leads_to_a_mod_that_checks_passes_its_tests_and_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = {}
    for language, name, text in blocks("docs/author/making-a-mod.md"):
        if name:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)
        elif language == "text":
            edit(Path("marsh/bog.yaml"), "range", "rnage")
            assert command("check", "marsh").stdout.startswith(text)
            edit(Path("marsh/bog.yaml"), "rnage", "range")
        else:
            for program, verb, *rest in map(shlex.split, text.splitlines()):
                if program == "shrinehold" and verb not in SLOW:
                    done = command(verb, *rest)
                    assert done.exit_code == 0, done.output
                    said[verb] = done.stdout
    assert (
        list(said) == ["new", "check", "show", "try", "sim", "gallery", "pack"]
        and said["try"] == "2 passed, 0 failed\n"
    )
    result = checked(Path("marsh"))
    assert result.diagnostics == [] and result.origins["marsh_lantern"].picture


def test_the_manuals_patch_does_what_it_says(tmp_path):
    text = next(text for _, _, text in blocks("docs/author/content.md") if "patch:" in text)
    assert sound(write_mod(tmp_path / "m", {"a.yaml": text}))["watchtower"].cost == {"money": 2}
