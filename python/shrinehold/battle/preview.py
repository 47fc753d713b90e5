"""What is going to happen, found by letting it happen to a copy. So a preview cannot differ from the rules."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from shrinehold.battle import movement, orders, turns
from shrinehold.battle.actions import Tame
from shrinehold.battle.events import TamingTried, TurnBegan
from shrinehold.battle.fight import Fight
from shrinehold.battle.masks import hexes_in
from shrinehold.battle.state import Unit
from shrinehold.core.game import Action, Event, Refused
from shrinehold.core.hexes import Hex

COMING = 10

_ROLL_OF_99 = 191  # With these dice, the next try at taming fails unless it is certain.


class Turn(NamedTuple):
    unit: int
    time: int
    asked: bool = False  # Its player will be asked, and may put another of its tied units here.


class Preview(NamedTuple):
    refusal: str | None
    events: tuple[Event, ...] = ()
    units: tuple[Unit, ...] = ()  # By id, as they will be.
    turns: tuple[Turn, ...] = ()
    reach: tuple[Hex, ...] = ()  # Where the unit can still go.
    moves_left: int = 0


def imagined(fight: Fight) -> Fight:
    """A copy that holds nothing secret."""
    twin = fight.copy()
    twin.state.taming_dice = _ROLL_OF_99
    return twin


def coming(fight: Fight, count: int = COMING) -> list[Turn]:
    """This turn and those after it, if every unit only ends its turn. There are fewer if the battle ends first."""
    fight = fight.copy()
    state = fight.state
    if state.phase == "deploy":
        turns.open_battle(fight)
    found: list[Turn] = []
    while len(found) < count and state.phase != "over":
        asked = state.phase == "tie"
        if asked:
            turns.begin(fight, state.units[state.tied[0]])
        found.append(Turn(state.active, state.clock.now, asked))
        turns.end(fight)
    return found


def preview(fight: Fight, actions: Iterable[Action], count: int = COMING) -> Preview:
    """Of taming it gives the chance, and goes on as if the try had failed."""
    twin = fight.copy()
    try:
        for action in actions:
            if isinstance(action, Tame):
                twin.state.taming_dice = _ROLL_OF_99
            orders.carry_out(twin, action)
    except Refused as refused:
        return Preview(str(refused))
    events = [replace(each, tamed=None) if isinstance(each, TamingTried) else each for each in twin.events]
    goes_on = twin.state.phase == "turn" and not any(isinstance(each, TurnBegan) for each in events)
    left = movement.moves_left(twin) if goes_on else 0
    reach = hexes_in(movement.stops(twin)) if left else []
    return Preview(None, tuple(events), tuple(twin.state.units), tuple(coming(twin, count)), tuple(reach), left)
