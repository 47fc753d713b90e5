"""What buildings, landmarks and unlocks promise, in resources. Rivals and bots go by it, so they use a mod's too."""

from shrinehold.content.library import Content
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.dialect import LIFETIME
from shrinehold.kingdom.definitions.landmarks import Landmark
from shrinehold.kingdom.definitions.powers import Host
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.rulebook import KingdomRulebook
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.rules.worth import Judge

AN_OPENING = 12  # Each building or unlock that it leads to.
AN_EDGE = 18  # Each point that a battle status is worth to every fighter.


def promise(kingdom: KingdomWorld, id: str) -> float:
    """Of its powers and its reward, less its upkeep. What it does as a building is left to the caller."""
    value, host = kingdom.content.once(_promises)[id], kingdom.book.blessings.get(id)
    if isinstance(host, Host):
        edge = sum(map(kingdom.armoury.edge, host.in_battle)) - sum(map(kingdom.armoury.edge, host.foes_in_battle))
        value += edge * (AN_EDGE if host.sort == "realm" else 1)
    return value


def _promises(content: Content) -> dict[str, float]:
    book = content.once(KingdomRulebook)
    judge, made, found = Judge(book), {"output", *book.resources}, {}
    for id, building in content.of(Building).items():
        # What a building adds to the production around it is worked out for each site instead.
        auras = [each for each in building.auras if not (each.touches and made.issuperset(each.touches))]
        found[id] = judge.powers(building.powers._replace(auras=auras)) - LIFETIME * sum(building.upkeep.values())
    for id, landmark in content.of(Landmark).items():
        found[id] = judge.powers(landmark.powers) + judge.effects(landmark.reward)
    for id, unlock in content.of(Unlock).items():
        opened = len(unlock.opens(content)) + sum(id in each.after for each in book.unlocks.values())
        own = judge.powers(unlock.powers) + judge.effects(unlock.reward) - LIFETIME * sum(unlock.upkeep.values())
        found[id] = own + AN_OPENING * opened
    return found
