"""A tile's defence: the units posted there, and what can be prepared against a raid."""

from functools import partial

from godot import exposed
from scenes.kingdom.dialogs.defences import defences
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.odds import Odds, percent
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.words import called, name_of, standing, unit_face
from scenes.ui.tooltip import plain_tip
from shrinehold.content.wording import bold, joined, phrase
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Deploy
from shrinehold.kingdom.state import Raid
from shrinehold.kingdom.views.sights import PreparationSight, RaidSight, UnitSight


@exposed
class Posting(Sheet):
    def present(self, hex: Hex, raid: Raid | None = None) -> None:
        """It shows the odds against that raid, or else against the least safe of those on the tile."""
        raids = sorted(self.seat.survey.raids_on(hex), key=lambda each: each.odds)
        self.hex, self._raid = hex, raid or (raids[0].raid if raids else None)
        title = tr("The defence of {tile}", tile=self.seat.view.world.land[hex].name)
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
        self.get_node("%Raid").set("visible", raid is not None)
        if raid:
            self._show_raid(raid)

    def _show_raid(self, raid: RaidSight) -> None:
        view = self.seat.view
        offers = [self._preparation(each, raid) for each in view.preparations(raid.raid)]
        show_offers(self.get_node("%Preparations"), offers, view.stores)
        self.get_node("%PreparationsHead").set("visible", bool(offers))
        show_offers(self.get_node("%Ways"), defences(raid), {}, 36)
        away: Odds = self.get_node("%Away")
        best: Odds = self.get_node("%Best")
        away.present(next(each.odds for each in raid.defences if each.way == "garrison"))
        best.present(raid.odds_after_attack)

    def _preparation(self, offer: PreparationSight, raid: RaidSight) -> Terms:
        card = Terms(offer.id, offer.name, None, text=bold(tr("Done.")), tip=partial(plain_tip, offer.name, offer.text))
        if offer.made:
            return card._replace(chosen=True)
        gains = []
        if offer.odds > raid.odds:
            gains.append(phrase("Your best defence: {odds}.", odds=bold(percent(offer.odds))))
        if offer.odds_after_attack > raid.odds_after_attack and raid.odds_after_attack < raid.odds:
            gains.append(phrase("If the army attacks: {odds}.", odds=bold(percent(offer.odds_after_attack))))
        return card._replace(
            take=partial(self.take, offer.option),
            text=joined(gains, "\n") if gains else tr("It would not raise your best odds."),
            price=offer.option.price,
            refusal=offer.option.refusal,
        )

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
