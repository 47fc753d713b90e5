"""Takes the plan that gains most at once, with no thought for the turns to come."""

from msgspec.structs import replace

from shrinehold.battle.definitions.terrains import OUTSIDE, Ground
from shrinehold.battle.fields.field import Field
from shrinehold.battle.run.view import RunView
from shrinehold.battle.view import BattleView
from shrinehold.battle.world import BattleWorld
from shrinehold.bots.battle import camp
from shrinehold.bots.battle.agenda import AgendaBot
from shrinehold.bots.battle.plans import Planner
from shrinehold.core.game import Action


class GreedyBot(AgendaBot):
    def __init__(self, seed: int) -> None:
        super().__init__()

    def choose(self, view: BattleView | RunView) -> Action:
        if isinstance(view, RunView):
            return camp.choose(view)
        if view.state.phase != "turn":
            return view.options()[0]
        return self._intended(view) or self._intend(view, Planner(self._imagine(view)).best().actions)

    def _imagine(self, view: BattleView) -> BattleWorld:
        return view.imagine()


class BlindToReactions(GreedyBot):
    """Plans as if nobody had a reaction."""

    def _imagine(self, view: BattleView) -> BattleWorld:
        world = view.imagine()
        for unit in world.state.units:
            unit.charged = False
        return world


class BlindToGround(GreedyBot):
    """Plans as if no ground gave cover or height, or did any harm. It still knows where it can walk and shoot."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._flat: dict[Field, Field] = {}

    def _imagine(self, view: BattleView) -> BattleWorld:
        world, field = view.imagine(), view.field
        if field not in self._flat:
            overlays = {hex: _flattened(each) for hex, each in field.overlays.items()}
            self._flat = {field: Field([*map(_flattened, field.grounds)], field.banner, overlays)}
        world.state.laid = ()
        return BattleWorld(replace(world.terms, field=self._flat[field]), world.state)


def _flattened(ground: Ground) -> Ground:
    """Under another id, so that it has no powers either."""
    if ground.id == OUTSIDE:
        return ground
    return Ground(
        id=f"flat {ground.id}", name=ground.name, cost=ground.cost, screens=ground.screens, halts=ground.halts
    )
