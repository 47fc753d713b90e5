"""From a scenario's rows to a world."""

from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.definitions.scenarios import KingdomScenario
from shrinehold.kingdom.map.geography import Geography, Region, Tile, link, steps_from
from shrinehold.kingdom.map.names import HOME, names


def draw_world(content: Content, scenario: KingdomScenario, seed: int) -> Geography:
    """A seat's region is the tiles around it, but for those that an earlier seat has."""
    hexes, lands, dice = scenario.hexes, scenario.lands(content), Dice.seeded(seed, "names")
    links = link(hexes, list(lands), ())
    capitals = [scenario.hex(realm.capital) for realm in scenario.realms if realm.capital]
    naming = {id: names(land.endings, dice) for id, land in content.of(Land).items()}
    called = {hex: next(naming[land]) for hex, land in lands.items()} | {capitals[0]: HOME}
    called |= {scenario.hex(site.at): site.name for site in scenario.sites if site.name}
    seats = {scenario.hex(site.at): site.seat for site in scenario.sites if site.seat}
    region_of = {hex: number for number, hex in enumerate(seats)}
    for number, seat in enumerate(seats):
        region_of = dict.fromkeys(links[seat], number) | region_of
    regions = tuple(
        Region(called[seat], seat, kind, tuple(hex for hex in lands if region_of.get(hex) == number))
        for number, (seat, kind) in enumerate(seats.items())
    )
    remoteness = steps_from(links, capitals)
    marks = {scenario.hex(site.at): site.landmark for site in scenario.sites}
    tiles = {
        hex: Tile(land, called[hex], region_of.get(hex, 0), remoteness[hex], marks.get(hex))
        for hex, land in lands.items()
    }
    rivers = tuple(tuple(map(scenario.hex, river)) for river in scenario.rivers)
    every = tuple(tiles.get(hex) for hex in hexes.all)
    return Geography(hexes.width, hexes.height, False, every, regions, (), tuple(capitals), rivers)
