"""What is painted on the floor, under the figures: where one can go and aim, the curse's marks, and paths."""

from godot import CanvasItem, Color, Vector2
from scenes.duel import drawing
from scenes.duel.board.piece import BASE, scale_of
from scenes.duel.board.slabs import FEET, box, centre, draw_tile
from scenes.duel.seat import Hints
from scenes.duel.words import shown_as
from scenes.ui.palette import GOLD, INK, colour
from shrinehold.core.grid import Cell
from shrinehold.duel.events import Stepped, TileChanged
from shrinehold.duel.play.threats import Threat
from shrinehold.duel.view import DuelView, Preview

GHOST = Color(1, 1, 1, 0.8)


def paint(item: CanvasItem, view: DuelView, hints: Hints, zoom: float) -> None:
    preview = hints.preview
    for event in preview.events if preview else ():
        if isinstance(event, TileChanged):
            draw_tile(item, event.tile, event.cell, Color(1, 1, 1, 0.85))
    _threat(item, view, hints.threat, zoom)
    for cell in hints.watched:
        _hatch(item, cell)
    for cell, cost in hints.reach.items():
        item.draw_style_box(drawing.rounded_box("white", 0.3, "friend", 3), box(cell))
        drawing.emblem(item, "energy", centre(cell) + Vector2(-8 * zoom, 0), round(17 * zoom))
        drawing.write(item, str(cost), centre(cell) + Vector2(7 * zoom, 0), round(16 * zoom))
    for cell in hints.aims:
        item.draw_style_box(drawing.rounded_box("gold", 0.3, "#8a4a10", 5, 8), box(cell, 2))
        item.draw_style_box(drawing.rounded_box("gold", 0, "gold", 3), box(cell))
    for cell in hints.targets:
        item.draw_style_box(drawing.rounded_box("foe", 0.42, "foe", 3), box(cell))
        _brackets(item, cell)
    for entity in filter(None, map(view.world.entity, hints.ready)):
        item.draw_style_box(drawing.rounded_box("white", 0.2, "white", 2), box(entity.cell))
    if hints.selected:
        item.draw_style_box(drawing.rounded_box("gold", 0.45, "gold", 4), box(hints.selected.cell))
    if hints.hovered:
        item.draw_style_box(drawing.rounded_box("white", 0.1, "white", 3), box(hints.hovered, 1))
    for intent in hints.intents:
        if intent.path:
            points = [centre(cell) + Vector2(0, 4 - 8 * intent.seat) for cell in (intent.start, *intent.path)]
            drawing.arrow(item, points, colour(drawing.SIDES[intent.seat]), 4.5, dashed=True)
    if preview:
        _paths(item, preview)
        _ghosts(item, view, preview)


def mark(item: CanvasItem, cell: Cell) -> None:
    """The tile that a spreading one takes next."""
    edge = box(cell, 6)
    corners = [edge.position, Vector2(edge.end.x, edge.position.y), edge.end, Vector2(edge.position.x, edge.end.y)]
    item.draw_style_box(drawing.rounded_box("curse", 0.22), box(cell))
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        item.draw_dashed_line(start, end, colour("#7a30c8"), 3.5, 7)
    drawing.emblem(item, "hourglass", edge.position + Vector2(12, 13), 20)


def _threat(item: CanvasItem, view: DuelView, threat: Threat, zoom: float) -> None:
    """A boot where the enemy can walk, and a sword on red where it can strike."""
    for cell in sorted(threat.walk | threat.strike):
        marks = [name for name, cells in (("boot", threat.walk), ("sword", threat.strike)) if cell in cells]
        item.draw_style_box(drawing.rounded_box("foe", 0.26 if cell in threat.strike else 0, "foe", 2), box(cell))
        if standing := view.world.standing.get(cell):
            if standing.seat == view.seat:
                _brackets(item, cell)
            continue
        for index, name in enumerate(marks):
            across = (index - (len(marks) - 1) / 2) * 24 * zoom
            drawing.emblem(item, name, centre(cell) + Vector2(across, 0), round(22 * zoom))


def _brackets(item: CanvasItem, cell: Cell) -> None:
    """A target's corners, for whoever cannot tell red from the rest."""
    edge = box(cell, 4)
    for x, across in ((edge.position.x, 13), (edge.end.x, -13)):
        for y, down in ((edge.position.y, 11), (edge.end.y, -11)):
            item.draw_polyline([Vector2(x + across, y), Vector2(x, y), Vector2(x, y + down)], INK, 4)


def _hatch(item: CanvasItem, cell: Cell) -> None:
    edge, lines = box(cell, 5), []
    for x in range(int(-edge.size.y) + 10, int(edge.size.x), 14):
        low, high = max(0, -x), min(edge.size.y, edge.size.x - x)
        lines += [edge.position + Vector2(x + step, edge.size.y - step) for step in (low, high)]
    item.draw_multiline(lines, colour("foe", 0.55), 3, True)


def _paths(item: CanvasItem, preview: Preview) -> None:
    ways: dict[int, list[Vector2]] = {}
    for event in preview.events:
        if isinstance(event, Stepped):
            ways.setdefault(event.who.id, [centre(event.start)]).append(centre(event.who.cell))
    for points in ways.values():
        if points[-1] != points[-2]:
            points[-1] = points[-1].lerp(points[-2], 0.28)
            drawing.arrow(item, points, GOLD, 6)


def _ghosts(item: CanvasItem, view: DuelView, preview: Preview) -> None:
    for entity in preview.after.state.entities:
        now = view.world.entity(entity.id)
        if now is None or now.cell != entity.cell:
            picture = drawing.figure(shown_as(entity), entity.seat, entity.facing)
            drawing.stamp(item, f"board/base_{drawing.SIDES[entity.seat]}", centre(entity.cell) + FEET, BASE, GHOST)
            drawing.stamp(item, picture, centre(entity.cell) + FEET, scale_of(picture), GHOST)
