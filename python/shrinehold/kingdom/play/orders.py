"""Which actions are allowed, what they cost, and carrying them out."""

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.core.game import Action, Refused
from shrinehold.core.language import later, tr
from shrinehold.kingdom.actions import (
    Appoint,
    Attack,
    BreakTruce,
    Build,
    BuildAll,
    Decide,
    Defend,
    Demand,
    Demolish,
    Deploy,
    Dismiss,
    EndRound,
    Enlist,
    GoOn,
    Hire,
    Hurry,
    Learn,
    Outfit,
    Overrun,
    Parley,
    Prepare,
    Promote,
    Rename,
    Research,
    Storm,
    Tend,
    Trade,
    Undo,
    Use,
)
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.events import Renamed
from shrinehold.kingdom.play import incidents, rounds, undoing
from shrinehold.kingdom.play.candidates import candidates
from shrinehold.kingdom.realm import abilities, army, construction, economy, hero, training, unlocking, wonders
from shrinehold.kingdom.state import PLAYER, Phase, Unit
from shrinehold.kingdom.war import conquest, diplomacy, encounters, preparing, raids
from shrinehold.kingdom.world import KingdomWorld

SORTS: dict[Phase, tuple[type[Action], ...]] = {
    "event": (Decide,),
    "orders": (
        Build,
        BuildAll,
        Demolish,
        Appoint,
        Trade,
        Enlist,
        Hire,
        Dismiss,
        Outfit,
        Tend,
        Deploy,
        Undo,
        Attack,
        EndRound,
        Research,
        Use,
        Hurry,
        Learn,
        Parley,
        BreakTruce,
        Demand,
        Storm,
        Overrun,
        Promote,
        Rename,
        Prepare,
    ),
    "encounter": (),
    "raid": (Defend, Overrun),
    "over": (GoOn,),
}
FINAL = (Attack, Storm, Overrun, EndRound, Parley, BreakTruce, Demand)  # Orders that cannot be undone.

_NOT_NOW: dict[Phase, str] = {
    "event": later("An event waits for your decision."),
    "orders": later("That cannot be done now."),
    "encounter": later("The encounter must be finished first."),
    "raid": later("The raid must be met first."),
    "over": later("The game is over."),
}


def legal(kingdom: KingdomWorld) -> list[Action]:
    return [action for sort in SORTS[kingdom.state.phase] for action in legal_of(kingdom, sort)]


def legal_of(kingdom: KingdomWorld, sort: type[Action]) -> list[Action]:
    return [action for action in candidates(kingdom, sort) if not refusal(kingdom, action)]


