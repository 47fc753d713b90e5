"""What structures mean to the active unit: which to walk round, which to break, and which to stay behind."""

from typing import NamedTuple

from shrinehold.battle.fields.masks import BIT, NOWHERE, Mask, grown, mask_of
from shrinehold.battle.world import BattleWorld

DETOUR = 4  # It walks this many more hexes sooner than break through.
SHELTERED = 6  # A defender waits behind its walls while the foes' walk to it is longer than this.
NO_WAY = 99


class Walls(NamedTuple):
    barring: Mask = 0  # It walks round these.
    breach: Mask = 0  # They lie on its shortest way, and no other is nearly as short.
    sheltered: bool = False


NO_WALLS = Walls()


def walls_for(world: BattleWorld) -> Walls:
    if not (world.structures and (built := world.built())):
        return NO_WALLS
    unit, field = world.active, world.field
    friends, foes = world.sides(unit.side)
    barriers, here, attacking = built & foes, BIT[unit.hex], unit.side == world.terms.attacker
    ends = BIT[field.banner] if attacking and field.banner != NOWHERE else foes & ~built
    defended = not attacking and bool(_defences(world) & friends)
    sheltered = defended and len(_rings(here, ends, field.open & ~built)) > SHELTERED
    direct = _rings(here, ends, field.open)
    if len(_rings(here, ends, field.open & ~barriers)) <= len(direct) + DETOUR:
        return Walls(barriers, 0, sheltered)
    # A hex is on a shortest way, or one step off it, if it is as near to the ends as its ring leaves room for.
    back, breach = ends & direct[-1], 0
    for ring in reversed(direct):
        back = grown(back) & field.open
        breach |= back & ring & barriers
        back &= grown(ring)
    return Walls(barriers & ~breach, breach, sheltered)


def post_of(world: BattleWorld) -> Mask:
    """A fort's leader stays where its side deploys, so that the foes must come in for it.

    It has no post any longer once they are near, or have found a way to hit it.
    """
    unit, built = world.active, world.built()
    way = _rings(BIT[unit.hex], world.sides(unit.side)[1] & ~built, world.field.open & ~built)
    return mask_of(world.terms.zones[unit.side]) if unit.attacker is None and len(way) > SHELTERED else 0


def leads_a_fort(world: BattleWorld) -> bool:
    terms = world.terms
    return world.state.active == terms.leader and terms.battlefield is not None and terms.battlefield.walled


def worth_hitting(world: BattleWorld, walls: Walls) -> Mask:
    """The structures that are in the way, that shoot, or that do something."""
    units, kits = world.state.units, world.kits
    lively = (
        id for id in world.structures if kits[id].structure == "armed" or kits[id].kind.triggers or kits[id].kind.auras
    )
    return walls.breach | mask_of(units[id].hex for id in lively)


def _defences(world: BattleWorld) -> Mask:
    """The structures that are worth waiting behind. One that is only there for its aura, as a totem is, is no wall."""
    units, kits = world.state.units, world.kits
    kept = (id for id in world.structures if kits[id].structure == "armed" or not kits[id].kind.auras)
    return mask_of(units[id].hex for id in kept)


def _rings(start: Mask, ends: Mask, open: Mask) -> list[Mask]:
    """The hexes at each number of steps, up to the first that is one of the ends. With no way there, NO_WAY of them."""
    rings, seen = [start], start
    while not rings[-1] & ends:
        if not (ring := grown(seen) & (open | ends) & ~seen):
            return rings + [0] * (NO_WAY - len(rings))
        rings.append(ring)
        seen |= ring
    return rings
