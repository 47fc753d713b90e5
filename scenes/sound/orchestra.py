"""Plays a mode's pieces in turn, fades from one to the next, and lets their layers follow the danger."""

import math
from collections import Counter
from concurrent.futures import Future

from godot import AudioStreamPlayer, AudioStreamSynchronized, AudioStreamWAV, Node, linear_to_db
from scenes.content.shelf import shelf
from scenes.sound import buses, streams
from shrinehold.content.sound.instruments import Instrument
from shrinehold.content.sound.music import Piece, Place

# In seconds.
FADE_IN, FADE_OUT, LAYER_IN, LAYER_OUT, DUCKING = 1.0, 2.0, 1.5, 4.0, 0.4
DUCKED, FAINTEST = 0.35, 1e-6
# How often a piece is played through before the next of its mode takes over.
ROUNDS = 2


def toward(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)


class Performance:
    def __init__(self, piece: Piece, loops: list[AudioStreamWAV], danger: float, parent: Node) -> None:
        self.piece, self.played, self.level = piece, 0.0, 0.0
        self.presences = [layer.presence(danger) for layer in piece.layers]
        self.layers = AudioStreamSynchronized()
        self.layers.stream_count = len(loops)
        for number, loop in enumerate(loops):
            self.layers.set_sync_stream(number, loop)
        self._lasts = ROUNDS * self.layers.get_length()
        self.player = AudioStreamPlayer()
        self.player.stream, self.player.bus = self.layers, buses.MUSIC
        parent.add_child(self.player)
        self.advance(0, danger, 0)
        self.player.play()

    @property
    def nearly_over(self) -> bool:
        return self.played > self._lasts - FADE_OUT

    def advance(self, seconds: float, danger: float, volume: float) -> None:
        self.played += seconds
        self.player.volume_linear = max(FAINTEST, volume * math.sin(self.level * math.pi / 2))
        for number, layer in enumerate(self.piece.layers):
            now, goal = self.presences[number], layer.presence(danger)
            self.presences[number] = toward(now, goal, seconds / (LAYER_IN if goal > now else LAYER_OUT))
            self.layers.set_sync_stream_volume(number, linear_to_db(max(FAINTEST, self.presences[number])))


class Orchestra:
    def __init__(self, parent: Node) -> None:
        self.mode: Place | None = None
        self.danger = 0.0
        self.playing: Performance | None = None
        self._parent = parent
        self._leaving: list[Performance] = []
        self._order: tuple[Piece, Future[list[AudioStreamWAV]]] | None = None
        self._turns: Counter[str] = Counter()
        self._instruments = shelf.content.of(Instrument)
        self._ducked_for, self._volume = 0.0, 1.0

    def follow(self, mode: Place, danger: float) -> None:
        self.danger = min(max(danger, 0), 1)
        if mode != self.mode:
            self.mode = mode
            self._dismiss()
            self._order_next()

    def duck(self, seconds: float) -> None:
        self._ducked_for = max(self._ducked_for, seconds)

    def take_up_content(self) -> None:
        """An edit to the piece that is playing is heard at once."""
        before, self._instruments = self._instruments, shelf.content.of(Instrument)
        current = self._order[0] if self._order else self.playing.piece if self.playing else None
        edited = current and shelf.content.of(Piece).get(current.id)
        if edited is None or edited.mode != self.mode:
            self._order_next()
        elif edited != current or before != self._instruments:
            self._place_order(edited)

    def advance(self, seconds: float) -> None:
        if self._order and self._order[1].done():
            (piece, loops), self._order = self._order, None
            self._dismiss()
            self.playing = Performance(piece, loops.result(), self.danger, self._parent)
        self._ducked_for -= seconds
        self._volume = toward(self._volume, DUCKED if self._ducked_for > 0 else 1, seconds / DUCKING)
        if playing := self.playing:
            playing.level = toward(playing.level, 1, seconds / FADE_IN)
            playing.advance(seconds, self.danger, self._volume)
            if playing.nearly_over and not self._order and len(self._pieces()) > 1:
                self._order_next()
        for each in list(self._leaving):
            each.level = toward(each.level, 0, seconds / FADE_OUT)
            each.advance(0, self.danger, self._volume)
            if not each.level:
                each.player.queue_free()
                self._leaving.remove(each)

    def stop(self) -> None:
        self._dismiss()
        for each in self._leaving:
            each.player.stop()
        self._leaving.clear()

    def _pieces(self) -> list[Piece]:
        return [piece for piece in shelf.content.of(Piece).values() if piece.mode == self.mode]

    def _order_next(self) -> None:
        if self.mode and (pieces := self._pieces()):
            self._place_order(pieces[self._turns[self.mode] % len(pieces)])
            self._turns[self.mode] += 1

    def _place_order(self, piece: Piece) -> None:
        if self._order:
            self._order[1].cancel()
        self._order = piece, streams.order_piece(piece, shelf.content)

    def _dismiss(self) -> None:
        self._leaving += [self.playing] if self.playing else []
        self.playing = None
