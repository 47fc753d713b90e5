import re

from shrinehold.content.diagnostics import CODES
from tests.authoring import ROOT


def test_every_code_that_a_problem_can_have_is_in_the_reference():
    sources = [file.read_text() for top in ("python", "build_tools") for file in (ROOT / top).rglob("*.py")]
    used = {code for source in sources for code in re.findall(r'\bcode="([a-z-]+)"', source)}
    assert len(used) > 10 and used <= CODES.keys()
