"""What the tiles in sight do. The one under the mouse stands out."""

from functools import partial

from godot import Control, PanelContainer, TextureRect, exposed
from scenes.content.shelf import shelf
from scenes.duel import briefing
from scenes.duel.board.slabs import tile_picture
from scenes.ui.line import Fact
from scenes.ui.nodes import fill, write
from scenes.ui.pictures import texture_of
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.glossary import explain
from shrinehold.core.grid import Cell
from shrinehold.core.language import later, tr
from shrinehold.duel.definitions.terms import MIDDLE_ROUND
from shrinehold.duel.state import Ground
from shrinehold.duel.view import DuelView

# Each with its name, what it does in brief, and the keyword that tells all.
TILES: dict[Ground, tuple[str, str, str]] = {
    "default": (later("The middle"), later("Deals 1 from round {round}"), ""),
    "nature": (later("Nature"), later("Gives a nature heart"), "nature tile"),
    "cursed": (later("Cursed"), later("Curses a heart"), "cursed tile"),
    "curse_source": (later("Curse source"), later("Takes the marked tile"), "curse source"),
    "energy": (later("Energy"), later("+1 energy a turn"), "energy tile"),
    "pink": (later("Pink"), later("Heals a heart"), "pink tile"),
    "stone": (later("Stone"), later("Cannot be changed"), "stone tile"),
}
DIMMED = 0.45


@exposed
class Legend(PanelContainer):
    def _ready(self) -> None:
        self._rows: dict[Ground, Control] = {}
        for row, tile in fill(self.get_node("%Rows"), Control, "duel/hud/tile", list(TILES)):
            picture: TextureRect = row.get_node("%Picture")
            picture.texture = texture_of(shelf.studio.picture(tile_picture(tile, middle=True)), 44)
            write(row, "%Name", tr(TILES[tile][0]))
            write(row, "%Does", tr(TILES[tile][1], round=MIDDLE_ROUND))
            on_hover(row, partial(_about, tile))
            self._rows[tile] = row

    def present(self, view: DuelView, cell: Cell | None) -> None:
        pointed = "curse_source" if cell in view.state.marks else view.arena.tile(cell) if cell else None
        if pointed == "unseen" or (pointed == "default" and cell != view.arena.middle):
            pointed = None
        for tile, row in self._rows.items():
            row.visible = tile == "default" or tile in view.state.tiles
            row.modulate.a = 1 if pointed in (None, tile) else DIMMED


def _about(tile: Ground) -> Tip:
    name, _, keyword = TILES[tile]
    return Tip(tr(name), (Fact(None, explain(keyword)),) if keyword else briefing.rules(briefing.MIDDLE))
