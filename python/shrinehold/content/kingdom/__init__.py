"""What a kingdom is made of."""

from typing import Any

from shrinehold.content.kingdom.buildings import Building
from shrinehold.content.kingdom.incidents import Incident
from shrinehold.content.kingdom.lands import Land
from shrinehold.content.kingdom.raids import RaidKind
from shrinehold.content.kingdom.rivals import Rival
from shrinehold.content.kingdom.roles import Role
from shrinehold.content.kingdom.terms import KingdomDifficulty, KingdomRules

KINDS: dict[str, Any] = {
    "lands": Land,
    "buildings": Building,
    "rivals": Rival,
    "raids": RaidKind,
    "events": Incident,
    "roles": Role,
    "kingdom_difficulties": KingdomDifficulty,
    "kingdom_rules": KingdomRules,
}
