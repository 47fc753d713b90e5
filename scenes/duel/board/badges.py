"""What is drawn over the figures: hearts, energy, attack and facing; blows to come, and what they will do.

All that belongs to a figure lies inside its cell, so that it neither hides a neighbour nor seems to be the neighbour's.
"""

from collections import Counter
from collections.abc import Collection, Iterable

from godot import CanvasItem, Color, Rect2, Vector2
from scenes.duel import drawing
from scenes.duel.board.piece import Piece
from scenes.duel.board.slabs import FEET, centre
from scenes.duel.seat import Hints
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

# From the middle of a cell.
CHEST = Vector2(0, -12)
ENERGY, ATTACK, FACING, HEARTS = Vector2(-33, -17), Vector2(32, -17), Vector2(35, 3), Vector2(0, 21)
STATUSES = (Vector2(-36, 3), Vector2(-20, 4), Vector2(20, 4))  # The tooltip has any more.
DAMAGE, DAMAGE_TO_COME = Vector2(0, -8), Vector2(-9, -19)


def paint(item: CanvasItem, view: DuelView, pieces: Collection[Piece], hints: Hints, zoom: float) -> None:
    preview = hints.preview
    events = preview.events if preview else []
    rows, last = fates(events), {event.who.id: event.who for event in events if isinstance(event, Befell)}
    world, worn = preview.after if preview else view.world, {piece.entity.id: piece.statuses for piece in pieces}
    shown = {piece.entity.id: (piece.entity, piece.position - FEET) for piece in pieces}
    _arrows(item, events, hints.intents)  # Under the hearts, which they must not hide.
    for id in {**shown, **last}:
        now, at = shown.get(id) or (last[id], Vector2.ZERO)
        then = (preview and preview.after.entity(id)) or last.get(id, now)
        at = centre(then.cell) if id in last else at
        _badge(item, world, now, then, rows.get(id) or unchanged(now.hearts), at, zoom)
        _statuses(item, world, world.shown(then) if preview else worn.get(id, {}), at, zoom)
    _damage_to_come(item, hints.intents, zoom)
    if preview:
        _tiles_on_the_way(item, preview, zoom)
        _damage_totals(item, preview, zoom)


def _damage_to_come(item: CanvasItem, intents: Iterable[Intent], zoom: float) -> None:
    """On each target, the sum of the Automates' blows."""
    totals: Counter[tuple[Cell, int]] = Counter()
    for intent in intents:
        if intent.target:
            totals[intent.target, intent.seat] += intent.damage
    for (cell, seat), damage in totals.items():
        drawing.burst(item, centre(cell) + DAMAGE_TO_COME, 11 * zoom, colour(drawing.SIDES[seat]))
        drawing.write(item, str(damage), centre(cell) + DAMAGE_TO_COME, round(13 * zoom))


def _badge(
    item: CanvasItem, world: DuelWorld, now: Entity, then: Entity, row: list[Fate], at: Vector2, zoom: float
) -> None:
    live = world.entity(then.id) or then  # An aura knows only the entities on the board, and not their snapshots.
    if world.max_energy(live) or then.automate:
        picture = "type_automate" if then.automate else "energy" if then.energy else "energy_spent"
        tint = GOLD if then.energy != now.energy else WHITE
        _number(item, picture, then.energy, at + ENERGY, zoom, tint)
    item.draw_set_transform(at + FACING, Vector2(*AHEAD[then.facing]).angle())
    drawing.stamp(item, f"board/facing_{drawing.SIDES[then.seat]}", Vector2.ZERO, round(0.72 * zoom, 2))
    item.draw_set_transform(Vector2.ZERO)
    if weapon := then.weapon:
        attack = world.attack(live if live.weapon == weapon else then)
        tint = BAD if attack < weapon.attack else GOLD if then.arms or attack > weapon.attack else WHITE
        _number(item, drawing.weapon_icon(weapon), attack, at + ATTACK, zoom, tint)
    drawing.heart_plate(item, row, at + HEARTS, zoom, then.seat)


