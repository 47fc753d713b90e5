"""What the board shows when it is crowded."""

from shrinehold.duel.actions import Attack, Turn
from shrinehold.duel.events import HeartsChanged, Struck, Triggered
from shrinehold.duel.fates import unchanged
from shrinehold.duel.play import summoning
from tests.duel.table import Table, row
from tests.inside import in_godot
from tests.scenes.player import start, until, words_in

DUEL = ("--mode", "duel", "--board", "old_court", "--hero", "warrior", "--rival", "mage", "--first", "you")
COLUMN = (("elder_treant", 1, (0, 4)), ("griffin", 1, (0, 5)), ("hill_ogre", 0, (0, 6)))


@in_godot
async def test_a_plate_numbers_no_empty_hearts_and_the_log_says_why_hearts_go_or_stay(root):
    from scenes.duel import drawing, words

    assert [(fate.after, n) for fate, n in drawing.plate_runs(unchanged(row("r------")))] == [("red", 1), ("empty", 1)]
    assert [n for _, n in drawing.plate_runs(unchanged(row("r--")))] == [1, 2]

    await until(root.get_tree(), start(root, *DUEL, "--headless", "--frames", 10**9).screen.at_rest)
    table = Table("warrior", "druid")
    world, view = table.world, table.game.view(0)
    hero, rival = world.entity(0), world.entity(1)
    assert words.block(view, Struck(hero, rival, 0, 1, False)).text == "Maelis blocks 1."
    assert words.line(view, Triggered(rival, "duel_statuses/thorns")).text == "Maelis: Thorns takes effect."
    hero.hearts = row("rcc")
    assert words.line(view, HeartsChanged(hero, row("rrr"), "curse")).text == "Brann has 2 hearts cursed."
    hero.hearts = row("rs")
    assert words.line(view, HeartsChanged(hero, row("r"), "gain")).text == "Brann gains 1 heart of stone."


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
