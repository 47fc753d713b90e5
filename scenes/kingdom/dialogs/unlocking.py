"""The realm's unlocks: what can be had now, what comes later, and what it has. Abilities come first."""

from functools import partial

from godot import exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.words import definition_tip
from scenes.ui.cutouts import emblem
from scenes.ui.pictures import icon
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Research
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.state import PLAYER


@exposed
class Unlocking(Sheet):
    def present(self) -> None:
        self.unfold(tr("Abilities and unlocks") if self.seat.view.abilities() else tr("Unlocks"))

    def refresh(self) -> None:
        super().refresh()
        view, had = self.seat.view, self.seat.survey.realms[PLAYER].unlocks
        unlocks = sorted(
            view.content.of(Unlock).values(),
            key=lambda each: (each.id in had, not set(each.after) <= set(had), sum(each.cost.values())),
        )
        offers = [
            Terms(
                each.option.action,
                each.label,
                partial(self.take, each.option),
                icon("magic", 62),
                each.text,
                each.option.price,
                each.option.refusal,
            )
            for each in view.abilities()
        ]
        offers += [self._terms(each, each.id in had) for each in unlocks]
        show_offers(self.get_node("%Offers"), offers, view.stores, 62)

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
