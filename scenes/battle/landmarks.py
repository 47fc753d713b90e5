"""Where the things are that a tutorial can point at: a hex, a skill or an item, `tame`, `banner`, or a unit by name."""

from godot import Rect2, Vector2
from scenes.battle.board.board import Board
from scenes.battle.hud.hud import Hud
from scenes.battle.pointing import TAME
from scenes.battle.seat import Seat
from shrinehold.battle.fields.masks import HEXES, NOWHERE
from shrinehold.scenario.steps import Point

GROUND, FIGURE = Rect2(-32, -22, 64, 44), Rect2(-32, -58, 64, 92)


def locate(seat: Seat, board: Board, hud: Hud, point: Point) -> Rect2 | None:
    if point.card or point.thing == "tame":
        return hud.bar.box_of(point.card or TAME)
    view = seat.view
    if point.place:
        column, row = point.place
        hex = HEXES.at(column, row) if 0 <= column < HEXES.width and 0 <= row < HEXES.height else NOWHERE
    elif point.thing == "banner":
        hex = view.field.banner
    else:
        hex = next((unit.hex for unit in view.state.units if unit.name == point.thing), NOWHERE)
    if hex == NOWHERE:
        return None
    box = FIGURE if view.at(hex) else GROUND
    size: Vector2 = box.size * board.scale
    return Rect2(board.on_screen(hex) + box.position * board.scale, size)
