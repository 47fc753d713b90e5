"""Building: on the chosen tile, or wherever each building would give most, or on every tile that suits it."""

from collections.abc import Sequence
from functools import partial

from godot import Button, ScrollContainer, exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.hud.tile_words import race_fact
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.parts.task import Task
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import definition_tip, name_of, place, spell_out
from scenes.ui.choices import Choices
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact, list_facts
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
    _group = 0

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        self.button("Everywhere").pressed.connect(self.refresh)

    def present(self, hex: Hex | None, purpose: str | None = None) -> None:
        """It opens at the group for that purpose, or else at the one that was last open."""
        view = self.seat.view
        self.hex, self._doomed = hex if hex is not None and view.state.owners[hex] == PLAYER else None, None
        self.button("Everywhere").visible, self.button("Everywhere").button_pressed = self.hex is None, False
        self._group = self._group if (group := self._group_for(purpose)) is None else group
        self.get_node("%Scroll").set("scroll_vertical", 0)
        self.unfold(tr("Build") if self.hex is None else tr("Build on {tile}", tile=view.world.land[self.hex].name))

    def present_advice(self, building: str) -> None:
        self._group = next(place for place, (_, ids) in enumerate(self.seat.view.catalogue()) if building in ids)
        self.present(None)

    def tab_for(self, purpose: str) -> Button | None:
        tabs: Choices = self.get_node("%Groups")
        group = self._group_for(purpose)
        return tabs.button(group) if self.visible and self.settled and group is not None else None

    def _group_for(self, purpose: str | None) -> int | None:
        plans, catalogue = self.seat.view.content.of(Plan), self.seat.view.catalogue()
        return next((place for place, (_, ids) in enumerate(catalogue) if plans[ids[0]].purpose == purpose), None)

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
        plans = view.content.of(Plan)
        standing = [id for id in (tile.buildings if tile else ()) if id in plans and plans[id].takes_plot]
        for button, id in fill(self.get_node("%Standing"), Task, "kingdom/parts/task", standing):
            tip = Tip(
                tr("Demolish {building}", building=name_of(id)),
                (Fact(None, tr("Frees its plot. Nothing is paid back.")),),
            )
            button.present(
                tr("Really demolish?") if id == self._doomed else name_of(id), "close", partial(self._demolish, id), tip
            )
        self._show_group()

    def _show_group(self) -> None:
        """Every card keeps its place from round to round, so that the hand finds it."""
        survey, view = self.seat.survey, self.seat.view
        catalogue, plans = view.catalogue(), view.content.of(Plan)
        self._group = min(self._group, len(catalogue) - 1)
        tabs: Choices = self.get_node("%Groups")
        tabs.offer({place: self._label(*group) for place, group in enumerate(catalogue)}, self._group, self._turn_to)
        ids = catalogue[self._group][1] if catalogue else ()
        advice = [Fact("star", each.label) for each in survey.notices if each.building in ids]
        races = [race_fact(survey, each) for each in survey.projects if each.building in ids]
        list_facts(self.get_node("%Notes"), [*advice, *races])
        show_offers(self.get_node("%Offers"), [self._terms(plans[id]) for id in ids], view.stores, 62)

    def _label(self, group: str, ids: Sequence[str]) -> str:
        """With how many of the group can be built now."""
        view = self.seat.view
        sites = ((id, view.sites(id)[:1] if self.hex is None else [self.hex]) for id in ids)
        count = sum(not view.option(Build(hex, id)).refusal for id, hexes in sites for hex in hexes)
        return tr("{group} ({count})", group=group, count=count) if count else group

    def _turn_to(self, group: int) -> None:
        scroll: ScrollContainer = self.get_node("%Scroll")
        self._group, scroll.scroll_vertical = group, 0
        self._show_group()

    def _terms(self, plan: Plan) -> Terms:
        survey, view, sites = self.seat.survey, self.seat.view, self.seat.view.sites(plan.id)
        card = Terms(
            plan.id,
            tr(plan.name),
            None,
            emblem(plan.id, 62),
            plan.does(view.content),
            tip=partial(definition_tip, plan.id),
        )
        if self.hex is not None and plan.id in survey.tile(self.hex).buildings:
            return card._replace(chosen=True, text=joined([plan.does(view.content), bold(tr("It stands here."))]))
        if hurry := next((each.hurry for each in survey.projects if each.building == plan.id and each.hurry), None):
            told = joined([plan.does(view.content), bold(tr("Click to hurry it by a round."))])
            return card._replace(
                take=partial(self.take, hurry), text=told, price=hurry.price, refusal=hurry.refusal, chosen=True
            )
        refusal = None
        if self.button("Everywhere").button_pressed:
            option, sites = view.option(BuildAll(plan.id)), view.sites_for_all(plan.id)
            where = plural("It goes on {n} tile.", "It goes on {n} tiles.", len(sites)) if sites else ()
        elif self.hex is not None:
            option, sites = view.option(Build(self.hex, plan.id)), [each for each in sites if each == self.hex]
            gain = view.gain_from(self.hex, plan.id)
            where = phrase("Here it adds {goods}.", goods=bold(spell_out(gain))) if gain else ()
        elif sites:
            option, gain = view.option(Build(sites[0], plan.id)), view.gain_from(sites[0], plan.id)
            where = (
                phrase("On {tile} it adds {goods}.", tile=place(view, sites[0]), goods=spell_out(gain))
                if gain
                else phrase("It goes on {tile}.", tile=place(view, sites[0]))
            )
        else:
            option, where, refusal = view.option(BuildAll(plan.id)), (), view.why_nowhere(plan.id)
        upgrade = phrase("Upgrades {building}.", building=bold(name_of(plan.upgrades))) if plan.upgrades else ()
        takes = plural("Takes {n} round.", "Takes {n} rounds.", plan.rounds) if plan.rounds else ()
        return card._replace(
            take=partial(self._build, option),
            text=joined([joined([upgrade, plan.does(view.content), takes]), where if sites else ()], "\n"),
            price=option.price,
            refusal=refusal or option.refusal,
        )

    def _build(self, option: Option) -> None:
        if self.take(option):
            self.hide()

    def _demolish(self, id: str) -> None:
        sure, self._doomed = self._doomed == id, None if self._doomed == id else id
        if sure and self.hex is not None:
            self.seat.do(Demolish(self.hex, id))
        self.refresh()
