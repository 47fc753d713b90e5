"""The choice between the two branches that a defender can take."""

from godot import exposed
from scenes.siege.hud.choice import Choice, Offered
from scenes.siege.seat import Seat
from scenes.siege.tips import growth_facts
from scenes.siege.world.wardrobe import building
from scenes.ui.dialog import Dialog
from scenes.ui.nodes import fill
from scenes.ui.pictures import texture_of
from shrinehold.content.resources import spell_out
from shrinehold.core.language import tr
from shrinehold.siege.actions import Specialise
from shrinehold.siege.views.sights import PlacedSight

PICTURE = 132  # The height of the defender as it would look.


@exposed
class Branching(Dialog):
    def _ready(self) -> None:
        self.button("Later").pressed.connect(self.hide)

    def ask(self, seat: Seat, sight: PlacedSight) -> None:
        self._seat, view = seat, seat.view
        self._actions = [Specialise(sight.id, each.id) for each in sight.specialty_offer]
        for button, each in fill(self.get_node("%Choices"), Choice, "siege/hud/choice", sight.specialty_offer):
            price = spell_out(view.cost(Specialise(sight.id, each.id)))
            terms = tr("Costs {price}.", price=price) if price else tr("Free")
            changes = growth_facts(view.growth(sight.id, specialty=each.id))
            becomes = building(sight.card.id, sight.look, [branch.address for branch in (*sight.specialties, each)])
            offered = Offered(tr(each.name), texture_of(becomes, PICTURE), terms, each.text(view.content), changes)
            button.present(offered, self.choose)
        self.open(tr(sight.card.name), quick=True)

    def choose(self, index: int) -> None:
        if self.settled and index < len(self._actions):
            self.hide()
            self._seat.do(self._actions[index])