def _number(item: CanvasItem, picture: str, number: int, at: Vector2, zoom: float, tint: Color) -> None:
    drawing.emblem(item, picture, at + Vector2(-4, -2), round(17 * zoom))
    drawing.write(item, str(number), at + Vector2(5, 3), round(14 * zoom), tint)


def _statuses(item: CanvasItem, world: DuelWorld, statuses: dict[str, int], at: Vector2, zoom: float) -> None:
    """Newest first. Those that the figure itself shows need no badge."""
    known = world.book.content.of(DuelStatus)
    badged = [
        (known[id], n)
        for id, n in reversed(statuses.items())
        if id in known and not (known[id].covers or known[id].hovers)
    ]
    size = round(17 * zoom)
    for place, (status, stacks) in zip(STATUSES, badged, strict=False):
        middle = at + place
        item.draw_circle(middle, size / 2 + 0.5, colour("foe" if status.harmful else "ink"), antialiased=True)
        item.draw_circle(middle, size / 2 - 1, colour("well"), antialiased=True)
        drawing.fit(item, drawing.picture_of(status.address), Rect2(middle, Vector2.ZERO).grow(size / 2 - 1))
        if stacks > 1:
            drawing.write(item, str(min(99, stacks)), middle + Vector2(size, size) * 0.3, round(12 * zoom))


def _tiles_on_the_way(item: CanvasItem, preview: Preview, zoom: float) -> None:
    """On each tile that will act, the heart that it gives."""
    for step, event in zip(preview.events, preview.events[1:], strict=False):
        if isinstance(step, Stepped) and isinstance(event, HeartsChanged) and event.cause in ("gain", "curse", "heal"):
            made = next(fate for fate in fates([event])[event.who.id] if fate.before != fate.after)
            drawing.heart(item, made, centre(step.who.cell) + Vector2(-22, -16), round(20 * zoom))


def _arrows(item: CanvasItem, events: list[Event], intents: Iterable[Intent]) -> None:
    for intent in intents:
        if intent.target:
            start = centre(intent.path[-1] if intent.path else intent.start)
            points = drawing.arc(start + CHEST / 2, centre(intent.target) + CHEST / 2, 20 - 40 * intent.seat)
            drawing.arrow(item, points, colour(drawing.SIDES[intent.seat]), 4)
    for event in events:
        if isinstance(event, Struck):
            start, end = centre(event.who.cell) + CHEST, centre(event.target.cell) + CHEST
            # In a column they go round the figures, one to each side.
            bulge = 44 - 88 * event.back if start.x == end.x else 26 - 40 * event.back
            drawing.arrow(item, drawing.arc(start, end, bulge), colour("foe") if event.back else GOLD)


def _damage_totals(item: CanvasItem, preview: Preview, zoom: float) -> None:
    totals: dict[int, tuple[Cell, int]] = {}
    for event in preview.events:
        if isinstance(event, Struck):
            totals.setdefault(event.target.id, (event.target.cell, 0))
        elif isinstance(event, HeartsChanged) and event.cause in ("damage", "middle", "doom", "heal", "loss"):
            change = hearts.full(event.who.hearts) - hearts.full(event.before)
            totals[event.who.id] = event.who.cell, totals.get(event.who.id, (event.who.cell, 0))[1] + change
    dead = {event.who.id for event in preview.events if isinstance(event, Died)}
    for id, (cell, change) in totals.items():
        at = centre(cell) + DAMAGE
        drawing.burst(
            item, at, 17 * zoom, Color(GOOD).darkened(0.35) if change > 0 else colour("foe" if change else "gloom")
        )
        if id in dead:
            drawing.emblem(item, "skull", at, round(24 * zoom))
        else:
            drawing.write(item, f"{change:+}" if change else "0", at, round(17 * zoom))
