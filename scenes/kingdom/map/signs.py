"""What the view puts on the map besides the land: badges, arrows, and the figures of garrisons, guards and raiders."""

from collections.abc import Iterator, Sequence

from godot import Vector2
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.badges import Arrow, Badge
from scenes.kingdom.map.stage import Prop
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.parts.odds import percent, verdict
from scenes.kingdom.seat import Survey
from scenes.kingdom.words import WAY_ICONS, when
from scenes.ui.palette import colour
from shrinehold.content.resources import RESOURCES
from shrinehold.kingdom.sights import RealmSight
from shrinehold.kingdom.state import PLAYER

FOOT, NAME, POST = Vector2(0, 21), Vector2(0, 27), Vector2(-26, -20)
PLATE = colour("ink")


def names(realms: Sequence[RealmSight]) -> Iterator[Badge]:
    for realm in realms:
        if realm.alive:
            arms = arms_of(realm.realm)
            yield Badge(realm.capital, NAME, ((arms.crest, realm.name),), arms.colour.darkened(0.3), size=13, far=True)


def badges(survey: Survey, all_yields: bool) -> Iterator[Badge]:
    world = survey.view.world
    for tile in map(survey.tile, world.land) if all_yields else survey.own:
        if tile.garrison:
            yield Badge(tile.hex, POST, (("shield", str(len(tile.garrison))),), arms_of(PLAYER).colour.darkened(0.25))
        if tile.hex not in world.capitals:
            given = sorted((each for each in RESOURCES if tile.yields.get(each)), key=lambda each: -tile.yields[each])
            yield Badge(
                tile.hex, FOOT, tuple((each, str(tile.yields[each])) for each in given[: 4 if all_yields else 1])
            )
    yield from names(survey.realms)
    for hex in survey.targets:
        if prospect := survey.prospect(hex):
            at = Vector2(0, 2) if hex in world.capitals or all_yields else FOOT
            parts = ((WAY_ICONS[prospect.mode], percent(prospect.odds)),)
            yield Badge(hex, at, parts, PLATE, verdict(prospect.odds)[1], 13)


def arrows(survey: Survey) -> list[Arrow]:
    return [Arrow(each.raid.origin, each.raid.target, when(each)) for each in survey.raids]


def figures(survey: Survey, world_map: WorldMap) -> Iterator[Prop]:
    stage, places = world_map.stage, world_map.places
    posts = {unit.post: unit.recruit for unit in reversed(survey.units) if unit.post is not None}
    for hex, recruit in posts.items():
        x, y = places.xy(hex)
        yield stage.figure(recruit.kind, "friend", x - 26, y + 20, 0.34, person=recruit.name)
    origins = {each.raid.origin: each.raid for each in survey.raids}
    for hex, raid in origins.items():
        (x, y), paint = places.xy(hex), arms_of(raid.realm).paint if raid.realm >= 0 else "foe"
        facing = 1 if places.near(places.of(raid.target), places.of(hex)).x >= x else -1
        afloat = hex not in world_map.world.land
        if afloat:
            yield Prop(stage.drawing("kingdom/ship", paint), x, y + 18, 0.8, facing=facing)
        else:
            for recruit, (east, south) in zip(raid.band.recruits, ((8, 14), (-14, 8)), strict=False):
                yield stage.figure(recruit.kind, paint, x + east * facing, y + south, 0.44, facing=facing)
    for hex in survey.targets:
        prospect, owner = survey.prospect(hex), survey.view.state.owners[hex]
        if prospect and prospect.defenders and hex not in origins:
            x, y = places.xy(hex)
            paint = arms_of(owner).paint if owner >= 0 else "foe"
            yield stage.figure(prospect.defenders[0].kind, paint, x + 24, y + 12, 0.3, facing=-1)
