"""Rivers. They have dice of their own, so the rest of a seed's world does not depend on them."""

from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex, Hexes
from shrinehold.kingdom.map.geography import steps_from

TILES_EACH = 12  # There is a river for about this many tiles.
WINDINGS = 2  # The steps that one may take along the coast, which keep a small island's from being stubs.


def lay_rivers(hexes: Hexes, land: list[Hex], capitals: list[Hex], dice: Dice) -> tuple[tuple[Hex, ...], ...]:
    """Each from its spring to the first hex of sea, or to the river that it joins. Springs lie inland and apart,
    and every capital has a river at hand."""
    dry = set(land)
    height = steps_from(dict(enumerate(hexes.beside)), [hex for hex in hexes.all if hex not in dry])
    wet: set[Hex] = set()
    rivers: list[tuple[Hex, ...]] = []
    inland = sorted(dice.shuffled(land), key=lambda hex: -min(3, height[hex]))
    homely = [next((hex for hex in inland if hex in hexes.beside[capital]), capital) for capital in capitals]
    for centre, spring in (*zip(capitals, homely, strict=True), *zip(inland, inland, strict=True)):
        if centre not in capitals and len(rivers) >= len(land) // TILES_EACH:
            break
        if wet.intersection((centre, *hexes.beside[centre])):
            continue
        course, windings = [spring], dice.between(1, WINDINGS)
        while (here := course[-1]) in dry and here not in wet:
            behind = {each for hex in course[:-1] for each in (hex, *hexes.beside[hex])}
            level = [hex for hex in hexes.beside[here] if height[hex] == height[here] and hex not in behind]
            lower = [hex for hex in hexes.beside[here] if height[hex] < height[here]]
            winds = bool(level and windings)
            course.append(dice.pick(level if winds else [hex for hex in lower if hex not in behind] or lower))
            windings -= winds
        wet.update(dry.intersection(course))
        rivers.append(tuple(course))
    return tuple(rivers)
