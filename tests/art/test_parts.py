import pytest

from shrinehold.art import ArtError, Look
from shrinehold.art.geometry import transform
from shrinehold.art.palette import INK, PALETTE, mix
from tests.art.studio import STUDIO, drawn, elements, fills, part

BLOCK = '<rect x="-20" y="-60" width="40" height="60" fill="wood"/>'


def test_a_solid_gets_a_shade_a_rim_an_outline_and_a_silhouette():
    picture, wood = drawn(part(BLOCK)), PALETTE["wood"]
    strokes = [(each["stroke"], float(each["stroke-width"])) for _, each in elements(picture) if "stroke" in each]
    assert fills(picture)[1:] == [mix(wood, "#2a1f55", 0.3), wood]
    assert strokes == [(INK, 6), (mix(wood, "#fff8dc", 0.45), 2.4), (INK, 2.2)]


def test_scenery_is_outlined_in_its_own_hue():
    picture = drawn(part(BLOCK, "scenery"))
    assert INK not in picture.svg
    assert mix(PALETTE["wood"], "#2a1f55", 0.62) in picture.svg


@pytest.mark.parametrize("turn", ["scale(-1 1)", "rotate(140)", "scale(2 -.5)"])
def test_light_comes_from_the_upper_left_however_a_part_is_turned(turn):
    picture = drawn(part(f'<g transform="{turn}">{BLOCK}</g>'))
    [base] = [each for _, each in elements(picture) if each.get("fill") == PALETTE["wood"]]
    x, y = (transform(turn) @ transform(base["transform"])).move((0, 0))
    assert x < 0
    assert y == pytest.approx(0.7 * x, abs=0.03)


def test_the_anchor_is_at_the_feet():
    picture = STUDIO.figure(Look(drawing=part(BLOCK)), shadow=False)
    assert (picture.anchor, picture.width, picture.height) == ((26, 66), 52, 72)
    assert 'viewBox="-26 -66 52 72"' in picture.svg
    assert (picture.top, picture.reach, picture.foot) == (60, 20, 26)


def test_a_used_part_is_recoloured_and_its_tones_follow():
    picture = drawn(part('<use href="parts/cone" data-cloth="#102030"/>'))
    assert "#102030" in fills(picture)
    assert f'stroke="{mix("#102030", "#2a1f55", 0.3)}"' in picture.svg
    assert PALETTE["cloth"] not in picture.svg


def test_a_mirrored_shape_is_drawn_on_both_sides():
    picture = STUDIO.figure(Look(drawing=part('<circle cx="30" r="9" fill="gold" class="mirrored"/>')), shadow=False)
    assert fills(picture).count(PALETTE["gold"]) == 2
    assert picture.anchor[0] * 2 == picture.width


def test_a_glow_is_a_light_even_when_it_is_not_drawn():
    picture = drawn(part(f'{BLOCK}<circle cx="3" cy="-40" r="25" fill="fire" class="glow" opacity="0"/>'))
    assert picture.lights == ((3, -40, 25, PALETTE["fire"]),)
    assert "radialGradient" not in picture.svg


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<circle r="5" fill="wod"/>', "did you mean `wood`?"),
        ('<circle r="5" fill="wood.dull"/>', "`dull` is not a tone"),
        ('<circle r="nan" fill="wood"/>', "`nan` is not a number"),
        ('<circle r="5" fill="wood" class="soild"/>', "the class `soild`"),
        ('<circle r="5" fill="wood" class="inside"/>', "needs a solid shape before it"),
        ('<path d="M0 0L5" fill="wood"/>', "each command needs its numbers"),
        ('<path d="M0 0L5 5&quot;/&gt;&lt;script" fill="wood"/>', 'cannot hold `"`'),
        ('<use href="parts/towr"/>', "did you mean `parts/tower`?"),
        ('<use href="../mod"/>', "there is no part `../mod`"),
        ('<g id="a"><use href="#a"/></g>', "deeper than the limit"),
        ('<g transform="spin(3)"/>', "is not a transform"),
        ("<text>Hi</text>", "cannot hold <text>"),
    ],
)
def test_a_mistake_in_a_part_is_named_and_placed(body, said):
    with pytest.raises(ArtError) as caught:
        STUDIO.read(part(body).encode())
    assert said in caught.value.message
    assert caught.value.line == 2


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (part(""), "draws nothing"),
        (part('<circle r="9000" fill="wood"/>'), "larger than the limit"),
        (part(BLOCK, "statue"), "`data-part` cannot be `statue`"),
        (part(BLOCK).replace("<svg", '<svg data-backdrop="sky"'), "`data-backdrop` cannot be `sky`"),
    ],
)
def test_a_part_that_cannot_be_shown_is_refused(text, said):
    with pytest.raises(ArtError, match=said):
        STUDIO.read(text.encode())
