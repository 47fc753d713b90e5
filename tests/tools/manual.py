"""The README and the docs, as code blocks."""

import re

from tests.authoring import ROOT

PAGES = ["README.md", *sorted(page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md"))]
_BLOCK = re.compile(r"^```(\w+) ?(.*?)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page):
    """Each one's language, the name of its file if it states one, and its text."""
    return _BLOCK.findall((ROOT / page).read_text())


def pages_with(*languages):
    return [page for page in PAGES if any(language in languages for language, _, _ in blocks(page))]
