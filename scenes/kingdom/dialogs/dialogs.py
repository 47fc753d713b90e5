"""The kingdom's dialogs, and which of them the game is waiting for."""

from godot import Control, Rect2, exposed, signal
from scenes.content.shelf import shelf
from scenes.kingdom.dialogs.assault import Assault
from scenes.kingdom.dialogs.building import Building
from scenes.kingdom.dialogs.council import Council
from scenes.kingdom.dialogs.dilemma import Dilemma
from scenes.kingdom.dialogs.diplomacy import Diplomacy
from scenes.kingdom.dialogs.ending import tell_ending
from scenes.kingdom.dialogs.hero import Hero
from scenes.kingdom.dialogs.muster import Muster
from scenes.kingdom.dialogs.outcome import Outcome
from scenes.kingdom.dialogs.posting import Posting
from scenes.kingdom.dialogs.recruiting import Recruiting
from scenes.kingdom.dialogs.roster import Roster
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.dialogs.targets import Targets
from scenes.kingdom.dialogs.unlocking import Unlocking
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.parts.offer import offers_in
from scenes.kingdom.seat import Seat
from scenes.modes import ModeScreen
from scenes.ui.dialog import Dialog
from scenes.ui.ending import Ending
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.incidents import Incident
from shrinehold.kingdom.events import Befell


@exposed
class Dialogs(Control):
    visited = signal(hex=int)  # The player wants to see that tile.

    def open(self, seat: Seat, world_map: WorldMap, screen: ModeScreen) -> None:
        self._seat, self._map, self._screen = seat, world_map, screen
        self.building: Building = self.get_node("Building")
        self.unlocking: Unlocking = self.get_node("Unlocking")
        self.recruiting: Recruiting = self.get_node("Recruiting")
        self.roster: Roster = self.get_node("Roster")
        self.posting: Posting = self.get_node("Posting")
        self.council: Council = self.get_node("Council")
        self.hero: Hero = self.get_node("Hero")
        self.diplomacy: Diplomacy = self.get_node("Diplomacy")
        self.targets: Targets = self.get_node("Targets")
        self.assault: Assault = self.get_node("Assault")
        self.diplomacy.visited.connect(lambda hex: self.visited.emit(hex))
        self.targets.visited.connect(lambda hex: self.visited.emit(hex))
        self.targets.attacked.connect(self.attack)
        self.dilemma: Dilemma = self.get_node("Dilemma")
        self.muster: Muster = self.get_node("Muster")
        self.outcome: Outcome = self.get_node("Outcome")
        self.ending: Ending = self.get_node("Ending")
        self._all = [each for each in self.get_children() if isinstance(each, Dialog)]
        for dialog in self._all:
            if isinstance(dialog, Sheet):
                dialog.attach(seat)

    @property
    def top(self) -> Dialog | None:
        return next((each for each in reversed(self._all) if each.visible), None)

    @property
    def awaited(self) -> bool:
        """Something is being told, and what happened next waits until it has been read."""
        return self.outcome.visible or (self.dilemma.visible and self.dilemma.telling)

    def refresh(self) -> None:
        if self._seat.view.state.phase != "orders":
            self.ask()
        elif self.muster.visible or self.ending.visible:
            self.close()
        elif isinstance(top := self.top, Sheet) and top.optional:
            top.refresh()

    def ask(self) -> None:
        """Opens whatever the game cannot go on without."""
        seat, view = self._seat, self._seat.view
        if view.state.phase == "over":
            self.close()
            tell_ending(self.ending, seat, self._map.places, self._screen)
        elif not seat.automatic:
            self.close()
            if event := view.event():
                self.dilemma.ask_about(event)
            elif raid := view.raid_due():
                self.dilemma.ask_how_to_meet(raid)
            elif view.state.encounter and seat.fighting():
                self.muster.present(view.state.encounter)

    def attack(self, hex: Hex) -> None:
        """Where there is more than one way, it asks which."""
        prospects = self._seat.survey.prospects(hex)
        if len(prospects) > 1:
            self.assault.present(hex)
        elif prospects:
            self._seat.do(prospects[0].action)

    def tell_of(self, event: Befell) -> None:
        """An event with choices is told when it is asked about."""
        if (told := shelf.content.of(Incident).get(event.incident)) and not told.choices:
            self.close()
            self.dilemma.tell(told.sized(event.scale), event.about)

    def close(self) -> None:
        for dialog in self._all:
            dialog.hide()

    def put_back(self) -> bool:
        top = self.top
        closes = top is not None and (self.awaited or (isinstance(top, Sheet) and top.optional))
        if top and closes:
            top.hide()
        return closes

    def locate(self, key: object) -> Rect2 | None:
        top = self.top
        shown = offers_in(top) if top and top.settled else ()
        return next((each.get_global_rect() for each in shown if each.terms.key == key), None)
