"""Heads in round frames."""

import pytest

from shrinehold.art import ArtError, Look
from tests.art.studio import STUDIO, ordinary, part

HEAD = '<circle cy="-60" r="20" fill="skin"/>'


def test_a_portrait_fills_its_frame_with_the_head_that_the_drawing_names():
    text = part(f'<g transform="translate(10 0) scale(2)" data-head="0 -60 21.5">{HEAD}</g>')
    assert 'transform="translate(-10 120)"' in STUDIO.portrait(Look(drawing=text)).svg.replace(
        "matrix(1 0 0 1 ", "translate("
    )


@pytest.mark.parametrize("drawing", [None, part(HEAD), ordinary('<rect width="99" height="1" fill="red"/>')])
def test_any_picture_has_a_portrait_of_one_size(drawing):
    portrait = STUDIO.portrait(Look(type="class", drawing=drawing))
    assert (portrait.width, portrait.height, portrait.anchor) == (96, 96, (48, 48))


@pytest.mark.parametrize("head", ["", "1 2", "1 2 0", "1 2 -5", "1 2 3 4"])
def test_a_head_that_is_no_circle_is_refused_with_its_line(head):
    with pytest.raises(ArtError, match="`data-head` needs three numbers") as refusal:
        STUDIO.read(part(f'<g data-head="{head}">{HEAD}</g>').encode())
    assert refusal.value.line == 2
