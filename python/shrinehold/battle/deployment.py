"""Who fights, and where they start. The second seat deploys first, so the player sees where it stands."""

from functools import cache

from shrinehold.battle import turns
from shrinehold.battle.field import ZONES
from shrinehold.battle.fight import Fight
from shrinehold.battle.masks import HEXES, NOWHERE
from shrinehold.battle.state import Unit
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr


def draw_up(fight: Fight, side: int) -> None:
    """A formation to start from: those who fight hand to hand in front, the others and a hunted leader behind."""
    taken: list[Hex] = []
    for unit in [each for each in fight.state.units if each.side == side][: fight.terms.bands[side].fighters]:
        column = int(fight.kits[unit.id].attack.range == 1 and unit.id != fight.terms.leader)
        unit.hex = next(hex for hex in _posts(side, column) if hex not in taken and fight.field.costs[hex])
        taken.append(unit.hex)


def cannot_place(fight: Fight, unit: Unit, hex: Hex) -> str | None:
    if hex not in ZONES[unit.side]:
        return tr("Units start on the marked hexes.")
    if unit.hex == hex:
        return tr("{unit} is there already.", unit=fight.name_of(unit))
    if unit.hex != NOWHERE:
        return None
    if there := fight.at(hex):
        return _must_fight(fight, there)
    most = fight.terms.bands[unit.side].fighters
    return tr("No more than {most} can fight.", most=most) if _fielded(fight, unit.side) >= most else None


def place(fight: Fight, unit: Unit, hex: Hex) -> None:
    if there := fight.at(hex):
        there.hex = unit.hex
    unit.hex = hex


def cannot_bench(fight: Fight, unit: Unit) -> str | None:
    if unit.hex == NOWHERE:
        return tr("{unit} is in reserve already.", unit=fight.name_of(unit))
    return tr("Somebody has to fight.") if _fielded(fight, unit.side) == 1 else _must_fight(fight, unit)


def ready(fight: Fight) -> None:
    if fight.state.seat:
        fight.state.seat = 0
    else:
        turns.open_battle(fight)


@cache
def _posts(side: int, column: int) -> list[Hex]:
    """The best first, the same for both sides. Every other row comes first: a huddle invites a volley."""

    def awkward(hex: Hex) -> int:
        x, y = HEXES.place(hex)
        return 7 * (x != column) + 5 * (y % 2 != column) + abs(2 * y - HEXES.height + 1)

    return [HEXES.opposite(hex) if side else hex for hex in sorted(ZONES[0], key=awkward)]


def _must_fight(fight: Fight, unit: Unit) -> str | None:
    return tr("The leader has to fight.") if unit.id == fight.terms.leader else None


def _fielded(fight: Fight, side: int) -> int:
    return fight.sides(side)[0].bit_count()
