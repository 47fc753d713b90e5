"""What to do next, in a line."""

from scenes.battle.seat import Seat
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.core.language import tr
from shrinehold.scenario.progress import is_tutorial


def hint(seat: Seat) -> str:
    """A tutorial gives its own."""
    view, state = seat.view, seat.view.state
    if not seat.survey.acting or is_tutorial(seat.match.game):
        return ""
    if state.phase == "deploy" and seat.held is None:
        return tr("Click a unit to place it, or press Ready.")
    if seat.held is not None:
        benched = state.units[seat.held].hex == NOWHERE
        return tr("Click a marked hex to bring it in.") if benched else tr("Click a marked hex to put it there.")
    if seat.chosen and not seat.survey.aims(seat.chosen):
        return tr("Nothing is in its reach this turn. Right-click to put it back.")
    if seat.chosen:
        return tr("Click its target, or right-click to put it back.")
    if not view.active:
        return ""
    if not (seat.survey.routes or seat.survey.approaches):
        return tr("{unit} can do no more. End the turn.", unit=view.kit(view.active).name)
    first = not any(unit.turns for unit in state.units if unit.side == state.seat)
    return tr("Click a pale hex to move, or a foe to attack.") if first and not state.moved else ""
