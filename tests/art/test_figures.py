from dataclasses import replace

import pytest

from shrinehold.art import Layer, Look, armour_style
from shrinehold.art.palette import PALETTE
from tests.art.studio import STUDIO, fills, source

GOBLIN = Look(drawing=source("enemies/goblin"))
PLATE, LEATHER = Layer(("metal",), 3), Layer(("normal",), 3)
SHAPES = {"helm": "M-24-71Q-22-90 1-105", "shield": "M-22-45L-7-40", "chest": "M-19-46H19Q24-32 17-21"}


def plate_in(picture):
    return {name for name, path in SHAPES.items() if path in picture.svg}


def test_a_layer_loses_its_helm_then_its_shield_then_its_chest():
    worn = [plate_in(STUDIO.figure(replace(GOBLIN, armour=(replace(PLATE, pieces=n),)))) for n in (3, 2, 1, 0)]
    assert worn == [{"helm", "shield", "chest"}, {"shield", "chest"}, {"chest"}, set()]


def test_the_piece_that_flies_off_is_the_one_that_is_lost():
    lost = [plate_in(STUDIO.piece(replace(PLATE, pieces=n))) for n in (4, 3, 2, 1)]
    assert lost == [{"shield"}, {"helm"}, {"shield"}, {"chest"}]


def test_a_loose_piece_turns_about_its_middle():
    helm = STUDIO.piece(PLATE)
    assert helm.anchor == pytest.approx((helm.width / 2, helm.height / 2), abs=1)


def test_the_outer_layer_is_drawn_over_the_inner():
    colours = fills(STUDIO.figure(replace(GOBLIN, armour=(replace(PLATE, pieces=1), replace(LEATHER, pieces=1)))))
    assert colours.index(PALETTE["leather"]) < colours.index(PALETTE["plate"])


def test_a_halo_shows_only_while_the_blessing_is_up():
    up, down = (STUDIO.figure(replace(GOBLIN, armour=(Layer(("blessed",), 1, each),))) for each in (None, False))
    assert [light.colour for light in up.lights] == [PALETTE["blessed"]]
    assert down.lights == ()


@pytest.mark.parametrize(
    ("body", "ones", "tens", "hundreds"), [(1, 0, 0, 0), (4, 3, 0, 0), (11, 0, 1, 0), (235, 4, 3, 2)]
)
def test_hearts_add_up_to_the_body_points_above_the_first(body, ones, tens, hundreds):
    colours = fills(STUDIO.figure(replace(GOBLIN, body=body)))
    gold_hearts = colours.count(PALETTE["gold"]) / 2  # Each wears a gold crown.
    assert (colours.count("#ff5a6c"), gold_hearts, colours.count(PALETTE["curse"])) == (ones, tens, hundreds)


def test_a_trait_is_added_unless_the_drawing_shows_it_already():
    imp = Look(drawing=source("enemies/fire_imp"))
    assert STUDIO.figure(replace(imp, traits=("burning",))) == STUDIO.figure(imp)
    traits = [(), ("frozen",), ("burning",), ("electric",), ("flesh",)]
    assert len({STUDIO.figure(replace(GOBLIN, traits=each)).svg for each in traits}) == 5


def test_every_mix_of_types_that_plays_differently_looks_different():
    materials = [(), ("melts",), ("conducts",), ("metal",)]
    layers = [Layer((*a, *b) or ("normal",), 3) for a in [(), ("heavy",), ("blessed",)] for b in materials]
    layers.append(Layer(("heavy", "blessed"), 3))
    assert len({STUDIO.figure(replace(GOBLIN, armour=(layer,))).svg for layer in layers}) == len(layers)
    assert all(f"icons/pip_{armour_style(layer.types)}" in STUDIO.names() for layer in layers)


def test_a_made_up_picture_tells_type_and_element():
    types = [name.removeprefix("stand_ins/") for name in STUDIO.names() if name.startswith("stand_ins/")]
    looks = [Look(id="same", type=each) for each in types]
    looks += [Look(id="same", type="defender", element=each) for each in ("fire", "water", "electric")]
    assert {"defender", "automate", "skill"} <= set(types)
    assert len({STUDIO.figure(look).svg for look in looks}) == len(looks)
    assert {(STUDIO.window(look).width, STUDIO.window(look).height) for look in looks} == {(120, 86)}


def test_made_up_enemies_differ_by_their_ids():
    assert len({STUDIO.figure(Look(id=f"raider_{count}")).svg for count in range(20)}) >= 18


def test_hearts_drawn_alone_sit_where_they_would_on_the_figure():
    bare, hearts, whole = STUDIO.figure(GOBLIN), STUDIO.hearts(6), STUDIO.figure(replace(GOBLIN, body=6))
    assert fills(hearts).count("#ff5a6c") == 5
    assert bare.top + hearts.top == pytest.approx(whole.top, abs=0.2)


def test_a_building_wears_its_armour_but_no_hearts():
    town = Look(type="town")
    assert STUDIO.figure(replace(town, body=4)) == STUDIO.figure(town)
    assert plate_in(STUDIO.figure(replace(town, armour=(PLATE,)))) == {"shield"}
