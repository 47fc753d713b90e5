"""The geometry of the world's map, and of what is written over it."""

from shrinehold.kingdom.setup import KingdomSetup
from tests.inside import in_godot


@in_godot
async def test_the_maps_geometry_holds_on_an_island_and_on_a_globe(root):
    await _check_that_names_and_the_labels_of_raids_make_way(root)
    _check_that_tiles_are_under_their_corners_and_borders_follow_every_side()


def _check_that_tiles_are_under_their_corners_and_borders_follow_every_side():
    from itertools import pairwise

    from godot import Vector2
    from scenes.content.shelf import shelf
    from scenes.kingdom.map.borders import outlines
    from scenes.kingdom.map.places import CORNERS, Places
    from shrinehold.campaign.game import Campaign

    for size in (37, 400):
        world = Campaign.start(shelf.content, KingdomSetup(seed=1, size=size)).kingdom.map
        places = Places(world)
        for hex in world.land:
            points = [
                places.of(hex) + corner * 0.95 + Vector2(shift, 0) for corner in CORNERS for shift in places.copies
            ]
            assert {places.under(point) for point in points} == {hex}
        belt = set(range(world.width * 3, world.width * 4))  # On a globe it goes all the way round.
        for tiles in (set(world.land), belt, set(list(world.land)[::3])):
            lines = list(outlines(places, tiles))
            sides = sum(each not in tiles for hex in tiles for each in world.hexes.around[hex])
            assert sum(len(line) - 2 for line in lines) == sides
            assert all(one.distance_to(other) < 52 for line in lines for one, other in pairwise(line))
        assert len(list(outlines(places, belt))) == (2 if world.wraps else 1)
    _check_that_a_globe_shows_no_land_twice(places)


async def _check_that_names_and_the_labels_of_raids_make_way(root):
    from scenes.kingdom.map.badges import FOOT, Arrow, Badge
    from tests.scenes.player import start

    screen = start(root, "--headless", "--frames", 10**9, "--mode", "kingdom", "--seed", 5).screen
    world, badges, camera = screen.seat.view.world, screen.hud.get_node("%Badges"), screen.map.camera
    badges.badges = [*badges.badges, *(Badge(hex, FOOT, (("tick", "Sure"),)) for hex in world.capitals)]
    for zoom in (1, 0.6):
        camera.zoom_by(zoom, camera.room.get_center())
        for target in list(world.land)[::2]:
            origins = world.hexes.around[target]
            badges.arrows = [Arrow(origin, target, "In 2 rounds") for origin in origins[target % 3 :: 3]]
            badges.written = ()
            badges.queue_redraw()
            while not badges.written:
                await root.get_tree().process_frame
            boxes = [box for badge, box in badges.written if badge.far]
            assert len(boxes) == len(world.capitals) + 2
            others = [box for badge, box in badges.written if not badge.far]
            assert not any(box.intersects(other) for box in boxes[:-2] for other in others), "a name covers some odds"
            for label in (-1, -2):
                assert not any(map(boxes[label].intersects, boxes[:label])), (zoom, target)


def _check_that_a_globe_shows_no_land_twice(places):
    """At every zoom and tilt, and in the widest of windows, each point of the ground is at one point of the screen."""
    from itertools import product

    from godot import Rect2, Vector2
    from scenes.kingdom.map.camera import Camera

    for width, y in product((1280, 3840), (places.land.position.y, places.land.get_center().y)):
        camera, bends = Camera(places), set()
        camera.screen = camera.room = Rect2(0, 0, width, 720)
        camera.go_home(Vector2(10, y))
        camera.zoom_by(9, camera.room.get_center())
        for _ in range(12):
            camera.zoom_by(0.85, camera.room.get_center())
            bends.add(camera.bend)
            for at in (Vector2(x * width / 12, row * 120) for x, row in product(range(13), range(7))):
                off_the_edge = at.distance_to(camera.room.get_center()) > camera.planet_radius * 0.98
                if not off_the_edge and (ground := camera.to_world(at)) is not None and abs(ground.y) < 1500:
                    assert camera.to_screen(ground).distance_to(at) < 1.5
                assert camera.projection or camera.to_world(at) is not None
        assert {0, 1} < bends and 2 * camera.planet_radius <= 720
