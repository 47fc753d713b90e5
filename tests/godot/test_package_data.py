import zipfile

import pytest

import godot
from tests.godot.playground import in_playground

PACKED = {
    "cards/__init__.py": "",
    "cards/bow.py": "REACH = 3",
    "cards/rare/__init__.py": "",
    "cards/rare/axe.py": "",
    "cards/text/names.txt": "Épée\n",
}


@in_playground
def test_importlib_resources_and_pkgutil_read_a_package_inside_a_pack(root):
    import importlib.resources
    import pkgutil

    pack = godot.ProjectSettings.globalize_path("user://cards.zip")
    with zipfile.ZipFile(pack, "w") as archive:
        for name, text in PACKED.items():
            archive.writestr(name, text)
    assert godot.ProjectSettings.load_resource_pack(pack)
    import cards

    files = importlib.resources.files("cards")
    assert [each.name for each in files.iterdir()] == ["__init__.py", "bow.py", "rare", "text"]
    assert (files / "text" / "names.txt").read_text("utf-8") == "Épée\n"
    with importlib.resources.as_file(files.joinpath("text/names.txt")) as real:
        assert real.read_bytes() == pkgutil.get_data("cards", "text/names.txt") == "Épée\n".encode()
    with pytest.raises(FileNotFoundError, match=r"res://cards/none\.txt"):
        pkgutil.get_data("cards", "none.txt")
    walked = [(each.name, each.ispkg) for each in pkgutil.walk_packages(cards.__path__, "cards.")]
    assert walked == [("cards.bow", False), ("cards.rare", True), ("cards.rare.axe", False)]
    assert importlib.import_module("cards.bow").REACH == 3
    assert (importlib.resources.files("actors") / "ball.tscn").is_file()
