"""Before a skirmish: choose the battle, read the horoscope, and raise a band on a budget."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace

from godot import Control, InputEvent, exposed, signal
from scenes.battle.hud.horoscope import HoroscopePanel
from scenes.battle.muster.atlas import Atlas
from scenes.battle.muster.battle_choice import BattleChoice
from scenes.battle.muster.outfitter import Outfitter
from scenes.battle.muster.roster import Roster
from scenes.battle.muster.unit_screen import UnitScreen
from scenes.battle.run.setting_out import SettingOut
from scenes.battle.run.words import LEVELS
from scenes.battle.words import side_name
from scenes.content.shelf import shelf
from scenes.sound import speaker
from scenes.ui.choices import Choices
from scenes.ui.tooltip import on_hover, plain_tip
from shrinehold.battle.bands.muster import (
    OPPONENTS,
    Muster,
    fight_setup,
    level_of_skirmish,
    musters_for,
    skirmish_setup,
)
from shrinehold.battle.opening import budget_of, terms_of
from shrinehold.core import BadSetup, Refused
from shrinehold.core.bands import Band
from shrinehold.core.language import later, tr
from shrinehold.core.setup import HUMAN

LEVEL_MEANINGS = {
    "easy": later("The enemy has a weaker band, and never thinks ahead."),
    "normal": later("The enemy takes the best that it sees, and never thinks ahead."),
    "hard": later("The enemy thinks several turns ahead."),
}


@exposed
class Skirmish(Control):
    started = signal(setup=object)
    closed = signal()

    _side = 0

    def _ready(self) -> None:
        self.roster: Roster = self.get_node("%Roster")
        self.unit_screen: UnitScreen = self.get_node("%UnitScreen")
        self.choice: BattleChoice = self.get_node("%BattleChoice")
        self.atlas: Atlas = self.get_node("%Atlas")
        self.setting_out: SettingOut = self.get_node("%SettingOut")
        self.sides: Choices = self.get_node("%Sides")
        self.levels: Choices = self.get_node("%Levels")
        title: Any = self.get_parent()
        self.setup = skirmish_setup(title.setup)
        self.musters = musters_for(shelf.content, self.setup)
        self.choice.bot = self.choice.bot if self.setup.opponent == HUMAN else self.setup.opponent
        self._outfitter = Outfitter(lambda: self.muster, lambda action: self.muster.apply(action), self._refresh)
        self.roster.open(self._outfitter, tr("Raise a band"))
        self.roster.opened.connect(self._open)
        self.roster.button("Fight").pressed.connect(self._fight)
        self.choice.chosen.connect(self._choose)
        self.choice.place_asked.connect(lambda: self.atlas.present(self.setup, self.terms))
        self.atlas.chosen.connect(self._choose)
        self.setting_out.started.connect(lambda setup: self.started.emit(setup))
        self.get_node("%March").connect("pressed", lambda: self.setting_out.present(title.setup))
        self.get_node("%Back").connect("pressed", lambda: self.closed.emit())
        drawn = terms_of(shelf.content, self.setup)
        self._choose([("terrain", drawn.terrain.id), ("goal", drawn.goal)])
        for level, name in LEVELS.items():
            on_hover(self.levels.button(level), partial(plain_tip, tr(name), tr(LEVEL_MEANINGS[level])))

    @property
    def muster(self) -> Muster:
        return self.musters[self._side]

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self.closed.emit()

    def _choose(self, fields: Iterable[tuple[str, object]]) -> None:
        wanted = replace(self.setup, **dict(fields))
        try:
            terms_of(shelf.content, wanted)
        except BadSetup:
            self._refresh()
            return self._refuse(tr("That does not go with this place. Choose another place first."))
        if budget_of(shelf.content, wanted) != budget_of(shelf.content, self.setup):
            self.musters = musters_for(shelf.content, wanted)
        self.setup = wanted
        return self._show_band(self._side if wanted.opponent == HUMAN else 0)

    def _choose_level(self, level: str) -> None:
        self.choice.bot, difficulty = OPPONENTS[level]
        self._choose([("opponent", self.choice.bot), ("difficulty", difficulty)])

    def _show_band(self, side: int) -> None:
        self._side, self._outfitter.refusal = side, ""
        self._refresh()

    def _open(self, place: int) -> None:
        self.unit_screen.present(self._outfitter, place, self.terms.horoscope, self._side)

    def _fight(self) -> None:
        try:
            setup = fight_setup(shelf.content, self.setup, self.musters)
        except Refused as refusal:
            self._refuse(str(refusal))
        else:
            self.started.emit(setup)

    def _refuse(self, why: str) -> None:
        speaker.play("ui_refuse")
        self.roster.refuse(why)

    def _refresh(self) -> None:
        setup, shared = self.setup, self.setup.opponent == HUMAN
        other = self.musters[1].recruits if shared else []
        self.terms = terms_of(shelf.content, replace(setup, rival_band=Band(recruits=tuple(other)) if other else None))
        horoscope: HoroscopePanel = self.get_node("%Horoscope")
        horoscope.present(self.terms.horoscope, brief=True)
        self.choice.present(setup, self.terms)
        sides = {side: tr("{side}'s band", side=side_name(side)) for side in (0, 1)}
        self.sides.offer(sides, self._side, self._show_band)
        self.levels.offer({id: tr(name) for id, name in LEVELS.items()}, level_of_skirmish(setup), self._choose_level)
        self.sides.visible, self.levels.visible = shared, not shared
        self.roster.present(self.terms.horoscope, self._side)
        if self.atlas.visible:
            self.atlas.present(setup, self.terms)
