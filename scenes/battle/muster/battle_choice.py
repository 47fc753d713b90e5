"""The lobby's choice of battle: its place, goal, foes and budget, with the field and the foes that come of them."""

from godot import Button, PanelContainer, exposed, signal
from scenes.battle.muster.briefing import Briefing
from scenes.battle.words import GOALS, place_text
from scenes.content.shelf import shelf
from scenes.ui.choices import Choices
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.opening import budget_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.terms import Terms
from shrinehold.core.language import later, tr
from shrinehold.core.setup import HUMAN, MAX_BUDGET

BOSS = "boss"
FOES = {"wild": later("Monsters"), "band": later("Band"), BOSS: later("Boss"), HUMAN: later("Friend")}
# By their share of the usual budget, in percent.
BUDGETS = {60: later("Small: {n}"), 100: later("Usual: {n}"), 240: later("Large: {n}")}


@exposed
class BattleChoice(PanelContainer):
    chosen = signal(fields=object)  # Of the setup, with their new values.
    place_asked = signal()

    bot = "greedy"  # Who takes the other seat when a friend leaves it.

    def _ready(self) -> None:
        self.place: Button = self.get_node("%Place")
        self.goals: Choices = self.get_node("%Goals")
        self.foes: Choices = self.get_node("%Foes")
        self.budgets: Choices = self.get_node("%Budgets")
        self.place.pressed.connect(lambda: self.place_asked.emit())
        self.get_node("%NextBoss").connect("pressed", self._next_boss)

    def present(self, setup: BattleSetup, terms: Terms) -> None:
        self._setup, self.place.text = setup, place_text(terms)
        self._bosses = {id: each for id, each in shelf.content.of(Monster).items() if each.boss}
        briefing: Briefing = self.get_node("%Briefing")
        briefing.present(terms)
        self.goals.offer({id: tr(name) for id, name in GOALS.items()}, terms.goal, lambda id: self._emit(goal=id))
        sizes = {max(1, min(MAX_BUDGET, terms.rules.budget * share // 100)): name for share, name in BUDGETS.items()}
        budget = budget_of(shelf.content, setup)
        self.budgets.offer({n: tr(name, n=n) for n, name in sizes.items()}, budget, lambda n: self._emit(budget=n))
        sorts = {id: tr(name) for id, name in FOES.items() if id != BOSS or self._bosses}
        self.foes.offer(sorts, HUMAN if setup.opponent == HUMAN else BOSS if setup.boss else setup.foes, self._face)
        self.goals.visible = not setup.boss
        self.get_node("%NextBoss").set("visible", bool(setup.boss))

    def _face(self, sort: str) -> None:
        if sort == BOSS:
            native = (id for id, each in self._bosses.items() if self._setup.terrain in each.terrains)
            self._emit(opponent=self.bot, foes="wild", goal="leader", boss=next(native, next(iter(self._bosses))))
        elif sort == HUMAN:
            self._emit(opponent=HUMAN, foes="band", boss=None)
        else:
            self._emit(opponent=self.bot, foes=sort, boss=None)

    def _next_boss(self) -> None:
        ids = list(self._bosses)
        self._emit(boss=ids[(ids.index(self._setup.boss or ids[0]) + 1) % len(ids)])

    def _emit(self, **fields: object) -> None:
        self.chosen.emit(tuple(fields.items()))
