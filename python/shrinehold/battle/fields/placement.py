"""Makes a battlefield into a field and its layout, in one terrain's grounds, with the first seat to the west."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from shrinehold.battle.definitions.battlefields import MARKS, Battlefield, Mark
from shrinehold.battle.definitions.terrains import OUTSIDE, Ground, Terrain
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.generation import Landscaper
from shrinehold.battle.fields.layout import Fixture, Laid, Layout
from shrinehold.battle.fields.masks import APART, BIT, HEXES, NOWHERE, flooded, grown, hexes_in, mask_of
from shrinehold.battle.state import NEUTRAL
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex

WORN_AWAY = 45  # The chance in percent that a hex of the rim lies outside the field.
APART_FROM_ZONES = 2  # How far from where the sides deploy a terrain's structures stand, at least.


class Plan(NamedTuple):
    """A battlefield in one terrain's grounds, before the seed has had its say."""

    grounds: tuple[Ground, ...]
    marks: dict[Mark, tuple[Hex, ...]]
    twins: dict[Hex, Hex]  # Of the hexes that the seed fills.
    layout: Layout


class Placed(NamedTuple):
    field: Field
    layout: Layout
    marks: dict[Mark, tuple[Hex, ...]]


def place(
    content: Content, battlefield: Battlefield, terrain: Terrain, seed: int, attacker: int, *, banner: bool
) -> Placed:
    plan = content.once(_plans)(battlefield.id, terrain.id, attacker)
    grounds, layout, marks = list(plan.grounds), plan.layout, plan.marks
    if plan.twins:
        dice, outside = Dice.seeded(seed, "field", terrain.id), content.of(Ground)[OUTSIDE]
        maker = Landscaper(content, terrain, dice, grounds, plan.twins)
        for hex in marks["rim"]:
            if hex <= plan.twins[hex] and dice.below(100) < WORN_AWAY:
                maker.lay(hex, outside)
        maker.lay_patches(marks["wild"] + marks["rim"], marks["wild"])
        maker.connect(layout.zones[0][0])
        layout = replace(layout, fixtures=layout.fixtures + _scattered(maker, marks["wild"], layout))
    return Placed(Field(grounds, marks["banner"][0] if banner else NOWHERE), layout, marks)


def with_works(content: Content, placed: Placed, works: Sequence[str], defender: int) -> tuple[Fixture, ...]:
    """The fixtures and what the defender has built: where the battlefield marks room, or else before its zone."""
    field, layout, marks = placed
    fixtures, zone, onset = list(layout.fixtures), layout.zones[defender], middle_of(layout.zones[1 - defender])
    kept_clear = mask_of([field.banner, *layout.zones[0], *layout.zones[1]]) | field.step_costs.halts
    before = sorted(hexes_in(grown(mask_of(zone))), key=APART[onset].__getitem__)
    further = sorted(hexes_in(grown(mask_of(before))), key=APART[onset].__getitem__)
    for work in (content.of(Monster)[id] for id in works):
        assert work.structure
        free = field.open & ~kept_clear & ~mask_of(each.hex for each in fixtures)
        sites = dict.fromkeys((*marks.get("keep" if work.structure.armed else "works", ()), *before, *further))
        hexes = [hex for hex in sites if free & BIT[hex]][: work.structure.pieces]
        fixtures += [Fixture(work.id, hex, defender) for hex in hexes]
    return tuple(fixtures)


def chest_hex(placed: Placed, fixtures: Sequence[Fixture]) -> Hex:
    """Where a side goal's chest lies: as marked, or else off to a flank, about as far from either side."""
    field, layout, marks = placed
    own, theirs = (APART[middle_of(zone)] for zone in layout.zones)
    open = field.open & ~field.step_costs.halts & ~mask_of(each.hex for each in fixtures)
    free = flooded(mask_of(layout.zones[0]), open) & ~mask_of([field.banner, *layout.zones[0], *layout.zones[1]])
    marked = [hex for hex in marks.get("chest", ()) if open & BIT[hex]]
    hexes = marked or hexes_in(free) or layout.zones[1]
    return max(hexes, key=lambda hex: min(own[hex], theirs[hex]) - abs(own[hex] - theirs[hex]))


@cache
def middle_of(zone: tuple[Hex, ...]) -> Hex:
    return min(zone, key=lambda hex: sum([APART[hex][other] ** 2 for other in zone]))


def _scattered(maker: Landscaper, wild: Sequence[Hex], layout: Layout) -> tuple[Fixture, ...]:
    """Now and then a pair of the terrain's structures, where they bar no way."""
    terrain, dice, grounds = maker.terrain, maker.dice, maker.grounds
    if not terrain.structures or dice.below(100) >= terrain.structure_chance:
        return ()
    starts = (*layout.zones[0], *layout.zones[1])
    for hex in dice.shuffled(wild):
        pair = dict.fromkeys((hex, maker.twins[hex]))
        roomy = all(grounds[each].cost for one in pair for each in HEXES.beside[one])
        if grounds[hex] is maker.floor and roomy and min(APART[hex][each] for each in starts) >= APART_FROM_ZONES:
            monster = dice.pick(terrain.structures)
            return tuple([Fixture(monster, each, NEUTRAL) for each in pair])
    return ()


def _plans(content: Content) -> Callable[[str, str, int], Plan]:
    return lru_cache(maxsize=512)(partial(_plan, content))


def _plan(content: Content, battlefield_id: str, terrain_id: str, attacker: int) -> Plan:
    battlefield, terrain = content.of(Battlefield)[battlefield_id], content.of(Terrain)[terrain_id]
    known, cells = content.of(Ground), battlefield.cells(turned=bool(attacker))
    floor, letters = known[terrain.ground or terrain.floor], battlefield.letters(content)
    grounds, fixtures, laid = [known[OUTSIDE]] * len(HEXES.all), [], []
    for hex, letter in cells.items():
        meant = letters.get(letter)
        grounds[hex] = floor
        if isinstance(meant, Monster) and meant.structure:
            fixtures.append(Fixture(meant.id, hex, NEUTRAL if meant.structure.side == "neutral" else 1 - attacker))
        elif isinstance(meant, Ground) and meant.overlay:
            laid.append(Laid(hex, meant.id))
        elif isinstance(meant, Ground):
            grounds[hex] = known[terrain.swaps.get(meant.id, meant.id)]
    marks = {mark: tuple([hex for hex in cells if MARKS.get(cells[hex]) == mark]) for mark in MARKS.values()}
    marks["works"] = tuple(sorted(marks["works"], key=APART[middle_of(marks["attacker"])].__getitem__))
    filled, turned = {*marks["wild"], *marks["rim"]}, battlefield.turned
    twins = {hex: turned(hex) if cells.get(turned(hex)) == cells[hex] else hex for hex in cells if hex in filled}
    # Places are tried in their order, which is to be the same as seen from either side.
    west, east = (
        tuple(hexes_in(mask_of(marks[key])))
        for key in (("defender", "attacker") if attacker else ("attacker", "defender"))
    )
    return Plan(tuple(grounds), marks, twins, Layout(battlefield.id, (west, east[::-1]), tuple(fixtures), tuple(laid)))
