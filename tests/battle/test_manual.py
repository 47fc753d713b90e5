import re

from click.testing import CliRunner

from shrinehold_tools.cli import shrinehold
from tests.authoring import ROOT, write_mod


def test_the_worked_examples_and_the_manuals_mod_pass(tmp_path):
    (text,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/author/battle-language.md").read_text(), re.DOTALL)
    mod = write_mod(tmp_path / "manual", {"manual.yaml": text})
    files = [str(mod / "manual.yaml"), str(ROOT / "tests/examples/battle.yaml")]
    done = CliRunner().invoke(shrinehold, ["try", *files, "--mod", str(mod)])
    assert (done.exit_code, done.stdout.splitlines()[-1]) == (0, "5 passed, 0 failed")
