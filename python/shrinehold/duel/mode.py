"""How the duel plugs into the game."""

from shrinehold.core.mode import Mode
from shrinehold.duel.definitions.boards import Board
from shrinehold.duel.definitions.cards import AnyDuelCard
from shrinehold.duel.definitions.constants import DuelRules
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.gauntlet import DuelRung, GauntletRules, Relic, Rival
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.scenarios import DuelScenario
from shrinehold.duel.definitions.statuses import DuelStatus
from shrinehold.duel.definitions.terms import KEYWORDS
from shrinehold.duel.definitions.tiles import Tile

MODE = Mode(
    kinds={
        "duel_cards": AnyDuelCard,
        "heroes": Hero,
        "boards": Board,
        "duel_statuses": DuelStatus,
        "tiles": Tile,
        "duel_rules": DuelRules,
        "duel_gauntlet": GauntletRules,
        "duel_rivals": Rival,
        "duel_relics": Relic,
        "duel_ladder": DuelRung,
    },
    scenario=DuelScenario,
    glossary=KEYWORDS,
    game="shrinehold.duel.games",
    bot_table="shrinehold.bots.duel:BOTS",
    examples="shrinehold.duel.examples:RULES",
    dialect=DIALECT,
    run={"gauntlet": True},
    opposed=True,
)
