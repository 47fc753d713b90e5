"""The end screen, with what the band takes away from a skirmish and the way on to the next."""

from msgspec.structs import replace

from godot import Control, exposed
from scenes.battle.muster.recruit_card import RecruitCard
from scenes.battle.muster.skirmish import Skirmish
from scenes.battle.seat import Seat
from scenes.battle.story import tale
from scenes.content.shelf import shelf
from scenes.modes import ModeScreen
from scenes.settings.applying import make_room
from scenes.ui.ending import Ending, Tally
from scenes.ui.nodes import fill, make
from scenes.ui.ways import Way
from shrinehold.battle.aftermath import Aftermath, aftermath
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.core.language import tr


@exposed
class BattleEnding(Ending):
    _told = False

    def present(self, seat: Seat, screen: ModeScreen) -> None:
        if self._told:
            return
        self._told, self._seat, self._screen = True, seat, screen
        told, leave = tale(seat.view, seat.shared), Way("Leave", tr("Title screen"), lambda: screen.left.emit())
        retry = Way("Retry", tr("Same battle again"), lambda: screen.restarted.emit(True))
        mercenaries: Control = self.get_node("%Mercenaries")
        mercenaries.hide()
        if screen.in_campaign:
            ways = [leave._replace(label=tr("Back to the kingdom"))]
        elif seat.match.automatic:
            ways = [leave]
        elif seat.match.game.setup.scenario:
            ways = [leave, retry]
        elif seat.shared:
            ways = [retry, leave]
        else:
            after = aftermath(shelf.content, seat.view)
            ways = [Way("March", tr("March on"), lambda: self._march_on(after)), retry, leave]
            told = told._replace(tallies=[*told.tallies, Tally("money", after.spoils, tr("Spoils"))], picture=None)
            mercenaries.visible = bool(after.mercenaries)
            offers = fill(self.get_node("%Offers"), RecruitCard, "battle/muster/recruit_card", after.mercenaries)
            for card, offer in offers:
                card.present(kit_of(shelf.content, offer.recruit), 0, offer.price, lambda: self._march_on(after))
        self.tell(told, ways)

    def _march_on(self, after: Aftermath) -> None:
        self.hide()
        skirmish, screen = make(Skirmish, "battle/muster/skirmish"), self._screen
        skirmish.march_on(
            replace(BattleSetup.of(self._seat.match.game.setup), ties="ask"), self._seat.view.terms.bands[0], after
        )
        skirmish.started.connect(lambda setup: screen.continued.emit(setup))
        skirmish.closed.connect(lambda: screen.left.emit())
        self.get_parent().add_child(skirmish)
        make_room(skirmish)
