"""What the player is told of the realms, their armies and their wonders."""

from msgspec.structs import replace

from shrinehold.core.language import tr
from shrinehold.kingdom.actions import BreakTruce, Demand, Hurry, Parley
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, WILD, Project
from shrinehold.kingdom.views.options import option, statuses
from shrinehold.kingdom.views.sights import HostSight, ProjectSight, RealmSight
from shrinehold.kingdom.war import diplomacy, marches, odds, raids
from shrinehold.kingdom.world import KingdomWorld


def realm_sight(kingdom: KingdomWorld, number: int) -> RealmSight:
    realm, capital = kingdom.state.realms[number], kingdom.map.capitals[number]
    fighters = army.strongest(kingdom, realm.units)[: army.fighters(kingdom, number)]
    sight = RealmSight(
        realm=number,
        name=named(kingdom.content, realm.rival) if realm.rival else kingdom.map.land[capital].name,
        rival=realm.rival,
        hero=realm.hero,
        capital=capital,
        tiles=kingdom.state.owners.count(number),
        units=len(realm.units),
        strength=odds.total(kingdom.armoury, [unit.recruit for unit in fighters]),
        alive=realm.alive,
        unlocks=realm.unlocks,
        statuses=statuses(kingdom, kingdom.realm(number)),
        played_as=realm.character,
        age=kingdom.age_of(number),
    )
    if not (realm.rival and realm.alive):
        return sight
    peace = BreakTruce(number) if kingdom.at_truce(number) else Parley(number)
    return replace(
        sight,
        regard=realm.regard,
        stance=_stance(kingdom, number),
        truce=max(0, realm.truce - kingdom.state.round + 1),
        options=(option(kingdom, peace), option(kingdom, Demand(number))),
        tribute=diplomacy.tribute(kingdom, number),
        route=tuple(filter(kingdom.is_explored, marches.route(kingdom, number) or ())),
    )


def hosts(kingdom: KingdomWorld) -> list[HostSight]:
    """Those against the player first."""
    state = kingdom.state
    massed = [(raid, raid.band.recruits) for raid in raids.in_order(kingdom) if raid.realm != WILD]
    mustered = [(each, tuple(unit.recruit for unit in army.vanguard(kingdom, each.realm))) for each in state.musters]
    return [
        HostSight(
            realm=each.realm,
            hex=each.origin,
            target=each.target,
            foe=state.owners[each.target],
            strength=odds.total(kingdom.armoury, units),
            units=units,
            rounds_left=each.due - state.round,
        )
        for group in (massed, mustered)
        for each, units in group
    ]


def project_sight(kingdom: KingdomWorld, project: Project) -> ProjectSight:
    realm = kingdom.state.owners[project.hex]
    return ProjectSight(
        realm=realm,
        hex=project.hex,
        building=project.building,
        rounds_left=project.due - kingdom.state.round,
        hurry=option(kingdom, Hurry(project.hex)) if realm == PLAYER else None,
    )


def _stance(kingdom: KingdomWorld, number: int) -> str:
    regard = kingdom.state.realms[number].regard
    if kingdom.at_truce(number):
        return tr("At truce")
    if regard <= diplomacy.HOSTILE:
        return tr("Implacable") if regard <= diplomacy.IMPLACABLE else tr("Hostile")
    return tr("Friendly") if regard >= diplomacy.FRIENDLY else tr("Wary")
