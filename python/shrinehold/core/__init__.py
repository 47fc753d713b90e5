"""What all modes share."""

from shrinehold.core.game import Action, BadSetup, Bot, Event, Game, Outcome, Refused
from shrinehold.core.match import Match
from shrinehold.core.playable import Playable
from shrinehold.core.replay import BadReplay
from shrinehold.core.setup import Setup

__all__ = [
    "Action",
    "BadReplay",
    "BadSetup",
    "Bot",
    "Event",
    "Game",
    "Match",
    "Outcome",
    "Playable",
    "Refused",
    "Setup",
]
