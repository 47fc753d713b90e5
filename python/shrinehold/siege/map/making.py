"""One layout gives many maps: the seed turns it round, and grows a terrain's woods, rocks and ponds on it."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from shrinehold.battle.definitions.terrains import Ground, Terrain
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.grid import BLOCKED, Cell
from shrinehold.siege.definitions.layouts import SiegeLayout
from shrinehold.siege.definitions.rules import rules_of
from shrinehold.siege.map.drawn import DRAWN_TRACK_COST, drawn_land
from shrinehold.siege.map.land import GRID, GROUND_COSTS, TERRAINS, Land, make_land, spread_patches


def land_for(content: Content, layout: SiegeLayout | None, terrain: str | None, seed: int) -> Land:
    """A layout is in a terrain from the seed, unless one is named."""
    dice, terrains, chance = Dice.seeded(seed, "land"), content.of(Terrain), Dice.seeded(seed, "terrain")
    country = terrains[terrain] if terrain else chance.pick([*terrains.values()]) if layout and terrains else None
    patches = _patches(content, country) if country else None
    if layout and layout.rows:
        land = _grown(dice, drawn_land(dice.pick(layout.turnings())), patches or {}, layout.patches)
    else:
        land = make_land(dice, patches)
    return replace(land, floor=rules_of(content).floors.get(country.id, country.floor)) if country else land


def _patches(content: Content, country: Terrain) -> Mapping[str, int]:
    """By how each looks."""
    grounds, shares = content.of(Ground), Counter[str]()
    for id, percent in country.patches.items():
        shares[(grounds[id].look if id in grounds else None) or id] += percent
    return shares


def _grown(dice: Dice, land: Land, patches: Mapping[str, int], percent: int) -> Land:
    ground = {cell: land.terrain(cell) for cell in GRID.cells}
    clear = {near for cell in _needed(land) for near in GRID.disc(cell, 1.5)} | set(GRID.disc(land.shrine, 3))
    spread_patches(dice, patches, ground, clear, percent)
    costs = (
        cost if terrain == land.terrain(cell) else GROUND_COSTS.get(terrain, BLOCKED)
        for cost, (cell, terrain) in zip(land.costs, ground.items(), strict=True)
    )
    return replace(land, ground=bytes(map(TERRAINS.index, ground.values())), costs=bytes(costs))


def _needed(land: Land) -> list[Cell]:
    """The track, the water, and each gate's ways to the shrine and to the rim."""
    cells = [
        *land.river,
        *(cell for cell, cost in zip(GRID.cells, land.costs, strict=True) if cost == DRAWN_TRACK_COST),
    ]
    for gate in land.first_gates:
        cells += GRID.walk(land.costs, gate, land.shrine) or ()
        cells += next(GRID.walks(land.costs, gate, lambda index: GRID.on_rim(GRID.cells[index])))
    return cells
