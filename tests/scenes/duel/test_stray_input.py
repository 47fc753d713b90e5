import pytest

from tests.inside import in_godot


def the_board_is_as_the_rules_have_it(screen, dice):
    if getattr(screen, "waiting", False):
        shown = {id: (piece.entity.cell, piece.entity.hearts) for id, piece in screen.hud.board.pieces.items()}
        assert shown == {each.id: (each.cell, each.hearts) for each in screen.game.view().state.entities}


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_stray_clicks_and_keys_against_a_bot_raise_nothing_and_never_leave_the_player_stuck(root):
    from tests.scenes.stray import stray

    gifts = [word for id in ("fog", "bomb_top", "blinding_dust", "king_top", "blink") for word in ("--give", id)]
    await stray(root, "--mode", "duel", "--seed", 5, *gifts, each=the_board_is_as_the_rules_have_it)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_nor_do_they_between_two_people(root):
    from tests.scenes.stray import stray

    flags = ("--mode", "duel", "--seed", 6, "--opponent", "human", "--give", "fog")
    await stray(root, *flags, inputs=1500, each=the_board_is_as_the_rules_have_it)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_nor_do_they_in_a_gauntlet(root):
    from tests.scenes.stray import stray

    await stray(root, "--mode", "duel", "--seed", 7, "--gauntlet", inputs=2000)
