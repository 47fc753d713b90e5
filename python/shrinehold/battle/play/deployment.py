"""Who fights, and where they start. The second seat deploys first, so the player sees where it stands."""

from functools import cache, lru_cache

from shrinehold.battle.fields.layout import USUAL, ZONES
from shrinehold.battle.fields.masks import APART, BIT, HEXES, NOWHERE, USUAL_HEIGHT, Mask, mask_of
from shrinehold.battle.fields.placement import middle_of
from shrinehold.battle.play import turns
from shrinehold.battle.state import Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.core.game import BadSetup
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr


def draw_up(world: BattleWorld, side: int) -> None:
    """A formation to start from: those who fight hand to hand in front, the others and a hunted leader behind."""
    terms, units = world.terms, world.state.units
    starting = [each for each in units[: len(terms.kits)] if each.side == side][: terms.bands[side].fighters]
    free = world.field.open & ~sum(world.sides(side))
    for unit in (each for each in starting if not terms.is_fixed(each.id)):
        # A spear's reach makes no shooter, so the attack counts as it is without equipment.
        shoots, hunted = world.kits[unit.id].kind.attack.range > 1, unit.id == terms.leader
        front, zone = not (shoots or hunted), terms.zones[side]
        if terms.layout.battlefield:
            high = world.field.hills & mask_of(zone) if shoots and not hunted else 0
            posts = _formation(zone, terms.zones[1 - side], front, high)
        else:
            posts = [*(hex for hex in _posts(side, front) if hex in zone), *zone]
        unit.hex = next((hex for hex in posts if free & BIT[hex]), NOWHERE)
        if unit.hex == NOWHERE:
            raise BadSetup(f"there is no room to deploy {unit.name}")
        free ^= BIT[unit.hex]


def cannot_place(world: BattleWorld, unit: Unit, hex: Hex) -> str | None:
    if hex not in world.terms.zones[unit.side]:
        return tr("Units start on the marked hexes.")
    if unit.hex == hex:
        return tr("{unit} is there already.", unit=world.name_of(unit))
    there = world.at(hex)
    if refusal := _fixed(world, unit) or (there and _fixed(world, there)):
        return refusal
    if unit.hex != NOWHERE:
        return None
    if there:
        return _must_fight(world, there)
    most = world.terms.bands[unit.side].fighters
    return tr("No more than {most} can fight.", most=most) if _fielded(world, unit.side) >= most else None


def place(world: BattleWorld, unit: Unit, hex: Hex) -> None:
    if there := world.at(hex):
        there.hex = unit.hex
    unit.hex = hex


def cannot_bench(world: BattleWorld, unit: Unit) -> str | None:
    if unit.hex == NOWHERE:
        return tr("{unit} is in reserve already.", unit=world.name_of(unit))
    if _fielded(world, unit.side) == 1:
        return tr("Somebody has to fight.")
    return _must_fight(world, unit) or _fixed(world, unit)


def ready(world: BattleWorld) -> None:
    if world.state.seat:
        world.state.seat = 0
    else:
        turns.open_battle(world)


@cache
def _posts(side: int, front: bool) -> list[Hex]:
    """On the usual field, the best first. Every other row comes first: a huddle invites a volley."""
    column = int(front)

    def awkward(hex: Hex) -> int:
        x, y = HEXES.place(hex)
        return 7 * (x != column) + 5 * (y % 2 != column) + abs(2 * y - USUAL_HEIGHT + 1)

    return [USUAL[-1] - hex if side else hex for hex in sorted(ZONES[0], key=awkward)]


@lru_cache(maxsize=1024)
def _formation(zone: tuple[Hex, ...], facing: tuple[Hex, ...], front: bool, high: Mask) -> list[Hex]:
    """In a zone of any shape, the best first: the `high` hexes, then the front or the rear, and spread out."""
    foes, middle = APART[middle_of(facing)], APART[middle_of(zone)]
    awkward = {hex: (4 if front else -2) * foes[hex] + middle[hex] - 30 * bool(high & BIT[hex]) for hex in zone}
    posts = []
    while awkward:
        posts.append(post := min(awkward, key=awkward.__getitem__))
        del awkward[post]
        for hex in awkward.keys() & HEXES.beside[post]:
            awkward[hex] += 4
    return posts


def _fixed(world: BattleWorld, unit: Unit) -> str | None:
    return tr("{unit} has its place.", unit=world.name_of(unit)) if world.terms.is_fixed(unit.id) else None


def _must_fight(world: BattleWorld, unit: Unit) -> str | None:
    """A scenario's goals may be about any of the units that it lists."""
    if unit.id in world.terms.placed:
        return tr("{unit} has to fight.", unit=world.name_of(unit))
    return tr("The leader has to fight.") if unit.id == world.terms.leader else None


def _fielded(world: BattleWorld, side: int) -> int:
    late = sum([world.terms.side_of(each.unit) == side for each in world.terms.layout.late])
    return (world.sides(side)[0] & ~world.built()).bit_count() + late
