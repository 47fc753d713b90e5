"""The board on screen. It fits itself to its place, keeps a piece for each entity, and says where the mouse is."""

from godot import (
    MOUSE_BUTTON_LEFT,
    Color,
    Control,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    Node2D,
    Rect2,
    Vector2,
    exposed,
    signal,
)
from scenes.duel import pen
from scenes.duel.board import badges, lights
from scenes.duel.board.piece import Piece
from scenes.duel.board.slabs import SLAB, Slabs, box, centre
from scenes.duel.chair import Hints
from scenes.settings.current import settings
from scenes.ui.nodes import make
from scenes.ui.palette import WHITE
from shrinehold.art import Picture
from shrinehold.core.grid import Cell
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView


@exposed
class Board(Control):
    pointed = signal()
    clicked = signal()

    def _ready(self) -> None:
        self.pieces: dict[int, Piece] = {}
        self.view: DuelView | None = None
        self.hints = Hints()
        self.marks: list[Cell] = []
        self.moving = False  # Events are being played back, and the view is ahead of what is shown.
        self.field: Node2D = self.get_node("%Field")
        self.slabs: Slabs = self.get_node("%Slabs")
        self._lights: Node2D = self.get_node("%Lights")
        self._badges: Node2D = self.get_node("%Badges")
        self.cell: Cell | None = None  # Under the mouse.
        self._lights.draw.connect(self._paint_lights)
        self._badges.draw.connect(self._paint_badges)
        self.resized.connect(self._fit)
        self.mouse_exited.connect(lambda: self._point(None))

    def _process(self, delta: float) -> None:
        if self.moving:
            self._redraw()

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouse):
            self._point(self.cell_at(event.global_position))
        if isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
            self.clicked.emit()

    def show_view(self, view: DuelView) -> None:
        """Puts everything where the view has it."""
        self.view, self.moving, self.marks = view, False, [each.cell for each in view.state.marks]
        self.slabs.lay(view.state.size, view.state.tiles)
        for id in self.pieces.keys() - {entity.id for entity in view.state.entities}:
            self.pieces.pop(id).queue_free()
        for entity in view.state.entities:
            piece = self.piece_for(entity)
            piece.wear(view.world.shown(entity))
            piece.place()
        self._fit()

    def hint(self, hints: Hints) -> None:
        self.hints = hints
        standing = (
            hints.preview.after.standing if hints.preview else {each.entity.cell for each in self.pieces.values()}
        )
        for id, piece in self.pieces.items():
            piece.stooping = (piece.entity.cell[0], piece.entity.cell[1] - 1) in standing
            then = hints.preview.after.entity(id) if hints.preview else None
            piece.modulate.a = 0.25 if then and then.cell != piece.entity.cell else 1
        self._redraw()

    def piece_for(self, entity: Entity) -> Piece:
        new = entity.id not in self.pieces
        if new:
            self.pieces[entity.id] = make(Piece, "duel/board/piece")
            self.pieces[entity.id].entity = entity
            self.get_node("%Pieces").add_child(self.pieces[entity.id])
            self.pieces[entity.id].place()
            self.pieces[entity.id].wear(self.view.world.sheet(entity).stacks if self.view else {})
        self.pieces[entity.id].show_as(entity)
        return self.pieces[entity.id]

    def cell_at(self, on_screen: Vector2) -> Cell | None:
        at = (self.field.to_local(on_screen) / SLAB).floor()
        return (int(at.x), int(at.y)) if 0 <= at.x < self.slabs.size and 0 <= at.y < self.slabs.size else None

    def on_screen(self, cell: Cell) -> Vector2:
        return self.field.to_global(centre(cell))

    def box_on_screen(self, cell: Cell) -> Rect2:
        corners = box(cell)
        return Rect2(self.field.to_global(corners.position), corners.size * self.field.scale)

    def call_out(self, cell: Cell, words: str, tint: Color = WHITE, size: int = 22) -> None:
        """Words that rise from a cell and fade."""
        sign = self._sign(centre(cell) + Vector2(0, -44))
        sign.draw.connect(lambda: pen.write(sign, words, Vector2.ZERO, round(size * self._zoom), tint))
        tween = sign.create_tween().set_parallel()
        tween.tween_property(sign, "position:y", sign.position.y - 26, 0.9)
        tween.tween_property(sign, "modulate:a", 0.0, 0.3).set_delay(0.6)
        tween.finished.connect(sign.queue_free)

    def puff(self, picture: Picture | str, cell: Cell, height: float = 20, size: float = 40) -> None:
        """One of the game's own pictures has its own size."""
        sign = self._sign(centre(cell) - Vector2(0, height))
        if isinstance(picture, str):
            sign.draw.connect(lambda: pen.stamp(sign, picture, Vector2.ZERO))
        else:
            sign.draw.connect(lambda: pen.fit(sign, picture, Rect2().grow(size / 2)))
        tween = sign.create_tween().set_parallel()
        tween.tween_property(sign, "scale", Vector2(1.3, 1.3), 0.4).from_(Vector2(0.5, 0.5))
        tween.tween_property(sign, "modulate:a", 0.0, 0.25).set_delay(0.15)
        tween.finished.connect(sign.queue_free)

    def shoot(self, picture: str, start: Cell, end: Cell, seconds: float) -> None:
        sign = self._sign(centre(start) + badges.CHEST)
        sign.rotation = (centre(end) - centre(start)).angle()
        sign.draw.connect(lambda: pen.stamp(sign, picture, Vector2.ZERO))
        tween = sign.create_tween()
        tween.tween_property(sign, "position", centre(end) + badges.CHEST, seconds)
        tween.finished.connect(sign.queue_free)

    def shake(self, reach: float) -> None:
        if not settings.reduced_motion:
            tween, shaken = self.create_tween(), self.get_node("%Shaken")
            for share in (1.0, -1.0, 0.5, 0.0):
                tween.tween_property(shaken, "position:x", reach * share, 0.04)

    @property
    def _zoom(self) -> float:
        """On a large board the slabs shrink more than the numbers on them do."""
        return 1.16 if self.field.scale.x < 0.9 else 1

    def _sign(self, at: Vector2) -> Node2D:
        sign = Node2D()
        sign.position = at
        self.get_node("%Signs").add_child(sign)
        return sign

    def _fit(self) -> None:
        if whole := SLAB * self.slabs.size:
            scale = min(self.size.x / whole.x, self.size.y / whole.y)
            self.field.scale, self.field.position = Vector2(scale, scale), ((self.size - whole * scale) / 2).round()
            self._redraw()

    def _redraw(self) -> None:
        self._lights.queue_redraw()
        self._badges.queue_redraw()

    def _point(self, cell: Cell | None) -> None:
        if cell != self.cell:
            self.cell = cell
            self.pointed.emit()

    def _paint_lights(self) -> None:
        for cell in self.marks:
            lights.mark(self._lights, cell)
        if self.view and not self.moving:
            lights.paint(self._lights, self.view, self.hints, self._zoom)

    def _paint_badges(self) -> None:
        hints = Hints() if self.moving else self.hints
        if self.view:
            badges.paint(self._badges, self.view, self.pieces.values(), hints.preview, self._zoom)
        badges.intended_blows(self._badges, hints.intents, self._zoom)
