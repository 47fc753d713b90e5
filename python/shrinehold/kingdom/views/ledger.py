"""The next round's income by its sources, and what needs the player's attention."""

from shrinehold.core.language import tr, trn
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.definitions.resources import spell_out
from shrinehold.kingdom.realm import army, construction, economy, hero, planning, training, unlocking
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
        if (landmark := charter.landmarks.get(hex)) or hex in kingdom.map.capitals:
            own = _sum([charter.yields(hex, ()), _less(charter.lands[hex].yields)])
            works.setdefault(tr(landmark.name) if landmark else tr("Capital"), []).append(own)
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
        moods=_moods(kingdom, harvest),
    )


def _moods(kingdom: KingdomWorld, harvest: economy.Harvest) -> tuple[tuple[str, int], ...]:
    cheers = economy.cheers(kingdom, PLAYER)
    lines = [
        (tr("Enough to eat"), 0 if harvest.hunger else kingdom.rules.plenty),
        (tr("Buildings and laws"), cheers.built),
        (tr("Garrisons keep order"), cheers.order),
        (tr("Strain of a large realm"), cheers.strain),
    ]
    if harvest.hunger or harvest.unpaid:
        rest = harvest.happiness - kingdom.player.happiness - sum(change for _, change in lines)
        lines.append((tr("Hunger") if harvest.hunger else tr("Unpaid upkeep"), min(0, rest)))
    return tuple(each for each in lines if each[1])


def notices(kingdom: KingdomWorld, raids: list[RaidSight]) -> list[Notice]:
    """The most pressing first."""
    state, found = kingdom.state, []
    for raid in raids:
        if raid.odds < SAFE:
            tile = kingdom.map.land[raid.raid.target].name
            label = tr("The raid on {tile} would be met at odds of {odds}%.", tile=tile, odds=raid.odds)
            found.append(Notice("raid", label, raid.raid.target, urgent=not raid.rounds_left))
    harvest = economy.harvest(kingdom, PLAYER)
    if harvest.unpaid:
        label = tr("Next round your upkeep is {goods} short.", goods=spell_out(kingdom.content, harvest.unpaid))
        found.append(Notice("upkeep", label, urgent=True))
    if hunger := harvest.hunger:
        label = trn("Next round you are {n} food short.", "Next round you are {n} food short.", hunger)
        found.append(Notice("hunger", label, urgent=True))
    if harvest.happiness < kingdom.rules.discontent:
        found.append(Notice("happiness", tr("Your people are unhappy, and your army fights badly."), urgent=True))
    found += _races(kingdom)
    if due := sum(bool(training.promotions(kingdom, PLAYER, unit)) for unit in kingdom.player.units):
        found.append(Notice("promotion", trn("{n} unit can be promoted.", "{n} units can be promoted.", due)))
    if hero.offers(kingdom):
        found.append(Notice("hero", tr("Your hero can learn a card.")))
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
    if advice := _building_advice(kingdom):
        found.append(advice)
    if unlocking.affordable(kingdom, PLAYER):
        found.append(Notice("unlock", tr("You can afford an unlock.")))
    return found


def _building_advice(kingdom: KingdomWorld) -> Notice | None:
    """What holds the realm back comes before a plot that is merely free."""

    def can_build(building: Building) -> bool:
        return not construction.cannot_have(kingdom, building) and construction.has_site(kingdom, PLAYER, building)

    buildings, step = kingdom.charter.buildings, planning.next_step(kingdom, PLAYER)
    for id, units in planning.wanted_by_army(kingdom, PLAYER).most_common():
        if can_build(buildings[id]):
            label = trn(
                "{n} unit could grow stronger with this building: {building}.",
                "{n} units could grow stronger with this building: {building}.",
                units,
                building=tr(buildings[id].name),
            )
            return Notice("building", label, building=id)
    if isinstance(step, Building) and can_build(step):
        label = tr("The next age needs this building: {building}.", building=tr(step.name))
        return Notice("building", label, building=step.id)
    free = sum(construction.has_room(kingdom, hex) for hex in kingdom.holdings(PLAYER).tiles)
    if (
        free
        and kingdom.state.steward == "off"
        and any(each.takes_plot and can_build(each) for each in buildings.values())
    ):
        return Notice("building", trn("{n} tile has room for a building.", "{n} tiles have room for a building.", free))
    return None


def _races(kingdom: KingdomWorld) -> list[Notice]:
    """For each of the player's wonders that another realm will finish first."""
    state = kingdom.state
    return [
        Notice(
            "wonder", tr("A rival will finish {wonder} first.", wonder=named(kingdom.content, own.building)), own.hex
        )
        for own in state.projects
        if state.owners[own.hex] == PLAYER
        and kingdom.charter.buildings[own.building].unique
        and any(each.building == own.building and each.due < own.due for each in state.projects)
    ]


def _less(goods: Goods) -> Goods:
    return {each: -amount for each, amount in goods.items()}


def _sum(parts: list[Goods]) -> Goods:
    total: Goods = {}
    for part in parts:
        add(total, part)
    return {each: amount for each, amount in total.items() if amount}
