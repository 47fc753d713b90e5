"""The shapes of the land, and the sea lanes that join them."""

from math import isqrt

from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex, Hexes
from shrinehold.kingdom.map.geography import GLOBE_SIZES, steps_from

ISLAND = 4  # About how many tiles of a small world lie off its mainland.
SHORT_LANE = 3  # Shores this many hexes of sea apart get a lane even if they are already joined another way.


def sea_for(size: int) -> Hexes:
    """A small world has open sea all round. A globe has it at the poles."""
    if size in GLOBE_SIZES:
        height = isqrt(size * 9 // 8) + 2
        return Hexes(size * 2 // (height - 2), height, wraps=True)
    height = isqrt(size) + 1
    return Hexes(size * 2 // height + 2, height + 2)


def raise_land(hexes: Hexes, size: int, dice: Dice) -> list[list[Hex]]:
    """Landmasses with that many tiles in all. They grow from seeds, and keep apart for as long as there is room."""
    globe = size in GLOBE_SIZES
    room = {hex for hex in hexes.all if None not in hexes.around[hex]}
    if globe:
        shares = [dice.pick((1, 3, 5, 8)) for _ in range(size // 45)]
        seeds = [[hex] for hex in _spread(hexes, len(shares), room, dice)]
    else:
        shares, spine = [size - ISLAND, ISLAND], _spine(hexes, dice)
        near = steps_from(dict(enumerate(hexes.beside)), spine, reach=2)
        seeds = [spine, [dice.pick(sorted(room - near.keys()) or sorted(room - set(spine)))]]
    owner = {hex: mass for mass, tiles in enumerate(seeds) for hex in tiles}
    masses = [list(tiles) for tiles in seeds]
    # A hex stands in a shore once for each tile beside it, so that bays fill sooner than capes grow.
    shores = [[each for hex in mass for each in hexes.beside[hex]] for mass in masses]
    turns = [mass for mass, share in enumerate(shares) for _ in range(share)]
    apart = True
    while len(owner) < size:
        if not turns:
            apart, turns = False, list(range(len(masses)))
            shores = [[each for hex in mass for each in hexes.beside[hex]] for mass in masses]
        mass = dice.pick(turns)
        shore = shores[mass]
        while shore:
            place = dice.below(len(shore))
            hex, shore[place] = shore[place], shore[-1]
            shore.pop()
            touches = any(owner.get(each, mass) != mass for each in hexes.beside[hex])
            if hex in room and hex not in owner and not (apart and touches):
                owner[hex] = mass
                masses[mass].append(hex)
                shore += hexes.beside[hex]
                break
        else:
            turns = [each for each in turns if each != mass]
    return masses


def lay_lanes(hexes: Hexes, masses: list[list[Hex]]) -> tuple[tuple[Hex, ...], ...]:
    """The shortest crossings that join all the land, and every short one."""
    mass_of = {hex: mass for mass, tiles in enumerate(masses) for hex in tiles}
    way_home: dict[Hex, tuple[Hex, ...]] = {hex: (hex,) for hex in mass_of}
    crossings: dict[tuple[int, int], tuple[Hex, ...]] = {}
    edge = list(way_home)
    for here in edge:
        for each in hexes.beside[here]:
            if each not in way_home:
                way_home[each] = (each, *way_home[here])
                edge.append(each)
            pair = (mass_of[way_home[here][-1]], mass_of[way_home[each][-1]])
            if pair[0] < pair[1]:
                lane = (*reversed(way_home[here]), *way_home[each])
                crossings[pair] = min(crossings.get(pair, lane), lane, key=len)
    joined = list(range(len(masses)))
    lanes = []
    for (one, other), lane in sorted(crossings.items(), key=lambda each: len(each[1])):
        if len(lane) > 2 and (joined[one] != joined[other] or len(lane) - 2 <= SHORT_LANE):
            lanes.append(lane)
        joined = [joined[one] if each == joined[other] else each for each in joined]
    return tuple(lanes)


def _spine(hexes: Hexes, dice: Dice) -> list[Hex]:
    """A winding line from west to east. Land that grows from it is long, and keeps the realms apart."""
    spine = [hexes.at(2, dice.between(2, hexes.height - 3))]
    while hexes.place(spine[-1])[0] < hexes.width - 3:
        east, south_east, *_, north_east = hexes.around[spine[-1]]
        ways = [hex for hex in (east, south_east, north_east) if hex and 2 <= hexes.place(hex)[1] <= hexes.height - 3]
        spine.append(dice.pick(ways))
    return spine


def _spread(hexes: Hexes, count: int, room: set[Hex], dice: Dice) -> list[Hex]:
    """Seeds in slices of longitude, at least three steps from each other."""
    seeds: list[Hex] = []
    taken: dict[Hex, int] = {}
    beside = dict(enumerate(hexes.beside))
    for number in range(count):
        taken |= steps_from(beside, seeds[-1:], reach=3)
        column = number * hexes.width // count
        free = [hex for row in range(2, hexes.height - 2) if (hex := hexes.at(column, row)) not in taken]
        seeds.append(dice.pick(free or sorted(room - taken.keys())))
    return seeds
