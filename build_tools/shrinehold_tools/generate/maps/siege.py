"""A siege's land, its road and what stands on it."""

from shrinehold.art import land as painter
from shrinehold.art.picture import CELL
from shrinehold.siege.game import Siege
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.track import lines_of
from shrinehold_tools.generate.maps.sheet import Point, Sheet

FEET = 16


def draw(sheet: Sheet, game: Siege) -> None:
    view, seed, studio = game.view(), game.setup.seed, sheet.studio
    columns, rows = ([(n + 0.5) * CELL for n in range(count)] for count in (GRID.width, GRID.height))
    sheet.frame(GRID.width * CELL, GRID.height * CELL, columns, rows)
    ground = [[view.land.terrain((x, y)) for x in range(GRID.width)] for y in range(GRID.height)]
    land = painter.Land(ground, seed, floor=view.land.floor)
    sheet.lay(painter.ground(land))
    sheet.lay(painter.road([[_middle(spot) for spot in line] for line in lines_of(view.road)], seed))
    for picture in (*painter.bridges(land, studio), painter.influence(view.influence)):
        sheet.lay(picture)
    taken = {*view.road.cells(), *(each.cell for each in view.placed())}
    for each in painter.scenery(land):
        if each.cell not in taken and (each.cell[0], each.cell[1] - 1) not in taken:
            sheet.stand(studio.picture(each.name), (each.x, each.y), each.scale)
    gates = [gate for gate, door in zip(view.road.gates, view.land.doors, strict=True) if gate != door]
    landmarks = dict.fromkeys(view.land.keeps, "keep") | dict.fromkeys(gates, "gate") | {view.land.shrine: "shrine"}
    for cell, name in landmarks.items():
        sheet.stand(studio.picture(f"world/{name}"), _middle(cell, FEET), 1.15)
    for placed in view.placed():
        sheet.stand(sheet.figure(placed.card.id), _middle(placed.spot, FEET), 1.05)


def _middle(spot: Point, lower: float = 0) -> Point:
    return (spot[0] + 0.5) * CELL, (spot[1] + 0.5) * CELL + lower
