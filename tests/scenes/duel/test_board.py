"""What the board shows when it is crowded."""

from shrinehold.duel.actions import Attack, Turn
from shrinehold.duel.play import summoning
from tests.inside import in_godot
from tests.scenes.player import start, until, words_in

DUEL = ("--mode", "duel", "--board", "old_court", "--hero", "warrior", "--rival", "mage", "--first", "you")
COLUMN = (("elder_treant", 1, (0, 4)), ("griffin", 1, (0, 5)), ("hill_ogre", 0, (0, 6)))


@in_godot
async def test_in_a_column_each_figure_keeps_to_its_cell_with_its_damage_and_shows_its_threat(root):
    from scenes.duel.board.slabs import box

    tree, duel = root.get_tree(), start(root, *DUEL, "--headless", "--frames", 10**9).screen
    await until(tree, duel.at_rest)
    world, board = duel.game.world, duel.hud.board
    with duel.match.altering():
        column = [summoning.summon(world, card, world.entity(seat), seat, cell) for card, seat, cell in COLUMN]
        world.news.clear()
    duel.act((Turn(0, "south"),))
    await until(tree, duel.at_rest)
    await until(tree, lambda: all(board.pieces[each.id].top > box(each.cell, -1).position.y for each in column), 5)

    duel.seat.cell = (0, 5)
    duel.hud.show_hints()
    assert board.hints.threat == duel.seat.view.threat(column[1]) and (0, 6) in board.hints.threat.strike
    assert "It can strike the red cells." in words_in(duel.hud.forecast)

    duel.act((Attack(0, (0, 4)),))
    number = await until(tree, lambda: board.labels.get(((0, 4), True)))
    while number and number.modulate.a > 0.1:
        assert box((0, 4), 12).has_point(number.position)
        await tree.process_frame

    duel.hud.announcer.prompt("Click a card.")
    await tree.process_frame
    note = duel.hud.get_node("%Note").get_global_rect()
    assert not any(note.intersects(card.get_global_rect().grow(20)) for card in duel.hud.hand.fan.cards)
