"""The tree of unlocks, with a column for each age. Only what is within reach shows its rules unasked."""

from functools import partial

from godot import Control, Vector2, exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.offer import Offer, Terms, offers_in, show_offers
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import definition_tip, name_of
from scenes.ui.cutouts import emblem
from scenes.ui.nodes import fill, write
from scenes.ui.palette import GOLD, INK, MUTED
from shrinehold.content.wording import joined, phrase
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.views.sights import UnlockSight

PICTURE = 40


@exposed
class Unlocking(Sheet):
    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        self._links: Control = self.get_node("%Links")
        self._links.draw.connect(self._draw_links)

    def present(self) -> None:
        self.unfold(tr("Ages"))

    def refresh(self) -> None:
        super().refresh()
        view = self.seat.view
        self._unlocks = {each.id: each for each in view.unlocks()}
        for column, age in fill(self.get_node("%Offers"), Control, "kingdom/dialogs/age", range(len(view.ages))):
            unlocks = sorted(
                (each for each in self._unlocks.values() if each.age == age), key=lambda each: not each.begins_age
            )
            write(column, "Name", view.ages[age])
            column.get_node("Name").set("modulate", "white" if age <= view.age else "gray")
            show_offers(column.get_node("Unlocks"), [self._terms(each) for each in unlocks], view.stores, PICTURE)

    def _process(self, delta: float) -> None:
        """Text wraps a frame late, which moves the ends of the lines."""
        if self.visible and (places := [each.position for each in offers_in(self)]) != getattr(self, "_places", None):
            self._places = places
            self._links.queue_redraw()

    def _terms(self, sight: UnlockSight) -> Terms:
        content = self.seat.view.content
        unlock = content.of(Unlock)[sight.id]
        done, name = sight.owned > 0 and not unlock.dearer, tr(unlock.name)
        ruled_out = ", ".join(map(name_of, sight.excludes))
        instead = phrase("Rules out {unlocks}.", unlocks=ruled_out) if ruled_out and not done else ()
        told = joined([unlock.does(content), instead]) if sight.within_reach and not done else ()
        next_age = sight.begins_age and sight.age == self.seat.view.age + 1
        return Terms(
            sight.id,
            tr("{source} ×{count}", source=name, count=sight.owned) if sight.owned and not done else name,
            None if done else partial(self.take, sight.option),
            emblem(sight.id, PICTURE),
            told or (sight.option.refusal or "" if next_age else ""),
            {} if done else sight.option.price,
            None if done else sight.option.refusal,
            chosen=done,
            tip=partial(definition_tip, sight.id),
            terse=True,
        )

    def _draw_links(self) -> None:
        """An age's column says what needs that age, so it has no lines."""
        cards = {each.terms.key: each for each in offers_in(self)}
        for sight in self._unlocks.values() if cards else ():
            for first in (self._unlocks[id] for id in sight.after if id in self._unlocks):
                if not first.begins_age:
                    start, end = self._side(cards[first.id], first.age != sight.age), self._side(cards[sight.id], False)
                    gap = end.x - 6 - 5 * (list(self._unlocks).index(first.id) % 4)
                    line = [start, Vector2(gap, start.y), Vector2(gap, end.y), end]
                    self._links.draw_polyline(line, INK, 6)
                    self._links.draw_polyline(line, GOLD if first.owned else MUTED, 2.5)

    def _side(self, card: Offer, right: bool) -> Vector2:
        middle = Vector2(card.size.x * right, card.size.y / 2)
        return self._links.get_global_transform().affine_inverse() * (card.get_global_transform() * middle)
