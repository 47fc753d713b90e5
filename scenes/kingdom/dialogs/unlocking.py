"""The realm's unlocks: what can be had now, what comes later, and what it has."""

from functools import partial

from godot import exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.words import definition_tip
from scenes.ui.cutouts import emblem
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Research
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.state import PLAYER


@exposed
class Unlocking(Sheet):
    def present(self) -> None:
        self.unfold(tr("Unlocks"))

    def refresh(self) -> None:
        super().refresh()
        view, had = self.seat.view, self.seat.survey.realms[PLAYER].unlocks
        unlocks = sorted(
            view.content.of(Unlock).values(),
            key=lambda each: (each.id in had, not set(each.after) <= set(had), sum(each.cost.values())),
        )
        show_offers(self.get_node("%Offers"), [self._terms(each, each.id in had) for each in unlocks], view.stores, 62)

    def _terms(self, unlock: Unlock, had: bool) -> Terms:
        view = self.seat.view
        option = view.option(Research(unlock.id))
        return Terms(
            unlock.id,
            tr("{unlock} (unlocked)", unlock=tr(unlock.name)) if had else tr(unlock.name),
            None if had else partial(self.take, option),
            emblem(unlock.id, 62),
            unlock.does(view.content),
            {} if had else option.price,
            None if had else option.refusal,
            tip=partial(definition_tip, unlock.id),
        )
