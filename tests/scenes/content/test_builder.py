import shutil
import sys
import tempfile
from pathlib import Path

from tests.inside import in_godot


@in_godot
def test_a_mod_is_built_in_another_process_and_still_known_by_its_zip(root):
    from scenes.content.shelf import shelf

    shelf.open(personal=False)
    with tempfile.TemporaryDirectory() as folder:
        archive = shutil.make_archive(f"{folder}/frontier", "zip", Path(__file__).parents[2] / "samples", "frontier")
        shelf.named = [Path(archive)]
        shelf.take(shelf.prepare())
    assert not shelf.errors and [stamp.folder for stamp in shelf.stamps] == [archive]
    assert "shrinehold.mods.assembly" not in sys.modules
