"""What the player has picked up, and so what a click on a cell would do. It asks the view, and decides no rule."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.duel.actions import Activate, Attack, Move, Play, Turn
from shrinehold.duel.play.threats import Threat
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView, Intent, Preview


class Hints(NamedTuple):
    """What the board highlights."""

    ready: tuple[int, ...] = ()  # Entities that can still walk or attack.
    selected: Entity | None = None
    reach: dict[Cell, int] = {}
    targets: tuple[Cell, ...] = ()
    aims: tuple[Cell, ...] = ()
    watched: tuple[Cell, ...] = ()
    threat: Threat = Threat()  # Of the enemy under the mouse, unless an attack on it is shown.
    hovered: Cell | None = None
    actions: tuple[Action, ...] = ()
    preview: Preview | None = None
    intents: Sequence[Intent] = ()


class Seat:
    def __init__(self, view: DuelView) -> None:
        self.view = view
        self.active = False  # A person may act now.
        self.held: Play | Activate | None = None  # The card or ability that waits for its cell.
        self.cell: Cell | None = None  # Under the mouse.
        self.previewed: Action | None = None  # That of the button or card under the mouse.
        self._selected: int | None = None
        self._assaults: dict[Cell, tuple[Action, ...]] = {}

    @property
    def selected(self) -> Entity | None:
        return None if self._selected is None else self.view.world.entity(self._selected)

    @property
    def ordered(self) -> Entity | None:
        """Whom the orders panel is for."""
        return self.selected or self.view.world.entity(self.view.seat)

    @property
    def hovered(self) -> Entity | None:
        return self.view.world.standing.get(self.cell) if self.cell else None

    def look(self, view: DuelView, active: bool) -> None:
        self.view, self.active, self.held = view, active, None
        self.select(self.selected if view.to_move else None)

    def select(self, entity: Entity | None) -> None:
        self._selected, self.held = entity.id if entity else None, None
        enemies = self.view.world.enemies(self.view.seat) if entity else []
        self._assaults = {enemy.cell: self.view.assault(entity, enemy) for enemy in enemies if entity}

    def put_back(self) -> bool:
        """Whether it held anything."""
        if self.held:
            self.held = None
        elif self.selected:
            self.select(None)
        else:
            return False
        return True

    def actions_at(self, cell: Cell) -> tuple[Action, ...]:
        """There are none where a click would only pick something up or put it down."""
        entity, there = self.selected, self.view.world.standing.get(cell)
        if isinstance(self.held, Play) and self.held.cell:
            return (replace(self.held, target=cell),)
        if self.held:
            return (replace(self.held, cell=cell) if self.view.choices(self.held) != [None] else self.held,)
        if entity is None or (there and there.seat == entity.seat):
            return ()
        return self._assaults[cell] if there else (Move(entity.id, cell),)

    def place(self, cell: Cell) -> bool:
        """Whether a click there only says where a summon will stand, as it has yet to be aimed."""
        if (
            not isinstance(self.held, Play)
            or self.held.cell
            or not any(self.view.choices(replace(self.held, cell=cell)))
        ):
            return False
        self.held = replace(self.held, cell=cell)
        return True

    def hints(self) -> Hints:
        view, entity, hovered = self.view, self.selected, self.hovered
        enemy = hovered if hovered and hovered.seat != view.seat and not self.held else None
        watched = tuple(view.watched_by(enemy)) if enemy else ()
        threat = view.threat(enemy) if enemy and not entity and view.has_next_turn else Threat()
        if not self.active:
            return Hints(watched=watched, threat=threat, hovered=self.cell, intents=view.intents_after())
        actions = (self.previewed,) if self.previewed else self.actions_at(self.cell) if self.cell else ()
        if (
            actions
            and isinstance(play := actions[0], Play)
            and not play.target
            and any(view.choices(play))
            and play.cell
        ):
            actions = ()  # What it does depends on where it is aimed next.
        hints = Hints(selected=entity, watched=watched, threat=threat, hovered=self.cell, actions=actions)
        hints = hints._replace(
            preview=view.preview(*actions) if actions else None, intents=view.intents_after(*actions)
        )
        if self.held:
            return hints._replace(aims=tuple(cell for cell in view.choices(self.held) if cell))
        if entity and not isinstance(self.previewed, Turn):
            targets = tuple(cell for cell, plan in self._assaults.items() if not view.refusal(plan[0]))
            routes = {} if self.cell in targets else view.routes(entity)  # They would crowd the attack's preview.
            return hints._replace(reach={cell: way.cost for cell, way in routes.items()}, targets=targets)
        return hints._replace(ready=tuple({each.entity: 0 for each in view.legal if isinstance(each, Move | Attack)}))
