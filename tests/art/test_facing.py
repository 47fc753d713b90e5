"""Turning a figure, and the colour of its side."""

import pytest

from shrinehold.art import ArtError, Look
from shrinehold.art.palette import PALETTE
from tests.art.studio import STUDIO, drawn, fills, ordinary, part

BODY = '<rect x="-10" y="-40" width="50" height="40" fill="side"/>'
SPOTS = {"front": "#000001", "back": "#000002", "side-on": "#000003", "head-on": "#000004"}
SPOTTED = part(BODY + "".join(f'<circle cy="-9" r="2" fill="{c}" class="flat {k}"/>' for k, c in SPOTS.items()))


@pytest.mark.parametrize(
    ("facing", "seen"),
    [
        ("east", {"front", "side-on"}),
        ("west", {"front", "side-on"}),
        ("south", {"front", "head-on"}),
        ("north", {"back"}),
    ],
)
def test_each_facing_shows_only_its_own_shapes(facing, seen):
    painted = fills(drawn(SPOTTED, facing=facing))
    assert {name for name, colour in SPOTS.items() if colour in painted} == seen


def test_facing_west_mirrors_a_figure_about_its_feet():
    east, west = (STUDIO.figure(Look(drawing=part(BODY), facing=way), shadow=False) for way in ("east", "west"))
    assert west.anchor[0] == east.width - east.anchor[0] > east.anchor[0]


def test_an_ordinary_picture_turns_west_too():
    text = ordinary('<path d="M0 0V99H99Z" fill="red"/>')
    assert "matrix(-" in drawn(text, facing="west").svg
    assert "matrix(-" not in drawn(text).svg


@pytest.mark.parametrize("type", ["hero", "summon", "automate", "class", "monster"])
def test_a_made_up_fighter_turns_and_wears_its_sides_colour(type):
    assert STUDIO.figure(Look(type=type, facing="north")) != STUDIO.figure(Look(type=type))
    assert "#123456" in fills(STUDIO.figure(Look(type=type, side="#123456")))


def test_what_is_painted_side_takes_the_sides_colour():
    assert PALETTE["friend"] in fills(drawn(part(BODY)))
    assert PALETTE["foe"] in fills(drawn(part(BODY), side="foe"))


def test_a_units_name_picks_its_skin_unless_the_drawing_sets_it():
    names = [f"Unit {count}" for count in range(20)]
    head = '<use href="parts/head"/>'
    assert len({drawn(part(head), person=name) for name in names}) == 5
    assert len({drawn(part(f'<g data-skin="orc">{head}</g>'), person=name) for name in names}) == 1


@pytest.mark.parametrize("name", ["back", "head-on"])
def test_a_mistake_that_shows_from_one_side_only_is_still_found(name):
    with pytest.raises(ArtError, match="`mauve` is not a colour") as refusal:
        STUDIO.read(part(f'{BODY}\n<circle r="2" fill="mauve" class="{name}"/>').encode())
    assert refusal.value.line == 3


def test_a_part_that_vanishes_when_it_turns_is_refused():
    with pytest.raises(ArtError, match="draws nothing when it faces north"):
        STUDIO.read(part(f'<g class="front">{BODY}</g>').encode())
