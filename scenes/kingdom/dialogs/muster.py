"""Before an encounter: who faces whom and at what odds, and the choice to lead it or have it resolved."""

import time
from collections.abc import Iterator
from functools import partial

from godot import exposed, signal
from scenes.content.shelf import shelf
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.face import Likeness, show_faces
from scenes.kingdom.parts.odds import Odds
from scenes.kingdom.primer import GOALS, introduction, stakes
from scenes.kingdom.prospects import horoscope_facts
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import attacker, counted, definition_tip, look_of, realm_name, recruit_tip
from scenes.settings.current import settings
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.wording import phrase, plural
from shrinehold.core import Refused
from shrinehold.core.bands import Recruit
from shrinehold.core.language import later, tr
from shrinehold.duel.setup import DuelSetup
from shrinehold.kingdom.state import PLAYER, Encounter
from shrinehold.scenario.stories import tutorials
from shrinehold.siege.setup import SiegeSetup

TITLES = {"battle": later("Battle for {tile}"), "siege": later("Siege of {tile}"), "duel": later("Duel for {tile}")}
LEADS = {"battle": later("Lead the battle"), "siege": later("Hold the siege"), "duel": later("Fight the duel")}
FIGURE, CROWDED = 84, 66
SLICE = 0.1  # The seconds of each frame that resolving may take. Nothing but its bar has to move meanwhile.


@exposed
class Muster(Sheet):
    led = signal()
    studied = signal(setup=object)

    optional = False
    resolving: Iterator[float] | None = None

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        self.button("Lead").pressed.connect(lambda: self.led.emit())
        self.button("Resolve").pressed.connect(self.resolve)
        self.button("Study").pressed.connect(lambda: self.studied.emit(self._lesson.game()) if self._lesson else None)
        deputy = later("A bot plays your side by the real rules. Wounds, loot and the result all count.")
        on_hover(self.button("Resolve"), lambda: plain_tip(tr("Auto-resolve"), tr(deputy)))
        on_hover(self.get_node("%Facts"), lambda: Tip(self._title, tuple(self._facts)))

    def present(self, encounter: Encounter) -> None:
        view = self.seat.view
        own, foes = self._sides(encounter)
        size = FIGURE if max(len(own), len(foes)) <= 8 else CROWDED  # One size for both sides, which wrap into rows.
        show_faces(self.get_node("%OwnFaces"), own, size)
        show_faces(self.get_node("%FoeFaces"), foes, size)
        write(self, "%OwnName", realm_name(view, PLAYER))
        write(self, "%FoeName", attacker(view, encounter.foe, encounter.raid.kind if encounter.raid else None))
        odds: Odds = self.get_node("%Odds")
        odds.present(encounter.odds)
        first = [*([introduction(encounter.mode)] if encounter.first else []), *_terms(encounter)]
        self._facts = [*first, *self._stakes(encounter)]
        list_facts(self.get_node("%Facts"), [*first, *self._stakes(encounter, brief=True)])
        lessons = (each for each in tutorials(shelf.today) if each.mode == encounter.mode)
        self._lesson = next(lessons, None)
        self.button("Study").visible = bool(
            self._lesson and encounter.first and self._lesson.id not in settings.tutorials_done
        )
        self.button("Lead").text = tr(LEADS[encounter.mode])
        self._title = tr(TITLES[encounter.mode], tile=view.world.land[encounter.hex].name)
        self._show_progress(0)
        self.open(self._title, danger=encounter.raid is not None, focus=self.button("Lead"))

    def _stakes(self, encounter: Encounter, brief: bool = False) -> list[Fact]:
        survey = self.seat.survey
        aims = [] if encounter.raid else survey.prospects(encounter.hex)
        aim, facts = next((each for each in aims if each.mode == encounter.mode), None), []
        if aim and aim.side_goal:
            facts.append(Fact("star", phrase("Side goal: {goal}", goal=aim.side_goal)))
        defences = (way for each in survey.raids if each.raid == encounter.raid for way in each.defences)
        if fight := aim or next((each for each in defences if each.way == encounter.mode), None):
            facts += horoscope_facts(fight.horoscope, brief)
        if survey.view.hard_fight:
            facts.append(Fact("crown", phrase("This is a hard fight. Lead it yourself and win, for [glory].")))
        if aim and aim.stakes[1]:
            return [
                *facts,
                Fact("warning", phrase("{if_lost} {stake}", if_lost=tr("If you lose:"), stake=aim.stakes[1])),
            ]
        return [*facts, Fact("warning" if encounter.raid else "flag", stakes(survey.view, encounter.raid))]

    def resolve(self) -> None:
        self.resolving = self.seat.auto_resolve()
        self._show_progress(0)

    def _process(self, delta: float) -> None:
        if self.resolving is None:
            return
        until, share = time.monotonic() + SLICE, 0.0
        try:
            while time.monotonic() < until:
                share = next(self.resolving)
        except (StopIteration, Refused) as end:
            self.resolving = None
            self.seat.refuse(str(end)) if isinstance(end, Refused) else self.hide()
        self._show_progress(share)

    def _show_progress(self, share: float) -> None:
        bar: Odds = self.get_node("%Share")
        bar.show_progress(share)
        self.get_node("%Buttons").set("visible", self.resolving is None)
        self.get_node("%Progress").set("visible", self.resolving is not None)

    def _sides(self, encounter: Encounter) -> tuple[list[Likeness], list[Likeness]]:
        setup = encounter.setup
        if isinstance(setup, DuelSetup) and setup.hero and setup.rival:
            return [_hero(setup.hero, 0)], [_hero(setup.rival, 1)]
        sent = [unit.recruit for unit in self.seat.survey.units if unit.id in encounter.units]
        band, rival_band = (setup.band, setup.rival_band) if isinstance(setup, BattleSetup) else (None, None)
        foes = encounter.raid.band if encounter.raid else rival_band
        own = band.recruits[: band.fighters] if band else sent
        return [_figure(each, 0) for each in own], [_figure(each, 1) for each in (foes.recruits if foes else ())]


def _figure(recruit: Recruit, side: int) -> Likeness:
    return Likeness(
        emblem(look_of(recruit), FIGURE, side, recruit.name), partial(recruit_tip, recruit), mirrored=side == 1
    )


def _hero(id: str, side: int) -> Likeness:
    return Likeness(emblem(id, FIGURE, side), partial(definition_tip, id), mirrored=side == 1)


def _terms(encounter: Encounter) -> list[Fact]:
    setup, facts = encounter.setup, []
    if isinstance(setup, BattleSetup):
        return [Fact("attack", tr(GOALS[setup.goal]))] if setup.goal and not setup.defends else []
    if isinstance(setup, SiegeSetup) and setup.days:
        facts.append(Fact("sun", plural("Hold out for {n} day.", "Hold out for {n} days.", setup.days)))
    if isinstance(setup, SiegeSetup) and setup.standing:
        facts.append(Fact("build", phrase("Standing ready: {cards}.", cards=counted(setup.standing))))
    if isinstance(setup, DuelSetup):
        facts.append(
            Fact("heart", phrase("Its defenders give their hero {share}% of the usual hearts.", share=setup.strength))
        )
    if cards := counted(setup.extra_cards):
        facts.append(Fact("cards", phrase("Your realm adds these cards: {cards}.", cards=cards)))
    return facts
