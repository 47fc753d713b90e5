"""Where landmarks lie. They have dice of their own, so the rest of a seed's world does not depend on them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.landmarks import Landmark
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.map.geography import steps_from

LONGEST_DETOUR = 1  # A pass lies at most this many steps off the shortest way between two capitals.


def place_landmarks(
    kinds: Sequence[Landmark],
    lands: Mapping[Hex, Land],
    links: Mapping[Hex, Sequence[Hex]],
    capitals: Sequence[Hex],
    taken: Collection[Hex],
    count: int,
    dice: Dice,
) -> dict[Hex, str]:
    """The passes come first, on the ways from the player to the rivals. No two landmarks are neighbours, and no kind
    comes again while another has room and has come less often."""
    placed: dict[Hex, str] = {}
    free = [hex for hex in dice.shuffled(list(links)) if hex not in taken]

    def suits(hex: Hex, kind: Landmark) -> bool:
        apart = hex not in placed and not any(each in placed for each in links[hex])
        return apart and (not kind.lands or lands[hex].id in kind.lands)

    home, rugged = steps_from(links, capitals[:1]), [hex for hex in free if lands[hex].rugged]
    for capital in capitals[1:]:
        away = steps_from(links, [capital])
        for kind in dice.draw([(each, each.weight) for each in kinds if each.crossing]):
            on_the_way = [hex for hex in rugged if home[hex] + away[hex] <= home[capital] + LONGEST_DETOUR]
            if ways := [hex for hex in on_the_way if suits(hex, kind)]:
                placed[max(ways, key=lambda hex: sum(lands[each].rugged for each in links[hex]))] = kind.id

    left, used = [each for each in kinds if each.weight and not each.crossing], Counter[str]()
    while left and used.total() < count:
        fewest = min(used[each.id] for each in left)
        kind = dice.draw([(each, each.weight) for each in left if used[each.id] == fewest])[0]
        place = next((place for place in range(len(free) - 1, -1, -1) if suits(free[place], kind)), None)
        if place is None:
            left.remove(kind)
        else:
            placed[free.pop(place)] = kind.id
            used[kind.id] += 1
    return placed
