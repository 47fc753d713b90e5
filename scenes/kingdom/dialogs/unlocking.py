"""The tree of unlocks, with a column for each age. Those of later ages show their rules only under the mouse."""

from functools import partial

from godot import Control, exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.words import definition_tip, name_of
from scenes.ui.cutouts import emblem
from scenes.ui.nodes import fill, write
from shrinehold.content.definition import Text
from shrinehold.content.wording import bold, joined, phrase
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.views.sights import UnlockSight
from shrinehold.rules.text import all_of

PICTURE = 40


@exposed
class Unlocking(Sheet):
    def present(self) -> None:
        self.unfold(tr("Ages"))

    def refresh(self) -> None:
        super().refresh()
        view = self.seat.view
        self._unlocks = view.unlocks()
        for column, age in fill(self.get_node("%Offers"), Control, "kingdom/dialogs/age", range(len(view.ages))):
            offers = [self._terms(each) for each in self._unlocks if each.age == age]
            write(column, "Name", view.ages[age])
            column.get_node("Name").set("modulate", "white" if age <= view.age else "gray")
            show_offers(column.get_node("Unlocks"), offers, view.stores, PICTURE)

    def _terms(self, sight: UnlockSight) -> Terms:
        unlock = self.seat.view.content.of(Unlock)[sight.id]
        name, picture, tip = tr(unlock.name), emblem(sight.id, PICTURE), partial(definition_tip, sight.id)
        if sight.owned and not unlock.dearer:
            return Terms(sight.id, name, None, picture, chosen=True, tip=tip)
        return Terms(
            sight.id,
            tr("{source} ×{count}", source=name, count=sight.owned) if sight.owned else name,
            partial(self.take, sight.option),
            picture,
            self._told(sight, unlock),
            sight.option.price,
            sight.option.refusal,
            tip=tip,
            terse=True,
        )

    def _told(self, sight: UnlockSight, unlock: Unlock) -> Text:
        view = self.seat.view
        if sight.age > view.age + sight.begins_age:
            first = [bold(name_of(each.id)) for each in self._unlocks if each.id in sight.after and not each.begins_age]
            return phrase("Comes after {unlocks}.", unlocks=all_of(first)) if first else ()
        if not sight.within_reach:
            return joined([() if sight.begins_age else unlock.does(view.content), bold(sight.option.refusal)])
        led_to = [name_of(each.id) for each in self._unlocks if sight.id in each.after and not sight.begins_age]
        ruled_out = [name_of(id) for id in sight.excludes]
        return joined(
            [
                unlock.does(view.content),
                phrase("Leads to {unlocks}.", unlocks=all_of(led_to)) if led_to else (),
                phrase("Rules out {unlocks}.", unlocks=all_of(ruled_out)) if ruled_out else (),
            ]
        )
