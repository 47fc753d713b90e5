"""Plays the game from inside an `in_godot(window=True)` test, with the display's real mouse and keyboard.

Every step waits until the game has taken the input, so a loaded machine only makes a test slower.
"""

import subprocess
import time

import godot
from shrinehold.siege import actions
from tests.programs import require

PATIENCE = 120


def start(root, *arguments):
    """The game's main scene, started with these flags."""
    main = godot.load("res://scenes/main.tscn").instantiate()
    main.arguments = [str(each) for each in arguments]
    root.add_child(main)
    return main


class Player:
    def __init__(self, root, *arguments):
        self.tree, self.window = root.get_tree(), root.get_window()
        self._xdotool = require("xdotool", "xdotool")
        self._releases = 0
        self._mouse = None
        self.window.window_input.connect(self._note)
        self.main = start(root, *arguments)

    @property
    def siege(self):
        return self.main.screen

    @property
    def view(self):
        return self.siege.view

    @property
    def hud(self):
        return self.siege.hud

    @property
    def world(self):
        return self.siege.world

    async def until(self, condition, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not (met := condition()):
            assert time.monotonic() < deadline, f"gave up waiting at line {condition.__code__.co_firstlineno}"
            assert not godot.error_count()
            await self.tree.process_frame
        return met

    async def frames(self, count=2):
        for _ in range(count):
            await self.tree.process_frame

    async def picture(self):
        await godot.RenderingServer.frame_post_draw
        return self.window.get_texture().get_image()

    # The mouse and the keyboard

    async def move(self, to):
        """To a point of the layout, or the middle of a control."""
        if isinstance(to, godot.Control):
            await self.frames()  # Containers lay their children out a frame late.
            assert to.is_visible_in_tree(), f"{to.name} is not shown"
            to = to.get_global_rect().get_center()
        pixel = (self.window.get_final_transform() * to).round()
        self._send("mousemove", int(pixel.x) + self.window.position.x, int(pixel.y) + self.window.position.y)
        await self.until(lambda: self._mouse == pixel)
        await self.frames(1)

    async def click(self, on=None, button=1):
        if on is not None:
            await self.move(on)
        await self._released("click", button)

    async def drag(self, start, end):
        await self.move(start)
        self._send("mousedown", 1)
        await self.move(end)
        await self._released("mouseup", 1)

    async def press(self, key):
        await self._released("key", key)

    # The siege

    def on_screen(self, cell):
        return self.world.camera.to_screen(((cell[0] + 0.5) * 80, (cell[1] + 0.5) * 80))

    async def point_at(self, cell):
        """Zooms and drags the map if the cell lies under the HUD."""
        await self.until(lambda: self.hud.hand.fan.at_rest and not self.world.camera.gliding)
        middle = self.hud.size / 2
        if self.hud.get_rect().has_point(self.on_screen(cell)):
            await self.move(self.on_screen(cell))
            if self.window.gui_get_hovered_control() is self.hud.pointer:
                return
        await self.drag(middle, middle + (middle - self.on_screen(cell)) * 0.9)
        await self.move(self.on_screen(cell))

    async def take(self, move):
        """Clicks the card or the button for a move that has no cell yet."""
        hand = self.hud.hand
        if move in hand.moves:
            await self.until(lambda: hand.fan.at_rest)
            card = hand.fan.cards[hand.moves.index(move)]
            await self.click(card.get_global_transform() * godot.Vector2(40, 50))
        else:
            await self.click(next(button for button in self.hud.powers.buttons if button.move == move))

    async def do(self, action):
        """Makes an action of the rules by clicks alone."""
        hud, made = self.hud, len(self.siege.match.moves)
        match action:
            case actions.Play() | actions.Cast() | actions.UseAbility():
                await self.take(type(action)(getattr(action, "card", None) or action.temple))
                if action.cell:
                    await self.point_at(action.cell)
                    await self.click()
            case actions.Pass():
                await self.click(hud.controls.get_node(f"%Passes/{action.resource.title()}"))
            case actions.TakeBonus():
                await self.until(lambda: hud.level_up.settled)
                offered = [(each.id, each.card_type) for each in self.view.choices]
                await self.click(
                    hud.level_up.get_node("%Choices").get_child(offered.index((action.bonus, action.card_type)))
                )
            case actions.SetTargeting():
                await self.select(action.defender)
                await self.click(hud.inspector.get_node(f"%Targets/{action.targeting.title()}"))
                await self.click(hud.inspector.get_node("%Close"))
            case actions.SetResting():
                await self.select(action.building)
                await self.click(hud.inspector.get_node("%Rest"))
                await self.click(hud.inspector.get_node("%Close"))
            case _:
                await self.click(hud.controls.onward)
        assert len(self.siege.match.moves) == made + 1, f"{action} was not made: {hud.prompt.text}"
        assert self.siege.match.game.read_action(self.siege.match.moves[-1].action) == action

    async def select(self, id):
        await self.point_at(self.view.placed_by_id(id).cell)
        await self.click()

    def best_cell(self, card_id):
        """Where a defender reaches the most road."""
        cells = self.view.cells_for(self.view.content[card_id])
        previews = {cell: self.view.preview(actions.Play(card_id, cell)) for cell in cells}
        return max(cells, key=lambda cell: (previews[cell].road is None, len(previews[cell].covered)))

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
