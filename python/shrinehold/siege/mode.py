"""How the siege plugs into the game."""

from shrinehold.core.mode import Mode
from shrinehold.siege.definitions.bonuses import Bonus
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Temple, Town, Trap
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.difficulties import Difficulty
from shrinehold.siege.definitions.elements import Element
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.factions import Faction
from shrinehold.siege.definitions.fighters import Soldier
from shrinehold.siege.definitions.glossary import GLOSSARY
from shrinehold.siege.definitions.ladder import SiegeRung
from shrinehold.siege.definitions.layouts import SiegeLayout
from shrinehold.siege.definitions.orders import Spell, Training
from shrinehold.siege.definitions.rules import SiegeRules
from shrinehold.siege.definitions.scenarios import SiegeScenario
from shrinehold.siege.definitions.sites import Crossroads, Deposit, EnemyBuilding, Influence, Pillage
from shrinehold.siege.definitions.specialties import Specialty
from shrinehold.siege.definitions.statuses import SiegeStatus

AnySiegeCard = (
    Defender
    | Trap
    | Spell
    | Temple
    | Town
    | Gatherer
    | Deposit
    | Influence
    | Training
    | Pillage
    | EnemyBuilding
    | Crossroads
)

MODE = Mode(
    kinds={
        "siege_cards": AnySiegeCard,
        "enemies": Enemy,
        "soldiers": Soldier,
        "specialties": Specialty,
        "commanders": Commander,
        "siege_factions": Faction,
        "siege_layouts": SiegeLayout,
        "siege_statuses": SiegeStatus,
        "siege_elements": Element,
        "siege_rules": SiegeRules,
        "bonuses": Bonus,
        "difficulties": Difficulty,
        "siege_ladder": SiegeRung,
    },
    scenario=SiegeScenario,
    glossary=GLOSSARY,
    dialect=DIALECT,
    game="shrinehold.siege.game:Siege",
    bot_table="shrinehold.bots.siege:BOTS",
    examples="shrinehold.siege.examples.rules:RULES",
)