def refusal(kingdom: KingdomWorld, action: Action) -> str | None:
    state, buildings = kingdom.state, kingdom.charter.buildings
    if type(action) not in SORTS[state.phase]:
        return tr(_NOT_NOW[state.phase])
    match action:
        case Build(hex) | Demolish(hex) if not _is_own(kingdom, hex):
            return tr("This tile is not yours.")
        case Build(building=id) | BuildAll(id) if id not in buildings:
            return tr("There is no such building.")
        case Build(hex, id):
            return construction.cannot_build(kingdom, hex, buildings[id])
        case BuildAll(id):
            refused = construction.cannot_have(kingdom, buildings[id])
            return refused or _unless(
                construction.sites_for_all(kingdom, buildings[id]), later("No empty tile suits it.")
            )
        case Demolish(hex, id):
            return _unless(id in state.buildings[hex], later("There is no such building."))
        case Appoint(policy):
            return _unless(policy != state.steward, later("That is the steward's policy already."))
        case Trade(give, take):
            return economy.cannot_trade(kingdom, PLAYER, give, take)
        case Use(user, host):
            return abilities.cannot_use(kingdom, user, host)
        case Research(id) if id in kingdom.book.unlocks:
            return unlocking.cannot_unlock(kingdom, PLAYER, kingdom.book.unlocks[id])
        case Enlist(id) if unit_class := kingdom.content.of(UnitClass).get(id):
            return army.cannot_enlist(kingdom, unit_class)
        case Hire(place) if 0 <= place < len(state.mercenaries):
            return army.cannot_take(kingdom, army.offer_price(kingdom, PLAYER, state.mercenaries[place]))
        case Dismiss(id) | Outfit(id) | Tend(id) | Deploy(id) | Promote(id) | Rename(id) if unit := unit_of(
            kingdom, id
        ):
            return _refusal_for(kingdom, unit, action)
        case Prepare(hex, id) if preparation := kingdom.content.of(Preparation).get(id):
            return preparing.cannot_prepare(kingdom, hex, preparation)
        case Hurry(hex):
            return wonders.cannot_hurry(kingdom, hex)
        case Learn(card) if card in hero.offers(kingdom):
            return None
        case Parley(rival) if rival in diplomacy.rivals(kingdom):
            return diplomacy.cannot_parley(kingdom, rival)
        case BreakTruce(rival) if rival in diplomacy.rivals(kingdom):
            return _unless(kingdom.at_truce(rival), later("You have no truce with them."))
        case Demand(rival) if rival in diplomacy.rivals(kingdom):
            return diplomacy.cannot_demand(kingdom, rival)
        case Overrun(hex) if state.phase == "raid":
            if (raid := raids.due(kingdom)) and raid.target == hex:
                return encounters.cannot_overrun(kingdom, encounters.defence_of(kingdom, raid, "battle"))
        case Attack() | Storm() | Overrun():
            return conquest.cannot_attack(kingdom, action.hex) or _refusal_of_attack(kingdom, action)
        case Defend(way) if raid := raids.due(kingdom):
            return encounters.cannot_defend(kingdom, raid, way)
        case Decide(place) if (incident := incidents.waiting(kingdom)) and 0 <= place < len(incident.choices):
            return incidents.cannot_choose(kingdom, incident.choices[place])
        case GoOn():
            return _unless(kingdom.map.wraps and state.ending == "conquest", later("The game is over."))
        case Undo():
            return _unless(state.undoable, later("There is nothing to undo."))
        case EndRound():
            return None
    return tr("There is no such choice.")


def carry_out(kingdom: KingdomWorld, action: Action) -> None:
    """Raises Refused."""
    if refused := refusal(kingdom, action):
        raise Refused(refused)
    state = kingdom.state
    if isinstance(action, Undo):
        undoing.undo(kingdom)
    elif state.phase == "orders" and not isinstance(action, FINAL):
        earlier, buildings, told = undoing.before(kingdom), state.buildings.copy(), len(kingdom.events)
        firings, dice = kingdom.firings, state.dice.state
        perform(kingdom, action)
        if (firings, dice) == (kingdom.firings, state.dice.state):
            undoing.remember(kingdom, earlier, buildings, kingdom.events[told:])
        else:
            state.undoable = ()  # A trigger may have changed anything, or shown a roll.
    else:
        state.undoable = ()
        perform(kingdom, action)


