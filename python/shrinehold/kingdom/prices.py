"""What each action costs, for a button to show."""

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.core.game import Action, Refused
from shrinehold.kingdom import army, construction, economy, incidents, training
from shrinehold.kingdom.actions import Build, BuildAll, Decide, Enlist, Hire, Outfit, Tend, Trade
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.orders import unit_of
from shrinehold.kingdom.state import PLAYER, Goods


def price(kingdom: Kingdom, action: Action) -> Goods:
    buildings, offers = kingdom.charter.buildings, kingdom.state.mercenaries
    match action:
        case Build(building=id) if id in buildings:
            return buildings[id].cost
        case BuildAll(id) if id in buildings:
            count = max(1, len(construction.sites_for_all(kingdom, buildings[id])))
            return {each: amount * count for each, amount in buildings[id].cost.items()}
        case Trade(give):
            return {give: economy.LOT}
        case Enlist(id) if unit_class := kingdom.content.of(UnitClass).get(id):
            return unit_class.cost
        case Hire(place) if 0 <= place < len(offers):
            return {"money": offers[place].price}
        case Tend(id) if unit := unit_of(kingdom, id):
            return army.cure(kingdom, unit)
        case Decide(place) if (incident := incidents.waiting(kingdom)) and 0 <= place < len(incident.choices):
            return incident.choices[place].cost
        case Outfit(id, ware) if unit := unit_of(kingdom, id):
            try:
                return training.price_of(kingdom, PLAYER, unit.recruit, ware)
            except Refused:
                return {}
    return {}
