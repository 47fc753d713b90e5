"""A duel's board, and who stands on it."""

from shrinehold.duel.game import Duel
from shrinehold_tools.generate.maps.sheet import Sheet

WIDTH, HEIGHT = 94, 60  # Of a slab.


def draw(sheet: Sheet, game: Duel) -> None:
    state = game.world.state  # Not a view, which would hide what the player cannot yet see.
    columns, rows = ([(n + 0.5) * step for n in range(state.size)] for step in (WIDTH, HEIGHT))
    sheet.frame(state.size * WIDTH, state.size * HEIGHT, columns, rows)
    for index, tile in enumerate(state.tiles):
        row, column = divmod(index, state.size)
        sheet.lay_within(sheet.figure(f"tiles/{tile}"), (columns[column], rows[row]), WIDTH + 4, HEIGHT + 8)
    for each in state.entities:
        at = columns[each.cell[0]], rows[each.cell[1]] + 12
        sheet.stand_unit(each.card, at, ("friend", "foe")[each.seat], 0.62, each.facing)
