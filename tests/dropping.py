"""Drops files on a window as a file manager does, by X11's drag-and-drop protocol (XDND)."""

import contextlib

from Xlib import X, Xatom, display
from Xlib.protocol import event

VERSION = 5


class Drop(contextlib.AbstractContextManager):
    """Call `taken` until it is true: the window asks for the files' names once it has heard of the drop."""

    def __init__(self, window_id, files, display_name=None):
        self.x = display.Display(display_name)
        self.atom = self.x.intern_atom
        self.uris = "".join(f"{file.absolute().as_uri()}\r\n" for file in files).encode()
        source = self.x.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(self.atom("XdndSelection"), X.CurrentTime)
        target = self.x.create_resource_object("window", window_id)
        messages = {
            "XdndEnter": [VERSION << 24, self.atom("text/uri-list"), 0, 0],
            "XdndPosition": [0, 100 << 16 | 100, X.CurrentTime, self.atom("XdndActionCopy")],
            "XdndDrop": [0, X.CurrentTime, 0, 0],
        }
        for name, data in messages.items():
            message = event.ClientMessage(window=target, client_type=self.atom(name), data=(32, [source.id, *data]))
            target.send_event(message)
        self.x.flush()

    def __exit__(self, *_):
        self.x.close()

    def taken(self):
        while self.x.pending_events():
            heard = self.x.next_event()
            if heard.type == X.SelectionRequest:
                heard.requestor.change_property(heard.property or Xatom.PRIMARY, heard.target, 8, self.uris)
                fields = {
                    name: getattr(heard, name) for name in ("time", "requestor", "selection", "target", "property")
                }
                heard.requestor.send_event(event.SelectionNotify(**fields))
                self.x.flush()
            elif heard.type == X.ClientMessage and heard.client_type == self.atom("XdndFinished"):
                return True
        return False
