"""Building: on the chosen tile, or wherever each building would give most, or on every tile that suits it."""

from functools import partial

from godot import ScrollContainer, exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.parts.task import Task
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import definition_tip, name_of, place, spell_out
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.tooltip import Tip
from shrinehold.content.wording import bold, joined, phrase, plural
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Build, BuildAll, Demolish
from shrinehold.kingdom.definitions.buildings import Building as Plan
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.views.sights import Option


@exposed
class Building(Sheet):
    _doomed: str | None = None  # One more click demolishes it.

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        self.button("Everywhere").pressed.connect(self.refresh)

    def present(self, hex: Hex | None) -> None:
        view = self.seat.view
        self.hex, self._doomed = hex if hex is not None and view.state.owners[hex] == PLAYER else None, None
        self.button("Everywhere").visible, self.button("Everywhere").button_pressed = self.hex is None, False
        scroll: ScrollContainer = self.get_node("%Scroll")
        scroll.scroll_vertical = 0
        self.unfold(tr("Build") if self.hex is None else tr("Build on {tile}", tile=view.world.land[self.hex].name))

    def refresh(self) -> None:
        super().refresh()
        view, hex = self.seat.view, self.hex
        tile = None if hex is None else self.seat.survey.tile(hex)
        if tile:
            free, land = tile.slots - len(tile.buildings), name_of(tile.land)
            self.note(
                "%Note", plural("{land}, with {n} free plot.", "{land}, with {n} free plots.", free, land=bold(land))
            )
        elif self.button("Everywhere").button_pressed:
            self.note(
                "%Note", tr("A click builds it on every empty tile that suits it, for as long as the stores last.")
            )
        else:
            self.note(
                "%Note",
                tr("Each goes on the tile where it gives most. To pick the tile yourself, click it on the map."),
            )
        for button, id in fill(self.get_node("%Standing"), Task, "kingdom/parts/task", tile.buildings if tile else ()):
            words = tr("Really demolish?") if id == self._doomed else tr("Demolish {building}", building=name_of(id))
            tip = Tip(name_of(id), (Fact(None, tr("Frees its plot. Nothing is paid back.")),))
            button.present(words, "close", partial(self._demolish, id), tip)
        offers = [
            self._terms(plan) for plan in view.content.of(Plan).values() if not tile or plan.id not in tile.buildings
        ]
        offers.sort(key=lambda each: each[0])
        show_offers(self.get_node("%Offers"), [terms for _, terms in offers], view.stores, 62)

    def _terms(self, plan: Plan) -> tuple[tuple[bool, bool, int], Terms]:
        """With its rank: first what can be built, then what could be saved up for; of each, what gives most."""
        view, sites = self.seat.view, self.seat.view.sites(plan.id)
        refusal = None
        if self.button("Everywhere").button_pressed:
            option, sites = view.option(BuildAll(plan.id)), view.sites_for_all(plan.id)
            where = plural("On {n} tile.", "On {n} tiles.", len(sites)) if sites else ()
        elif self.hex is not None:
            option, sites = view.option(Build(self.hex, plan.id)), [each for each in sites if each == self.hex]
            gain = view.gain_from(self.hex, plan.id)
            where = phrase("Here: {goods}.", goods=bold(spell_out(gain))) if gain else ()
        elif sites:
            option, gain = view.option(Build(sites[0], plan.id)), view.gain_from(sites[0], plan.id)
            where = (
                phrase("On {tile}: {goods}.", tile=place(view, sites[0]), goods=spell_out(gain))
                if gain
                else phrase("On {tile}.", tile=place(view, sites[0]))
            )
        else:
            option, where, refusal = view.option(BuildAll(plan.id)), (), view.why_nowhere(plan.id)
        does = plan.does(view.content)
        terms = Terms(
            plan.id,
            tr(plan.name),
            partial(self._build, option),
            emblem(plan.id, 62),
            joined([does, where if sites else ()]),
            option.price,
            refusal or option.refusal,
            tip=partial(definition_tip, plan.id),
        )
        most = sum(view.gain_from(sites[0], plan.id).values()) if sites else 0
        return (terms.refusal is not None, not sites, -most), terms

    def _build(self, option: Option) -> None:
        if self.take(option):
            self.hide()

    def _demolish(self, id: str) -> None:
        sure, self._doomed = self._doomed == id, None if self._doomed == id else id
        if sure and self.hex is not None:
            self.seat.do(Demolish(self.hex, id))
        self.refresh()
