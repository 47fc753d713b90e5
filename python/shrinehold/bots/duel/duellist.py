"""What the duel's bots have in common: dice of their own, and a plan for the turn. A save keeps both."""

import zlib
from collections.abc import Generator, Sequence

import msgspec

from shrinehold.bots.duel import drafting
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.core.pondering import concluded
from shrinehold.core.stored import Stored, StoredValue
from shrinehold.duel.actions import DuelAction, EndTurn
from shrinehold.duel.gauntlet.view import GauntletView
from shrinehold.duel.play.playing import perform
from shrinehold.duel.play.refusals import refusal
from shrinehold.duel.view import DuelView
from shrinehold.duel.world import DuelWorld


class Intention(StoredValue, frozen=True):
    position: int  # The `fingerprint` that it expects to find.
    action: DuelAction


class Mind(Stored):
    dice: Dice
    plan: list[Intention] = []


class Duellist:
    def __init__(self, seed: int) -> None:
        self.mind = Mind(Dice.seeded(seed, "duellist"))

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self.mind)

    def recall(self, memory: bytes) -> None:
        self.mind = msgspec.msgpack.decode(memory, type=Mind)


class Planner(Duellist):
    """It plans a whole turn, and again whenever a card that it draws or a step in the dark shows something new."""

    def plan(self, view: DuelView, dice: Dice) -> Generator[None, None, Sequence[Action]]:
        """All of the turn but its end."""
        raise NotImplementedError

    def choose(self, view: DuelView | GauntletView) -> Action:
        return concluded(self.ponder(view))

    def ponder(self, view: DuelView | GauntletView) -> Generator[None, None, Action]:
        """Its mind changes only once it has decided, so a game that is saved meanwhile goes on alike."""
        if isinstance(view, GauntletView):
            if view.fight is None or view.phase != "fight":
                return drafting.choose(view)
            view = view.fight
        if view.may_mulligan:
            return drafting.mulligan(view)
        dice, plan = Dice(self.mind.dice.state), self.mind.plan
        if not plan or plan[0].position != fingerprint(view.world) or view.refusal(plan[0].action):
            plan = _intentions(view, (yield from self.plan(view, dice)))
        self.mind = Mind(dice, plan[1:])
        return plan[0].action


def fingerprint(world: DuelWorld) -> int:
    state = world.state
    side = state.sides[state.seat]
    return zlib.crc32(msgspec.msgpack.encode((state.turn, state.entities, state.tiles, side.hand, side.mana)))


def _intentions(view: DuelView, actions: Sequence[Action]) -> list[Intention]:
    world, plan = view.world.copy(quiet=True), []
    for action in actions:
        assert isinstance(action, DuelAction)
        if refusal(world, action):
            break  # It was planned on a mistaken picture of the board.
        plan.append(Intention(fingerprint(world), action))
        perform(world, action)
    if len(plan) == len(actions) or not plan:
        plan.append(Intention(fingerprint(world), EndTurn()))
    return plan
