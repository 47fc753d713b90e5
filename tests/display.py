"""A private X display, with a real mouse and keyboard."""

import os
import subprocess

from PIL import ImageGrab

from tests.programs import require


class Display:
    def __init__(self, width=1280, height=720):
        self.xdotool = require("xdotool", "xdotool")
        reading, writing = os.pipe()
        command = [
            require("Xvfb", "xvfb", "xkb-data"),
            "-displayfd",
            str(writing),
            "-screen",
            "0",
            f"{width}x{height}x24",
        ]
        self.server = subprocess.Popen(
            [*command, "-nolisten", "tcp", "-noreset"], pass_fds=[writing], stderr=subprocess.DEVNULL
        )
        os.close(writing)
        with os.fdopen(reading) as told:
            self.name = f":{int(told.readline())}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.terminate()
        self.server.wait()

    @property
    def environment(self):
        inherited = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        return {**inherited, "DISPLAY": self.name}

    def input(self, *arguments):
        subprocess.run([self.xdotool, *map(str, arguments)], env=self.environment, check=True)

    def move(self, x, y):
        self.input("mousemove", round(x), round(y))

    def click(self, x, y, button=1):
        self.input("mousemove", round(x), round(y), "click", button)

    def press(self, key):
        self.input("key", key)

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.name)
