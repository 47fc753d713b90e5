"""Plays events back on the board, one after another. The rules have long since moved on."""

from collections.abc import Callable, Iterable

from godot import Color
from scenes.content.shelf import shelf
from scenes.duel import drawing
from scenes.duel.board.board import Board
from scenes.duel.board.slabs import centre
from scenes.duel.words import LONGEST_NAME
from scenes.play.playback import Playback, Show
from scenes.ui.palette import BAD, GOLD, GOOD, MUTED, colour
from shrinehold.core.game import Event
from shrinehold.core.language import later, tr
from shrinehold.duel import events as happened
from shrinehold.duel import hearts
from shrinehold.duel.board.compass import steps
from shrinehold.duel.definitions.statuses import DuelStatus

STEP = 0.16
CHANGES = {
    "armed": later("Armed"),
    "disarmed": later("Weapon broke"),
    "repaired": later("Repaired"),
    "transformed": later("Transformed"),
    "converted": later("Changed sides"),
}


class DuelPlayback(Playback):
    def __init__(self, board: Board, announce: Callable[[Event], float]) -> None:
        """`announce` shows an event off the board, and says how long the player needs for it."""
        super().__init__()
        self._board, self._announce = board, announce

    def add(self, events: Iterable[Event], pause: float = 0) -> None:
        self.queue(events, pause)
        self._board.moving = True

    def show(self) -> Show:
        while self.events:
            yield max(self._announce(event := self.events.popleft()), self._show(event))

    def _show(self, event: Event) -> float:
        board = self._board
        match event:
            case happened.Befell():
                return self._befall(event)
            case happened.TileChanged(cell, tile):
                board.slabs.change(cell, tile)
                board.puff("effects/dust", cell, 0)
                return 0.07
            case happened.Played(seat=seat) if seat in board.pieces:
                board.pieces[seat].flourish()
            case happened.Marked(cell):
                board.marks.append(cell)
            case happened.TurnBegan():
                board.marks.clear()
        return 0

    def _befall(self, event: happened.Befell) -> float:
        board, who = self._board, event.who
        if who.id not in board.pieces and not who.alive and not isinstance(event, happened.HeartsChanged):
            return 0  # It is doing what it does on death.
        piece = board.piece_for(who)
        match event:
            case happened.Arrived():
                piece.pop()
                board.puff("effects/sparkle", who.cell)
                return 0.3
            case happened.Stepped(how=how):
                seconds = STEP * (2 if how == "leap" else 1)
                piece.walk(seconds, {"walk": 5, "leap": 50}.get(how, 0))
                return seconds
            case happened.Struck(target=target):
                piece.lunge((centre(target.cell) - centre(who.cell)).normalized())
                if steps(who.cell, target.cell) > 1:
                    board.shoot(
                        f"shots/{getattr(shelf.content.get(who.card), 'shot', 'arrow')}", who.cell, target.cell, 0.22
                    )
                if event.back or event.blocked:
                    board.call_out(
                        *((target.cell, tr("Blocked")) if event.blocked else (who.cell, tr("Strikes back"))), GOLD
                    )
                return 0.22 if event.damage else 0.5
            case happened.HeartsChanged():
                return self._hearts(event)
            case happened.Died():
                board.puff("effects/blast" if who.hero else "effects/puff", who.cell)
                board.pieces.pop(who.id).fall()
                return 0.9 if who.hero else 0.3
            case happened.Changed(change=change):
                piece.queue_redraw()
                board.call_out(who.cell, tr(CHANGES[change]), GOLD)
                return 0.25
            case happened.StatusChanged():
                return self._status(event)
            case happened.Dodged():
                board.call_out(who.cell, tr("Missed"), MUTED)
                return 0.3
            case happened.Left():
                board.puff("effects/sparkle", who.cell)
                board.pieces.pop(who.id).fall()
                return 0.3
            case happened.EnergyChanged(by=by, paid=False):
                board.call_out(who.cell, tr("{n} energy", n=f"{by:+}"), colour("energy"))
                return 0.2
            case happened.StoppedShort():
                board.call_out(who.cell, tr("Stopped short"), MUTED)
                return 0.4
            case happened.Activated() | happened.Triggered():
                piece.flash(Color(1.9, 1.7, 1.1))
                return 0.2
        return 0.1 if isinstance(event, happened.Turned | happened.Stirred) else 0

    def _status(self, event: happened.StatusChanged) -> float:
        board, who, id = self._board, event.who, event.status
        piece, stacks = board.pieces[who.id], sum(each.stacks for each in who.statuses if each.status == id)
        piece.wear({each: n for each, n in {**piece.statuses, id: stacks}.items() if n})
        if not (event.gained and (status := shelf.content.of(DuelStatus).get(id))):
            return 0
        board.puff(drawing.picture_of(status.address), who.cell, size=34)
        board.call_out(who.cell, tr(status.name)[:LONGEST_NAME], BAD if status.harmful else GOLD)
        return 0.25

    def _hearts(self, event: happened.HeartsChanged) -> float:
        board, who = self._board, event.who
        change = hearts.full(who.hearts) - hearts.full(event.before)
        if event.cause == "payment":
            return 0
        if event.cause == "curse":
            board.puff("effects/curse", who.cell)
            board.call_out(who.cell, tr("Cursed"), colour("hex"))
        elif not change:
            board.puff("effects/sparkle", who.cell)
            board.call_out(who.cell, tr("Hearts change"), GOLD)
        else:
            board.puff("effects/spark" if change < 0 else "effects/sparkle", who.cell)
            board.call_out(who.cell, f"{change:+}", BAD if change < 0 else GOOD, number=True)
        if change < 0:
            board.pieces[who.id].flinch()
            if who.hero or change < -1:
                board.shake(min(9, 2 - 2 * change))
        return 0.35
