"""Who fights, and where they start. The second seat deploys first, so the player sees where it stands."""

from shrinehold.battle import turns
from shrinehold.battle.field import HEXES, NOWHERE, ZONES
from shrinehold.battle.fight import Fight
from shrinehold.battle.state import Unit
from shrinehold.core.hexes import Hex


def draw_up(fight: Fight, side: int) -> None:
    """A formation to start from: those who fight hand to hand in front, the others and a hunted leader behind."""
    places = [HEXES.place(each) for each in ZONES[0]]
    for unit in [each for each in fight.state.units if each.side == side][: fight.terms.bands[side].fighters]:
        column = int(fight.kits[unit.id].attack.range == 1 and unit.id != fight.terms.leader)
        # Every other row first: a huddle invites a volley.
        awkward = [7 * (x != column) + 5 * (y % 2 != column) + abs(2 * y - HEXES.height + 1) for x, y in places]
        unit.hex = min((cost, hex) for cost, hex in zip(awkward, ZONES[side], strict=True) if fight.is_free(hex))[1]


def cannot_place(fight: Fight, unit: Unit, hex: Hex) -> str | None:
    if hex not in ZONES[unit.side]:
        return "Units start on the marked hexes."
    if unit.hex == hex:
        return f"{unit.name} is there already."
    if unit.hex != NOWHERE:
        return None
    if there := fight.at(hex):
        return _must_fight(fight, there)
    most = fight.terms.bands[unit.side].fighters
    return f"No more than {most} can fight." if _fielded(fight, unit.side) >= most else None


def place(fight: Fight, unit: Unit, hex: Hex) -> None:
    if there := fight.at(hex):
        there.hex = unit.hex
    unit.hex = hex


def cannot_bench(fight: Fight, unit: Unit) -> str | None:
    if unit.hex == NOWHERE:
        return f"{unit.name} is in reserve already."
    return "Somebody has to fight." if _fielded(fight, unit.side) == 1 else _must_fight(fight, unit)


def ready(fight: Fight) -> None:
    if fight.state.seat:
        fight.state.seat = 0
    else:
        turns.open_battle(fight)


def _must_fight(fight: Fight, unit: Unit) -> str | None:
    return "The leader has to fight." if unit.id == fight.terms.leader else None


def _fielded(fight: Fight, side: int) -> int:
    return sum(unit.side == side for unit in fight.standing())
