"""What the tiles in sight do. The one under the mouse stands out."""

from godot import Control, PanelContainer, TextureRect, exposed
from scenes.content.shelf import shelf
from scenes.duel import briefing, drawing
from scenes.duel.board.slabs import MIDDLE
from scenes.ui.line import Fact
from scenes.ui.nodes import fill, write
from scenes.ui.pictures import texture_of
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.definition import plain
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.duel.definitions.tiles import Tile
from shrinehold.duel.view import DuelView

DIMMED = 0.45
MOST_ROWS = 7


@exposed
class Legend(PanelContainer):
    _listed: object = None

    def present(self, view: DuelView, cell: Cell | None) -> None:
        """The row of the plain tile is about the middle."""
        plain, known = view.rules.plain_tile, view.world.book.tiles
        tiles = [plain, *(id for id in known if id != plain and id in view.state.tiles)]
        pointed = view.world.tile(cell) if cell else None
        tiles = [*tiles[: MOST_ROWS - 1], pointed] if pointed and pointed in tiles[MOST_ROWS:] else tiles[:MOST_ROWS]
        if (tiles, view.content) != self._listed:
            self._listed = tiles, view.content
            self._rows = {id: row for row, id in fill(self.get_node("%Rows"), Control, "duel/hud/tile", tiles)}
            for id, row in self._rows.items():
                _describe(row, view, known[id])
        if spreading := next((each.tile for each in view.state.marks if each.cell == cell), None):
            pointed = next((id for id in tiles if known[id].spreads == spreading), None)
        if pointed not in tiles or (pointed == plain and cell != view.world.middle):
            pointed = None
        for tile, row in self._rows.items():
            row.modulate.a = 1 if pointed in (None, tile) else DIMMED


def _describe(row: Control, view: DuelView, tile: Tile) -> None:
    picture: TextureRect = row.get_node("%Picture")
    rules = view.rules
    if tile.id == rules.plain_tile:
        picture.texture, name = texture_of(shelf.studio.picture(MIDDLE), 44), tr("The middle")
        brief = tr("Hold it from round {round}: deals {damage}", damage=rules.middle_damage, round=rules.middle_round)
        tip = Tip(name, briefing.rules(briefing.MIDDLE))
    else:
        picture.texture, name = texture_of(drawing.picture_of(tile.address), 44), tr(tile.name)
        brief = tr(tile.summary) if tile.summary else plain(tile.text(view.content))
        tip = Tip(name, (Fact(None, tile.text(view.content)),), flavour=tr(tile.flavour))
    write(row, "%Name", name)
    write(row, "%Does", brief)
    on_hover(row, lambda: tip)
