"""Plays a campaign with real clicks."""

from types import SimpleNamespace

from scenes.kingdom.parts.offer import offers_in
from shrinehold.bots.kingdom.greedy import GreedyRuler
from shrinehold.kingdom.actions import Attack, Decide, Defend, EndRound, Overrun, Storm
from tests.scenes.player import Player


def offer_for(node, key):
    return next(each.button for each in offers_in(node) if each.terms.key == key)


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
            contest = screen.campaign.contest
            busy = not screen.at_rest() or (contest and contest.over)
            return top.settled if self.dialogs.awaited else not busy and (top is None or top.settled)

        await self.until(waits)

    async def use(self, button):
        await self.click(button)
        await self.rest()

    async def choose(self, hex):
        """The camera is moved only if something lies over the tile."""
        camera = self.screen.map.camera
        camera.jump(camera.centre)  # It may be gliding, and the tile would slip from under the mouse.
        if not camera.room.grow_individual(-140, -60, -20, -60).has_point(self.screen.map.on_screen(hex)):
            camera.jump(self.screen.map.places.of(hex))
            await self.frames()
        self.hud.news.hide()
        await self.click(self.screen.map.on_screen(hex))
        assert self.screen.seat.chosen == hex, (hex, self.screen.seat.chosen, self.window.gui_get_hovered_control())
        await self.until(lambda: self.hud.tile_panel.fitted)

    async def take(self, dialog, row, key):
        await self.use(offer_for(dialog.get_node(row), key))

    async def attack(self, hex, way=Attack):
        await self.choose(hex)
        await self.use(self.hud.tile_panel.get_node("%Overrun" if way is Overrun else "%Attack"))
        if self.dialogs.top is self.dialogs.assault:
            cards = self.dialogs.assault.get_node("%Plans").get_children()
            await self.use(next(each.go for each in cards if each.plan.prospect.action == way(hex)))

    async def reach(self, dialog, row, key):
        """Takes an offer that may have to be scrolled to."""
        await self.frames()
        dialog.get_node("%Scroll").ensure_control_visible(offer_for(dialog.get_node(row), key))
        await self.take(dialog, row, key)

    async def build(self, building):
        """In the open Build dialog."""
        group = next(place for place, (_, ids) in enumerate(self.view.catalogue()) if building in ids)
        await self.use(self.dialogs.building.get_node("%Groups").button(group))
        await self.reach(self.dialogs.building, "%Offers", building)

    async def arrange(self, change):
        """`change(kingdom)` sets up a position, which the screen then shows."""
        with self.screen.match.altering():
            change(kingdom := self.screen.campaign.kingdom)
            kingdom.take_events()
        self.screen.take_up_content()
        await self.rest()

    def easiest(self):
        battles = (hex for hex in self.view.targets() if self.view.prospect(hex).mode == "battle")
        return max(battles, key=lambda hex: self.view.prospect(hex).odds)

    def in_encounter(self, kind):
        """One of a mode's own players, with the same mouse, who takes the encounter's screen for the game's."""
        other = kind.__new__(kind)
        vars(other).update(
            vars(self), main=SimpleNamespace(screen=self.screen.encounters.screen, curtain=self.main.curtain)
        )
        self.window.window_input.connect(other._note)
        return other

    async def make(self, action):
        """What moves the game on is clicked. The orders in between are given as their buttons would give them."""
        made = len(self.screen.match.moves)
        match action:
            case Overrun() if self.view.state.phase == "raid":
                await self.take(self.dialogs.dilemma, "%Choices", "overrun")
            case Attack(hex) | Storm(hex) | Overrun(hex):
                await self.attack(hex, type(action))
            case EndRound():
                await self.use(self.hud.button("EndRound"))
            case Decide(key) | Defend(key):
                await self.take(self.dialogs.dilemma, "%Choices", key)
            case _:
                self.screen.seat.do(action)
                await self.rest()
        assert len(self.screen.match.moves) > made, f"{action} was not made"

    async def reign(self, lead, watch=None):
        """To the end, as `greedy` would, but with a siege as soon as one can be held. `lead` plays an encounter."""
        adviser, dialogs = GreedyRuler(), self.dialogs
        await self.rest()
        while dialogs.top is not dialogs.ending:
            if watch:
                await watch()
            state = self.view.state
            if dialogs.awaited:
                await self.use(dialogs.top.button("Done"))
            elif state.encounter:
                await lead(state.encounter)
            elif all(deed.way != "siege" for deed in state.deeds) and not self.view.option(Defend("siege")).refusal:
                await self.make(Defend("siege"))
            else:
                await self.make(adviser.choose(self.view))
