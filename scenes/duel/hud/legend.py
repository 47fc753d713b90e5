"""What the tiles in sight do. The one under the mouse is marked."""

from godot import Control, Label, PanelContainer, TextureRect, exposed
from scenes.content.shelf import shelf
from scenes.duel.board.slabs import tile_picture
from scenes.ui.nodes import fill
from scenes.ui.palette import GOLD, WHITE
from scenes.ui.pictures import texture_of
from shrinehold.content.duel.terms import MIDDLE_ROUND
from shrinehold.core.grid import Cell
from shrinehold.duel.state import Ground
from shrinehold.duel.view import DuelView

TILES: dict[Ground, tuple[str, str]] = {
    "default": ("The middle", f"From round {MIDDLE_ROUND}, hold it to deal 1"),
    "nature": ("Nature", "A nature heart, if it has none"),
    "cursed": ("Cursed", "Curses a heart at each step"),
    "curse_source": ("Curse source", "Curses one more tile a turn"),
    "energy": ("Energy", "+1 energy at turn start"),
    "pink": ("Pink", "Heals a heart, once a turn"),
    "stone": ("Stone", "Cannot be changed"),
}


@exposed
class Legend(PanelContainer):
    def present(self, view: DuelView, cell: Cell | None) -> None:
        pointed = view.arena.tile(cell) if cell else None
        pointed = None if pointed == "default" and cell != view.arena.middle else pointed
        tiles = [tile for tile in TILES if tile == "default" or tile in view.state.tiles]
        for row, tile in fill(self.get_node("%Rows"), Control, "duel/hud/tile", tiles):
            picture: TextureRect = row.get_node("%Picture")
            name: Label = row.get_node("%Name")
            does: Label = row.get_node("%Does")
            picture.texture = texture_of(shelf.studio.picture(tile_picture(tile, middle=True)), 44)
            name.text, does.text = TILES[tile]
            name.self_modulate = GOLD if tile == pointed else WHITE
