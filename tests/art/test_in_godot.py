"""Pictures as the engine draws them."""

import itertools
from dataclasses import replace
from typing import get_args

import numpy as np

import godot
from shrinehold.art import CELL, Layer, Look, land
from shrinehold.art.look import Facing
from tests.art.land.maps import LAND, ROAD, walked
from tests.art.roster import BATTLE, DUEL, SIEGE, looks, of_type
from tests.art.studio import STUDIO, drawn, ordinary, part
from tests.inside import in_godot
from tests.media import GREEN, disc, painting, saved

GAME_SIZE = 44 / CELL
FULL_BLEED = ("title/", "backdrops/", "duel/backdrop")


def pixels(picture, scale=1.0):
    image = godot.Image()
    assert image.load_svg_from_string(picture.svg, scale) == godot.OK
    return np.frombuffer(image.get_data(), np.uint8).reshape(image.get_height(), image.get_width(), 4).astype(int)


def on_a_sheet(picture, scale=GAME_SIZE):
    """At game size, with the feet always in one place."""
    seen, sheet = pixels(picture, scale), np.zeros((260, 200, 4), int)
    left, top = 100 - round(picture.anchor[0] * scale), 210 - round(picture.anchor[1] * scale)
    sheet[top : top + seen.shape[0], left : left + seen.shape[1]] = seen
    return sheet


def grey(sheet):
    return sheet[..., :3].mean(axis=2) * sheet[..., 3] / 255 + 140 * (1 - sheet[..., 3] / 255)


@in_godot
def test_every_drawing_is_drawn_whole_and_is_not_blank(root):
    pictures = {name: STUDIO.picture(name) for name in STUDIO.names()}
    pictures |= {f"{name}, dressed": STUDIO.figure(look) for name, look in looks(SIEGE).items()}
    for name in ("parts/hair_back", "parts/mantle"):
        pictures[name] = STUDIO.figure(Look(drawing=part(f'<use href="{name}"/>'), facing="north"))
    cut_off = []
    for name, picture in pictures.items():
        alpha = pixels(picture)[..., 3]
        assert alpha.shape == (picture.height, picture.width), name
        assert (alpha > 40).sum() > 40, name
        if not name.startswith(FULL_BLEED) and max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) >= 250:
            cut_off.append(name)
    assert " ".join(cut_off) == ""


@in_godot
def test_every_cards_window_is_filled_and_is_its_own(root):
    made_up = [Look(type=each) for each in sorted({look.type for look in looks().values()})]
    windows = [pixels(STUDIO.window(look)) for look in [*looks().values(), *made_up]]
    assert all(window[..., 3].min() >= 250 for window in windows)
    assert len({window.tobytes() for window in windows}) == len(windows)


@in_godot
def test_nothing_has_the_silhouette_of_another_thing_in_its_mode(root):
    # Horoscopes are medallions, all of them round.
    for kinds in (SIEGE, DUEL, tuple(kind for kind in BATTLE if kind != "horoscopes")):
        names = list(looks(kinds))
        bare = [STUDIO.figure(Look(drawing=look.drawing), shadow=False) for look in looks(kinds).values()]
        covered = np.array([(on_a_sheet(picture)[..., 3] > 200).ravel() for picture in bare])
        shapes = covered[:, covered.any(axis=0)].astype(np.float32)
        shared, areas = shapes @ shapes.T, shapes.sum(axis=1)
        overlap = np.triu(shared / (areas[:, None] + areas - shared), 1)
        assert [(names[one], names[other]) for one, other in np.argwhere(overlap >= 0.9)] == []


@in_godot
def test_a_duels_figure_shows_each_facing_at_game_size_without_colour(root):
    for name, look in of_type("hero", "summon", "automate").items():
        turned = {way: STUDIO.figure(replace(look, facing=way), shadow=False) for way in get_args(Facing)}
        sheets = {way: grey(on_a_sheet(picture)) for way, picture in turned.items()}
        for one, other in itertools.combinations(sheets, 2):
            assert (abs(sheets[one] - sheets[other]) > 30).sum() >= 12, (name, one, other)


@in_godot
def test_every_fighter_wears_its_sides_colour_and_has_a_portrait_of_its_own(root):
    fighters = of_type("hero", "summon", "automate", "class", "promotion", "monster", "boss")
    portraits, neutral = set(), []
    for name, look in fighters.items():
        friend, foe = (pixels(STUDIO.figure(replace(look, side=side))) for side in ("friend", "foe"))
        if (abs(friend - foe).max(axis=2) > 60).sum() < 25:
            neutral.append(name)
        seen = pixels(STUDIO.portrait(look))
        assert seen[48, 48, 3] == 255 and seen[:10, :10, 3].max() == 0, name
        portraits.add(seen.tobytes())
    assert " ".join(neutral) == ""
    assert len(portraits) == len(fighters)


