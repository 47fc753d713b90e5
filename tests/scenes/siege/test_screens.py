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
        main = start(
            root, *sweep.flags, *HEADLESS, "--seed", 3, "--difficulty", "easy", "--layout", "twin_gates", *gifts
        )
        siege = main.screen
        siege.seat.pace.paused = True
        state = siege.match.game.world.state

        async def look(name):
            siege.hud.herald.hush()
            while not siege.hud.hand.fan.at_rest:
                await root.get_tree().process_frame
            await sweep.look(name)

        await look("the first morning")
        play_until(siege, lambda view: view.phase == "level_up")
        await look("a level-up")
        state.lives = 10_000  # So that the tour reaches the late days, whatever the balance.
        play_until(siege, lambda view: view.choices and view.choices[0].relic)
        await look("a relic")
        play_until(siege, lambda view: view.day == 19 and view.phase == "morning")
        state.stores.update(food=999, timber=999, metal=999, money=999)
        state.hand += ["reliquary", "hammer_guard"][: max(0, 7 - len(state.offer))]
        lives, state.lives = state.lives, siege.view.max_lives
        siege.hud.refresh()
        await look("a late morning with seven cards")
        pupil = next(each for each in siege.view.placed("defender") if each.card.specialties)
        state.placed[pupil.id].level = siege.view.rules.max_level - 1
        siege.seat.point(None, pupil.id)
        await look("a defender's orders")
        siege.hud.branching.ask(siege.seat, siege.view.placed_by_id(pupil.id))
        await look("a choice of branches")
        siege.hud.branching.hide()
        state.lives = lives
        play_until(siege, lambda view: view.phase == "day" and view.daylight > 0.3)
        siege.seat.point(None, siege.view.placed("defender")[0].id)
        await look("a defender by day")
        play_until(siege, lambda view: view.phase == "dusk")
        await look("the dusk report")
        play_until(siege, lambda view: view.day == 20 and view.boss_is_out)
        await look("the last boss")
        play_until(siege, lambda view: view.outcome)
        while not siege.hud.ending.settled:
            await root.get_tree().process_frame
        await look("the ending")

        main.start_game(siege.view.content["siege_tutorial"].game())
        siege = main.screen
        await look("the tutorial")

        main.show_title("siege")
        lobby = main.screen.page
        while not lobby.settled:
            await root.get_tree().process_frame
        lobby.options.button("Daily").pressed.emit()
        await sweep.look("the daily run")

    await sweep_screens(root, tour)
