"""What is drawn over the figures: hearts, energy, attack and facing; blows to come, and what they will do."""

from collections.abc import Collection, Iterable

from godot import CanvasItem, Color, Rect2, Vector2
from scenes.duel import pen
from scenes.duel.board.piece import Piece
from scenes.duel.board.slabs import FEET, centre
from scenes.ui.palette import BAD, GOLD, GOOD, WHITE, colour
from shrinehold.core.game import Event
from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.definitions.statuses import DuelStatus
from shrinehold.duel.events import Befell, Died, HeartsChanged, Stepped, Struck
from shrinehold.duel.fates import Fate, fates, unchanged
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView, Intent, Preview
from shrinehold.duel.world import DuelWorld

CHEST = Vector2(0, -20)
MOST_BADGES = 4  # The tooltip has them all.


def paint(item: CanvasItem, view: DuelView, pieces: Collection[Piece], preview: Preview | None, zoom: float) -> None:
    events = preview.events if preview else []
    rows, last = fates(events), {event.who.id: event.who for event in events if isinstance(event, Befell)}
    world, worn = preview.after if preview else view.world, {piece.entity.id: piece.statuses for piece in pieces}
    shown = {piece.entity.id: (piece.entity, piece.position - FEET) for piece in pieces}
    _arrows(item, events)  # Under the hearts, which they must not hide.
    for id in {**shown, **last}:
        now, at = shown.get(id) or (last[id], Vector2.ZERO)
        then = (preview and preview.after.entity(id)) or last.get(id, now)
        at = centre(then.cell) if id in last else at
        _badge(item, world, now, then, rows.get(id) or unchanged(now.hearts), at, zoom)
        _statuses(item, world, world.shown(then) if preview else worn.get(id, {}), at, zoom)
    if preview:
        _tiles_on_the_way(item, preview, zoom)
        _tolls(item, preview, zoom)


def intended_blows(item: CanvasItem, intents: Iterable[Intent], zoom: float) -> None:
    for intent in intents:
        if intent.target:
            start = centre(intent.path[-1] if intent.path else intent.start)
            points = pen.arc(start + CHEST / 2, centre(intent.target) + CHEST / 2, 20 - 34 * intent.seat)
            pen.arrow(item, points, tint := colour(pen.SIDES[intent.seat]), 4)
            pen.burst(item, points[3], 12 * zoom, tint)
            pen.write(item, str(intent.damage), points[3], round(13 * zoom))


def _badge(
    item: CanvasItem, world: DuelWorld, now: Entity, then: Entity, row: list[Fate], at: Vector2, zoom: float
) -> None:
    live = world.entity(then.id) or then  # An aura knows only the entities on the board, and not their snapshots.
    if most := world.max_energy(live):
        size = round(12 * zoom)
        pitch = min(size - 2, 44 / most)
        height = pitch * (most - 1) + size + 4
        item.draw_style_box(pen.slab("well", 0.85), Rect2(at.x - 37 - size / 2, at.y + 12 - height, size, height))
        for index in range(most):
            pen.energy_pip(item, index, now.energy, then.energy, at + Vector2(-37, 10 - size / 2 - index * pitch), size)
    item.draw_set_transform(at + Vector2(35, 3), Vector2(*AHEAD[then.facing]).angle())
    pen.stamp(item, f"board/facing_{pen.SIDES[then.seat]}", Vector2.ZERO, round(0.78 * zoom, 2))
    item.draw_set_transform(Vector2.ZERO)
    if weapon := then.weapon:
        pen.emblem(item, pen.weapon_icon(weapon), at + Vector2(39 - 11 * zoom, -17), round(16 * zoom))
        attack = world.attack(live if live.weapon == weapon else then)
        tint = BAD if attack < weapon.attack else GOLD if then.arms or attack > weapon.attack else WHITE
        pen.write(item, str(attack), at + Vector2(39, -15), round(14 * zoom), tint)
    if then.automate:
        pen.emblem(item, "type_automate", at + Vector2(-22, -22), round(15 * zoom))
    pen.heart_plate(item, row, at + Vector2(0, 22), zoom, then.seat)


def _statuses(item: CanvasItem, world: DuelWorld, statuses: dict[str, int], at: Vector2, zoom: float) -> None:
    """Up the figure's right side, newest first. Those that the figure itself shows need no badge."""
    known = world.book.content.of(DuelStatus)
    badged = [
        (known[id], n)
        for id, n in reversed(statuses.items())
        if id in known and not (known[id].covers or known[id].hovers)
    ]
    size = round(19 * zoom)
    for index, (status, stacks) in enumerate(badged[:MOST_BADGES]):
        middle = at + Vector2(33 - (size - 1) * (index // 2), -36 - (size - 1) * (index % 2))
        item.draw_circle(middle, size / 2 + 0.5, colour("foe" if status.harmful else "ink"), antialiased=True)
        item.draw_circle(middle, size / 2 - 1, colour("well"), antialiased=True)
        pen.fit(item, pen.picture_of(status.address), Rect2(middle, Vector2.ZERO).grow(size / 2 - 1))
        if stacks > 1:
            pen.write(item, str(min(99, stacks)), middle + Vector2(size, size) * 0.4, round(11 * zoom))


def _tiles_on_the_way(item: CanvasItem, preview: Preview, zoom: float) -> None:
    """On each tile that will act, the heart that it gives."""
    for step, event in zip(preview.events, preview.events[1:], strict=False):
        if isinstance(step, Stepped) and isinstance(event, HeartsChanged) and event.cause in ("gain", "curse", "heal"):
            made = next(fate for fate in fates([event])[event.who.id] if fate.before != fate.after)
            pen.heart(item, made, centre(step.who.cell) + Vector2(-22, -20), round(20 * zoom))


def _arrows(item: CanvasItem, events: list[Event]) -> None:
    for event in events:
        if isinstance(event, Struck):
            start, end = centre(event.who.cell) + CHEST, centre(event.target.cell) + CHEST
            # In a column they go round the figures, one to each side.
            bulge = 44 - 88 * event.back if start.x == end.x else 26 - 40 * event.back
            pen.arrow(item, pen.arc(start, end, bulge), colour("foe") if event.back else GOLD)


def _tolls(item: CanvasItem, preview: Preview, zoom: float) -> None:
    tolls: dict[int, tuple[Cell, int]] = {}
    for event in preview.events:
        if isinstance(event, Struck):
            tolls.setdefault(event.target.id, (event.target.cell, 0))
        elif isinstance(event, HeartsChanged) and event.cause in ("damage", "middle", "doom", "heal", "loss"):
            change = hearts.full(event.who.hearts) - hearts.full(event.before)
            tolls[event.who.id] = event.who.cell, tolls.get(event.who.id, (event.who.cell, 0))[1] + change
    dead = {event.who.id for event in preview.events if isinstance(event, Died)}
    for id, (cell, change) in tolls.items():
        at = centre(cell) + Vector2(25, -15)
        pen.burst(
            item, at, 17 * zoom, Color(GOOD).darkened(0.35) if change > 0 else colour("foe" if change else "gloom")
        )
        if id in dead:
            pen.emblem(item, "skull", at, round(24 * zoom))
        else:
            pen.write(item, f"{change:+}" if change else "0", at, round(17 * zoom))
