"""A private sound server with no device behind it, and an ear on what is played to it."""

import contextlib
import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.programs import require

AUDIBLE = 300  # Of 32,767.


@contextlib.contextmanager
def loudspeaker():
    """Gives the environment in which a program finds it, and a function that waits for a sound."""
    server, recorder = require("pulseaudio", "pulseaudio"), require("parec", "pulseaudio-utils")
    with tempfile.TemporaryDirectory() as folder:
        own, socket = {"XDG_RUNTIME_DIR": folder}, Path(folder, "pulse/native")
        environment = {**own, "HOME": folder, "PATH": os.environ["PATH"]}
        modules = ["--load=module-null-sink sink_name=room", "--load=module-native-protocol-unix auth-anonymous=1"]

        def listen(seconds):
            call = [recorder, f"--server=unix:{socket}", "--device=room.monitor", "--format=s16le", "--raw"]
            with subprocess.Popen(call, env=environment, stdout=subprocess.PIPE) as ear:
                end, heard = time.monotonic() + seconds, False
                while not heard and time.monotonic() < end and (samples := ear.stdout.read(2**15)):
                    heard = np.frombuffer(samples, "<i2").max() > AUDIBLE
                ear.kill()
            return heard

        with subprocess.Popen([server, "-n", "--exit-idle-time=-1", *modules], env=environment) as running:
            try:
                while not socket.exists():
                    assert running.poll() is None, "the sound server did not start"
                    time.sleep(0.1)
                assert not listen(seconds=1)
                yield own, listen
            finally:
                running.kill()
