"""The end screen, with what the band takes away from a battle and the way on to the next."""

from godot import GridContainer, exposed
from scenes.battle.seat import Seat
from scenes.battle.story import prize_facts, tale
from scenes.battle.veterans.growth_row import GrowthRow
from scenes.content.shelf import shelf
from scenes.modes import ModeScreen
from scenes.ui.ending import Ending, Tale
from scenes.ui.line import list_facts
from scenes.ui.nodes import fill
from scenes.ui.ways import Way
from shrinehold.battle.aftermath import Aftermath, aftermath
from shrinehold.battle.game import Battle
from shrinehold.battle.run.starting import run_after
from shrinehold.core.language import tr
from shrinehold.scenario.progress import is_tutorial


@exposed
class BattleEnding(Ending):
    _told = False

    def present(self, seat: Seat, screen: ModeScreen) -> None:
        if self._told:
            return
        self._told, self._seat, game = True, seat, seat.match.game
        told, leave = tale(seat.view, seat.shared), Way("Leave", tr("Title screen"), lambda: screen.left.emit())
        retry = Way("Retry", tr("Same battle again"), lambda: screen.restarted.emit(True))
        if screen.in_campaign:
            ways = [leave._replace(label=tr("Back to the kingdom"))]
        elif seat.match.automatic:
            ways = [leave]
        elif isinstance(game, Battle) and game.has_sequel:
            ways = [Way("March", tr("March on"), lambda: screen.continued.emit(run_after(game))), retry, leave]
            told = self.report(told, aftermath(shelf.content, seat.view), paid=False)
        else:
            ways = [leave, retry] if game.setup.scenario else [retry, leave]
            told = self.report(told, aftermath(shelf.content, seat.view), paid=False) if is_tutorial(game) else told
        self.tell(told, ways)

    def report(self, told: Tale, after: Aftermath, *, paid: bool) -> Tale:
        """Shows how each unit has grown, and gives the tale that leaves room for that. Only a run is `paid`."""
        list_facts(self.get_node("%Prizes"), prize_facts(self._seat.view, after, paid))
        grown = [
            each
            for place, each in enumerate(zip(after.recruits, after.growth, strict=True))
            if place not in after.benched
        ]
        rows: GridContainer = self.get_node("%Growth")
        rows.columns = 4 if len(grown) > 6 else 3
        for row, (recruit, growth) in fill(rows, GrowthRow, "battle/veterans/growth_row", grown):
            row.present(recruit, growth)
        return told._replace(picture=None, story=told.story[-2:])
