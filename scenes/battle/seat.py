"""The player's seat: what is chosen and pointed at, and the one way in which a click becomes an action."""

from collections.abc import Callable, Sequence

from scenes.battle.pointing import TAME, Pointing, Survey
from scenes.play.seat import attempt
from scenes.sound import speaker
from shrinehold.battle.actions import Bench, EndTurn, Move, Place, Ready, Undo, Withdraw
from shrinehold.battle.play.abilities import NO_INTERACTION
from shrinehold.battle.view import BattleView
from shrinehold.core import Playable
from shrinehold.core.game import Action, Event
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.core.setup import HUMAN

_SOUNDS = {Place: "unit_arrive", Bench: "ui_undo", Ready: "siege_horn"}  # These bring no event that has one.


class Seat:
    def __init__(
        self,
        match: Playable[BattleView],
        acted: Callable[[Sequence[Event]], None],
        refused: Callable[[str], None],
        pointed: Callable[[Pointing], None],
    ) -> None:
        self.match, self._acted, self._refused, self._pointed = match, acted, refused, pointed
        self.shared = match.game.setup.opponent == HUMAN  # Two people take turns in it.
        self.hex: Hex | None = None
        self.all_threats = False
        self.look()

    @property
    def view(self) -> BattleView:
        return self.survey.view

    @property
    def is_players_move(self) -> bool:
        return not (self.match.automatic or self.match.bot_to_move or self.match.game.over)

    @property
    def onward(self) -> Action:
        return Ready() if self.view.state.phase == "deploy" else EndTurn()

    @property
    def back(self) -> Action:
        return Undo() if self.held is None else Bench(self.held)

    def look(self) -> None:
        """Takes in the battle as it now stands."""
        view = self.match.view()
        self.survey = Survey(view, view.state.seat if self.shared else 0, self.is_players_move)
        self.chosen: str | None = None  # The skill or item in hand, or TAME.
        self.held: int | None = None  # The unit that is being deployed.
        self.watching = False  # Events are being played, so the view is out of date.

    def do(self, *actions: Action) -> None:
        if self.watching or not self.is_players_move:
            return self._refused(tr("You are only watching this battle.")) if self.match.automatic else None
        done, events = attempt(self.match.apply, actions, self._refused)
        for sound in filter(None, (_SOUNDS.get(type(action)) for action in done)):
            speaker.play(sound)
        return self._acted(events) if done else None

    def withdraw(self) -> None:
        """It need not wait until the last move has been shown."""
        was, self.watching = self.watching, False
        self.do(Withdraw())
        self.watching |= was

    def show_threats(self, shown: bool) -> None:
        self.all_threats = shown
        self.point(self.hex)

    def point(self, hex: Hex | None) -> None:
        self.hex = hex
        if not self.watching:
            self.pointing = self.survey.point(hex, self.chosen, self.held, self.all_threats)
            self._pointed(self.pointing)

    def inspect(self, hex: Hex) -> None:
        """Shows the unit there and what it threatens, in place of what a click would do to it."""
        if not self.watching:
            self._pointed(self.survey.point(hex, None, self.held, self.all_threats, looking=True))

    def consider(self, *actions: Action) -> None:
        """Shows what a button would do."""
        if not self.watching and self.survey.acting:
            self.pointing = self.survey.point(None, self.chosen, self.held, self.all_threats)
            if not (preview := self.view.preview(actions)).refusal:
                self.pointing.actions, self.pointing.preview = actions, preview
            self._pointed(self.pointing)

    def click(self) -> None:
        if self.watching or self.hex is None:
            return
        shown = self.pointing
        if shown.actions:
            self.do(*shown.actions)
        elif self.view.state.phase == "deploy" and shown.unit and shown.unit.side == self.survey.side:
            self.hold(shown.unit.id)
        elif shown.refusal:
            self._refused(shown.refusal)
        elif self.match.automatic:
            self.do(Move(self.hex))

    def choose(self, id: str | None) -> None:
        """Choosing what is in hand already puts it back."""
        if self.watching or not self.survey.acting:
            return None
        ability = self.survey.ability(id)
        if ability and (refusal := self.view.unavailable(ability)):
            return self._refused(refusal)
        if id == TAME and not self.survey.aims(TAME):
            return self._refused(self._why_no_taming())
        self.chosen = None if id == self.chosen else id
        speaker.play("ui_select")
        return self.point(self.hex)

    def hold(self, id: int) -> None:
        self.held = None if id == self.held or not self.survey.acting else id
        speaker.play("ui_select")
        self.point(self.hex)

    def put_back(self) -> bool:
        """False if nothing was in hand."""
        had = self.chosen is not None or self.held is not None
        self.chosen = self.held = None
        self.point(self.hex)
        return had

    def _why_no_taming(self) -> str:
        if not self.view.state.interactions:
            return tr(NO_INTERACTION)
        if self.view.free_quarters(self.survey.side) <= 0:
            return tr("There are no free quarters.")
        return tr("No wild monster within reach is below {share} of its health.", share=self.view.taming_share)
