"""How the campaign plugs into the game."""

from shrinehold.core.mode import Mode
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.glossary import KINGDOM_GLOSSARY
from shrinehold.kingdom.definitions.incidents import Incident
from shrinehold.kingdom.definitions.ladder import KingdomRung
from shrinehold.kingdom.definitions.landmarks import Landmark
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.definitions.powers import KingdomStatus
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.definitions.resources import KingdomResource
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.roles import Role
from shrinehold.kingdom.definitions.scenarios import KingdomScenario
from shrinehold.kingdom.definitions.terms import KingdomDifficulty, KingdomRules
from shrinehold.kingdom.definitions.unlocks import Unlock

MODE = Mode(
    kinds={
        "lands": Land,
        "landmarks": Landmark,
        "buildings": Building,
        "unlocks": Unlock,
        "resources": KingdomResource,
        "kingdom_statuses": KingdomStatus,
        "rivals": Rival,
        "raids": RaidKind,
        "preparations": Preparation,
        "events": Incident,
        "roles": Role,
        "kingdom_difficulties": KingdomDifficulty,
        "kingdom_ladder": KingdomRung,
        "kingdom_rules": KingdomRules,
    },
    scenario=KingdomScenario,
    glossary=KINGDOM_GLOSSARY,
    game="shrinehold.campaign.game:Campaign",
    bot_table="shrinehold.bots.kingdom:BOTS",
    examples="shrinehold.kingdom.examples:RULES",
    dialect=DIALECT,
    opposed=True,
)
