"""What is going to happen, found by letting it happen to a copy. So a preview cannot differ from the rules."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.msgpack import encode
from msgspec.structs import replace

from shrinehold.battle.actions import Tame
from shrinehold.battle.bands.kit import Kit
from shrinehold.battle.events import TamingTried, TurnBegan
from shrinehold.battle.fields.masks import hexes_in
from shrinehold.battle.play import movement, orders, turns
from shrinehold.battle.state import Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.core.game import Action, Event, Refused
from shrinehold.core.hexes import Hex
from shrinehold.rules.chance import Branch, Roller, branches, merged
from shrinehold.rules.examples import LoadedDice

COMING = 10
MOST_OUTCOMES = 128


class Turn(NamedTuple):
    unit: int
    time: int
    asked: bool  # Its player will be asked, and may put another of its tied units here.
    # It may be summoned, turned or transformed before then.
    side: int
    kind: str
    name: str


class Outcome(NamedTuple):
    """One way in which the dice can fall."""

    odds: float
    events: tuple[Event, ...]
    units: tuple[Unit, ...]  # By id, as they will be.
    kits: tuple[Kit, ...]


class Preview(NamedTuple):
    """All but `outcomes` is of the likeliest outcome."""

    refusal: str | None
    events: tuple[Event, ...] = ()
    units: tuple[Unit, ...] = ()
    turns: tuple[Turn, ...] = ()
    reach: tuple[Hex, ...] = ()  # Where the unit can still go.
    moves_left: int = 0
    outcomes: tuple[Outcome, ...] = ()  # The likeliest first. Past MOST_OUTCOMES, their odds add up to less than 1.


def imagined(world: BattleWorld) -> BattleWorld:
    """A copy that holds nothing secret."""
    twin = world.copy()
    twin.state.dice = 0
    return twin


def coming(world: BattleWorld, count: int = COMING) -> list[Turn]:
    """This turn and those after it, if every unit only ends its turn and the dice fall as is likeliest.

    There are fewer if the battle ends first.
    """
    world = world.copy()
    state, world.roller = world.state, Roller()
    if state.phase == "deploy":
        turns.open_battle(world)
    found: list[Turn] = []
    while len(found) < count and state.phase != "over":
        asked = state.phase == "tie"
        if asked:
            turns.begin(world, state.units[state.tied[0]])
        if state.phase == "turn":
            unit = world.active
            found.append(Turn(unit.id, state.clock.now, asked, unit.side, world.kits[unit.id].kind.id, unit.name))
            world.fired = 0
            turns.end(world)
    return found


def preview(world: BattleWorld, actions: Iterable[Action], count: int = COMING) -> Preview:
    """Of taming it gives the chance, and goes on as if the try had failed."""
    actions = tuple(actions)
    try:
        found = branches(lambda roller: _tried(world, actions, roller), MOST_OUTCOMES)
    except Refused as refused:
        return Preview(str(refused))
    found = merged(found, _trace) if len(found) > 1 else found
    outcomes, twin = tuple(map(_outcome, found)), found[0].result
    events, units = outcomes[0].events, outcomes[0].units
    goes_on = twin.state.phase == "turn" and not any(isinstance(each, TurnBegan) for each in events)
    left = movement.moves_left(twin) if goes_on else 0
    reach = hexes_in(movement.stops(twin)) if left else []
    return Preview(None, events, units, tuple(coming(twin, count)), tuple(reach), left, outcomes)


def _tried(world: BattleWorld, actions: Sequence[Action], roller: Roller) -> BattleWorld:
    """What the first actions set off may leave a later one undone, as a foe can fell a unit on its way to attack."""
    twin = world.copy()
    for action in actions:
        twin.roller = LoadedDice("bad") if isinstance(action, Tame) else roller
        try:
            orders.carry_out(twin, action)
        except Refused:
            if not (twin.events and not twin.state.steps_back):
                raise
            break
    return twin


def _outcome(branch: Branch[BattleWorld]) -> Outcome:
    twin = branch.result
    events = [replace(each, tamed=None) if isinstance(each, TamingTried) else each for each in twin.events]
    return Outcome(branch.odds, tuple(events), tuple(twin.state.units), twin.kits)


def _trace(world: BattleWorld) -> bytes:
    return encode((world.events, world.state.units))
