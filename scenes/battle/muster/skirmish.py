"""Before a skirmish: choose the battle, read the horoscope, and raise a band on a budget."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from godot import Button, Control, InputEvent, Label, exposed, signal
from scenes.battle.hud.horoscope import HoroscopePanel
from scenes.battle.muster.battle_choice import BattleChoice
from scenes.battle.muster.roster import Roster
from scenes.battle.muster.unit_screen import UnitScreen
from scenes.battle.words import side_name
from scenes.content.shelf import shelf
from scenes.sound import speaker
from scenes.ui.amount import Amount
from scenes.ui.choices import Choices
from scenes.ui.tooltip import on_hover, plain_tip
from shrinehold.battle.aftermath import Aftermath
from shrinehold.battle.bands import recruiting
from shrinehold.battle.bands.muster import QUARTERS, Muster, march_on
from shrinehold.battle.opening import budget_of, terms_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.core import Refused
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.language import later, tr
from shrinehold.core.setup import HUMAN

# A skirmish's difficulty is its opponent's skill. The foes' budget stays as it is.
OPPONENTS = {"easy": "random", "normal": "greedy", "hard": "lookahead"}
LEVELS = {"random": later("Easy"), "greedy": later("Normal"), "lookahead": later("Hard")}
LEVEL_MEANINGS = {
    "random": later("The enemy blunders about."),
    "greedy": later("The enemy takes the best that it sees, and never thinks ahead."),
    "lookahead": later("The enemy thinks several turns ahead."),
}


@exposed
class Skirmish(Control):
    started = signal(setup=object)
    closed = signal()

    musters: tuple[Muster, ...] = ()
    _marching = False
    _side = 0
    _bot = "greedy"

    def march_on(self, last: BattleSetup, band: Band, aftermath: Aftermath) -> None:
        """Call it before this is in the tree."""
        self.setup, muster = march_on(shelf.content, last, band, aftermath)
        self.musters, self._marching, self._bot = (muster,), True, last.opponent

    def _ready(self) -> None:
        self.unit_screen: UnitScreen = self.get_node("%UnitScreen")
        self.choice: BattleChoice = self.get_node("%BattleChoice")
        self.sides: Choices = self.get_node("%Sides")
        self.levels: Choices = self.get_node("%Levels")
        self.choice.chosen.connect(lambda field, value: self._choose(**{field: value}))
        self.choice.foes_chosen.connect(self._choose_foes)
        self.unit_screen.changed.connect(self._replace)
        self.unit_screen.dismissed.connect(self._dismiss)
        self.get_node("%Back").connect("pressed", lambda: self.closed.emit())
        self.get_node("%Suggest").connect("pressed", lambda: self._try(self.muster.suggest))
        self.get_node("%Clear").connect("pressed", lambda: self._try(self.muster.disband))
        self.get_node("%Fight").connect("pressed", lambda: self._try(self._fight))
        if not self._marching:
            title: Any = self.get_parent()
            setup: BattleSetup = title.setup
            self._bot = (
                OPPONENTS.get(setup.difficulty, "greedy") if setup.opponent in ("greedy", HUMAN) else setup.opponent
            )
            opponent = HUMAN if setup.opponent == HUMAN else self._bot
            self.setup = replace(setup, foes=setup.foes or "wild", opponent=opponent, difficulty="normal")
            self._start_afresh()
        terms = terms_of(shelf.content, self.setup)
        self._choose(terrain=terms.terrain.id, goal=terms.goal)
        self._explain()

    @property
    def muster(self) -> Muster:
        return self.musters[self._side]

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            if self.unit_screen.visible:
                self.unit_screen.hide()
            elif not self._marching:
                self.closed.emit()

    def _start_afresh(self) -> None:
        budget, seed = budget_of(shelf.content, self.setup), self.setup.seed
        self.musters = tuple(
            Muster.on_budget(shelf.content, budget, Dice.seeded(seed, "muster", side)) for side in (0, 1)
        )
        for muster in self.musters:
            muster.suggest()

    def _choose(self, **fields: Any) -> None:
        old, self.setup = self.setup, replace(self.setup, **fields)
        if budget_of(shelf.content, old) != budget_of(shelf.content, self.setup):
            self._start_afresh()
        self._show_band(self._side if self.setup.opponent == HUMAN else 0)

    def _choose_foes(self, foes: str) -> None:
        self._choose(opponent=HUMAN, foes="band") if foes == HUMAN else self._choose(opponent=self._bot, foes=foes)

    def _choose_level(self, bot: str) -> None:
        self._bot = bot
        self._choose(opponent=bot)

    def _explain(self) -> None:
        for bot in LEVELS:
            on_hover(self.levels.button(bot), partial(plain_tip, tr(LEVELS[bot]), tr(LEVEL_MEANINGS[bot])))
        money = tr("What is left of the budget. Whatever you give up is paid back.")
        on_hover(self.get_node("%Money"), partial(plain_tip, tr("Money"), money))
        quarters = tr("Each unit takes one. Taming a monster needs one that is free.")
        on_hover(self.get_node("%Quarters"), partial(plain_tip, tr("Quarters"), quarters))

    def _show_band(self, side: int) -> None:
        self._side = side
        self._refresh()

    def _try(self, change: Callable[[], object], sound: str = "") -> None:
        try:
            change()
        except Refused as refusal:
            speaker.play("ui_refuse")
            return self._refresh(str(refusal))
        if sound:
            speaker.play(sound)
        return self._refresh()

    def _fight(self) -> None:
        band = self.musters[0].band()
        rival = self.musters[1].band() if self.setup.opponent == HUMAN else None
        rival = rival and recruiting.renamed(shelf.content, rival, [each.name for each in band.recruits])
        self.started.emit(replace(self.setup, band=band, rival_band=rival))

    def _open(self, place: int) -> None:
        self._opened = place
        self.unit_screen.present(self.muster.recruits[place], self.muster.purse, self._horoscope, self._side)

    def _replace(self, recruit: Recruit) -> None:
        self.muster.recruits[self._opened] = recruit
        self._refresh()

    def _dismiss(self) -> None:
        self.unit_screen.hide()
        self._try(partial(self.muster.dismiss, self._opened))

    def _refresh(self, refusal: str = "") -> None:
        content, setup, shared = shelf.content, self.setup, self.setup.opponent == HUMAN
        other = self.musters[1].recruits if shared else []
        terms = terms_of(content, replace(setup, rival_band=Band(recruits=tuple(other)) if other else None))
        self._horoscope = terms.horoscope
        horoscope: HoroscopePanel = self.get_node("%Horoscope")
        horoscope.present(terms.horoscope)
        self.choice.present(setup, terms, marching=self._marching)
        sides = {side: tr("{side}'s band", side=side_name(side)) for side in (0, 1)}
        self.sides.offer(sides, self._side, self._show_band)
        self.levels.offer({bot: tr(name) for bot, name in LEVELS.items()}, setup.opponent, self._choose_level)
        shown = {
            "%Sides": shared,
            "%Levels": not shared,
            "%Suggest": not self._marching,
            "%Clear": not self._marching,
        }
        for name, visible in shown.items():
            control: Control = self.get_node(name)
            control.visible = visible
        back: Button = self.get_node("%Back")
        back.text = tr("Title screen") if self._marching else tr("Back")
        quarters = tr("Quarters {used} of {all}", used=len(self.muster.recruits), all=QUARTERS)
        for name, text in (("%Refusal", refusal), ("%Quarters", quarters)):
            label: Label = self.get_node(name)
            label.text = text
        roster: Roster = self.get_node("%Roster")
        roster.present(self.muster, self._horoscope, self._side, self._open, self._try)
        money: Amount = self.get_node("%Money")
        money.present(self.muster.money, "money")
