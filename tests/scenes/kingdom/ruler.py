"""Plays a campaign with real clicks."""

from scenes.kingdom.parts.offer import offer_for
from tests.scenes.player import Player


class Ruler(Player):
    @property
    def screen(self):
        return self.main.screen

    @property
    def hud(self):
        return self.screen.hud

    @property
    def dialogs(self):
        return self.hud.dialogs

    @property
    def view(self):
        return self.screen.seat.view

    async def rest(self):
        """Until the game waits for the player, with any dialog ready for a click."""

        def waits():
            screen, top = self.screen, self.dialogs.top
            contest = screen.seat.campaign.contest
            busy = not screen.at_rest() or (contest and contest.over)
            return top.settled if self.dialogs.awaited else not busy and (top is None or top.settled)

        await self.until(waits)

    async def use(self, button):
        await self.click(button)
        await self.rest()

    async def choose(self, hex):
        """The camera is moved only if something lies over the tile."""
        camera = self.screen.map.camera
        if not camera.room.grow(-90).has_point(self.screen.map.on_screen(hex)):
            camera.jump(self.screen.map.places.of(hex))
            await self.frames()
        self.hud.news.hide()
        await self.click(self.screen.map.on_screen(hex))
        assert self.screen.seat.chosen == hex

    async def take(self, dialog, row, key):
        await self.use(offer_for(dialog.get_node(row), key))

    async def attack(self, hex):
        await self.choose(hex)
        await self.use(self.hud.tile_panel.get_node("%Attack"))

    def easiest(self):
        return max(self.view.targets(), key=lambda hex: self.view.prospect(hex).odds)
