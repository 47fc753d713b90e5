"""The coming turns, and how the action under the mouse would shift them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from godot import Control, Label, PanelContainer, TextureRect, exposed, signal
from scenes.battle.tips import unit_tip
from scenes.ui.cutouts import portrait
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.palette import GOLD, INK, PAPER, WHITE
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.battle.play.preview import COMING, Turn
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.core.language import tr

TOKEN, FRAME = 56, 40  # The widths of a turn, and of all else.


@exposed
class Timeline(PanelContainer):
    pointed = signal(hex=object)

    def _ready(self) -> None:
        self._row: Control = self.get_node("%Turns")
        self._room: Control = self.get_parent()
        self._room.resized.connect(lambda: self.refresh(self._view) if self._coming else None)
        self.shown: Sequence[Turn] = ()
        self._coming: list[Turn] = []
        on_hover(self.get_node("%End"), lambda: plain_tip(tr("End"), tr("The battle ends here, as things stand.")))
        for token, place in fill(self._row, Control, "battle/hud/turn", range(COMING)):
            on_hover(token, partial(self._tip, place))
            token.mouse_entered.connect(partial(self._point, place))
            token.mouse_exited.connect(lambda: self.pointed.emit(None))

    def refresh(self, view: BattleView) -> None:
        self._view, self._coming = view, view.coming(COMING * 2)
        self._for: object = None
        self.present(None, ())

    def present(self, pointed: Unit | None, shifted: Sequence[Turn]) -> None:
        """A turn that would come at another time says by how much."""
        if self._for == (now_for := (pointed and pointed.id, list(shifted or self._coming[:COMING]))):
            return
        view, self._for = self._view, now_for
        fitting = max(1, min(COMING, int((self._room.size.x - FRAME) // TOKEN)))
        self.shown = (shifted or self._coming)[:fitting]
        seen: Counter[int] = Counter()
        for place in range(COMING):
            token: Control = self._row.get_child(place)
            token.visible = place < len(self.shown)
            if token.visible:
                turn = self.shown[place]
                before = [each.time for each in self._coming if each.unit == turn.unit][seen[turn.unit] :]
                seen[turn.unit] += 1
                now = place == 0 and view.state.phase == "turn" and turn[:2] == self._coming[0][:2]
                self._token(token, turn, now, turn.time - before[0] if before else 0, pointed)
        end: Control = self.get_node("%End")
        end.visible = len(self.shown) < fitting

    def _token(self, token: Control, turn: Turn, now: bool, shift: int, pointed: Unit | None) -> None:
        face: TextureRect = token.get_node("%Face")
        plate: Control = token.get_node("%Plate")
        time: Label = token.get_node("%Time")
        mark: Label = token.get_node("%Shift")
        ring: Control = token.get_node("%Ring")
        size = 66 if now else 52
        face.texture = portrait(self._look(turn), turn.side, size, turn.name)
        face.custom_minimum_size.x = size
        plate.theme_type_variation = "NowTag" if now else "FoeTag" if turn.side else "FriendTag"
        on_paper = bool(turn.side) and not now
        time.add_theme_color_override("font_color", INK if on_paper else WHITE)
        time.add_theme_color_override("font_outline_color", PAPER if on_paper else INK)
        time.text = tr("Now") if now else str(turn.time)
        mark.text, mark.self_modulate = (f"{shift:+}", GOLD) if shift else ("?" * (turn.asked and not now), WHITE)
        ring.visible = pointed is not None and pointed.id == turn.unit

    def _look(self, turn: Turn) -> str:
        """The unit may be summoned or transformed before then."""
        kits = self._view.kits[turn.unit : turn.unit + 1]
        return next((kit.look for kit in kits if kit.kind.id == turn.kind), turn.kind)

    def _point(self, place: int) -> None:
        if unit := self._unit(place):
            self.pointed.emit(unit.hex)

    def _unit(self, place: int) -> Unit | None:
        """Nothing for one that is yet to be summoned."""
        units = self._view.state.units
        return next((units[turn.unit] for turn in self.shown[place : place + 1] if turn.unit < len(units)), None)

    def _tip(self, place: int) -> Tip | None:
        if not (unit := self._unit(place)):
            return None
        tip = unit_tip(self._view, unit)
        turn = self.shown[place]
        when = [Fact("hourglass", tr("This turn comes at time {time}.", time=turn.time))]
        when += [Fact("wait", tr("It is tied with a friend. You will say who goes first."))] if turn.asked else []
        return tip._replace(facts=(*when, *tip.facts))
