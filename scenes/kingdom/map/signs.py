"""What the view puts on the map besides the land: badges, arrows, and the figures of garrisons, guards and raiders."""

from collections.abc import Iterator, Sequence

from godot import Vector2
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.badges import FOOT, RESOURCE, Arrow, Badge
from scenes.kingdom.map.scenery import Feature
from scenes.kingdom.map.stage import Prop
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.parts.odds import percent, verdict
from scenes.kingdom.seat import Survey
from scenes.kingdom.words import WAY_ICONS, countdown, look_of, status_address
from scenes.ui.palette import colour
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.views.sights import HostSight, Prospect, RealmSight

NAME, POST, CROWN = Vector2(0, 27), Vector2(-26, -20), Vector2(26, -16)
MOST_MARKS = 3  # Of a tile's statuses.
MOST_YIELDS = 12  # The tiles of a larger realm show their yields only when asked, or they would bury the odds.
PLATE = colour("ink")


def names(realms: Sequence[RealmSight]) -> Iterator[Badge]:
    for realm in realms:
        if realm.alive:
            arms = arms_of(realm.realm)
            name = ((arms.crest, realm.name),)
            yield Badge(realm.capital, NAME, name, arms.colour.darkened(0.3), far=True, gives_way=True)


def features(survey: Survey) -> dict[Hex, Feature]:
    found = dict.fromkeys(survey.hidden, Feature(hidden=True))
    for hex, tile in survey.view.world.land.items():
        if tile.landmark and hex not in found:
            found[hex] = Feature(landmark=tile.landmark)
    for project in survey.projects:
        if project.hex not in survey.hidden:
            found[project.hex] = found.get(project.hex, Feature())._replace(works=True)
    return found


def badges(survey: Survey, all_yields: bool) -> Iterator[Badge]:
    world, young = survey.view.world, survey.view.tiles_owned <= MOST_YIELDS
    for tile in [survey.tile(hex) for hex in world.land if hex not in survey.hidden] if all_yields else survey.own:
        if tile.garrison:
            yield Badge(tile.hex, POST, (("shield", str(len(tile.garrison))),), arms_of(PLAYER).colour.darkened(0.25))
        if tile.hex not in world.capitals and (all_yields or (young and not survey.raids_on(tile.hex))):
            given = sorted(
                (each for each in survey.view.resources if tile.yields.get(each)), key=lambda each: -tile.yields[each]
            )
            yield Badge(
                tile.hex,
                FOOT,
                tuple((RESOURCE + each, str(tile.yields[each])) for each in given[: 4 if all_yields else 1]),
            )
    for project in survey.projects:
        if project.hex not in survey.hidden:
            paint = arms_of(project.realm).colour.darkened(0.3)
            yield Badge(project.hex, CROWN, (("wonder", str(project.rounds_left or tr("Now"))),), paint)
    yield from names([each for each in survey.realms if each.capital not in survey.targets])
    for hex in survey.targets:
        if prospect := survey.prospect(hex):
            yield _target(survey, prospect, Vector2(0, 2) if all_yields else FOOT)


def _target(survey: Survey, prospect: Prospect, offset: Vector2) -> Badge:
    """Its odds, and a sign of what it brings beyond itself."""
    hex, ink = prospect.hex, verdict(prospect.odds)[1]
    odds = ("tick", tr("Sure")) if prospect.foregone else (WAY_ICONS[prospect.mode], percent(prospect.odds))
    if survey.is_capital(hex):  # In place of the realm's name.
        return Badge(hex, NAME, ((arms_of(survey.view.state.owners[hex]).crest, ""), odds), PLATE, ink, 13, far=True)
    more = len(prospect.tiles) + prospect.unexplored - 1
    prize = [("flag", f"+{more}")] if more else [("chest", "")] if prospect.prize else []
    return Badge(hex, offset, (odds, *prize), PLATE, ink)


def arrows(survey: Survey) -> list[Arrow]:
    if survey.view.state.phase == "over":
        return []
    found = []
    for sight in survey.raids:
        raid, when = sight.raid, countdown(sight.rounds_left)
        found.append(Arrow(raid.origin, raid.target, when, arms_of(raid.realm).crest, route=raid.route))
    for host in _massing(survey):
        arms = arms_of(host.realm)
        found.append(Arrow(host.hex, host.target, countdown(host.rounds_left), arms.crest, arms.colour))
    return found


def _massing(survey: Survey) -> list[HostSight]:
    """One that is bound for the player's land is shown as a raid."""
    raids = {(each.raid.realm, each.raid.target) for each in survey.raids}
    return [each for each in survey.hosts if (each.realm, each.target) not in raids]


def figures(survey: Survey, world_map: WorldMap) -> Iterator[Prop]:
    stage, places = world_map.stage, world_map.places
    posts = {unit.post: unit.recruit for unit in reversed(survey.units) if unit.post is not None}
    for hex, recruit in posts.items():
        x, y = places.xy(hex)
        yield stage.figure(look_of(recruit), "friend", x - 26, y + 20, 0.34, person=recruit.name)
    for hex, statuses in survey.view.marked().items():
        x, y = places.xy(hex)
        for place, status in enumerate(statuses[:MOST_MARKS]):
            yield Prop(stage.definition(status_address(status)), x + 27 - 13 * place, y - 8 - 6 * place, 0.34)
    for host in survey.hosts:
        (x, y), paint = places.xy(host.hex), arms_of(host.realm).paint
        yield Prop(stage.drawing("kingdom/camp", paint), x - 18, y + 12, 0.42)
    for host in _massing(survey):
        (x, y), paint = places.xy(host.hex), arms_of(host.realm).paint
        yield stage.figure(survey.realms[host.realm].hero, paint, x + 18, y + 18, 0.4)
    origins = {each.raid.origin: each.raid for each in survey.raids}
    for hex, raid in origins.items():
        (x, y), paint = places.xy(hex), arms_of(raid.realm).paint if raid.realm >= 0 else "foe"
        facing = 1 if places.near(places.of(raid.target), places.of(hex)).x >= x else -1
        afloat = hex not in world_map.world.land
        if afloat:
            yield Prop(stage.drawing("kingdom/ship", paint), x, y + 18, 0.8, facing=facing)
        else:
            for recruit, (east, south) in zip(raid.band.recruits, ((20, 15), (-18, 13)), strict=False):
                yield stage.figure(recruit.kind, paint, x + east * facing, y + south, 0.36, facing=facing)
    for hex in survey.targets:
        prospect, wild = survey.prospect(hex), survey.view.state.owners[hex] == WILD
        if prospect and prospect.defenders and wild and hex not in origins:
            x, y = places.xy(hex)
            yield stage.figure(prospect.defenders[0].kind, "foe", x + 24, y + 12, 0.3, facing=-1)
