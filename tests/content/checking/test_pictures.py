import io

import pytest
import resvg_py
from PIL import Image

from shrinehold.art import MAX_BYTES
from shrinehold.mods.building.pictures import Painter
from tests.authoring import SQUARE, checked, command, text_at, the_mistake, write_mod
from tests.media import GREEN, disc, saved


def pictured(tmp_path, art, files=None):
    return write_mod(tmp_path / "m", {"a.yaml": f"enemies:\n- id: imp\n  name: Imp\n  art: {art}", **(files or {})})


@pytest.mark.parametrize("art", ["pictures/Imp.svg", "./pictures/Imp.svg", "pictures\\Imp.svg"])
def test_art_is_a_path_from_the_mods_folder(tmp_path, art):
    result = checked(pictured(tmp_path, art, {"pictures/Imp.svg": SQUARE}))
    assert result.diagnostics == [] and result.origins["imp"].picture == tmp_path / "m/pictures/Imp.svg"


@pytest.mark.parametrize(
    ("art", "words"),
    [
        ("pictures/imp.svg", "wrong letter case"),
        ("Pictures/Imp.svg", "wrong letter case"),
        ("../outside.svg", "outside the mod"),
        ("pictures/../../m/pictures/Imp.svg", "outside the mod"),
        ("/etc/x.svg", "outside the mod"),
        ("C:\\art\\x.svg", "outside the mod"),
        ("res://x.svg", "outside the mod"),
        ("link.svg", "outside the mod"),
        ("pictures/Imq.svg", "did you mean `pictures/Imp.svg`?"),
        ("a.yaml", "not SVG, PNG, WebP or JPEG"),
    ],
)
def test_an_art_path_that_would_fail_anywhere_is_an_error_everywhere(tmp_path, art, words):
    mod = pictured(tmp_path, art, {"pictures/Imp.svg": SQUARE})
    (tmp_path / "outside.svg").write_text(SQUARE)
    (mod / "link.svg").symlink_to(tmp_path / "outside.svg")
    found = the_mistake(mod)
    assert (found.severity, text_at(found)) == ("error", art) and words in found.message


def test_inherited_art_stays_in_the_mod_that_named_it(tmp_path):
    child = write_mod(tmp_path / "child", {"a.yaml": "enemies: [{id: x, extends: imp}]"}, ["m"])
    assert checked(pictured(tmp_path, "i.svg", {"i.svg": SQUARE}), child).origins["x"].picture == tmp_path / "m/i.svg"


def test_a_picture_named_after_the_id_is_found_and_a_near_miss_is_reported(tmp_path):
    for name, severities in [
        ("imp.svg", []),
        ("Imp.svg", ["error"]),
        ("ipm.svg", ["warning"]),
        ("imp.png", []),
    ]:
        result = checked(pictured(tmp_path / name, "null", {f"art/enemies/{name}": SQUARE}))
        assert [each.severity for each in result.diagnostics] == severities
        assert bool(result.origins["imp"].picture) == (not severities)


@pytest.mark.parametrize(
    ("svg", "line"),
    [
        (SQUARE.replace("<rect", "\n\n<g><rect"), 3),
        (b"\x89PNG\r\n\x1a\n\xff", 1),
        (b"", 1),
        (SQUARE + " " * MAX_BYTES, 1),
        ('<!DOCTYPE svg [\n<!ENTITY x SYSTEM "file:///nowhere">]>' + SQUARE, 2),
    ],
    ids=["unclosed", "png", "empty", "huge", "entity"],
)
def test_a_picture_that_cannot_be_drawn_is_placed_by_check_and_by_build(tmp_path, svg, line):
    mod = pictured(tmp_path, "i.svg", {"i.svg": svg})
    (found,) = checked(mod).diagnostics
    assert (found.file, found.line, found.code) == (str(mod / "i.svg"), line, "picture")
    built = command("build", "--mod", mod, "--out", tmp_path / "out")
    assert built.exit_code == 1 and built.stderr.count(f"i.svg:{line}:") == 1 and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "payload",
    [
        "<script>steal()</script>",
        '<rect width="3" height="3" onload="steal()"/>',
        '<image href="steal.png"/>',
        '<a href="javascript:steal()"><circle r="2"/></a>',
        "<foreignObject><p>steal</p></foreignObject>",
    ],
)
def test_a_script_or_a_link_in_a_picture_is_refused_or_never_reaches_the_gallery(tmp_path, payload):
    mod = pictured(tmp_path, "i.svg", {"i.svg": SQUARE.replace("</svg>", f"{payload}</svg>")})
    result = checked(mod)
    if result.diagnostics:
        assert [each.code for each in result.diagnostics] == ["picture"]
    else:
        assert not any("steal" in picture.svg for picture in Painter(result).paint(result.content["imp"]))


def test_a_blurred_picture_and_a_bitmap_pass_the_check_and_are_in_their_cards_windows(tmp_path):
    orb = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><filter id="f"><feGaussianBlur stdDeviation="1"/>'
        '</filter><circle cx="16" cy="16" r="12" fill="red"/>'
        '<circle cx="12" cy="12" r="3" fill="white" filter="url(#f)"/></svg>'
    )
    mod = pictured(tmp_path, "orb.svg", {"orb.svg": orb, "art/enemies/pea.webp": saved(disc(), "WEBP")})
    (mod / "b.yaml").write_text("enemies: [{id: pea, name: Pea}]")
    result = checked(mod)
    assert result.diagnostics == []
    for id, colour in (("imp", (255, 0, 0)), ("pea", GREEN)):
        window = Painter(result).paint(result.content[id])[1]
        seen = Image.open(io.BytesIO(resvg_py.svg_to_bytes(window.svg, skip_system_fonts=True)))
        assert seen.getpixel((70, 55))[:3] == pytest.approx(colour, abs=8)
