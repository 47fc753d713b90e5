"""A mod's own statuses, tiles and aimed summons, on screen and with no code of their own."""

from shrinehold.duel.actions import Attack, Play
from shrinehold.duel.play import summoning
from tests.authoring import ROOT
from tests.inside import in_godot
from tests.scenes.duel.duellist import Duellist
from tests.scenes.player import words_in

DUEL = ("--mode", "duel", "--board", "old_court", "--hero", "warrior", "--rival", "mage", "--first", "you")


@in_godot(window=True)
async def test_a_mods_status_tile_and_aimed_summon_are_played_and_shown(root):
    gifts = [word for id in ("line_of_fire", "sling_boy", "passing_bell") for word in ("--give", id)]
    player = Duellist(root, *DUEL, "--seed", 3, "--mod", ROOT / "examples/mechanics", *gifts)
    await player.ready()
    world = player.duel.game.world
    with player.duel.match.altering():
        decoy = summoning.summon(world, "straw_knight", world.entity(1), 1, (4, 3))
        archer = summoning.summon(world, "archer", world.entity(0), 0, (2, 2))
        summoning.summon(world, "giant_bat", world.entity(1), 1, (4, 1))
        world.give(archer, "sharpness", 2, None, archer)
        world.give(archer, "dazed", 1, None, archer)
        world.give(archer, "web", 1, None, archer)
        world.news.clear()
    await player.do(Play("line_of_fire"))
    await player.do(Play("passing_bell"))
    assert "Bed of embers" in words_in(player.hud) and player.hud.board.pieces[1].statuses == {"knell": 1}

    await player.take("sling_boy")
    await player.click_cell((2, 3))
    assert player.duel.seat.hints().aims == (decoy.cell,)
    await player.point_at(decoy.cell)
    await player.click_cell(decoy.cell)
    await player.ready()
    assert player.duel.match.moves[-1].action.target == decoy.cell and decoy.hearts.count("empty") == 1

    await player.point_at((6, 3))
    await player.until(lambda: any(each.startswith("Knell (6 turns): When it runs out") for each in words_in(root)))
    assert player.view.refusal(Attack(archer.id, (4, 1))) == "Another in its range must be attacked first."
