"""A kingdom's world: each tile's land, in the colour of whoever owns it."""

from shrinehold.campaign.game import Campaign
from shrinehold_tools.generate.maps.sheet import Sheet, hex_middle

REALMS = ("friend", "foe", "hex", "fire")


def draw(sheet: Sheet, game: Campaign) -> None:
    view = game.kingdom_view()
    world, state = view.world, view.state
    sheet.frame_hexes(world.width, world.height)
    for hex, tile in enumerate(world.tiles):
        at, owner = hex_middle(*world.hexes.place(hex)), state.owners[hex]
        side = REALMS[owner % len(REALMS)]
        sheet.lay_hex(at, "water.dark" if tile is None else "grass" if owner < 0 else f"{side}.soft")
        if hex in world.capitals and owner >= 0:
            sheet.stand(sheet.studio.picture("kingdom/capital_1", side=side), (at[0], at[1] + 14), 0.7)
        elif tile:
            sheet.lay_within(sheet.figure(tile.land), at, 66, 54)
