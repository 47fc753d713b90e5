"""The ways in which a ruler can lean. `greedy` keeps to one, and `lookahead` tries several."""

from typing import NamedTuple


class Style(NamedTuple):
    reserves: int = 2  # Units beyond those that may fight.
    rich_reserves: int = 4  # As many, while the stores are full.
    walls: float = 2  # How much it values defences.
    thrift: float = 1  # How much it values production.
    rebuilds: bool = False  # While the stores are full, it pulls producers down for what it needs more.
    builds: bool = True
    least_odds: int = 35  # For an attack.
    haste: int = 15  # What a capital is worth in tiles, beyond those that come with it.


GREEDY = Style()
WARLORD = Style(builds=False)
MARTIAL = Style(rich_reserves=8, walls=5, rebuilds=True, least_odds=30, haste=40)
THRIFTY = MARTIAL._replace(reserves=0, thrift=2, walls=2)
