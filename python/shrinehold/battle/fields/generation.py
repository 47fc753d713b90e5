"""Fills a field with a terrain's grounds, from a seed. What it lays looks the same from either side."""

from collections.abc import Mapping, Sequence

from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.terrains import OUTSIDE, Ground, Terrain
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.layout import USUAL, ZONE_COLUMNS, ZONES
from shrinehold.battle.fields.masks import (
    APART,
    BIT,
    HEXES,
    NOWHERE,
    USUAL_HEIGHT,
    USUAL_WIDTH,
    flooded,
    grown,
    hexes_in,
    mask_of,
)
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex

_BANNER_COLUMN = 4  # From the defender's edge.
_OFF_THE_EDGE, _INLAND = (
    [each for each in USUAL if edge <= HEXES.place(each)[0] < USUAL_WIDTH - edge] for edge in (1, ZONE_COLUMNS)
)
_USUAL_TWINS = {each: USUAL[-1] - each for each in USUAL}


class Landscaper:
    def __init__(
        self, content: Content, terrain: Terrain, dice: Dice, grounds: list[Ground], twins: Mapping[Hex, Hex]
    ) -> None:
        """`twins` has each hex that it may change, with the hex that gets the same ground."""
        self.known, self.terrain, self.dice, self.grounds, self.twins = (
            content.of(Ground),
            terrain,
            dice,
            grounds,
            twins,
        )
        self.floor = self.known[terrain.ground or terrain.floor]

    def lay(self, hex: Hex, ground: Ground) -> None:
        self.grounds[hex] = self.grounds[self.twins[hex]] = ground

    def lay_patches(self, anywhere: Sequence[Hex], inland: Sequence[Hex]) -> None:
        """What is shut, or would be unkind to start on, lies only `inland`."""
        patches = self.terrain.patches
        for patch in sorted((self.known[id] for id in patches), key=lambda each: (each.patch_order, each.id)):
            wanted = patches[patch.id] * len(self.twins) // 200
            allowed = inland if patch.inland or patch.halts or not patch.cost else anywhere
            while wanted > 0:
                wanted -= self._spread(patch, min(wanted, self.dice.between(1, patch.patch_size)), allowed) or 1

    def connect(self, start: Hex) -> None:
        """Fords water and clears rock and hazards, nearest first, until every open hex can be walked to."""
        open = sum([bit for bit, ground in zip(BIT, self.grounds, strict=False) if ground.cost and not ground.halts])
        reached = BIT[start]
        while (reached := flooded(reached, open)) != open:
            if not (walls := grown(reached) & ~open & mask_of(self.twins)):
                return
            wall = min(hexes_in(walls), key=APART[hexes_in(open ^ reached)[0]].__getitem__)
            ford = self.known.get(self.grounds[wall].ford or "", self.floor)
            self.lay(wall, ford)
            open |= BIT[wall] | BIT[self.twins[wall]]

    def _spread(self, ground: Ground, size: int, allowed: Sequence[Hex]) -> int:
        """Lays one patch, and says how large it came out."""
        options, grounds, floor = allowed, self.grounds, self.floor
        for laid in range(size):
            options = [each for each in options if grounds[each] is floor]
            if not options:
                return laid
            here = self.dice.pick(options)
            self.lay(here, ground)
            options = [each for each in HEXES.beside[here] if each in allowed]
        return size


def make_field(content: Content, terrain: Terrain, seed: int, banner_of: int | None = None) -> Field:
    """The usual field. With `banner_of`, a banner stands in that side's half."""
    dice, known = Dice.seeded(seed, "field", terrain.id), content.of(Ground)
    grounds = on_usual_field(content, known[terrain.ground or terrain.floor])
    maker = Landscaper(content, terrain, dice, grounds, _USUAL_TWINS)
    if terrain.road:
        _lay_road(maker, known[rules_of(content).road])
    maker.lay_patches(_OFF_THE_EDGE, _INLAND)
    banner = NOWHERE
    if banner_of is not None:
        west = HEXES.at(_BANNER_COLUMN, dice.between(2, USUAL_HEIGHT - 3))
        for each in (west, *HEXES.beside[west]):
            if each == west or not grounds[each].cost:
                maker.lay(each, maker.floor)
        banner = _USUAL_TWINS[west] if banner_of else west
    maker.connect(ZONES[0][0])
    return Field(grounds, banner)


def on_usual_field(content: Content, ground: Ground) -> list[Ground]:
    """For each hex of the board."""
    return [ground] * len(USUAL) + [content.of(Ground)[OUTSIDE]] * (len(HEXES.all) - len(USUAL))


def _lay_road(maker: Landscaper, road: Ground) -> None:
    """From the middle to the west edge. Its other half is the same, turned round."""
    here: Hex | None = HEXES.at(USUAL_WIDTH // 2, USUAL_HEIGHT // 2)
    while here is not None:
        maker.lay(here, road)
        south_west, west, north_west = HEXES.around[here][2:5]
        bend = maker.dice.pick([south_west, north_west])
        inland = bend is not None and 1 <= HEXES.place(bend)[1] < USUAL_HEIGHT - 1
        straight = bend is None or sum(maker.grounds[each] is road for each in HEXES.beside[bend]) > 1
        here = bend if inland and not straight and maker.dice.below(2) else west
