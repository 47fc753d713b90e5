"""Runs on Windows, and does what a person or another program does there. It prints its answer as JSON."""

import ctypes
import json
import os
import subprocess
import sys
import time
from ctypes import wintypes

WM_CLOSE = 0x10


def _windows(parent=None):
    found = []
    note = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)(lambda each, _: found.append(each) or True)
    if parent:
        ctypes.windll.user32.EnumChildWindows(parent, note, 0)
    else:
        ctypes.windll.user32.EnumWindows(note, 0)
    return [wintypes.HWND(each) for each in found if ctypes.windll.user32.IsWindowVisible(wintypes.HWND(each))]


def _text(window, read="GetWindowTextW"):
    text = ctypes.create_unicode_buffer(8192)
    getattr(ctypes.windll.user32, read)(window, text, len(text))
    return text.value


def windows():
    """The kind and the title of each, and the words in it."""
    return [[_text(each, "GetClassNameW"), _text(each), *map(_text, _windows(each))] for each in _windows()]


def close(title):
    """As its X does."""
    return [ctypes.windll.user32.PostMessageW(each, WM_CLOSE, 0, 0) for each in _windows() if _text(each) == title]


def double_click(program, *arguments):
    """With no console and no streams. Reads and closes any message box, and waits for the program to end."""
    streams, boxes = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES), []
    streams.hStdInput = streams.hStdOutput = streams.hStdError = 0
    with subprocess.Popen(
        [program, *arguments], startupinfo=streams, creationflags=subprocess.DETACHED_PROCESS
    ) as game:
        while game.poll() is None:
            for kind, title, *words in windows():
                if kind == "#32770" and close(title) and words not in boxes:
                    boxes.append(words)
            time.sleep(0.3)
    return {"status": game.returncode, "boxes": ["\n".join(words) for words in boxes]}


def hold(file, sign):
    """Keeps a file open as a virus scanner does, from when it makes the file `sign` until that is deleted."""
    with open(file, "rb"):
        open(sign, "w").close()
        while os.path.exists(sign):
            time.sleep(0.05)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
