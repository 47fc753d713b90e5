"""What a ruler builds next. It judges a building by its effects, so it builds a mod's too. Values are in resources."""

from collections.abc import Iterable

from shrinehold.bots.kingdom.styles import Style
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.kingdom import army, construction, economy
from shrinehold.kingdom.actions import Build, Demolish
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.works import Works
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER

WORTH_BUILDING = 0.5  # What a building must promise for each resource that it costs.
WORTH_CLEARING = 10  # By how much it must beat the one that is pulled down for it.
A_SHRINE = 3  # In militia. A siege holds off raiders whom a few militia could not.
SITES = 12  # The free tiles at which it looks, besides those in danger.


def next_work(kingdom: Kingdom, style: Style, lacking_units: int, rich: bool) -> Action | None:
    state, holdings, charter = kingdom.state, kingdom.holdings(PLAYER), kingdom.charter
    danger = dict.fromkeys(kingdom.world.capitals[:1], 3 * min(1, kingdom.age / 800))
    danger |= {raid.target: 2 + danger.get(raid.target, 0) for raid in state.raids}
    free = [hex for hex in holdings.tiles if construction.has_room(kingdom, hex)]
    free = [*free[-SITES:], *(hex for hex in free[:-SITES] if hex in danger)]
    clears = rich and style.rebuilds
    if not (free or clears):
        return None
    cramped = lacking_units - army.free_quarters(kingdom, PLAYER)
    needs = construction.needs(kingdom, PLAYER)

    def value_on(hex: Hex, building: Building) -> float:
        value = 0.0
        if building.produces:
            gain = kingdom.charter.gain_from(hex, building.id)
            value += style.thrift * sum([needs[each] * more for each, more in gain.items()]) / (200 if rich else 100)
        if hex in danger:
            works = charter.works_of(building.id)
            shrine = works.shrine and not kingdom.works(hex).shrine
            value += style.walls * danger[hex] * (works.militia + A_SHRINE * shrine + len(works.standing) / 2)
        return value - 3 * (hex == kingdom.world.capitals[PLAYER])

    options = [
        (
            each,
            _value_anywhere(
                charter.works_of(each.id), holdings.works, cramped, lacking_units <= style.reserves or rich
            ),
        )
        for each in charter.buildings.values()
        if economy.affords(kingdom.player, each.cost) and construction.is_open(kingdom, PLAYER, each)
    ]
    best, choice = WORTH_BUILDING / (2 if rich else 1), None
    for building, anywhere in options:
        cost = max(1, sum(building.cost.values()))
        for hex in _suited(kingdom, free, building):
            if (value := (anywhere + value_on(hex, building)) / cost) > best:
                best, choice = value, Build(hex, building.id)
    if choice or not clears or state.attacked:
        return choice
    for hex in dict.fromkeys((*danger, *holdings.tiles[:SITES])):
        for old in map(charter.buildings.__getitem__, state.buildings[hex]):
            if _is_spare(kingdom, old) and not construction.has_room(kingdom, hex):
                kept = value_on(hex, old) + WORTH_CLEARING
                for building, anywhere in options:
                    value = anywhere + value_on(hex, building)
                    pays = value > max(kept, WORTH_BUILDING * sum(building.cost.values()))
                    if pays and construction.suits(kingdom, hex, building):
                        return Demolish(hex, old.id)
    return None


def _value_anywhere(works: Works, has: Works, cramped: int, manned: bool) -> float:
    return (
        14 * min(works.quarters, max(0, cramped))
        + 4 * len([id for id in works.classes if id not in has.classes])
        + 50 * works.fighters * manned
        + 10 * (works.trade > has.trade)
        + 0.3 * max(0, works.discount - has.discount)
        + 0.4 * works.healing / (1 + has.healing / 25)
        + 6 * len([id for id in works.duel_cards if id not in has.duel_cards])
        + 1.5 * max(0, works.mercenaries - has.mercenaries) * (cramped >= 0)
    )


def _suited(kingdom: Kingdom, tiles: Iterable[Hex], building: Building) -> Iterable[Hex]:
    return [hex for hex in tiles if construction.suits(kingdom, hex, building)]


def _is_spare(kingdom: Kingdom, building: Building) -> bool:
    """It only produces, and not the food that the realm lives on."""
    works = kingdom.charter.works_of(building.id)
    feeds = works.yields["food"] or any("food" in goods for _, goods in works.gathers)
    hungry = kingdom.holdings(PLAYER).yields.get("food", 0) < economy.appetite(kingdom, PLAYER) + 4
    return building.produces and not (feeds and hungry) and not any(each.realm_wide for each in building.effects)
