"""The mod of mechanics, and the page that teaches the language."""

import re

from tests.authoring import ROOT, command, write_mod
from tests.tools.manual import blocks


def test_every_example_of_the_mod_of_mechanics_passes():
    done = command("try", ROOT / "examples/mechanics")
    assert done.exit_code == 0 and int(re.match(r"\d+", done.stdout)[0]) >= 13, done.output


def test_the_examples_on_the_page_of_the_language_pass(tmp_path):
    files = {f"{number}.yaml": text for number, (_, _, text) in enumerate(blocks("docs/author/language.md"))}
    done = command("try", write_mod(tmp_path / "page", files))
    assert done.exit_code == 0, done.output
