"""Starting the game that an encounter is, and reading its end into the kingdom's terms."""

from msgspec.structs import replace

from shrinehold.battle import aftermath as after_battle
from shrinehold.battle.definitions.constants import BattleRules
from shrinehold.battle.game import Battle
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES
from shrinehold.core.bands import Recruit
from shrinehold.duel import aftermath as after_duel
from shrinehold.duel.game import Duel
from shrinehold.kingdom.state import Encounter, Goods, Mode, Offer, Report
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.siege import aftermath as after_siege
from shrinehold.siege.game import Siege

Contest = Battle | Siege | Duel
CONTESTS: dict[Mode, type[Contest]] = {"battle": Battle, "siege": Siege, "duel": Duel}


def start_contest(content: Content, encounter: Encounter) -> Contest:
    """The kingdom's units were outfitted by the rules of their day, which an edit may have changed since."""
    if encounter.mode == "battle":
        return Battle.start(content, encounter.setup, vetted=True)
    return CONTESTS[encounter.mode].start(content, encounter.setup)


def report_on(kingdom: KingdomWorld, contest: Contest) -> Report:
    content, outcome = kingdom.content, contest.outcome or "draw"
    if isinstance(contest, Battle):
        own, foes = (after_battle.aftermath(content, contest.view(), side) for side in (0, 1))
        return Report(
            outcome=outcome,
            recruits=_as_left(kingdom, own),
            foes=_as_left(kingdom, foes),
            tamed=own.tamed,
            benched=own.benched,
            side_goal=own.side_goal_met,
            finds=own.finds,
            loot={"money": own.spoils},
            mercenaries=tuple(Offer(*each) for each in own.mercenaries),
        )
    offers = kingdom.armoury.mercenaries(contest.setup.seed, _offered(content))
    if isinstance(contest, Duel):
        spoils = after_duel.aftermath(content, contest.view(0)).spoils
        return Report(outcome=outcome, loot={"money": spoils}, mercenaries=offers)
    held = after_siege.aftermath(contest.world)
    loot: Goods = {each: min(kingdom.rules.siege_loot, held.stores.get(each, 0) // 2) for each in RESOURCES}
    return Report(outcome=outcome, wrecked=held.wrecked, loot=loot, mercenaries=offers)


def _as_left(kingdom: KingdomWorld, aftermath: after_battle.Aftermath) -> tuple[Recruit, ...]:
    """A horoscope changes health for one battle, so who has fallen cannot be told from the wounds alone."""
    recruits = []
    for place, recruit in enumerate(aftermath.recruits):
        health = kingdom.armoury.measure(recruit).health
        wounds = health if place in aftermath.fallen else max(0, min(health - 1, recruit.wounds))
        recruits.append(replace(recruit, wounds=wounds))
    return tuple(recruits)


def _offered(content: Content) -> int:
    return content.of(BattleRules)["battle_rules"].mercenaries
