"""The map of a worked example: its tiles, far apart or side by side as it says, in a wide wild land."""

from shrinehold.core.hexes import Hex, Hexes
from shrinehold.kingdom.examples.position import CAPITALS, GivenTile, KingdomPosition
from shrinehold.kingdom.map.geography import Geography, Region, Tile
from shrinehold.rules.examples import Misstep

APART, ACROSS, DOWN = 8, 5, 4  # Tiles that are beside none lie on a grid.
HEXES = Hexes(APART * ACROSS + 2, APART * DOWN + 2)


def lay_out(given: KingdomPosition, usual_land: str) -> tuple[Geography, dict[str, Hex]]:
    """With where each label is."""
    tiles = dict.fromkeys(CAPITALS, GivenTile()) | given.tiles
    places = _places(tiles)
    sea = {hex for hex in HEXES.all if None in HEXES.around[hex]}
    for label in (label for label, tile in tiles.items() if tile.coast):
        inland = {near for other, hex in places.items() if not tiles[other].coast for near in HEXES.beside[hex]}
        if not (free := set(HEXES.beside[places[label]]) - inland - set(places.values())):
            raise Misstep(("given", "tiles", label), f"`{label}` has no room for the sea", "Put fewer tiles beside it.")
        sea.add(min(free))
    named = {
        hex: Tile(tiles[label].land or given.land or usual_land, label, 0, 1, tiles[label].landmark)
        for label, hex in places.items()
    }
    wild = Tile(given.land or usual_land, "Wilds", 0, 1)
    seats = [places[label] for label, tile in tiles.items() if tile.seat] or [HEXES.at(1, 1)]
    geography = Geography(
        HEXES.width,
        HEXES.height,
        wraps=False,
        tiles=tuple(None if hex in sea else named.get(hex, wild) for hex in HEXES.all),
        regions=tuple(Region("Wilds", hex, "fort", (hex,)) for hex in seats),
        lanes=(),
        capitals=tuple(places[label] for label in CAPITALS),
        rivers=tuple((places[label],) for label, tile in tiles.items() if tile.river),
    )
    return geography, places


def _places(tiles: dict[str, GivenTile]) -> dict[str, Hex]:
    """One that is beside another touches as few more as it can."""
    grid = (HEXES.at(APART * x + 5, APART * y + 5) for y in range(DOWN) for x in range(ACROSS))
    places = {label: next(grid) for label, tile in tiles.items() if not tile.beside}
    while left := [label for label in tiles if label not in places]:
        label = next((each for each in left if tiles[each].beside in places), left[0])
        path, taken = ("given", "tiles", label, "beside"), set(places.values())
        if (other := tiles[label].beside or "") not in places:
            raise Misstep(path, f"`{other}` is no tile that can be placed first", "Name one of `tiles`, or `capital`.")
        if not (
            free := [hex for hex in HEXES.beside[places[other]] if hex not in taken and None not in HEXES.around[hex]]
        ):
            raise Misstep(path, f"there is no room beside `{other}`", "A tile has six neighbours.")
        places[label] = min(free, key=lambda hex: len(taken.intersection(HEXES.beside[hex])))
    return places
