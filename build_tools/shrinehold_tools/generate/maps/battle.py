"""A battle's field, and the units that start on it."""

from shrinehold.art.countries import tile
from shrinehold.battle.fields.masks import HEXES, NOWHERE, hexes_in
from shrinehold.battle.game import Battle
from shrinehold_tools.generate.maps.sheet import Sheet, hex_middle

SIDES = ("friend", "foe", "gloom")


def draw(sheet: Sheet, game: Battle) -> None:
    view = game.view()
    floor = view.terms.terrain.floor
    field, middles = view.field, [hex_middle(*HEXES.place(hex)) for hex in HEXES.all]
    columns, rows = zip(*map(HEXES.place, hexes_in(field.inside)), strict=True)
    sheet.frame_hexes(max(columns) + 1, max(rows) + 1)
    for hex, at in enumerate(middles):
        if (ground := field.grounds[hex]).look == "none":
            continue
        # The picture of one of the game's own grounds is its tile, with what grows there.
        if ground.look != ground.id:
            sheet.lay(tile(sheet.studio, floor, ground.look or floor, 1), at)
        for layer in field.layers(hex):
            sheet.lay(sheet.figure(layer.address), at)
    if field.banner != NOWHERE:
        sheet.stand(sheet.studio.picture("world/hold_banner"), middles[field.banner], 0.9)
    for unit in view.standing():
        x, y = middles[unit.hex]
        sheet.stand_unit(view.kit(unit).look, (x, y + 8), SIDES[unit.side], 0.7, "west" if unit.side else "east")
