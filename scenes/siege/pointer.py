"""The mouse over the map: it selects and places, and shows beforehand what a click would do."""

from godot import Control, InputEvent, InputEventMouseMotion, Rect2, Vector2, exposed
from scenes.siege import tips
from scenes.siege.seat import Aim, Seat
from scenes.siege.world.buildings import SHRINE
from scenes.siege.world.previews import Plan
from scenes.siege.world.units import cell_at, middle
from scenes.siege.world.world import World
from scenes.sound import speaker
from scenes.ui.line import Fact
from scenes.ui.map_pointer import MapPointer
from scenes.ui.tooltip import Tip, tooltip_of
from shrinehold.content.wording import bold
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr, trn
from shrinehold.siege.actions import Move, Play
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.definitions.orders import Training
from shrinehold.siege.map.land import GRID
from shrinehold.siege.views.preview import Preview

MOST_RESULTS = MOST_PUPILS = 3


@exposed
class Pointer(MapPointer):
    def open(self, seat: Seat, world: World) -> None:
        self._seat, self._world, self._camera = seat, world, world.camera
        self._tooltip = tooltip_of(self)
        self._shown_for: object = None
        self._open_for: Aim | None = None
        self.steer(world.camera)

    def _input(self, event: InputEvent) -> None:
        """While a card is dragged, the mouse's motion goes to that card and not to what lies under it."""
        if isinstance(event, InputEventMouseMotion) and self.get_viewport().gui_get_hovered_control() is self:
            self.at = event.position

    def refresh(self) -> None:
        """The game or the aim has changed."""
        self._shown_for, aim = None, self._seat.aim
        if aim != self._open_for:
            self._open_for = aim
            view = self._seat.view
            cells = view.cells_for(self._seat.card_of(aim)) if isinstance(aim, Play) else []
            self._world.previews.show_open_cells(view.cells_to_move(aim.building) if isinstance(aim, Move) else cells)

    def follow(self) -> None:
        """Each frame, as enemies and the camera move under a mouse that is still."""
        seat, world = self._seat, self._world
        point = None if self.at is None or self.dragging else self._camera.to_world(self.at)
        cell = enemy = building = None
        if point is not None and seat.aim:
            cell = self._target(point)
        elif point is not None:
            enemy = world.soldiers.at(point) or world.enemies.at(point)
            building = world.buildings.at(point) if enemy is None else None
        world.enemies.hovered = enemy
        state = (cell, enemy, building, seat.view.tick, self._camera.position, self._camera.zoom)
        if state == self._shown_for:
            return
        self._shown_for = state
        ranged = [world.buildings.sights.get(id) for id in dict.fromkeys((seat.selected, building)) if id]
        plans = [
            Plan(sight.cell, Preview(None, range=sight.range, helped_by=sight.helped_by)) for sight in ranged if sight
        ]
        told = None
        if cell:
            plans = [self._plan(cell)]
            told = self._verdict(plans[0], cell)
        elif enemy:
            told = self._about_enemy(enemy)
        elif building and building != seat.selected:
            told = self._about_building(building)
        world.previews.show_plans(plans)
        self.mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND if (building or 0) > 0 else Control.CURSOR_ARROW
        if told:
            self._tooltip.present(*told, self)
        else:
            self._tooltip.dismiss(self)

    def drop(self, on_screen: Vector2) -> None:
        """A card that was dragged from the hand has been let go."""
        if self.at is not None:
            self.click(on_screen)

    def click(self, at: Vector2) -> None:
        seat, point = self._seat, self._camera.to_world(at)
        if seat.aim:
            seat.do(seat.aimed_at(self._target(point)))
        else:
            building = self._world.buildings.at(point)
            seat.point(None, building if building in self._world.buildings.sights else None)
            if seat.selected:
                speaker.play("ui_select")

    def right_click(self) -> None:
        self._seat.put_back()

    def _target(self, point: Vector2) -> Cell:
        """A card for a building may be aimed at its roof, which stands over the next cell."""
        aim, buildings = self._seat.aim, self._world.buildings
        if isinstance(aim, Play) and self._seat.card_of(aim).type == "training":
            sight = buildings.sights.get(buildings.at(point) or 0)
            return sight.cell if sight else cell_at(point)
        return cell_at(point)

    def _plan(self, cell: Cell) -> Plan:
        move = self._seat.aimed_at(cell)
        card = self._seat.card_of(move) if isinstance(move, Play | Move) else None
        ghost = card if isinstance(card, PlacedCard) and cell in GRID else None
        return Plan(cell, self._seat.view.preview(move), ghost)

    def _verdict(self, plan: Plan, cell: Cell) -> tuple[Tip, Rect2] | None:
        view = self._seat.view
        preview = plan.preview
        facts = [*tips.road_facts(view, preview), *tips.neighbour_facts(view, preview.helps, preview.helped_by)]
        if preview.claims:
            facts.append(Fact("type_influence", trn("Claims {n} cell.", "Claims {n} cells.", len(preview.claims))))
        facts += [*self._results(plan, cell), *self._lessons(plan)]
        reach = 20 if preview.refusal else max(55, min(preview.range, 3.5) * 40)
        box = Rect2(self._camera.to_screen(middle(cell)), Vector2.ZERO).grow(reach * 2 * self._camera.zoom.x + 10)
        return (Tip("", tuple(facts)), box) if facts else None

    def _results(self, plan: Plan, cell: Cell) -> list[Fact]:
        """What a spell would kill. It is tried on a copy of the game, so only while the game stands still."""
        view, move = self._seat.view, self._seat.aimed_at(cell)
        if (
            isinstance(move, Play | Move)
            or plan.preview.refusal
            or not (plan.preview.touches and self._seat.pace.paused)
        ):
            return []
        facts = []
        for odds, (killed, damage) in view.foresee(move)[:MOST_RESULTS]:
            told = trn("{n} kill, {damage} damage.", "{n} kills, {damage} damage.", len(killed), damage=damage)
            facts.append(
                Fact("skull", told if odds > 0.999 else tr("{odds}%: {result}", odds=round(odds * 100), result=told))
            )
        return facts

    def _lessons(self, plan: Plan) -> list[Fact]:
        """The figures of those whom a training card would teach, before and after."""
        view, aim, facts = self._seat.view, self._seat.aim, []
        if isinstance(aim, Play) and isinstance(card := self._seat.card_of(aim), Training):
            for sight in filter(None, map(view.placed_by_id, plan.preview.touches[:MOST_PUPILS])):
                facts += [Fact(None, bold(tr(sight.card.name))), *tips.growth_facts(view.growth(sight.id, card.levels))]
            if (more := len(plan.preview.touches) - MOST_PUPILS) > 0:
                facts.append(Fact(None, tr("And {n} more.", n=more)))
        return facts

    def _about_enemy(self, id: int) -> tuple[Tip, Rect2] | None:
        if (soldier := self._seat.view.soldier(id)) and (box := self._world.soldiers.box(id)):
            return tips.soldier_tip(self._seat.view, soldier), self._camera.box_on_screen(box.grow(30))
        sight, box = self._seat.view.enemy(id), self._world.enemies.box(id)
        if sight is None or box is None:
            return None
        tip = tips.enemy_tip(self._seat.view, sight)
        if (number := self._world.enemies.number_of(id)) > 1:
            tip = tip._replace(title=tr("{number} × {enemy}", number=number, enemy=tip.title))
        return tip, self._camera.box_on_screen(box.grow(30))

    def _about_building(self, id: int) -> tuple[Tip, Rect2]:
        sight = self._seat.view.placed_by_id(id)
        tip = tips.placed_tip(self._seat.view, sight) if sight else tips.landmark_tip(id)
        if id == SHRINE:
            tip = tip._replace(facts=(*tip.facts, *tips.status_facts(self._seat.view, self._seat.view.statuses)))
        return tip, self._camera.box_on_screen(self._world.buildings.box(id).grow(16))
