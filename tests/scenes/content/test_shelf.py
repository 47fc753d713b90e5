import tempfile
from pathlib import Path

import godot
from shrinehold.content.bundle import unpack
from shrinehold.content.definition import plain
from shrinehold.core import places
from shrinehold_tools.loading import load
from tests.authoring import AWKWARD_NAMES, FRONTIER, SQUARE, awkward_mod, copy_of_frontier, edit, write_mod
from tests.inside import in_godot


@in_godot
def test_the_resources_agree_with_the_bundle_and_with_the_yaml(root):
    from scenes.content.shelf import shelf

    assert shelf.open()
    bundled = unpack((places.generated() / "bundle.json").read_bytes())
    assert list(shelf.content) == list(bundled) == list(load())
    assert shelf.content.digest == bundled.digest == godot.load("res://generated/index.tres").digest
    for definition in bundled:
        resource = shelf.resource(definition.address)
        assert (resource.name, resource.text) == (definition.name, plain(definition.text(bundled)))
        if "type" in definition.facets():
            assert resource.window.get_size() == godot.Vector2(120, 86)
            assert resource.figure.get_width() == shelf.studio.figure(shelf.look(definition.address)).width


@in_godot
def test_the_fonts_and_the_interface_pictures_load_without_the_importer(root):
    display = godot.load("res://generated/fonts/display.tres")
    assert display.get_font_name() == "Fredoka One" and display.has_char(ord("Ж"))
    for file in (places.generated() / "art").rglob("*.tres"):
        assert godot.load(str(file)).get_width() > 0


@in_godot
def test_awkward_names_arrive_as_typed(root):
    from scenes.content.shelf import shelf

    with tempfile.TemporaryDirectory() as folder:
        assert shelf.open([awkward_mod(Path(folder, "awkward"))])
    for number, name in enumerate(AWKWARD_NAMES):
        assert shelf.resource(f"awkward_{number}").name == name
        assert shelf.content[f"awkward_{number}"].flavour == name


@in_godot(window=True)
def test_a_mods_picture_is_drawn(root):
    from scenes.content.shelf import shelf

    files = {"a.yaml": "siege_cards: [{id: pink, extends: watchtower}]", "art/siege_cards/pink.svg": SQUARE}
    with tempfile.TemporaryDirectory() as folder:
        assert shelf.open([write_mod(Path(folder, "pictured"), files)])
    assert shelf.resource("pink").window.get_image().get_pixel(60, 43).to_html(False) == "ff00ff"


@in_godot
def test_the_mods_folder_is_loaded_unless_a_bot_plays(root):
    from scenes.content.shelf import shelf

    copy_of_frontier(places.mods())
    assert shelf.open(personal=False) and "frontier_raider" not in shelf.content
    own = shelf.resource("watchtower")
    assert shelf.open() and list(shelf.content) == list(load([FRONTIER]))
    assert shelf.resource("watchtower") is own, "only what a mod adds or changes is built and loaded again"


@in_godot(errors=[r"cards.yaml:10:7: error: unknown key `rnage`"])
def test_a_broken_mod_is_left_out_and_the_game_still_has_its_content(root):
    from scenes.content.shelf import shelf

    with tempfile.TemporaryDirectory() as folder:
        mod = copy_of_frontier(Path(folder))
        edit(mod / "cards.yaml", "range", "rnage")
        assert not shelf.open([mod])
    assert shelf.content.digest == load().digest
