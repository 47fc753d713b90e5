"""From a seed to a world: its land, capitals, regions and names."""

from collections import deque
from collections.abc import Collection
from itertools import product

from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex, Hexes
from shrinehold.kingdom.definitions.landmarks import Landmark
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.definitions.terms import KingdomRules
from shrinehold.kingdom.map.continents import lay_lanes, raise_land, sea_for
from shrinehold.kingdom.map.geography import GLOBE_SIZES, Geography, Region, Tile, link, steps_from
from shrinehold.kingdom.map.landmarks import place_landmarks
from shrinehold.kingdom.map.names import HOME, REGION_ENDINGS, names
from shrinehold.kingdom.map.rivers import lay_rivers

REALMS = 4  # On a world that is no globe.
TRIES = 3  # At placing the capitals.
GLOBE_REGION = 14  # Tiles, on average.
SMALL_REGION = 4

Links = dict[Hex, list[Hex]]


def make_world(content: Content, rules: KingdomRules, size: int, seed: int, locked: Collection[str] = ()) -> Geography:
    dice, hexes = Dice.seeded(seed, "world", size), sea_for(size)
    masses = raise_land(hexes, size, dice)
    lanes = lay_lanes(hexes, masses)
    links = link(hexes, sorted(hex for mass in masses for hex in mass), lanes)
    globe = size in GLOBE_SIZES
    capitals = _capitals(links, 1 + rules.globe_rivals if globe else REALMS, dice)
    lands = _lands(content, rules, hexes, links, capitals, dice)
    count = size // GLOBE_REGION if globe else size // SMALL_REGION
    seats, region_of = _regions(links, capitals, count, dice)
    remoteness = steps_from(links, capitals)
    marks = place_landmarks(
        [each for id, each in content.of(Landmark).items() if id not in locked],
        {hex: content.of(Land)[id] for hex, id in lands.items()},
        links,
        capitals,
        {*seats, *capitals},
        size // (rules.landmark_every * (1 + globe)),
        Dice.seeded(seed, "landmarks", size),
    )
    naming = {id: names(land.endings, dice) for id, land in content.of(Land).items()}
    tiles = {
        hex: Tile(
            lands[hex],
            HOME if hex == capitals[0] else next(naming[lands[hex]]),
            region_of[hex],
            remoteness[hex],
            marks.get(hex),
        )
        for hex in links
    }
    members: list[list[Hex]] = [[] for _ in seats]
    for hex in links:
        members[region_of[hex]].append(hex)
    regions = [
        Region(name, seat, "fort" if number < len(capitals) or number % 3 == 0 else "lair", tuple(members[number]))
        for number, (seat, name) in enumerate(zip(seats, names(REGION_ENDINGS, dice), strict=False))
    ]
    every = tuple(tiles.get(hex) for hex in hexes.all)
    rivers = lay_rivers(hexes, list(links), capitals, Dice.seeded(seed, "rivers", size))
    return Geography(hexes.width, hexes.height, globe, every, tuple(regions), lanes, tuple(capitals), rivers)


def _capitals(links: Links, realms: int, dice: Dice) -> list[Hex]:
    """As far apart as can be found, each with room around it. The player's is the most out of the way."""
    sites = [hex for hex in links if len(links[hex]) >= 3]
    tries = []
    for _ in range(TRIES):
        capitals, gaps = [dice.pick(sites)], [0] * realms
        for turn in range(1, 2 * realms):
            others = [hex for place, hex in enumerate(capitals) if place != turn % realms]
            steps = steps_from(links, others)
            best = max(sites, key=lambda hex: (steps[hex], len(links[hex])))
            capitals[turn % realms : turn % realms + 1], gaps[turn % realms] = [best], steps[best]
        tries.append(sorted(zip(gaps, capitals, strict=True)))
    return [hex for _, hex in reversed(max(tries, key=lambda each: [gap for gap, _ in each]))]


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
    """A seat stands next to each capital, and the others far from every seat. They take turns to claim a tile."""
    seats: list[Hex] = []
    for capital in capitals:
        others = steps_from(links, [each for each in capitals if each != capital])
        near = [hex for hex in dice.shuffled(links[capital]) if hex not in (*seats, *capitals)]
        seats.append(max(near, key=lambda hex: min(others[hex], 4) + min(len(links[hex]), 4)))
    steps = steps_from(links, [*seats, *capitals])
    sites = [hex for hex in dice.shuffled(list(links)) if len(links[hex]) >= 3]
    for farthest, site in product(range(max(steps.values()), 0, -1), sites):
        if len(seats) >= count:
            break
        if steps[site] == farthest:
            seats.append(site)
            for hex, near_by in steps_from(links, [site], reach=farthest).items():
                steps[hex] = min(steps[hex], near_by)
    region_of = {hex: number for tiles in (seats, capitals) for number, hex in enumerate(tiles)}
    edges = {number: deque(links[seat]) for number, seat in enumerate(seats)}
    for number, capital in enumerate(capitals):
        edges[number] += links[capital]
    while edges:
        for number, edge in list(edges.items()):
            while edge and edge[0] in region_of:
                edge.popleft()
            if edge:
                region_of[edge[0]] = number
                edge += links[edge[0]]
            else:
                del edges[number]
    return seats, region_of
