"""What a boss has left, with a notch where each of its phases begins."""

from godot import Color, Control, PanelContainer, Rect2, Vector2, exposed
from scenes.siege.tips import enemy_tip
from scenes.ui.amount import Amount
from scenes.ui.nodes import write
from scenes.ui.palette import GOLD, INK, WHITE, colour
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.sights import BossSight


@exposed
class BossBar(PanelContainer):
    boss: BossSight | None = None

    def _ready(self) -> None:
        self._bar: Control = self.get_node("%Bar")
        self._bar.draw.connect(self._draw_bar)
        on_hover(self, self._tip)

    def present(self, view: SiegeView, boss: BossSight) -> None:
        if boss == self.boss:
            return
        self._view, self.boss = view, boss
        write(self, "%Name", tr(boss.enemy.name))
        write(self, "%Phase", boss.phase_name)
        for name, number, picture in (("%Armour", boss.pieces, "armour"), ("%Body", boss.body, "heart")):
            amount: Amount = self.get_node(name)
            amount.present(number, picture)
            amount.visible = number > 0
        self._bar.queue_redraw()

    def _draw_bar(self) -> None:
        if boss := self.boss:
            bar, box = self._bar, Rect2(Vector2.ZERO, self._bar.size).grow(-2)
            left = Rect2(box.position, box.size * Vector2(boss.body / boss.full_body, 1))
            bar.draw_rect(box.grow(2), INK)
            bar.draw_rect(box, colour("#453e66"))
            bar.draw_rect(left, colour("steel" if boss.pieces else "foe"))
            bar.draw_rect(Rect2(left.position, left.size * Vector2(1, 0.35)), Color(WHITE, 0.3))
            for percent in boss.notches:
                notch = Rect2(round(box.position.x + box.size.x * percent / 100) - 1, -1, 3, bar.size.y + 2)
                bar.draw_rect(notch.grow(1), INK)
                bar.draw_rect(notch, GOLD)

    def _tip(self) -> Tip | None:
        sight = self._view.enemy(self.boss.id) if self.boss else None
        return enemy_tip(self._view, sight) if sight else None
