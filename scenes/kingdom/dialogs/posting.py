"""Posting units on a tile, and calling them back."""

from functools import partial

from godot import exposed
from scenes.kingdom.dialogs.defences import defences
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.odds import Odds
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.words import called, name_of, standing, unit_face
from shrinehold.content.wording import phrase
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Deploy
from shrinehold.kingdom.state import Raid
from shrinehold.kingdom.views.sights import UnitSight


@exposed
class Posting(Sheet):
    def present(self, hex: Hex, raid: Raid | None = None) -> None:
        """It shows the odds against that raid, or else against the least safe of those on the tile."""
        raids = sorted(self.seat.survey.raids_on(hex), key=lambda each: each.odds)
        self.hex, self._raid = hex, raid or (raids[0].raid if raids else None)
        title = tr("The garrison of {tile}", tile=self.seat.view.world.land[hex].name)
        self.unfold(title, danger=bool(raids))

    def refresh(self) -> None:
        super().refresh()
        survey = self.seat.survey
        raid = next((each for each in survey.raids if each.raid == self._raid), None)
        self.note(
            "%Note",
            phrase(
                "Click a unit to post it here, or to call it back. A [garrison] stays behind in an attack. "
                "From the next round it is dug in, and fights better."
            ),
        )
        show_offers(self.get_node("%Units"), [self._terms(each) for each in survey.units], {}, 48)
        show_offers(self.get_node("%Ways"), defences(raid) if raid else [], {}, 36)
        away: Odds = self.get_node("%Away")
        away.present(next((each.odds for each in raid.defences if each.way == "garrison"), None) if raid else None)
        for name in ("%WaysHead", "%AwayHead"):
            self.get_node(name).set("visible", raid is not None)

    def _terms(self, unit: UnitSight) -> Terms:
        view, here = self.seat.view, unit.post == self.hex
        option, face = view.option(Deploy(unit.id, None if here else self.hex)), unit_face(view, unit)
        health = tr(
            "{kind}, {health} of {most} health",
            kind=name_of(unit.recruit.kind),
            health=unit.health,
            most=unit.most_health,
        )
        text = health if option.refusal else f"{health}\n{standing(view, unit)}"
        take = partial(self.take, option)
        return Terms(
            unit.id, called(unit.recruit), take, face.picture, text, refusal=option.refusal, chosen=here, tip=face.tip
        )
