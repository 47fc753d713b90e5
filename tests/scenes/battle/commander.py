"""Makes a battle's actions with the real mouse."""

from shrinehold.battle.actions import Choose, EndTurn, Move, Ready, Tame
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.content.definition import plain
from tests.scenes.player import Player


class Commander(Player):
    @property
    def battle(self):
        encounters = getattr(self.main.screen, "encounters", None)
        return encounters.screen if encounters and encounters.screen else self.main.screen

    @property
    def forecast(self):
        return " ".join(text if isinstance(text, str) else plain(text) for _, text in self.hud.forecast.facts)

    @property
    def hud(self):
        return self.battle.hud

    @property
    def view(self):
        return self.battle.match.view()

    async def begin(self, setup):
        self.main.start_game(setup)
        from scenes.settings.current import settings

        settings.change(animation_speed=3.0)
        await self.settled()

    async def settled(self):
        """Until the screen waits for the player, or the battle is over."""
        seat = self.battle.seat
        await self.until(lambda: not seat.watching and (seat.survey.acting or self.battle.match.finished))

    async def point(self, hex):
        await self.move(self.battle.board.on_screen(hex))

    async def make(self, action):
        match, hud = self.battle.match, self.hud
        made = len(match.moves)
        if isinstance(action, Ready | EndTurn):
            await self.click(hud.onward)
        elif isinstance(action, Choose):
            await self.click(self.slot(hud.tie_popup, self.view.state.tied.index(action.unit)))
        else:
            if not isinstance(action, Move) and (name := self._name(action)) != "Attack":
                await self.click(self.slot(hud.bar, [each.name for each in hud.bar.offers].index(name)))
            await self.point(action.hex)
            await self.click()
        assert match.moves[made].action == action
        await self.settled()

    async def play_on(self, until=lambda action: False):
        """Clicks what `greedy` would do. It stops before an action that is wanted, and gives that."""
        await self.settled()
        while not self.battle.match.finished:
            if until(action := GreedyBot(0).choose(self.view)):
                return action
            await self.make(action)
        return None

    def slot(self, panel, place):
        return panel.get_node("%Slots").get_child(place).button

    def _name(self, action):
        abilities = self.view.kit(self.view.active).abilities
        return "Tame" if isinstance(action, Tame) else abilities[action.ability].source.name
