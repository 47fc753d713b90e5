"""Plays the game from inside an `in_godot(window=True)` test, with the display's real mouse and keyboard.

Every step waits until the game has taken the input, so a loaded machine only makes a test slower.
"""

import subprocess
import time

import godot
from tests.programs import require

PATIENCE = 120


def start(root, *arguments):
    """The game's main scene, started with these flags."""
    main = godot.load("res://scenes/main.tscn").instantiate()
    main.arguments = [str(each) for each in arguments]
    root.add_child(main)
    return main


def words_in(node):
    """The text of each label and button that is shown in it."""
    shown = (each for each in node.find_children("*", "Control", True, False) if each.is_visible_in_tree())
    texts = (
        each.get_parsed_text() if hasattr(each, "get_parsed_text") else each.atr(getattr(each, "text", ""))
        for each in shown
    )
    return [text.replace("\N{NO-BREAK SPACE}", " ") for text in texts if text]


def ware_button(sheet, id):
    from scenes.battle.muster.wares import SHELVES

    buttons = (each for name in SHELVES for each in sheet.get_node(f"%{name}").get_children())
    return next(each for each in buttons if each.stock.id == id)


async def until(tree, condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (met := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {condition.__code__}"
        assert not godot.error_count()
        await tree.process_frame
    return met


class Player:
    def __init__(self, root, *arguments, live=False):
        """Drawing in software is slow, so only `picture` draws. Unless it is `live`, each frame is a fixed step."""
        godot.RenderingServer.render_loop_enabled = False
        godot.OS.low_processor_usage_mode_sleep_usec = 0
        self.tree, self.window = root.get_tree(), root.get_window()
        self._xdotool = require("xdotool", "xdotool")
        self._releases = 0
        self._mouse = None
        self.window.window_input.connect(self._note)
        self.main = start(root, *arguments, *([] if live else ["--frames", 10**9]))

    async def until(self, condition, patience=PATIENCE):
        return await until(self.tree, condition, patience)

    async def frames(self, count=2):
        for _ in range(count):
            await self.tree.process_frame

    async def picture(self):
        godot.RenderingServer.render_loop_enabled = True
        await godot.RenderingServer.frame_post_draw
        godot.RenderingServer.render_loop_enabled = False
        return self.window.get_texture().get_image()

    # The mouse and the keyboard

    async def move(self, to):
        """To a point of the layout, or the middle of a control."""
        if isinstance(to, godot.Control):
            await self._ask_title_for(to)
            await self.frames()  # Containers lay their children out a frame late.
            assert to.is_visible_in_tree(), f"{to.name} is not shown"
            await self._scroll_to(to)
            to = to.get_global_rect().get_center()
        pixel = (self.window.get_final_transform() * to).round()
        self._send("mousemove", int(pixel.x) + self.window.position.x, int(pixel.y) + self.window.position.y)
        await self.until(lambda: self._mouse == pixel)
        await self.frames(1)

    async def click(self, on=None, button=1):
        if on is not None:
            await self.move(on)
        await self._released("click", button)

    async def open(self, button, host):
        """Clicks a button of the title or the pause menu, and gives the page once it takes clicks."""
        await self.click(button)
        await self.until(lambda: host.page and getattr(host.page, "settled", True) and not self.main.curtain.down)
        return host.page

    async def drag(self, start, end, before_letting_go=None):
        await self.move(start)
        self._send("mousedown", 1)
        await self.move(end)
        if before_letting_go:
            await before_letting_go()
        await self._released("mouseup", 1)

    async def press(self, key):
        await self._released("key", key)

    async def _ask_title_for(self, control):
        """A new player's title keeps most of its menu behind one button."""
        everything = self.main.screen.get_node_or_null("%Everything")
        hidden = everything and everything.is_visible_in_tree() and not control.is_visible_in_tree()
        if hidden and self.main.screen.is_ancestor_of(control):
            await self.click(everything)

    async def _scroll_to(self, control):
        around = control.get_parent()
        while around and not isinstance(around, godot.ScrollContainer):
            around = around.get_parent()
        if around and not around.get_global_rect().has_point(control.get_global_rect().get_center()):
            around.ensure_control_visible(control)
            await self.frames()

    def _note(self, event):
        if isinstance(event, godot.InputEventMouse):
            self._mouse = event.position.round()
        if isinstance(event, godot.InputEventMouseButton | godot.InputEventKey) and not event.pressed:
            self._releases += 1

    def _send(self, *arguments):
        subprocess.run([self._xdotool, *map(str, arguments)], check=True)

    async def _released(self, *arguments):
        before = self._releases
        self._send(*arguments)
        await self.until(lambda: self._releases > before)
        await self.frames(1)
