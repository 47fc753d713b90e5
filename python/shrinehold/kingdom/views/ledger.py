"""The next round's income by its sources, and what needs the player's attention."""

from shrinehold.core.language import tr, trn
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.definitions.resources import spell_out
from shrinehold.kingdom.realm import army, construction, economy, unlocking
from shrinehold.kingdom.state import PLAYER, Goods, add
from shrinehold.kingdom.views.sights import Income, Notice, RaidSight, Source
from shrinehold.kingdom.war import conquest
from shrinehold.kingdom.world import KingdomWorld

SAFE = 70  # A raid met at lower odds than these needs attention.


def income(kingdom: KingdomWorld) -> Income:
    charter, rules, holdings = kingdom.charter, kingdom.rules, kingdom.holdings(PLAYER)
    lands: dict[str, list[Goods]] = {}
    works: dict[str, list[Goods]] = {}
    for hex in holdings.tiles:
        lands.setdefault(tr(charter.lands[hex].name), []).append(charter.lands[hex].yields)
        if hex in kingdom.map.capitals:
            works.setdefault(tr("Capital"), []).append(dict(charter.works(hex, ()).yields))
        for building in map(charter.buildings.__getitem__, kingdom.state.buildings[hex]):
            works.setdefault(tr(building.name), []).append(charter.gain_from(hex, building.id))
    for id in kingdom.realm_ids(PLAYER):
        works.setdefault(named(kingdom.content, id), []).append(dict(charter.works_of(id).yields))
    sources = [Source(label, len(each), _sum(each)) for label, each in (*lands.items(), *works.items())]
    produced, eaten, hunger, happiness, upkeep, unpaid = harvest = economy.harvest(kingdom, PLAYER)
    tiles, units, full = len(holdings.tiles), len(kingdom.player.units), kingdom.income(PLAYER)
    spared = {"food": tiles * rules.tile_eats + units * rules.unit_eats - eaten - hunger}
    sources += [
        Source(tr("Modifiers"), 0, _sum([full, spared, _less(holdings.yields)])),
        Source(tr("Unhappiness"), 0, _sum([produced, _less(full)])),
        Source(tr("The people eat"), tiles, _sum([{"food": -tiles * rules.tile_eats}])),
        Source(tr("The army eats"), units, _sum([{"food": -units * rules.unit_eats}])),
        Source(tr("Upkeep"), 0, _sum([_less(upkeep)])),
    ]
    return Income(
        sources=tuple(each for each in sources if each.goods),
        total=harvest.balance,
        hunger=hunger,
        unpaid=unpaid,
        happiness=happiness,
    )


def notices(kingdom: KingdomWorld, raids: list[RaidSight]) -> list[Notice]:
    """The most pressing first."""
    state, found = kingdom.state, []
    for raid in raids:
        if (best := max(each.odds for each in raid.defences if not each.refusal)) < SAFE:
            tile = kingdom.map.land[raid.raid.target].name
            label = tr("The raid on {tile} would be met at odds of {odds}%.", tile=tile, odds=best)
            found.append(Notice("raid", label, raid.raid.target, urgent=not raid.rounds_left))
    harvest = economy.harvest(kingdom, PLAYER)
    if harvest.unpaid:
        label = tr("Next round your upkeep is {goods} short.", goods=spell_out(kingdom.content, harvest.unpaid))
        found.append(Notice("upkeep", label, urgent=True))
    if hunger := harvest.hunger:
        label = trn("Next round you are {n} food short.", "Next round you are {n} food short.", hunger)
        found.append(Notice("hunger", label, urgent=True))
    if any(not conquest.cannot_attack(kingdom, hex) for hex in kingdom.border(PLAYER)):
        found.append(Notice("attack", tr("You have not attacked in this round.")))
    measure = kingdom.armoury.measure
    if hurt := sum(unit.recruit.wounds * 2 > measure(unit.recruit).health for unit in kingdom.player.units):
        found.append(Notice("wounds", trn("{n} unit is badly wounded.", "{n} units are badly wounded.", hurt)))
    if free := army.free_quarters(kingdom, PLAYER):
        label = trn("There are quarters for {n} more unit.", "There are quarters for {n} more units.", free)
        found.append(Notice("quarters", label))
        if any(
            economy.affords(kingdom.player, army.offer_price(kingdom, PLAYER, offer)) for offer in state.mercenaries
        ):
            found.append(Notice("mercenaries", tr("You can afford a mercenary.")))
    sites = [hex for hex in kingdom.holdings(PLAYER).tiles if construction.has_room(kingdom, hex)]
    affordable = any(not construction.cannot_have(kingdom, each) for each in kingdom.charter.buildings.values())
    if sites and affordable and state.steward == "off":
        label = trn("{n} tile has room for a building.", "{n} tiles have room for a building.", len(sites))
        found.append(Notice("building", label, sites[0]))
    if any(not unlocking.cannot_unlock(kingdom, PLAYER, each) for each in kingdom.book.unlocks.values()):
        found.append(Notice("unlock", tr("You can afford an unlock.")))
    return found


def _less(goods: Goods) -> Goods:
    return {each: -amount for each, amount in goods.items()}


def _sum(parts: list[Goods]) -> Goods:
    total: Goods = {}
    for part in parts:
        add(total, part)
    return {each: amount for each, amount in total.items() if amount}