@in_godot
def test_hearts_and_tiles_can_be_told_apart_without_colour(root):
    for prefix, scale, least in (("icons/heart_", 0.5, 25), ("tiles/", 1, 200)):
        names = [name for name in STUDIO.names() if name.startswith(prefix) and name[-2:] not in ("_2", "_3")]
        sheets = {name: grey(on_a_sheet(STUDIO.picture(name), scale)) for name in names}
        assert len(sheets) >= 6
        for one, other in itertools.combinations(sheets, 2):
            assert (abs(sheets[one] - sheets[other]) > 30).sum() >= least, (one, other)


@in_godot
def test_every_lost_piece_and_body_point_shows_at_game_size_without_colour(root):
    walled = Look(type="town", armour=(Layer(("heavy",), 2), Layer(("normal",), 5)))
    for name, look in [*looks(SIEGE).items(), ("walled", walled)]:
        states = [look]
        while (now := states[-1]).armour:
            outer, *inner = now.armour
            left = [replace(outer, pieces=outer.pieces - 1)] if outer.pieces > 1 else []
            states.append(replace(now, armour=(*left, *inner)))
        if look.type == "enemy":
            states += [replace(now, body=body) for body in range(look.body - 1, max(0, look.body - 4), -1)]
        sheets = [grey(on_a_sheet(STUDIO.figure(state, shadow=False))) for state in states] if states[1:] else []
        for hit, (before, after) in enumerate(itertools.pairwise(sheets)):
            assert (abs(before - after) > 30).sum() >= 15, (name, hit)


@in_godot
def test_a_dome_is_not_shaded_past_its_edge(root):
    picture = drawn(part('<path d="M-40 0C-40-60 40-60 40 0Z" fill="plate"/>', "object"))
    x, y = picture.anchor
    assert pixels(picture)[y - 50 : y - 30, x - 40 : x - 34, 3].max() < 255
    assert pixels(picture)[y - 45, x - 22, 3] == 0


@in_godot
def test_an_ordinary_picture_keeps_its_colours(root):
    body = '<style>.a{fill:#c81e28}</style><rect id="r" class="a" width="50" height="99"/><use href="#r" x="50"/>'
    picture = drawn(ordinary(body))
    x, y = picture.anchor
    assert pixels(picture)[y - 40, [x - 30, x + 30]].tolist() == [[200, 30, 40, 255]] * 2


@in_godot
def test_a_cutout_stands_on_the_ground_and_a_painting_fills_a_card(root):
    cutout, opaque = (Look(drawing=STUDIO.read(saved(each, "PNG"))) for each in (disc((*GREEN, 128)), painting()))
    figure = STUDIO.figure(cutout, shadow=False)
    x, y = figure.anchor
    assert abs(pixels(figure)[y - 40, x] - (*GREEN, 128)).max() < 4 and pixels(figure)[y - 84, x - 44, 3] == 0
    assert abs(pixels(STUDIO.window(opaque))[[0, -1], [0, -1]] - [(*GREEN, 255), (0, 0, 255, 255)]).max() < 4
    assert abs(pixels(STUDIO.portrait(opaque))[30, 48] - (*GREEN, 255)).max() < 4
    friend, foe = (pixels(STUDIO.figure(replace(opaque, type=type))) for type in ("defender", "enemy"))
    assert (abs(friend - foe).max(axis=2) > 60).sum() > 200


@in_godot
def test_the_map_shows_each_terrain_and_the_road_lies_under_its_walkers(root):
    ground = land.ground(LAND)
    seen = pixels(ground)
    assert seen[..., 3].min() >= 250

    def around(x, y):
        left, top = ground.anchor[0] + x * CELL + 30, ground.anchor[1] + y * CELL + 30
        return np.median(seen[top : top + 20, left : left + 20, :3], axis=(0, 1))

    (r, g, b), water, blight = around(8, 2), around(6, 2), around(0, 2)
    assert g > r > b and water[2] > water[1] > water[0] and blight[2] > blight[0] > blight[1]

    for picture in (land.road([walked(ROAD)]), land.road([walked(ROAD)], old=True)):
        alpha, (left, top) = pixels(picture)[..., 3], picture.anchor
        assert all(alpha[round(top + y), round(left + x)] > 250 for x, y in walked(ROAD))
    for picture in (land.influence(ROAD), *land.bridges(LAND, STUDIO)):
        assert (pixels(picture)[..., 3] > 200).sum() > 1000
