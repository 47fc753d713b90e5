"""What the pause menu says of a battle."""

from scenes.battle.seat import Seat
from scenes.battle.words import goal_text, limit_text, setup_text, side_goal_facts
from scenes.modes import MenuPage
from scenes.ui.line import Fact
from scenes.ui.ways import Way
from shrinehold.content.wording import phrase, sentence
from shrinehold.core.language import tr


def page(seat: Seat) -> MenuPage:
    terms, side = seat.view.terms, seat.survey.side
    rules = [
        Fact("flag", sentence(goal_text(terms, side))),
        Fact("hourglass", limit_text(terms, side)),
        *side_goal_facts(terms, seat.view.side_goal()),
        Fact("move", phrase("Click a hex to move, or a foe to attack. A unit can move before and after.")),
        Fact("wait", phrase("Units act one by one. The shorter its [wait], the more often a unit acts.")),
        Fact("eye", tr("Right-click a unit to read all about it. The wheel zooms, and a drag pans.")),
    ]
    withdraw = Way("Withdraw", tr("Withdraw"), seat.withdraw, sure=tr("Lose this battle?"))
    return MenuPage(setup_text(terms), rules, [withdraw] if seat.is_players_move else [])
