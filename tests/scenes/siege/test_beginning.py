"""A siege's screen, given a game from a save or from a campaign."""

from shrinehold.siege.setup import SiegeSetup
from tests.inside import in_godot


async def shown(root, match, in_campaign=False):
    from scenes.modes import ModeScreen
    from scenes.ui.nodes import make

    siege = make(ModeScreen, "siege/siege")
    siege.in_campaign = in_campaign
    root.add_child(siege)
    siege.begin(match)
    siege.seat.pace.paused = True
    await root.get_tree().process_frame
    await root.get_tree().process_frame
    return siege


@in_godot
async def test_a_siege_is_shown_from_any_point_and_a_campaigns_offers_only_the_way_back(root):
    from scenes.content.shelf import shelf
    from scenes.settings.keys import bind
    from scenes.siege.sounds import danger, sound_of
    from scenes.ui import clock
    from shrinehold.bots.siege.greedy import GreedyBot
    from shrinehold.content.sound.sounds import Sound
    from shrinehold.core import Match
    from shrinehold.siege.game import Siege

    shelf.open(personal=False)
    bind({})
    clock.fix(step=0.5)
    match = Match(Siege.start(shelf.content, SiegeSetup(seed=3, days=3, strength=40, terrain="mountain")), GreedyBot())
    match.game.world.state.lives = 1000
    moments, heard = {}, set()
    while not match.finished:
        heard |= {sound[0] for event in match.step(20) if (sound := sound_of(match.view(), event))}
        if match.view().day > 1 and (match.view().phase != "day" or match.view().daylight > 0.3):
            moments.setdefault(match.view().phase, match.game.save())
    assert {"morning", "day", "level_up", "dusk", "won"} <= set(moments)
    assert {"siege_horn", "siege_boss", "card_play", "hit_armour", "unit_fall"} <= heard <= {*shelf.content.of(Sound)}

    for phase, saved in moments.items():
        siege = await shown(root, Match(Siege.load(shelf.content, saved)), in_campaign=True)
        hud, view = siege.hud, siege.view
        assert siege.match.game.save() == saved
        assert (hud.level_up.visible, hud.report.visible) == (phase == "level_up", phase == "dusk")
        assert all(siege.world.enemies.seen(id) for id in view.crowd().ids.tolist())
        assert abs(siege.world.daylight.hour - view.daylight) < 0.01
        assert (danger(view) > 0) == (phase == "day") or phase in ("level_up", "training")
        if phase == "won":
            while not hud.ending.visible:
                await root.get_tree().process_frame
            assert [str(each.name) for each in hud.ending.ways.get_children()] == ["Leave"]
            assert hud.ending.tale.seed == 3 and hud.ending.tale.story
        siege.queue_free()


@in_godot
async def test_a_lost_siege_tells_what_beats_its_victor_and_leads_back_to_the_lobby(root):
    from scenes.siege.lobby import SiegeLobby
    from shrinehold.content.definition import plain
    from tests.scenes.player import start

    main = start(root, "--headless", "--frames", 10**9, "--seed", 3, "--mode", "siege")
    siege = main.screen
    state = siege.match.game.world.state
    state.lives, state.stage, state.today.got_through = 0, "lost", {"ironclad": 2}
    while not siege.hud.ending.visible:
        await root.get_tree().process_frame
    assert plain(siege.hud.ending.tale.story[0].text).startswith("Ironclad: Heavy")
    siege.hud.ending.button("Again").pressed.emit()
    while main.screen is siege:
        await root.get_tree().process_frame
    assert isinstance(main.screen.page, SiegeLobby) and main.screen.page.setup.seed != 3


@in_godot
async def test_the_mornings_view_takes_in_a_road_along_the_maps_edge(root):
    from scenes.siege.world.camera import HOME, for_planning

    assert for_planning([(4, 6), (5, 11)]).subject == HOME
    driven = for_planning([(4, 0), (5, 17)]).subject
    assert driven.position.y < 0 and driven.end.y == 18 * 80 and driven.size.x == HOME.size.x
