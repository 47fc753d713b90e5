"""Wonders, which take rounds to raise, so that realms race for them. One that is begun changes hands with its tile."""

from msgspec.structs import replace

from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.events import WonderLost
from shrinehold.kingdom.realm import construction, economy
from shrinehold.kingdom.state import PLAYER, WILD, Goods, Project
from shrinehold.kingdom.world import KingdomWorld


def project_at(kingdom: KingdomWorld, hex: Hex) -> Project | None:
    return next((each for each in kingdom.state.projects if each.hex == hex), None)


def price_of_haste(kingdom: KingdomWorld, project: Project) -> Goods:
    """A round's share of all that the wonder costs, in money."""
    wonder = kingdom.charter.buildings[project.building]
    return {"money": -(-sum(wonder.cost.values()) // max(1, wonder.rounds))}


def cannot_hurry(kingdom: KingdomWorld, hex: Hex) -> str | None:
    project = project_at(kingdom, hex)
    if project is None or kingdom.state.owners[hex] != PLAYER:
        return tr("You are raising no wonder there.")
    if project.due <= kingdom.state.round:
        return tr("It will stand at the end of this round.")
    return economy.lacking(kingdom, PLAYER, price_of_haste(kingdom, project))


def hurry(kingdom: KingdomWorld, project: Project) -> None:
    state = kingdom.state
    kingdom.pay(state.owners[project.hex], price_of_haste(kingdom, project))
    state.projects = tuple(replace(each, due=each.due - 1) if each == project else each for each in state.projects)


def finish(kingdom: KingdomWorld) -> None:
    """At a round's end. The player wins a tie."""
    state = kingdom.state
    state.projects = tuple(each for each in state.projects if state.owners[each.hex] != WILD)
    for project in sorted(state.projects, key=lambda each: state.owners[each.hex]):
        if project.due <= state.round and construction.bestow(kingdom, project.hex, project.building):
            state.projects = tuple(each for each in state.projects if each != project)
    for project in state.projects:
        wonder, realm = kingdom.charter.buildings[project.building], state.owners[project.hex]
        if project.due <= state.round or (wonder.unique and wonder.id in kingdom.standing):
            state.projects = tuple(each for each in state.projects if each != project)
            refund = {each: amount // 2 for each, amount in construction.price(kingdom, realm, wonder).items()}
            kingdom.gain(realm, refund)
            kingdom.events.append(WonderLost(realm, wonder.id, refund))
