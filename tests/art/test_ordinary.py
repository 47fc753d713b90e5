import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shrinehold.art import MAX_BYTES, ArtError, Layer, Look
from tests.art.studio import STUDIO, drawn, elements, ordinary, source

SQUARE = '<rect x="30" y="30" width="40" height="40" fill="#123456"/>'
SAVED_BY_AN_EDITOR = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
<svg xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:editor="urn:editor" width="40mm" height="40mm">
  <title>Café</title>
  <editor:view zoom="2"/>
  <style>/* coats */ .coat, .hat { fill: #aa0000; stroke: none } .hat { fill: url(#b) }</style>
  <defs>
    <linearGradient id="a"><stop offset="0%" style="stop-color:#00aa00"/><stop offset="1"/></linearGradient>
    <linearGradient id="b" xlink:href="#a"/>
  </defs>
  <g editor:label="Layer 1" transform="translate(10,10)">
    <circle id="s0" class="coat" fill="blue" cx="50" cy="50" r="30"/>
    <rect class="hat coat" width="30" height="20"/>
    <use xlink:href="#s0" x="20" style="opacity:.5;font-size:3px"/>
  </g>
</svg>
"""


def test_an_ordinary_picture_is_drawn_as_it_is():
    [square] = [each for tag, each in elements(drawn(ordinary(SQUARE))) if tag == "rect"]
    assert square == {"x": "30", "y": "30", "width": "40", "height": "40", "fill": "#123456"}


@pytest.mark.parametrize("page", ['viewBox="0 0 100 100"', 'viewBox="-500 0 2000 900"', 'width="80" height="80"', ""])
def test_it_stands_on_the_ground_as_tall_as_a_figure_whatever_its_page(page):
    picture = STUDIO.figure(Look(drawing=ordinary(SQUARE, page)), shadow=False)
    assert (picture.anchor, picture.width, picture.height) == ((52, 92), 104, 104)


def test_an_editors_styles_become_attributes_and_its_own_notes_go():
    picture = drawn(SAVED_BY_AN_EDITOR)
    found = dict(elements(picture)[::-1])
    ids = [each["id"] for _, each in elements(picture) if "id" in each]
    assert found["circle"]["fill"] == "#aa0000"
    assert found["rect"]["fill"] == "url(#own1)"
    assert found["stop"]["stop-color"] == "#00aa00"
    assert found["use"] == {"x": "20", "href": "#own2", "opacity": ".5"}
    assert len(ids) == len(set(ids))
    assert not any(word in picture.svg for word in ("editor", "style", "class", "Café"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "iso-8859-1"])
def test_a_picture_reads_the_same_however_it_was_saved(encoding):
    saved = SAVED_BY_AN_EDITOR.replace("UTF-8", encoding.upper()).replace("\n", "\r\n").encode(encoding)
    assert STUDIO.read(saved) == STUDIO.read(SAVED_BY_AN_EDITOR.encode())


@pytest.mark.parametrize(
    "inner",
    [
        '<svg x="10" y="10" width="20" height="20" viewBox="30 30 40 40">{}</svg>',
        '<symbol id="s" viewBox="30 30 40 40">{}</symbol><use href="#s" x="10" y="10" width="20" height="20"/>',
    ],
)
def test_a_page_within_the_page_is_fitted_to_its_box(inner):
    corner = '<rect x="90" y="20" width="5" height="5"/>'
    nested, plain = (
        drawn(ordinary(body + corner))
        for body in (inner.format(SQUARE), f'<g transform="translate(-5 -5) scale(.5)">{SQUARE}</g>')
    )
    assert (nested.width, nested.height, nested.anchor) == (plain.width, plain.height, plain.anchor)


@pytest.mark.parametrize(
    "css",
    [
        "svg > g rect { fill: #123456 } rect { fill: red }",
        "rect { fill: #123456 !important } #r { fill: red }",
        "@font-face { src: url(a.ttf) } @media print { rect { fill: red } } rect.a[width] { FILL: /* ; */ #123456 }",
        "* { fill: #123456 } rect:hover { fill: red }",
    ],
)
def test_styles_follow_the_rules_of_css(css):
    picture = drawn(ordinary(f'<style>{css}</style><g><rect id="r" class="a" width="9" height="9"/></g>'))
    assert dict(elements(picture))["rect"]["fill"] == "#123456"


def test_an_ordinary_picture_wears_its_armour_too():
    pictures = {drawn(ordinary(SQUARE), armour=(Layer(("metal",), left),)).svg for left in range(4)}
    assert len(pictures) == 4


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("<script>go()</script>", "holds <script>"),
        ('<rect width="9" height="9" onclick="go()"/>', "a script in `onclick`"),
        ('<image href="photo.png"/>', "holds <image>"),
        ("<text>Hi</text>", "holds <text>"),
        ('<use href="other.svg#a"/>', "`other.svg#a`, which is not in the picture"),
        ('<rect width="9" height="9" fill="url(other.svg#a)"/>', "`fill` cannot be"),
        ("<style>@import 'other.css'; a {}</style>", "cannot follow the style"),
        ("<style>g g g g g g g a {}</style>" + "<g>" * 50 + "</g>" * 50, "too intricate"),
        ('<g id="a"><use href="#a"/></g>', "deeper than the limit"),
        ('<linearGradient id="a" href="#a"/><rect width="9" height="9" fill="url(#a)"/>', "deeper than the limit"),
        ("<g>" * 70 + "</g>" * 70, "nested past the limit"),
        ('<rect width="9" height="9"></g>', "mismatched tag"),
    ],
)
def test_what_cannot_be_drawn_safely_is_refused_at_its_line(body, said):
    with pytest.raises(ArtError) as caught:
        STUDIO.read(ordinary(body + SQUARE).encode())
    assert said in caught.value.message
    assert (caught.value.line, bool(caught.value.hint)) == (2, True)


def copies(attributes):
    levels = "".join(f'<g id="l{n + 1}">' + f'<use href="#l{n}"/>' * 9 + "</g>" for n in range(9))
    return ordinary(f'<g id="l0">{SQUARE}</g>{levels}', attributes).encode()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b'<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><svg>&b;</svg>', "the entity `b`"),
        (b'<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.txt">]><svg>&a;</svg>', "the entity `a`"),
        (b"\x89PNG\r\n\x1a\n", "PNG picture is damaged"),
        (b"", "not well-formed"),
        (b"<html/>", "not <svg>"),
        (b" " * (MAX_BYTES + 1), "larger than the limit"),
        (ordinary('<rect x="500" width="9" height="9"/>').encode(), "draws nothing on its page"),
        (copies(""), "with its copies"),
        (copies('data-part="figure"'), "with its copies"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_picture_is_refused(data, said):
    with pytest.raises(ArtError, match=said):
        STUDIO.read(data)


@settings(max_examples=300)
@given(st.sampled_from([SAVED_BY_AN_EDITOR, source("siege_cards/mill"), source("enemies/raider")]), st.data())
def test_a_damaged_picture_is_either_refused_or_drawn(text, data):
    at = data.draw(st.sampled_from([index + 1 for index, letter in enumerate(text) if letter in '"0123456789']))
    typed = data.draw(st.sampled_from(["", "0", "-", "e9", "e-99", "99999", " ", "#", "%", "é", '"', "Z", "."]))
    try:
        look = Look(drawing=STUDIO.read((text[:at] + typed + text[at + data.draw(st.integers(0, 3)) :]).encode()))
    except ArtError as problem:
        assert problem.message
    else:
        assert len(elements(STUDIO.window(look))) > len(elements(STUDIO.figure(look))) > 1
