"""The campaign's rules in brief, for the pause menu and for the first encounter of each kind."""

from scenes.kingdom.words import name_of
from scenes.ui.line import Fact
from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase
from shrinehold.core.language import later, tr, trn
from shrinehold.kingdom.state import PLAYER, Raid
from shrinehold.kingdom.views.view import KingdomView

ENCOUNTERS = {
    "battle": later("A battle is fought on hexes, one unit at a time. Your units bring their [wounds] home."),
    "siege": later("In a siege you play cards to build along the road, and keep the raiders from the [shrine]."),
    "duel": later("A duel is a card game on a board, your hero against theirs. The army does not take part."),
}
GOALS = {
    "rout": later("Rout the enemy to win."),
    "leader": later("Kill their leader to win."),
    "hold": later("Hold the banner to win."),
    "hold_out": later("Hold out to win."),
}


def aims(view: KingdomView) -> list[Fact]:
    facts = [
        Fact("crown", tr("Take every rival's capital to win. Lose your own, and the game is lost.")),
        Fact(
            "attack", tr("Each round, build, recruit, and attack one neighbouring tile. A lost attack costs no land.")
        ),
    ]
    if view.state.round < view.first_assault:
        facts.append(Fact("truce", tr("A truce guards every capital until round {round}.", round=view.first_assault)))
    return facts


def rules_in_brief(view: KingdomView) -> list[Fact]:
    return [
        *aims(view),
        Fact("flag", tr("A lair or a fort brings its region. Storm a capital, or challenge its hero to a duel.")),
        Fact("build", tr("Buildings arm and train your units. Towns lead to new ages, and to the race for wonders.")),
        Fact("skull", tr("Raids are announced ahead. Units that have fought cannot defend in the same round.")),
        Fact("food", tr("Tiles and units eat. Hunger and the strain of a large realm lower happiness and production.")),
    ]


def introduction(mode: str) -> Fact:
    return Fact("star", phrase(ENCOUNTERS[mode]))


def stakes(view: KingdomView, raid: Raid | None) -> Text:
    if raid is None:
        return phrase("A lost attack costs no land.")
    if raid.target == view.world.capitals[PLAYER]:
        return phrase("If you lose, the game is lost.")
    return phrase("If you lose, you lose the tile.")


def setup_words(view: KingdomView) -> str:
    tiles, difficulty = len(view.world.land), name_of(view.setup.difficulty)
    if view.world.wraps:
        return trn(
            "{difficulty}, a globe of {n} tile", "{difficulty}, a globe of {n} tiles", tiles, difficulty=difficulty
        )
    return trn("{difficulty}, {n} tile", "{difficulty}, {n} tiles", tiles, difficulty=difficulty)
