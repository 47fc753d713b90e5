"""How the battle plugs into the game."""

from shrinehold.battle.definitions.battlefields import Battlefield
from shrinehold.battle.definitions.constants import BattleRules
from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.elements import BattleElement
from shrinehold.battle.definitions.glossary import BATTLE_GLOSSARY
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.runs import BattleRung, RunRules
from shrinehold.battle.definitions.scenarios import BattleScenario
from shrinehold.battle.definitions.side_goals import BattleSideGoal
from shrinehold.battle.definitions.skills import Item, Skill
from shrinehold.battle.definitions.statuses import BattleStatus
from shrinehold.battle.definitions.terrains import Ground, Terrain
from shrinehold.battle.definitions.units import Equipment, Monster, UnitClass
from shrinehold.battle.definitions.veterans import Promotion, Trait
from shrinehold.core.mode import Mode

MODE = Mode(
    kinds={
        "classes": UnitClass,
        "monsters": Monster,
        "skills": Skill,
        "reactions": Reaction,
        "equipment": Equipment,
        "items": Item,
        "horoscopes": Horoscope,
        "terrains": Terrain,
        "grounds": Ground,
        "battlefields": Battlefield,
        "promotions": Promotion,
        "battle_traits": Trait,
        "battle_side_goals": BattleSideGoal,
        "battle_elements": BattleElement,
        "battle_statuses": BattleStatus,
        "battle_rules": BattleRules,
        "battle_runs": RunRules,
        "battle_ladder": BattleRung,
    },
    scenario=BattleScenario,
    glossary=BATTLE_GLOSSARY,
    game="shrinehold.battle.run.starting",
    bot_table="shrinehold.bots.battle:BOTS",
    examples="shrinehold.battle.examples:RULES",
    dialect=DIALECT,
    opposed=True,
    run={"run": True},
)
