"""The line that tells the player what to do next."""

from scenes.siege.seat import Seat
from scenes.siege.tips import TYPES
from shrinehold.content.wording import count
from shrinehold.siege.actions import Play

TAUGHT_DAYS = 2  # Advice about the day itself stops after these.


def prompt(seat: Seat) -> str:
    view = seat.view
    if seat.pace.paused and not seat.aim and (view.phase == "day" or seat.match.automatic):
        return "Paused. Press Space to go on."
    if seat.match.automatic:
        return "The record ends here." if seat.match.finished and not seat.match.game.over else ""
    if seat.aim:
        advice = TYPES[seat.card_of(seat.aim).type][1] if isinstance(seat.aim, Play) else "Click where it should land."
        return f"{advice} Right-click to put it back."
    match view.phase:
        case "morning" if not view.picks:
            return "Start the day when you are ready."
        case "morning" if view.day <= TAUGHT_DAYS and not view.placed("defender") and not view.placed("trap"):
            return "Enemies will walk the road to your shrine. Pick a defender below."
        case "morning" if all(view.unavailable(Play(card.id)) for card in view.offer):
            return "You can pay for none of these. Pass for resources."
        case "morning":
            return f"Pick {count(view.picks, 'card')}, or pass for resources."
        case "training":
            return f"Play {count(len(view.lessons), 'free training card')} now."
        case "day" if view.day <= TAUGHT_DAYS and view.daylight < 0.4:
            return "Point at an enemy to see what beats it. Click a defender to aim it."
    return ""
