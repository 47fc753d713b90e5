"""The one node that makes sound. It hangs on the root, so it outlasts each screen and plays on through a pause."""

import random
import time
from concurrent.futures import Future

from godot import AudioServer, AudioStreamPlayer, AudioStreamWAV, Node, exposed
from scenes.content.shelf import shelf
from scenes.sound import buses, streams
from scenes.sound.orchestra import Orchestra
from shrinehold.audio.crowd import VOICES, Crowd
from shrinehold.content.sound.sounds import Sound

# A sound that has only just been synthesised is dropped if it would come later than this.
TOO_LATE = 0.5


@exposed
class Stage(Node):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.process_mode = "Sound", Node.PROCESS_MODE_ALWAYS
        self.orchestra, self._crowd = Orchestra(self), Crowd()
        self._voices = [AudioStreamPlayer() for _ in range(VOICES)]
        # For each voice, the loudness of what it last began, and when.
        self._begun = [(0.0, 0.0)] * VOICES
        self._streams: dict[str, AudioStreamWAV] = {}
        self._orders: dict[str, Future[bytes]] = {}
        self._waiting: list[tuple[Sound, float, float, float]] = []
        self._edition, self._then = shelf.edition, time.monotonic()
        for voice in self._voices:
            self.add_child(voice)

    def _process(self, delta: float) -> None:
        """By the real time, which neither the game's speed nor a pause changes."""
        now = time.monotonic()
        if self._edition != shelf.edition:
            self._edition, self._streams, self._orders, self._waiting = shelf.edition, {}, {}, []
            self.orchestra.take_up_content()
        self.orchestra.advance(min(now - self._then, 0.1))
        self._then = now
        waiting, self._waiting = self._waiting, []
        for sound, softer, pan, asked in waiting:
            if now - asked < TOO_LATE:
                self._start(sound, softer, pan, asked)

    def _exit_tree(self) -> None:
        """The mixer's thread lets go of a stream only as it next mixes. One that it still held would be leaked."""
        self.orchestra.stop()
        for voice in self._voices:
            voice.stop()
        last, deadline = AudioServer.get_time_since_last_mix(), time.monotonic() + 0.5
        mixes = 0
        while mixes < 2 and time.monotonic() < deadline:
            time.sleep(0.002)
            mixes += (since := AudioServer.get_time_since_last_mix()) < last
            last = since

    def play(self, sound: Sound, pan: float) -> None:
        now = time.monotonic()
        if (softer := self._crowd.admit(sound, now)) is not None:
            self._start(sound, softer, pan, now)

    def _start(self, sound: Sound, softer: float, pan: float, asked: float) -> None:
        if not ((stream := self._stream(sound)) and self.is_inside_tree()):
            self._waiting.append((sound, softer, pan, asked))
        elif (number := self._free_voice(sound, asked)) is not None:
            voice, self._begun[number] = self._voices[number], (sound.loudness, asked)
            voice.stream, voice.bus = stream, buses.for_effect(pan)
            voice.pitch_scale = 2 ** (random.uniform(-1, 1) * sound.varies / 12)
            voice.volume_db = -softer - random.uniform(0, min(sound.varies, 1) * 2)
            voice.play()
            if sound.ducks:
                self.orchestra.duck(sound.seconds or stream.get_length())

    def _stream(self, sound: Sound) -> AudioStreamWAV | None:
        if sound.id not in self._streams:
            if sound.id not in self._orders:
                self._orders[sound.id] = streams.order_sound(sound, shelf.content)
            if self._orders[sound.id].done():
                self._streams[sound.id] = streams.once(self._orders.pop(sound.id).result())
        return self._streams.get(sound.id)

    def _free_voice(self, sound: Sound, now: float) -> int | None:
        """An idle one, or else the faintest, if that is fainter than this. Sounds die by some 20 dB in a second."""
        for number, voice in enumerate(self._voices):
            if not voice.playing:
                return number
        left = [loudness - 20 * (now - began) for loudness, began in self._begun]
        return left.index(min(left)) if min(left) < sound.loudness else None
