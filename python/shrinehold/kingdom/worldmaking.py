"""From a seed to a world: its land, capitals, regions and names. K1."""

from shrinehold.content.kingdom.lands import Land
from shrinehold.content.kingdom.terms import KingdomRules
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import FAR, Hex, Hexes
from shrinehold.kingdom.continents import lay_lanes, raise_land, sea_for
from shrinehold.kingdom.names import HOME, REGION_ENDINGS, names
from shrinehold.kingdom.world import GLOBE_SIZES, Region, Tile, World, link, steps_from

REALMS = 4
GLOBE_REGION = 14  # Tiles, on average.
SMALL_REGION = 5

Links = dict[Hex, list[Hex]]


def make_world(content: Content, rules: KingdomRules, size: int, seed: int) -> World:
    dice, hexes = Dice.seeded(seed, "world", size), sea_for(size)
    masses = raise_land(hexes, size, dice)
    lanes = lay_lanes(hexes, masses)
    links = link(hexes, sorted(hex for mass in masses for hex in mass), lanes)
    capitals = _capitals(links, dice)
    lands = _lands(content, rules, hexes, links, capitals, dice)
    count = size // GLOBE_REGION if size in GLOBE_SIZES else size // SMALL_REGION + 1
    seats, region_of = _regions(links, capitals, count, dice)
    remoteness = steps_from(links, capitals)
    naming = {id: names(land.endings, dice) for id, land in content.of(Land).items()}
    tiles = {
        hex: Tile(lands[hex], HOME if hex == capitals[0] else next(naming[lands[hex]]), region_of[hex], remoteness[hex])
        for hex in links
    }
    members: list[list[Hex]] = [[] for _ in seats]
    for hex in links:
        members[region_of[hex]].append(hex)
    regions = [
        Region(name, seat, "fort" if number < REALMS or number % 3 == 0 else "lair", tuple(members[number]))
        for number, (seat, name) in enumerate(zip(seats, names(REGION_ENDINGS, dice), strict=False))
    ]
    every = tuple(tiles.get(hex) for hex in hexes.all)
    return World(hexes.width, hexes.height, size in GLOBE_SIZES, every, tuple(regions), lanes, tuple(capitals))


def _capitals(links: Links, dice: Dice) -> list[Hex]:
    """As far apart as can be found, each with room around it. The player's is the most out of the way."""
    sites = [hex for hex in links if len(links[hex]) >= 4]
    tries = []
    for _ in range(6):
        capitals, gap = [dice.pick(sites)], 0
        while len(capitals) < REALMS:
            steps = steps_from(links, capitals)
            capitals.append(max(dice.shuffled(sites), key=steps.__getitem__))
            gap = steps[capitals[-1]]
        tries.append((gap, capitals))
    capitals = max(tries, key=lambda each: each[0])[1]
    return sorted(capitals, key=lambda hex: -steps_from(links, [each for each in capitals if each != hex])[hex])


def _lands(
    content: Content, rules: KingdomRules, hexes: Hexes, links: Links, capitals: list[Hex], dice: Dice
) -> dict[Hex, str]:
    """Every capital has the same lands at hand. Elsewhere a tile is often like a neighbour, which makes ranges."""
    lands = dict.fromkeys(capitals, rules.home[0])
    for capital in capitals:
        near = [hex for hex in dice.shuffled(links[capital]) if hex not in lands]
        lands.update(zip(near, rules.home[1:], strict=False))
    weights = [(id, land.weight) for id, land in content.of(Land).items()]
    for hex in links:
        alike = [lands[each] for each in hexes.beside[hex] if each in lands]
        lands.setdefault(hex, dice.pick(alike) if alike and dice.below(100) < 40 else dice.draw(weights)[0])
    return lands


def _regions(links: Links, capitals: list[Hex], count: int, dice: Dice) -> tuple[list[Hex], dict[Hex, int]]:
    """A seat stands next to each capital, and the others far from every seat. A tile joins the nearest."""
    seats: list[Hex] = []
    region_of: dict[Hex, int] = {}
    steps = dict.fromkeys(links, FAR)
    sites = [hex for hex in dice.shuffled(list(links)) if hex not in capitals]
    inland = [hex for hex in sites if len(links[hex]) >= 3]
    while len(seats) < count:
        if len(seats) < len(capitals):
            others = steps_from(links, [each for each in capitals if each != capitals[len(seats)]])
            near = [hex for hex in sites if hex in links[capitals[len(seats)]] and hex not in seats]
            seat = max(near, key=lambda hex: min(others[hex], 3) + min(len(links[hex]), 4))
        else:
            seat = max(inland, key=steps.__getitem__)
        steps[seat], region_of[seat], edge = 0, len(seats), [seat]
        for here in edge:
            for each in links[here]:
                if steps[here] + 1 < steps[each]:
                    steps[each], region_of[each] = steps[here] + 1, len(seats)
                    edge.append(each)
        seats.append(seat)
    return seats, region_of
