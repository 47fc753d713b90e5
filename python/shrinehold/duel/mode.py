"""How the duel plugs into the game."""

from shrinehold.core.mode import Mode
from shrinehold.duel.definitions.boards import Board
from shrinehold.duel.definitions.cards import AnyDuelCard
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.terms import KEYWORDS

MODE = Mode(
    kinds={
        "duel_cards": AnyDuelCard,
        "heroes": Hero,
        "boards": Board,
    },
    glossary=KEYWORDS,
    game="shrinehold.duel.game:Duel",
    bot_table="shrinehold.bots.duel:BOTS",
    examples="shrinehold.duel.examples:RULES",
    opposed=True,
)
