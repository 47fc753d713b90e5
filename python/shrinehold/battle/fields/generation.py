"""Makes a field from a terrain and a seed. It looks the same from either side, and all of it is connected."""

from collections.abc import Mapping

from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.terrains import Ground, Terrain
from shrinehold.battle.fields.field import ZONE_COLUMNS, ZONES, Field
from shrinehold.battle.fields.masks import APART, BIT, HEXES, NOWHERE, grown, hexes_in
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex

_BANNER_COLUMN = 4  # From the defender's edge.
_OFF_THE_EDGE, _INLAND = (
    [each for each in HEXES.all if edge <= HEXES.place(each)[0] < HEXES.width - edge] for edge in (1, ZONE_COLUMNS)
)


def make_field(content: Content, terrain: Terrain, seed: int, banner_of: int | None = None) -> Field:
    """With `banner_of`, a banner stands in that side's half."""
    dice, known = Dice.seeded(seed, "field", terrain.id), content.of(Ground)
    floor = known[terrain.ground or terrain.floor]
    grounds = [floor] * len(HEXES.all)
    if terrain.road:
        _lay_road(grounds, known[rules_of(content).road], dice)
    for patch in sorted((known[id] for id in terrain.patches), key=lambda each: (each.patch_order, each.id)):
        wanted = terrain.patches[patch.id] * len(grounds) // 200
        while wanted > 0:
            wanted -= _spread(grounds, floor, patch, min(wanted, dice.between(1, patch.patch_size)), dice) or 1
    banner = NOWHERE
    if banner_of is not None:
        west = HEXES.at(_BANNER_COLUMN, dice.between(2, HEXES.height - 3))
        for each in (west, *HEXES.beside[west]):
            if each == west or not grounds[each].cost:
                _lay(grounds, each, floor)
        banner = HEXES.opposite(west) if banner_of else west
    _connect(grounds, floor, known)
    return Field(grounds, banner)


def _lay(grounds: list[Ground], hex: Hex, ground: Ground) -> None:
    grounds[hex] = grounds[HEXES.opposite(hex)] = ground


def _lay_road(grounds: list[Ground], road: Ground, dice: Dice) -> None:
    """From the middle to the west edge. Its other half is the same, turned round."""
    here: Hex | None = HEXES.at(HEXES.width // 2, HEXES.height // 2)
    while here is not None:
        _lay(grounds, here, road)
        south_west, west, north_west = HEXES.around[here][2:5]
        bend = dice.pick([south_west, north_west])
        inland = bend is not None and 1 <= HEXES.place(bend)[1] < HEXES.height - 1
        straight = sum(grounds[each] is road for each in HEXES.beside[bend]) > 1 if bend is not None else True
        here = bend if inland and not straight and dice.below(2) else west


def _spread(grounds: list[Ground], floor: Ground, ground: Ground, size: int, dice: Dice) -> int:
    """Lays one patch, and says how large it came out. Where the sides deploy there is always room to stand."""
    options = allowed = _INLAND if ground.inland or not ground.cost else _OFF_THE_EDGE
    for laid in range(size):
        options = [each for each in options if grounds[each] is floor]
        if not options:
            return laid
        here = dice.pick(options)
        _lay(grounds, here, ground)
        options = [each for each in HEXES.beside[here] if each in allowed]
    return size


def _connect(grounds: list[Ground], floor: Ground, known: Mapping[str, Ground]) -> None:
    """Fords water and clears rock, nearest first, until every open hex can be walked to."""
    while True:
        open = sum([bit for bit, ground in zip(BIT, grounds, strict=False) if ground.cost])
        reached = BIT[ZONES[0][0]]
        while reached != (further := grown(reached) & open):
            reached = further
        if reached == open:
            return
        wall = min(hexes_in(grown(reached) & ~open), key=APART[hexes_in(open ^ reached)[0]].__getitem__)
        _lay(grounds, wall, known.get(grounds[wall].ford or "", floor))
