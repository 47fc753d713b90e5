"""The geometry of the world's map."""

from tests.inside import in_godot


@in_godot
def test_every_tile_is_found_under_its_own_corners_and_borders_follow_every_side(root):
    from itertools import pairwise

    from godot import Vector2
    from scenes.content.shelf import shelf
    from scenes.kingdom.map.borders import outlines
    from scenes.kingdom.map.places import CORNERS, Places
    from shrinehold.campaign.game import Campaign
    from shrinehold.core import Setup

    shelf.open(personal=False)
    for size in (37, 400):
        world = Campaign.start(shelf.content, Setup(mode="kingdom", seed=1, size=size)).kingdom.world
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
