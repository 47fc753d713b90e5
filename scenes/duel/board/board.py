"""The board on screen. It fits itself to its place, keeps a piece for each entity, and says where the mouse is."""

from collections.abc import Container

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
from scenes.duel import drawing
from scenes.duel.board import badges, highlights
from scenes.duel.board.piece import Piece
from scenes.duel.board.slabs import SLAB, Slabs, box, centre
from scenes.duel.seat import Hints
from scenes.settings.current import settings
from scenes.ui.nodes import make
from scenes.ui.palette import WHITE
from shrinehold.art import Picture
from shrinehold.core.grid import Cell
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView

RISE = 10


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
        self._highlights: Node2D = self.get_node("%Highlights")
        self._badges: Node2D = self.get_node("%Badges")
        self.labels: dict[tuple[Cell, bool], Node2D] = {}  # The latest number, and the latest words, on each cell.
        self.cell: Cell | None = None  # Under the mouse.
        self._highlights.draw.connect(self._paint_highlights)
        self._badges.draw.connect(self._paint_badges)
        self.resized.connect(self._fit)
        self.mouse_exited.connect(lambda: self._point(None))

    def _process(self, delta: float) -> None:
        if self.moving:
            self._make_room({each.entity.cell for each in self.pieces.values()})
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
        standing = {each.entity.cell for each in self.pieces.values()}
        self._make_room({*standing, *(hints.preview.after.standing if hints.preview else ())})
        for id, piece in self.pieces.items():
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

    def call_out(self, cell: Cell, words: str, tint: Color = WHITE, number: bool = False) -> None:
        """It rises and fades inside the cell, where it takes the place of the last of its kind."""
        if last := self.labels.get((cell, number)):
            last.hide()
        height, size = (-4, 26) if number else (12, 15)
        sign = self.labels[cell, number] = self._sign(centre(cell) + Vector2(0, height))
        sign.draw.connect(lambda: drawing.write(sign, words, Vector2.ZERO, round(size * self._zoom), tint))
        tween = sign.create_tween().set_parallel()
        tween.tween_property(sign, "position:y", sign.position.y - RISE, 0.9)
        tween.tween_property(sign, "modulate:a", 0.0, 0.3).set_delay(0.6)
        tween.finished.connect(sign.queue_free)

    def puff(self, picture: Picture | str, cell: Cell, height: float = 8, size: float = 40) -> None:
        """One of the game's own pictures has its own size."""
        sign = self._sign(centre(cell) - Vector2(0, height))
        if isinstance(picture, str):
            sign.draw.connect(lambda: drawing.stamp(sign, picture, Vector2.ZERO))
        else:
            sign.draw.connect(lambda: drawing.fit(sign, picture, Rect2().grow(size / 2)))
        tween = sign.create_tween().set_parallel()
        tween.tween_property(sign, "scale", Vector2(1.3, 1.3), 0.4).from_(Vector2(0.5, 0.5))
        tween.tween_property(sign, "modulate:a", 0.0, 0.25).set_delay(0.15)
        tween.finished.connect(sign.queue_free)

    def shoot(self, picture: str, start: Cell, end: Cell, seconds: float) -> None:
        sign = self._sign(centre(start) + badges.CHEST)
        sign.rotation = (centre(end) - centre(start)).angle()
        sign.draw.connect(lambda: drawing.stamp(sign, picture, Vector2.ZERO))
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

    def _make_room(self, standing: Container[Cell]) -> None:
        for piece in self.pieces.values():
            piece.crowded = (piece.entity.cell[0], piece.entity.cell[1] - 1) in standing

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
        self._highlights.queue_redraw()
        self._badges.queue_redraw()

    def _point(self, cell: Cell | None) -> None:
        if cell != self.cell:
            self.cell = cell
            self.pointed.emit()

    def _paint_highlights(self) -> None:
        for cell in self.marks:
            highlights.mark(self._highlights, cell)
        if self.view and not self.moving:
            highlights.paint(self._highlights, self.view, self.hints, self._zoom)

    def _paint_badges(self) -> None:
        hints = Hints() if self.moving else self.hints
        if self.view:
            badges.paint(self._badges, self.view, self.pieces.values(), hints, self._zoom)
