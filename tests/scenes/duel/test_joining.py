"""The screen joins a duel at any point, also as a campaign's encounter."""

from shrinehold.core import places
from shrinehold.duel.actions import EndTurn
from shrinehold.duel.setup import DuelSetup
from shrinehold.modes import start_match
from shrinehold.records.recorder import Recorder
from tests.inside import in_godot
from tests.scenes.duel.duellist import play_until
from tests.scenes.player import start, until, words_in


@in_godot
async def test_a_campaigns_duel_is_joined_midway_and_ends_with_its_story_and_only_the_way_back(root):
    from scenes.content.shelf import shelf
    from scenes.modes import ModeScreen
    from scenes.ui.nodes import make

    start(root, "--headless", "--frames", 10**9)
    match = start_match(shelf.content, DuelSetup(seed=2, hero="warrior", rival="mage"))
    Recorder(match)  # As each game in a window is.
    left = []

    def join():
        root.add_child(duel := make(ModeScreen, "duel/duel"))
        duel.in_campaign = True
        duel.left.connect(lambda: left.append(True))
        duel.begin(match, hurried=True)
        return duel

    duel = join()
    play_until(duel, lambda action: action == EndTurn() and match.view().state.round == 2)
    match.apply(EndTurn())
    duel.free()
    duel = join()
    assert "Round 1: Brann" in duel.hud.log.lines.get_parsed_text() and not duel.waiting
    await until(root.get_tree(), lambda: duel.waiting)
    assert {id: piece.entity for id, piece in duel.hud.board.pieces.items()} == {
        each.id: each for each in match.view().state.entities
    }

    play_until(duel, lambda action: False)
    duel.free()
    duel = join()
    await until(root.get_tree(), lambda: duel.hud.ending.settled)
    words = words_in(duel.hud.ending)
    assert "Seed 2" not in words and any(" fell." in each for each in words)
    assert [each.text for each in duel.hud.ending.ways.get_children()] == ["Back to the kingdom"]
    duel.hud.ending.button("Leave").pressed.emit()
    assert left and not (places.data() / "profile.json").exists()


@in_godot
async def test_each_action_is_heard_and_the_music_follows_the_danger(root):
    from scenes.content.shelf import shelf
    from scenes.duel import sounds
    from shrinehold.content.sound.sounds import Sound
    from shrinehold.duel.sight import witnessed

    start(root, "--headless", "--frames", 10**9)
    for seed in range(3):
        match, dangers = start_match(shelf.content, DuelSetup(seed=seed), "greedy"), []
        while not match.finished:
            view = match.view()
            dangers.append(sounds.danger(view))
            heard = {sounds.sound_of(view, event) for event in witnessed(match.step(1), view.seat)} - {None}
            assert heard <= set(shelf.content.of(Sound))
            assert heard or view.world.blind(view.seat)
        assert dangers[0] == 0 and 0.5 <= max(dangers) <= 1
    match = start_match(shelf.content, DuelSetup(), "greedy")
    hero = match.game.world.state.entities[0]
    hero.hearts = ("red",) * sounds.LAST_HEARTS
    assert sounds.danger(match.view()) == 1
