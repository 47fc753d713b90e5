"""What each action costs, for a button to show."""

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.core.game import Action, Refused
from shrinehold.kingdom.actions import (
    Build,
    BuildAll,
    Decide,
    Enlist,
    Hire,
    Hurry,
    Outfit,
    Parley,
    Prepare,
    Research,
    Tend,
    Trade,
    Use,
)
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.play import incidents
from shrinehold.kingdom.play.orders import unit_of
from shrinehold.kingdom.realm import army, construction, training, unlocking, wonders
from shrinehold.kingdom.state import PLAYER, Goods
from shrinehold.kingdom.war import diplomacy, preparing
from shrinehold.kingdom.world import KingdomWorld


def price(kingdom: KingdomWorld, action: Action) -> Goods:
    buildings, offers = kingdom.charter.buildings, kingdom.state.mercenaries
    match action:
        case Build(building=id) if id in buildings:
            return construction.price(kingdom, PLAYER, buildings[id])
        case BuildAll(id) if id in buildings:
            count = max(1, len(construction.sites_for_all(kingdom, buildings[id])))
            return {each: amount * count for each, amount in construction.price(kingdom, PLAYER, buildings[id]).items()}
        case Hurry(hex) if project := wonders.project_at(kingdom, hex):
            return wonders.price_of_haste(kingdom, project)
        case Parley(rival) if rival in diplomacy.rivals(kingdom):
            return diplomacy.price_of_truce(kingdom, rival)
        case Prepare(preparation=id) if preparation := kingdom.content.of(Preparation).get(id):
            return preparing.price(kingdom, preparation)
        case Trade(give):
            return {give: kingdom.rules.lot}
        case Use(host=id) if id in kingdom.book.abilities:
            return kingdom.book.abilities[id].cost
        case Research(id) if id in kingdom.book.unlocks:
            return unlocking.price(kingdom, PLAYER, kingdom.book.unlocks[id])
        case Enlist(id) if unit_class := kingdom.content.of(UnitClass).get(id):
            return army.class_price(kingdom, PLAYER, unit_class)
        case Hire(place) if 0 <= place < len(offers):
            return army.offer_price(kingdom, PLAYER, offers[place])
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
