"""Seeded random clicks and keys in a headless `in_godot` test. Nothing may raise, and the player is never stuck.

Stuck means any of these: Esc does not lead to the pause menu or an end screen; the menu does not lead back to the game;
or the game has not moved for `patience` inputs.
"""

import random

import godot
from scenes.settings.current import settings
from scenes.settings.keys import HOTKEYS, keys_of
from tests.scenes.player import start

MENU_KEYS = ["Escape", "Enter", "Tab", "Up", "Down", "Left", "Right", "K", "Delete"]
LEAVES_THE_GAME = ("Quit", "OpenFolder")  # One ends the process, and the other starts another.
MOUSE_BUTTONS = [1] * 12 + [2, 2, 3, 4, 5]
LONGEST_ABSENCE = 25  # Inputs in a row spent in menus, before it goes back to the game.
CHECK_EVERY = 200


async def stray(root, *arguments, inputs=5000, seed=1, patience=1000, each=None):
    """`arguments` must lead straight into a mode. `each(screen, dice)` is called before every input in it."""
    monkey = Monkey(root, arguments, seed)
    setup, made, absent, still, last = monkey.main.match.game.setup, 0, 0, 0, None
    while made < inputs:
        if not monkey.in_game(setup.mode):
            absent += 1
            if absent > LONGEST_ABSENCE:
                await monkey.go_back(setup)
        if monkey.in_game(setup.mode):
            made, absent, match = made + 1, 0, monkey.main.match
            now = (id(match), len(match.moves), match.game.tick)
            still, last = still + 1 if now == last else 0, now
            assert still < patience, f"the game has not moved since input {made - still}"
            if made % CHECK_EVERY == 0:
                await monkey.check_way_out()
            if each:
                each(monkey.main.screen, monkey.dice)
        await monkey.act()
        assert not godot.error_count(), f"input {made} raised"
    return monkey.main


class Monkey:
    def __init__(self, root, arguments, seed):
        self.tree, self.window, self.dice = root.get_tree(), root.get_window(), random.Random(seed)
        self.window.size = godot.Vector2i(1280, 720)
        self._buttons = []
        self.tree.node_added.connect(self._note)
        self.main = start(root, *arguments, "--headless", "--frames", 10**9)
        self.main.get_node("Watchdog").free()  # It would end the run before the failing input could be named.

    def in_game(self, mode):
        match = self.main.match
        return bool(match and match.game.setup.mode == mode and not match.automatic and not self.tree.paused)

    async def act(self):
        dice, size = self.dice, self.window.get_visible_rect().size
        roll, anywhere = dice.random(), godot.Vector2(dice.uniform(0, size.x), dice.uniform(0, size.y))
        if roll < 0.3:
            hotkeys = [key for action in HOTKEYS for key in keys_of(action, settings.keys)]
            self.press(dice.choice(MENU_KEYS if roll < 0.04 else [*hotkeys, "Space", "Space"]))
        elif roll < 0.45 and (buttons := self._live_buttons()):
            button = dice.choice(buttons)
            self.click(button.get_global_transform_with_canvas() * (button.size / 2))
        elif roll < 0.5:
            self.click(anywhere, released=godot.Vector2(dice.uniform(0, size.x), dice.uniform(0, size.y)))
        else:
            self.click(anywhere, dice.choice(MOUSE_BUTTONS))
        await self.tree.process_frame

    def press(self, key):
        for pressed in (True, False):
            event = godot.InputEventKey()
            event.keycode = event.physical_keycode = godot.OS.find_keycode_from_string(key)
            event.pressed, event.unicode = pressed, ord(key.lower()) if len(key) == 1 else 0
            self.window.push_input(event)

    def click(self, at, button=1, released=None):
        mask = 1 << (button - 1)
        for pressed, point in ((True, at), (False, released or at)):
            motion, event = godot.InputEventMouseMotion(), godot.InputEventMouseButton()
            motion.position = motion.global_position = event.position = event.global_position = point
            motion.relative, motion.button_mask = (godot.Vector2(), 0) if pressed else (point - at, mask)
            event.button_index, event.pressed, event.button_mask = button, pressed, mask * pressed
            self.window.push_input(motion, True)
            self.window.push_input(event, True)

    async def check_way_out(self):
        menu = self.main.pause.menu
        await self._escape(lambda: menu.visible or self.main.match.game.over, "the pause menu")
        await self._escape(lambda: not self.tree.paused, "the game")

    async def go_back(self, setup):
        await self._escape(lambda: not self.tree.paused and not getattr(self.main.screen, "page", None), "the game")
        if not self.in_game(setup.mode):
            self.main.start_game(setup)
            await self.tree.process_frame

    async def _escape(self, arrived, place):
        for _ in range(12):
            assert not godot.error_count(), "Esc raised"
            if arrived():
                return
            self.press("Escape")
            for _ in range(5):
                await self.tree.process_frame
        raise AssertionError(f"Esc does not lead to {place}")

    def _live_buttons(self):
        self._buttons = [each for each in self._buttons if each]
        return [
            each for each in self._buttons if each.is_visible_in_tree() and not each.disabled and each.can_process()
        ]

    def _note(self, node):
        if isinstance(node, godot.BaseButton):
            node.disabled |= node.name in LEAVES_THE_GAME
            self._buttons.append(node)
