"""Makes a siege's actions by clicks alone."""

import godot
from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.siege import actions
from tests.scenes.player import Player, words_in

ONWARD = {"morning": actions.StartDay(), "dusk": actions.NextMorning(), "training": actions.SkipTraining()}


class SiegePlayer(Player):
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

    def on_screen(self, cell):
        return self.world.camera.to_screen(((cell[0] + 0.5) * 80, (cell[1] + 0.5) * 80))

    async def point_at(self, cell):
        """Drags the map if the cell lies under the HUD."""
        await self.until(lambda: self.hud.hand.fan.at_rest and not self.world.camera.gliding)
        middle = self.hud.size / 2
        if self.hud.get_rect().has_point(self.on_screen(cell)):
            await self.move(self.on_screen(cell))
            if self.window.gui_get_hovered_control() is self.hud.pointer:
                return
        await self.drag(middle, middle + (middle - self.on_screen(cell)).clamp(-middle * 0.9, middle * 0.9))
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

    async def do(self, action, refused=False):
        """Makes an action of the rules by clicks alone."""
        hud, made = self.hud, len(self.siege.match.moves)
        match action:
            case actions.Play() | actions.Cast() | actions.UseAbility():
                await self.take(type(action)(getattr(action, "card", None) or action.temple))
                if action.cell:
                    await self.point_at(action.cell)
                    await self.click()
            case actions.Command():
                await self.take(actions.Command())
                if action.cell:
                    await self.point_at(action.cell)
                    await self.click()
            case actions.Reroll():
                await self.click(hud.controls.reroll.button)
            case actions.CallWave():
                hud.controls.count_down()
                await self.click(hud.controls.call_wave.button)
            case actions.Upgrade() | actions.Specialise() | actions.Move() | actions.Sell():
                await self.order(action)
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
                await self.until(lambda: not hud.controls.onward.disabled)
                await self.click(hud.controls.onward)
        if refused:
            assert len(self.siege.match.moves) == made
            return
        assert len(self.siege.match.moves) == made + 1, f"{action} was not made: {hud.prompt.text}"
        assert self.siege.match.moves[-1].action == action

    async def order(self, action):
        hud, orders = self.hud, self.hud.inspector.orders
        await self.select(action.building)
        if isinstance(action, actions.Upgrade):
            await self.click(orders.upgrade.button)
        elif isinstance(action, actions.Sell):
            await self.click(orders.sell.button)
            await self.click()
        elif isinstance(action, actions.Move):
            await self.click(orders.move.button)
            await self.point_at(action.cell)
            await self.click()
        else:
            offered = [each.id for each in orders.sight.specialty_offer]
            await self.click(orders.branch)
            await self.until(lambda: hud.branching.settled)
            await self.click(hud.branching.get_node("%Choices").get_child(offered.index(action.specialty)))
        if hud.inspector.visible:
            await self.click(hud.inspector.get_node("%Close"))

    async def select(self, id):
        await self.point_at(self.view.placed_by_id(id).cell)
        await self.click()

    def drawn(self, batch):
        """The atlas's slots that a batch shows in this frame."""
        return set((batch.rows[:, 12] + batch.rows[:, 13] * 1024).astype(int).tolist())

    async def place(self, card_id):
        await self.do(actions.Play(card_id, self.best_cell(card_id)))
        return self.view.placed()[-1]

    async def start_day(self):
        await self.do(actions.StartDay())
        await self.click(self.hud.controls.get_node("%Speeds/Speed4"))

    async def play_until(self, condition):
        """Lets days pass, with the first bonus at each level and no further card."""
        while not await self.until(lambda: condition() or self.view.phase != "day") or not condition():
            choices = self.view.choices
            assert not self.siege.match.game.over
            await self.do(
                actions.TakeBonus(choices[0].id, choices[0].card_type) if choices else ONWARD[self.view.phase]
            )

    async def play_as_greedy(self, watch=None):
        """To the end of the siege. It pauses the day to cast, as a player would. `watch` is awaited at each turn."""
        match, bot = self.siege.match, GreedyBot(0)
        await self.press("c")
        while not match.game.over:
            if watch:
                await watch()
            running = match.game.running
            if running and bot.choose(self.view):
                await self.press("space")
                if match.game.running and (action := bot.choose(self.view)):
                    await self.do(action)
                await self.press("c")
            elif running:
                await self.frames(4)
            elif not match.game.over:
                await self.do(bot.choose(self.view))

    def words(self, node):
        return words_in(node)

    def told(self):
        """All the words of the tooltip."""
        return " ".join(words_in(self.hud.tooltip)) if self.hud.tooltip.visible else ""

    def best_cell(self, card_id):
        """Where a defender reaches the most road."""
        cells = self.view.cells_for(self.view.content[card_id])
        previews = {cell: self.view.preview(actions.Play(card_id, cell)) for cell in cells}
        return max(cells, key=lambda cell: (previews[cell].road is None, len(previews[cell].covered)))