def perform(kingdom: KingdomWorld, action: Action) -> None:
    """For an action that is known to be allowed, and will not be undone."""
    state, buildings = kingdom.state, kingdom.charter.buildings
    match action:
        case Build(hex, id):
            construction.build(kingdom, hex, buildings[id])
        case BuildAll(id):
            for hex in construction.sites_for_all(kingdom, buildings[id]):
                if not construction.cannot_build(kingdom, hex, buildings[id]):  # One may keep the next away.
                    construction.build(kingdom, hex, buildings[id])
        case Demolish(hex, id):
            construction.demolish(kingdom, hex, id)
        case Appoint(policy):
            state.steward = policy
        case Trade(give, take):
            economy.trade(kingdom, PLAYER, give, take)
        case Use(user, host) if thing := kingdom.thing(user):
            abilities.use(kingdom, thing, host)
        case Research(id):
            unlocking.buy(kingdom, PLAYER, kingdom.book.unlocks[id])
        case Enlist(id):
            army.enlist(kingdom, PLAYER, kingdom.content.of(UnitClass)[id])
        case Hire(place):
            army.hire(kingdom, PLAYER, state.mercenaries.pop(place))
        case Dismiss(id) if unit := unit_of(kingdom, id):
            army.leave(kingdom, PLAYER, unit, "dismissed")
        case Outfit(id, ware) if unit := unit_of(kingdom, id):
            training.outfit(kingdom, PLAYER, unit, ware)
        case Promote(id, promotion) if unit := unit_of(kingdom, id):
            training.promote(kingdom, PLAYER, unit, promotion)
        case Rename(id, name) if unit := unit_of(kingdom, id):
            army.update(kingdom.player, training.renamed(kingdom, unit, name))
            kingdom.events.append(Renamed(id))
        case Tend(id) if unit := unit_of(kingdom, id):
            army.tend(kingdom, PLAYER, unit)
        case Deploy(id, post) if unit := unit_of(kingdom, id):
            army.deploy(kingdom, unit, post)
        case Prepare(hex, id):
            preparing.prepare(kingdom, hex, kingdom.content.of(Preparation)[id])
        case Hurry(hex) if project := wonders.project_at(kingdom, hex):
            wonders.hurry(kingdom, project)
        case Learn(card):
            hero.learn(kingdom, card)
        case Parley(rival):
            diplomacy.parley(kingdom, rival)
        case BreakTruce(rival):
            diplomacy.end_truce(kingdom, rival, broken_by=PLAYER)
        case Demand(rival):
            diplomacy.demand(kingdom, rival)
        case Overrun() if state.phase == "raid" and (raid := raids.due(kingdom)):
            rounds.repel(kingdom, raid)
        case Attack() | Storm() | Overrun():
            rounds.attack(kingdom, action)
        case EndRound():
            rounds.end(kingdom)
        case Defend(way) if raid := raids.due(kingdom):
            rounds.defend(kingdom, raid, way)
        case Decide(place) if incident := incidents.waiting(kingdom):
            incidents.decide(kingdom, incident, place)
        case GoOn():
            state.phase = "orders"
    kingdom.settle()


def unit_of(kingdom: KingdomWorld, id: int) -> Unit | None:
    return next((unit for unit in kingdom.player.units if unit.id == id), None)


def _refusal_of_attack(kingdom: KingdomWorld, action: Attack | Storm | Overrun) -> str | None:
    if isinstance(action, Storm):
        return _unless(kingdom.ruler(action.hex), later("Only a capital is stormed."))
    if isinstance(action, Overrun):
        return encounters.cannot_overrun(kingdom, encounters.attack_on(kingdom, action.hex))
    return hero.cannot_duel(kingdom) if conquest.is_duel(kingdom, action.hex) else None


def _refusal_for(kingdom: KingdomWorld, unit: Unit, action: Action) -> str | None:
    name, thing = unit.recruit.name, kingdom.unit(PLAYER, unit)
    match action:
        case Outfit(ware=ware):
            return training.cannot_outfit(kingdom, unit, ware)
        case Promote(promotion=id) if id not in training.promotions(kingdom, PLAYER, unit):
            return tr("{unit} cannot become that now.", unit=name)
        case Rename(name=wanted):
            try:
                training.renamed(kingdom, unit, wanted)
            except Refused as refused:
                return str(refused)
        case Tend() if not unit.recruit.wounds:
            return tr("{unit} has no wounds.", unit=name)
        case Tend() if not kingdom.may(thing, "be_healed"):
            return kingdom.because(thing, "be_healed", tr("{unit} cannot be healed.", unit=name))
        case Deploy() if not kingdom.may(thing, "move"):
            return kingdom.because(thing, "move", tr("{unit} cannot change its post.", unit=name))
        case Tend():
            return economy.lacking(kingdom, PLAYER, army.cure(kingdom, unit))
        case Deploy(hex=hex) if hex is not None and not _is_own(kingdom, hex):
            return tr("This tile is not yours.")
        case Deploy(hex=hex) if hex == unit.post:
            return tr("{unit} is there already.", unit=name)
        case Deploy() if unit.marched:
            return tr("{unit} has marched in this round.", unit=name)
    return None


def _is_own(kingdom: KingdomWorld, hex: int) -> bool:
    return hex in kingdom.map.land and kingdom.state.owners[hex] == PLAYER


def _unless(allowed: object, reason: str) -> str | None:
    return None if allowed else tr(reason)
