"""Plays a duel with the real mouse."""

from shrinehold.bots.duel.greedy import GreedyDuellist
from shrinehold.duel.actions import Activate, EndTurn, Mulligan, Play, Turn, Undo
from tests.scenes.player import Player


class Duellist(Player):
    @property
    def duel(self):
        """Also inside a gauntlet or a campaign."""
        host = getattr(self.main.screen, "encounters", None)
        return host.screen if host else self.main.screen

    @property
    def hud(self):
        return self.duel.hud

    @property
    def view(self):
        return self.duel.seat.view

    async def ready(self):
        """Until it is a person's move, or a dialog waits."""
        await self.until(lambda: hasattr(self.duel, "playback") and not self.main.curtain.down)
        dialogs = (self.hud.ending, self.hud.handover, self.hud.mulligan)
        await self.until(lambda: self.duel.waiting or any(each.visible and each.settled for each in dialogs))

    async def point_at(self, cell):
        await self.move(self.hud.board.on_screen(cell))

    async def click_cell(self, cell):
        await self.click(self.hud.board.on_screen(cell))

    async def card_spot(self, id):
        await self.point_at((self.view.state.size // 2, 0))
        await self.until(lambda: self.hud.hand.fan.at_rest)
        card = self.hud.hand.fan.cards[self.view.own.hand.index(id)]
        return card.get_global_rect().get_center()

    async def take(self, id):
        await self.click(await self.card_spot(id))

    async def select(self, id):
        if self.duel.seat.selected is not self.view.world.entity(id):
            await self.click_cell(self.view.world.entity(id).cell)

    async def prepare(self, action):
        """All but the last click. Returns where that goes."""
        hud = self.hud
        match action:
            case EndTurn() | Undo():
                return hud.end_turn if action == EndTurn() else hud.undo
            case Mulligan(places):
                for place in places:
                    await self.click(hud.mulligan.cards[place].card)
                return hud.mulligan.button("Confirm")
            case Play(card, cell, target):
                await self.take(card)
                if target:
                    await self.click_cell(cell)
                return hud.board.on_screen(target or cell or (1, 1))
        await self.select(action.entity)
        match action:
            case Turn(facing=facing):
                return hud.orders.turns[facing]
            case Activate(cell=None):
                return hud.orders.ability
            case Activate():
                await self.click(hud.orders.ability)
        return hud.board.on_screen(action.cell)

    async def do(self, action):
        if self.hud.mulligan.visible and not isinstance(action, Mulligan):
            await self.do(Mulligan(()))
        made = len(self.duel.match.moves)
        await self.click(await self.prepare(action))
        assert self.duel.match.moves[made].action == action
        await self.ready()

    async def concede(self, way="Concede"):
        await self.press("Escape")
        menu = self.main.pause.menu
        await self.until(lambda: menu.visible and menu.settled)
        for _ in range(2):
            await self.click(menu.ways.button(way))

    async def play_out(self):
        """Clicks what the greedy bot would choose."""
        adviser = GreedyDuellist(1)
        await self.ready()
        while not self.duel.game.over:
            await self.do(adviser.choose(self.view))


def play_until(duel, found):
    """As greedy would, up to the first action of which `found` is true."""
    adviser = GreedyDuellist(1)
    while not duel.game.over:
        if duel.match.bot_to_move:
            duel.match.step(1)
        elif found(action := adviser.choose(duel.game.view())):
            return action
        else:
            duel.match.apply(action)
    return None
