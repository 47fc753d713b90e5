import pytest

from tests.inside import in_godot
from tests.scenes.player import start

HEADLESS = ["--headless", "--frames", 10**9]


def play_until(siege, condition):
    """As the greedy bot, with the screen looking on only at the end."""
    from shrinehold.bots.siege.greedy import GreedyBot

    match, bot = siege.match, GreedyBot()
    while not condition(siege.view):
        action = None if match.game.running else bot.choose(siege.view)
        match.apply(action) if action else match.step(20)
    siege.take_up_content()


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_every_screen_of_a_siege_can_be_read_in_any_language_and_window(root):
    from tests.scenes.sweep import sweep_screens

    async def tour(sweep):
        gifts = ["--give", "sun_temple", "--give", "watchtower", "--give", "fireball"]
        main = start(root, *sweep.flags, *HEADLESS, "--seed", 3, "--difficulty", "easy", "--days", 6, *gifts)
        siege = main.screen
        siege.seat.pace.paused = True

        async def look(name):
            siege.hud.herald.hush()
            while not siege.hud.hand.fan.at_rest:
                await root.get_tree().process_frame
            await sweep.look(name)

        await look("the first morning")
        play_until(siege, lambda view: view.phase == "level_up")
        await look("a level-up")
        play_until(siege, lambda view: view.day == 5 and view.phase == "morning")
        siege.match.game.world.state.stores.update(food=999, timber=999, metal=999, money=999)
        siege.hud.refresh()
        await look("a late morning")
        play_until(siege, lambda view: view.phase == "day" and view.daylight > 0.3)
        siege.seat.point(None, siege.view.placed("defender")[0].id)
        await look("a defender by day")
        play_until(siege, lambda view: view.phase == "dusk")
        await look("the dusk report")
        play_until(siege, lambda view: view.outcome)
        while not siege.hud.ending.settled:
            await root.get_tree().process_frame
        await look("the ending")

        main.start_game(siege.view.content["siege_tutorial"].game())
        siege = main.screen
        await look("the tutorial")

    await sweep_screens(root, tour)
