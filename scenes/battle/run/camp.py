"""A run between its battles: the road, what waits at the stop that is picked, and the band."""

from collections.abc import Callable
from functools import partial

from godot import Button, Control, exposed, signal
from scenes.battle.hud.horoscope import HoroscopePanel
from scenes.battle.muster.briefing import Briefing
from scenes.battle.muster.outfitter import Outfitter
from scenes.battle.muster.roster import Roster
from scenes.battle.muster.unit_screen import UnitScreen
from scenes.battle.run.reward_card import RewardCard
from scenes.battle.run.road import Road
from scenes.battle.run.words import STOPS, reward_fact
from scenes.battle.words import place_text
from scenes.ui.dialog import Dialog
from scenes.ui.nodes import fill, write
from scenes.ui.tooltip import on_hover, plain_tip
from shrinehold.battle.run.actions import Claim, Travel
from shrinehold.battle.run.view import RunView
from shrinehold.core.game import Action
from shrinehold.core.language import later, tr, trn

RETREATS = later("A band that loses a battle uses one, rests until it is whole, and may try again.")


@exposed
class Camp(Control):
    chosen = signal(action=object)  # A stop to travel to, or a reward.
    menu_asked = signal()

    _stage = -1

    def open(self, look: Callable[[], RunView], apply: Callable[[Action], object]) -> None:
        self._look = look
        self.road: Road = self.get_node("%Road")
        self.roster: Roster = self.get_node("%Roster")
        self.unit_screen: UnitScreen = self.get_node("%UnitScreen")
        self.rewards: Dialog = self.get_node("%Rewards")
        self.fight: Button = self.roster.button("Fight")
        self._outfitter = Outfitter(lambda: look().muster, apply, self.present)
        self.roster.open(self._outfitter, tr("Your band"), small=True)
        self.roster.opened.connect(lambda place: self.unit_screen.present(self._outfitter, place, self._horoscope))
        self.road.picked.connect(self._pick)
        self.fight.pressed.connect(lambda: self.chosen.emit(Travel(self.picked[1])))
        self.get_node("%MenuButton").connect("pressed", lambda: self.menu_asked.emit())
        on_hover(self.get_node("%Retreats"), partial(plain_tip, tr("Retreats"), tr(RETREATS)))

    def present(self) -> None:
        view = self._look()
        state, stage = view.state, min(view.state.stage, len(view.road) - 1)
        if state.stage != self._stage:
            self._stage, self.picked = state.stage, (stage, next(iter(view.open_stops), 0))
            self._outfitter.refusal = ""
        stop, terms = view.stop(*self.picked[::-1]), view.terms(*self.picked[::-1])
        self._horoscope = terms.horoscope
        briefing: Briefing = self.get_node("%Briefing")
        horoscope: HoroscopePanel = self.get_node("%Horoscope")
        briefing.present(terms, [reward_fact(stop)] if stop.onward else [])
        horoscope.present(terms.horoscope)
        self.road.present(view, self.picked)
        self.roster.present(terms.horoscope)
        self.fight.disabled = not (self.picked[0] == state.stage and self.picked[1] in view.open_stops)
        write(self, "%Kind", tr(STOPS[stop.kind]))
        write(self, "%Place", place_text(terms))
        write(self, "%Stage", tr("Battle {n} of {all}", n=stage + 1, all=len(view.road)))
        closed = tr("The band can go only to a stop with a white edge.")
        write(self, "%Advice", closed if self.fight.disabled else tr("Click a stop to see what waits there."))
        write(self, "%Retreats", trn("{n} retreat left", "{n} retreats left", state.retreats))
        self._offer(view)

    def _pick(self, stage: int, stop: int) -> None:
        self.picked = stage, stop
        self.present()

    def _offer(self, view: RunView) -> None:
        offered = list(enumerate(view.state.rewards))
        for card, (place, reward) in fill(
            self.rewards.get_node("%Cards"), RewardCard, "battle/run/reward_card", offered
        ):
            card.present(reward, view, partial(self.chosen.emit, Claim(place)))
        if not offered:
            self.rewards.hide()
        elif not self.rewards.visible:
            self.rewards.open(tr("Choose a reward"))
