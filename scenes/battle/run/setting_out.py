"""Before a run: what it is, how hard it is to be, and the daily one."""

from godot import exposed, signal
from scenes.battle.popup import Popup
from scenes.battle.run.words import LEVELS, rules_in_brief
from scenes.career.run_options import RunOptions
from scenes.ui.choices import Choices
from scenes.ui.line import list_facts
from shrinehold.battle.setup import BattleSetup
from shrinehold.core import Setup
from shrinehold.core.language import tr


@exposed
class SettingOut(Popup):
    started = signal(setup=object)

    def _ready(self) -> None:
        self.options: RunOptions = self.get_node("%Options")
        self.options.started.connect(lambda setup: self.started.emit(setup))
        self.button("Back").pressed.connect(self.hide)
        self.button("Begin").pressed.connect(self._begin)

    def present(self, offered: Setup) -> None:
        self._offered = BattleSetup.of(offered)
        self._difficulty = offered.difficulty if offered.difficulty in LEVELS else "normal"
        levels: Choices = self.get_node("%Levels")
        levels.offer({id: tr(name) for id, name in LEVELS.items()}, self._difficulty, self._choose)
        list_facts(self.get_node("%Rules"), rules_in_brief())
        self.options.show_mode("battle")
        self.open(tr("The march"), focus=self.button("Begin"))

    def _choose(self, difficulty: str) -> None:
        self._difficulty = difficulty

    def _begin(self) -> None:
        setup = BattleSetup(run=True, seed=self._offered.seed, ties=self._offered.ties, difficulty=self._difficulty)
        self.started.emit(self.options.applied(setup))
