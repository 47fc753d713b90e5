"""The selected building: how it stands, and the orders that it takes."""

from functools import partial
from typing import get_args

from godot import Button, Control, Label, PanelContainer, exposed
from scenes.siege.hud.orders import Orders
from scenes.siege.seat import Seat
from scenes.siege.tips import card_tip, placed_facts
from scenes.ui.line import Fact, list_facts
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import later, tr
from shrinehold.siege.actions import SetResting, SetTargeting
from shrinehold.siege.state import Targeting
from shrinehold.siege.views.sights import PlacedSight

TARGETINGS: tuple[Targeting, ...] = get_args(Targeting)
MEANINGS = {
    "first": (later("First"), later("Nearest to the shrine.")),
    "last": (later("Last"), later("Furthest from the shrine.")),
    "strongest": (later("Strongest"), later("Most armour and body.")),
}


@exposed
class Inspector(PanelContainer):
    sight: PlacedSight | None = None

    def open(self, seat: Seat) -> None:
        self._seat = seat
        self._rules: RulesText = self.get_node("%Rules")
        on_hover(self._rules, lambda: self.sight and card_tip(seat.view, self.sight.card, None)._replace(glossed=None))
        self.get_node("%Close").connect("pressed", seat.put_back)
        self.orders: Orders = self.get_node("%Orders")
        self.orders.open(seat)
        self._rest: Button = self.get_node("%Rest")
        self._rest.pressed.connect(lambda: self.sight and seat.do(SetResting(self.sight.id, not self.sight.resting)))
        self._targets: dict[Targeting, Button] = {
            each: self.get_node(f"%Targets/{each.title()}") for each in TARGETINGS
        }
        for targeting, button in self._targets.items():
            button.pressed.connect(partial(self._aim, targeting))
            name, meaning = map(tr, MEANINGS[targeting])
            on_hover(button, partial(Tip, name, (Fact(f"target_{targeting}", meaning),)))

    def refresh(self) -> None:
        view, selected = self._seat.view, self._seat.selected
        sight = self.sight = None if selected is None else view.placed_by_id(selected)
        self.visible = sight is not None
        if sight is None:
            return
        name: Label = self.get_node("%Name")
        aim: Control = self.get_node("%Aim")
        name.text, aim.visible = tr(sight.card.name), sight.targeting is not None
        self._rules.write(sight.card.face(view.content))
        list_facts(self.get_node("%Facts"), placed_facts(view, sight))
        self.orders.present(sight)
        for targeting, button in self._targets.items():
            button.set_pressed_no_signal(targeting == sight.targeting)
        self._rest.visible = view.refusal(SetResting(sight.id, not sight.resting)) is None
        rest = tr("Rest, and free its workers") if sight.workers else tr("Rest, and skip restocking")
        self._rest.text = tr("Back to work") if sight.resting else rest

    def next_target(self) -> None:
        if self.sight and self.sight.targeting:
            self._aim(TARGETINGS[(TARGETINGS.index(self.sight.targeting) + 1) % len(TARGETINGS)])

    def _aim(self, targeting: Targeting) -> None:
        if self.sight and self.sight.targeting != targeting:
            self._seat.do(SetTargeting(self.sight.id, targeting))
        self.refresh()
