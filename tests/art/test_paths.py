import pytest

from shrinehold.art.geometry import Box, transform
from shrinehold.art.paths import path_of, points_along


@pytest.mark.parametrize(
    ("path", "box"),
    [
        ("M1 2L5 9", (1, 2, 5, 9)),
        ("m1 2 4 7h3v-10z", (1, -1, 8, 9)),
        ("M0 0Q10 20 20 0", (0, 0, 20, 10)),
        ("M0 0Q10 20 20 0T40 0", (0, -10, 40, 10)),
        ("M0 0C0 40 20 40 20 0s20-40 20 0", (0, -30, 40, 30)),
        ("M0 0A10 5 0 0 1 20 0", (0, -5, 20, 0)),
        ("M0 0a10 5 0 0020 0", (0, 0, 20, 5)),
        ("M0 0A1 1 0 0 1 20 0", (0, -10, 20, 0)),
        ("M10 0A10 10 0 1 0 0 10", (-10, -10, 10, 10)),
        ("M0 0A10 5 90 0 1 0 20", (0, 0, 5, 20)),
        ("M.5.5l1e1-.5", (0.5, 0, 10.5, 0.5)),
    ],
)
def test_a_path_is_as_large_as_what_it_draws(path, box):
    assert Box.around(points_along(path)) == pytest.approx(box, abs=0.01)


@pytest.mark.parametrize(
    ("tag", "attributes", "box"),
    [
        ("rect", {"x": "1", "y": "2", "width": "10", "height": "4", "rx": "9"}, (1, 2, 11, 6)),
        ("circle", {"cx": "5", "r": "3"}, (2, -3, 8, 3)),
        ("ellipse", {"rx": "4", "ry": "2px"}, (-4, -2, 4, 2)),
        ("line", {"x2": "4", "y2": "-3"}, (0, -3, 4, 0)),
        ("polygon", {"points": "0,0 4,1 2,7"}, (0, 0, 4, 7)),
    ],
)
def test_every_basic_shape_becomes_a_path(tag, attributes, box):
    assert Box.around(points_along(path_of(tag, attributes))) == pytest.approx(box, abs=0.01)


def test_transforms_apply_from_right_to_left():
    assert transform("translate(10 0), rotate(90) scale(2)").move((1, 0)) == pytest.approx((10, 2))
    assert transform("rotate(180 5 5)").move((0, 0)) == pytest.approx((10, 10))
