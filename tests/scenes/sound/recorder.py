"""Records what the engine mixes. With no device it still mixes, in real time."""

import numpy as np

from godot import AudioEffectCapture, AudioServer


class Recorder:
    """At the end of a bus's effects, or with `at=0` before them."""

    def __init__(self, bus="Master", at=-1):
        self.rate = int(AudioServer.get_mix_rate())
        self.capture = AudioEffectCapture()
        self.capture.buffer_length = 10
        AudioServer.add_bus_effect(AudioServer.get_bus_index(bus), self.capture, at)
        self.parts = [np.zeros((0, 2), np.float32)]

    def drain(self):
        if frames := self.capture.get_frames_available():
            self.parts.append(np.array(self.capture.get_buffer(frames), np.float32))
        return sum(map(len, self.parts)) / self.rate

    async def record(self, tree, seconds, each_frame=lambda: None):
        """The next seconds, as a row for each channel."""
        self.drain()
        self.parts = self.parts[:1]
        while self.drain() < seconds:
            each_frame()
            await tree.process_frame
        return self.heard

    @property
    def heard(self):
        return np.concatenate(self.parts).T
