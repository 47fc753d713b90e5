"""What can be bought for the selected building: a level, a branch, a new place; and its sale."""

from godot import Button, VBoxContainer, exposed, signal
from scenes.siege.hud.purchase import Purchase
from scenes.siege.seat import Seat
from scenes.siege.tips import growth_facts, road_facts
from scenes.ui.line import Fact, list_facts
from scenes.ui.tooltip import Tip
from shrinehold.core.language import tr
from shrinehold.siege.actions import Move, Sell, Upgrade
from shrinehold.siege.views.sights import PlacedSight


@exposed
class Orders(VBoxContainer):
    branch_asked = signal()

    sight: PlacedSight
    _selling: int | None = None  # The building whose sale waits for a second click.

    def open(self, seat: Seat) -> None:
        self._seat, self._view = seat, seat.view
        self.branch: Button = self.get_node("%Branch")
        self.upgrade: Purchase = self.get_node("%Upgrade")
        self.move: Purchase = self.get_node("%Move")
        self.sell: Purchase = self.get_node("%Sell")
        self.branch.pressed.connect(lambda: self.branch_asked.emit())
        self.upgrade.open("up", lambda: seat.do(Upgrade(self.sight.id)), self._upgrade_tip, "upgrade")
        self.move.open(
            "move", lambda: seat.take_up(Move(self.sight.id, self.sight.cell)), self._move_tip, "move_building"
        )
        self.sell.open("money", self._sell, self._sell_tip)
        self.sell.button.mouse_exited.connect(self._keep)

    def present(self, sight: PlacedSight) -> None:
        self.sight, view, id = sight, self._view, sight.id
        own = view.owns(id) and not self._seat.match.automatic
        growth = view.growth(id) if own and sight.level + sight.training < view.rules.max_level else []
        self.branch.visible = own and bool(sight.specialty_offer)
        self.upgrade.visible = bool(growth)
        self.move.visible = self.sell.visible = own and view.phase == "morning"
        list_facts(self.get_node("%Growth"), growth_facts(growth))
        if growth:
            self.upgrade.present(tr("Train"), view.cost(Upgrade(id)), view.stores)
        if self.move.visible:
            self.move.present(tr("Move"), view.cost(Move(id, sight.cell)), view.stores)
            self.sell.present(tr("Click again to sell") if self._selling == id else tr("Sell"), view.refund(id), None)

    def _sell(self) -> None:
        """A sale cannot be taken back, so it takes two clicks."""
        if self._selling == self.sight.id:
            self._seat.do(Sell(self.sight.id))
        else:
            self._selling = self.sight.id
            self.present(self.sight)

    def _keep(self) -> None:
        if self._selling is not None and self.is_visible_in_tree() and self._view.placed_by_id(self.sight.id):
            self._selling = None
            self.present(self.sight)

    def _upgrade_tip(self) -> Tip:
        return Tip(tr("Train"), (Fact("up", tr("Buy a level. It takes no pick, and a worker trains it by day.")),))

    def _move_tip(self) -> Tip:
        return Tip(tr("Move"), (Fact("move", tr("It keeps its levels and its branches.")),))

    def _sell_tip(self) -> Tip:
        facts = road_facts(self._view, self._view.preview(Sell(self.sight.id)))
        return Tip(tr("Sell"), (Fact("money", tr("It leaves the map, and part of its cost comes back.")), *facts))
