"""Training recruits and hiring mercenaries."""

from functools import partial

from godot import exposed
from scenes.battle.tips import belongings
from scenes.battle.words import calling
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.words import army_size, called, definition_tip, name_of, recruit_tip
from scenes.ui.cutouts import emblem
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.content.wording import bold, joined, sentence
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Enlist, Hire
from shrinehold.kingdom.state import Offer

FIGURE = 72


@exposed
class Recruiting(Sheet):
    def present(self) -> None:
        self.unfold(tr("Recruit"))

    def refresh(self) -> None:
        super().refresh()
        view = self.seat.view
        self.note("%Note", army_size(view, len(self.seat.survey.units)))
        classes = [self._recruit(each) for each in view.content.of(UnitClass).values()]
        mercenaries = [self._mercenary(*each) for each in enumerate(view.state.mercenaries)]
        show_offers(self.get_node("%Classes"), classes, view.stores, FIGURE)
        show_offers(self.get_node("%Mercenaries"), mercenaries, view.stores, FIGURE)
        self.note(
            "%NoMercenaries",
            "" if mercenaries else tr("None is for hire now. They come after each fight, and to a tavern."),
        )

    def _recruit(self, kind: UnitClass) -> Terms:
        option, tip = self.seat.view.option(Enlist(kind.id)), partial(definition_tip, kind.id)
        take = partial(self.take, option)
        return Terms(
            kind.id,
            tr(kind.name),
            take,
            emblem(kind.id, FIGURE),
            tr(kind.flavour),
            option.price,
            option.refusal,
            tip=tip,
        )

    def _mercenary(self, place: int, offer: Offer) -> Terms:
        option, recruit = self.seat.view.option(Hire(place)), offer.recruit
        kit = kit_of(self.seat.view.content, recruit)
        has = [name_of(id) for id in belongings(kit)]
        return Terms(
            place,
            called(recruit),
            partial(self.take, option),
            emblem(kit.look, FIGURE, 0, recruit.name),
            joined([sentence(bold(calling(kit))), sentence(", ".join(has))]),
            option.price,
            option.refusal,
            tip=partial(recruit_tip, recruit),
        )
