"""The duel's screens, in the real engine and with the real mouse."""

import json

import pytest

from shrinehold.core import places
from shrinehold.duel import hearts
from shrinehold.duel.actions import Attack, EndTurn, Move, Mulligan, Play, Turn, Undo
from shrinehold.duel.deck_codes import to_code
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.profile import Profile
from shrinehold.duel.setup import DuelSetup
from tests.authoring import write_mod
from tests.engine import shrinehold
from tests.inside import in_godot
from tests.scenes.duel.duellist import Duellist
from tests.scenes.player import start, until, words_in

HEROES = ("mage", "cursed", "druid", "warrior", "toupie_man")
DUEL = ("--mode", "duel", "--board", "old_court", "--hero", "warrior", "--rival", "mage", "--first", "you")


async def open_builder(player, button):
    await player.click(player.main.screen.mode_button("duel"))
    lobby = player.main.screen.page
    await player.click(lobby.get_node("%Heroes").get_node("warrior"))
    await player.click(lobby.button(button))
    return lobby, lobby.page


async def type_into(player, field, word):
    await player.click(field)
    for key in word:
        await player.press(key)


@in_godot(window=True)
async def test_a_player_builds_a_deck_redraws_concedes_and_plays_again_with_the_deck_changed(root):
    from godot import DisplayServer

    player = Duellist(root, "--seed", 1, "--board", "old_court", "--opponent", "random")
    lobby, builder = await open_builder(player, "New")
    DisplayServer.clipboard_set("no deck")
    await player.click(builder.button("Paste"))
    assert "That is not a deck code, or a part of it is missing." in words_in(builder)
    short = 2 * ["squire", "archer", "spearman", "cutpurse", "griffin", "bow", "shield", "iron_sword", "stone_throw"]
    DisplayServer.clipboard_set(to_code("warrior", short))
    await player.click(builder.button("Paste"))
    assert builder.cards == sorted(short) and builder.curve.counts.total() == 18
    await player.click(builder.button("Done"))
    assert lobby.button("Begin").disabled and "A deck has 20 cards, and this has 18 cards: add 2." in words_in(lobby)
    await player.click(lobby.button("Edit"))
    builder = lobby.page
    await type_into(player, builder.search, "ogre")
    for _ in range(3):
        await player.click(builder.slots[0])
    assert "A deck may hold Hill Ogre at most 2 times." in words_in(builder)
    deck = tuple(builder.cards)
    await player.click(builder.button("Copy"))
    assert DisplayServer.clipboard_get() == to_code("warrior", deck)
    await player.click(builder.button("Done"))
    await player.click(lobby.button("Begin"))
    await player.ready()
    first = player.duel.game.setup
    assert first.deck == deck == Profile(places.data() / "profile.json").record.heroes["warrior"].decks[0].cards

    await player.do(Mulligan((0, 2)))
    assert "Brann redraws 2 cards." in player.hud.log.lines.get_parsed_text() and not player.hud.mulligan.visible
    await player.concede()
    await player.ready()
    ending = player.hud.ending
    assert ending.tale.summary.startswith("Brann has conceded")
    assert [(each.words, each.number) for each in ending.tale.tallies[1:3]] == [
        (words, hearts.full(player.view.world.entity(seat).hearts))
        for seat, words in enumerate(("Your hearts", "Rival's hearts"))
    ]
    await player.click(ending.button("Decks"))
    builder = player.hud.page
    await type_into(player, builder.search, "ogre")
    await player.click(builder.slots[0], button=3)
    await player.click(builder.button("Done"))
    assert ending.visible and ending.button("Again").disabled
    await player.click(ending.button("Decks"))
    builder = player.hud.page
    await type_into(player, builder.search, "gorgon")
    await player.click(builder.slots[0])
    await player.click(builder.button("Done"))
    await player.click(ending.button("Again"))
    await player.until(lambda: player.main.match.game.setup.seed != first.seed)
    again = player.main.match.game.setup
    assert again.rival is None and "gorgon" in again.deck and again.deck.count("hill_ogre") == 1


@in_godot(window=True)
async def test_two_people_see_previews_undo_and_never_each_others_hand_or_what_fog_hides(root):
    player = Duellist(root, *DUEL, "--opponent", "human", "--give", "fog", "--give", "squire")

    async def change_places():
        await player.ready()
        assert player.hud.handover.visible and player.hud.handover.color.a == 1 and not player.hud.hand.fan.cards
        await player.click(player.hud.handover.button("Ready"))
        hand = player.duel.game.world.state.sides[player.duel.game.seat].hand
        assert tuple(card.face.id for card in player.hud.hand.fan.cards) == hand

    await change_places()
    hud = player.hud
    for action in Move(0, (2, 3)), Turn(0, "north"), Undo(), Undo():
        await player.do(action)
    assert hud.undo.disabled and hud.board.pieces[0].entity.cell == (0, 3)
    await player.drag(await player.card_spot("squire"), hud.board.on_screen((1, 2)))
    await player.ready()
    assert player.view.world.standing[1, 2].card == "squire"
    await player.do(Move(0, (3, 3)))
    await player.press("space")
    await change_places()
    await player.do(Move(1, (4, 3)))
    await player.do(EndTurn())
    await change_places()

    await player.move(await player.prepare(Attack(0, (4, 3))))
    assert {"Ilyra strikes back for 1.", "Costs 1 energy."} <= set(words_in(hud.forecast))
    foretold = [each.hearts for each in hud.board.hints.preview.after.state.entities]
    await player.click()
    await player.ready()
    assert [piece.entity.hearts for piece in hud.board.pieces.values()] == foretold
    await player.click_cell((6, 0))
    assert "It has not the energy to get there." in words_in(hud)

    lit = await player.picture()
    await player.do(Play("fog"))
    await player.point_at((1, 2))
    dark, spot = await player.picture(), hud.board.on_screen((3, 6))
    assert set(hud.board.pieces) == {0, 1} and not hud.get_node("%Tooltip").visible
    assert dark.get_pixel(int(spot.x), int(spot.y)).v < 0.5 < lit.get_pixel(int(spot.x), int(spot.y)).v
    await player.do(Move(0, (2, 3)))
    await player.do(EndTurn())
    await change_places()
    assert set(hud.board.pieces) == {1} and "Hidden in the dark" in words_in(hud.heroes[0])
    assert [each.strip() for each in hud.log.lines.get_parsed_text().splitlines()[-2:]] == [
        "Ilyra is blinded.",
        "Round 2: Ilyra",
    ]
    assert not (places.data() / "profile.json").exists()


MOD = """\
duel_cards:
  - {id: odd_pike, name: "[b]Pike", type: weapon, hero: warrior, level: 7, weapon: {range: 2}}
  - {id: odd_imp, name: Pike Imp, type: summon, hearts: [cursed, red], weapon: {}}
"""


@in_godot
async def test_the_builder_finds_a_mods_cards_and_two_people_each_choose_a_deck(root):
    from scenes.content.shelf import shelf

    mod = write_mod(places.data().parent / "odd", {"cards.yaml": MOD.encode()})
    main = start(root, "--mod", mod, "--hero", "warrior", "--opponent", "human", "--headless", "--frames", 10**9)
    main.screen.enter("duel")
    lobby = main.screen.page
    await until(root.get_tree(), lambda: lobby.button("Begin").text)
    lobby.button("New").pressed.emit()
    builder = lobby.page
    builder.search.text_changed.emit("pike")
    assert {"[b]Pike", "Needs level 7", "Pike Imp"} <= set(words_in(builder))
    builder.pool.step(1)
    assert "odd_pike" in (own := [card.id for card in builder.shown]) and "odd_imp" not in own
    builder.closed.emit()

    options = lobby.match_options
    lobby.deck.step(1)
    options.stepper("Rival").stepped.emit(list(shelf.content.of(Hero)).index("warrior"))
    options.stepper("RivalDeck").step(1)
    lobby.button("Begin").pressed.emit()
    setup, hero = main.match.game.setup, shelf.content["warrior"]
    assert (setup.hero, setup.rival) == ("warrior", "warrior")
    assert [setup.deck, setup.rival_deck] == [hero.built(each, 1, shelf.content) for each in hero.builds]


@pytest.mark.slow
def test_a_bot_through_the_scenes_and_its_replay_give_sims_line_and_touch_no_profile(tmp_path):
    setup = ["--seed", "6", "--hero", "toupie_man", "--rival", "cursed"]
    line = shrinehold("sim", "duel", *setup, "--json", "--record", tmp_path).clean().stdout
    assert json.loads(line)["hero"] == "toupie_man"
    assert shrinehold("play", "--mode", "duel", *setup, "--bot", "greedy", "--headless").clean().stdout == line
    assert shrinehold("play", "--replay", tmp_path / "duel-6.json", "--headless").clean().stdout == line
    assert not (places.data() / "profile.json").exists()


@pytest.mark.slow
@in_godot(window=True, timeout=1800)
async def test_a_whole_duel_is_played_with_clicks_as_each_hero_and_earns_it_xp(root):
    player = Duellist(root)
    for seed, hero in enumerate(HEROES):
        player.main.start_game(DuelSetup(seed=seed, hero=hero, size=(7, 9)[seed % 2]))
        await player.play_out()
        xp = Profile(places.data() / "profile.json").record.heroes[hero].xp
        assert any(f"gains {xp} XP" in words for words in words_in(player.hud.ending))


@pytest.mark.slow
@in_godot(window=True)
async def test_an_edit_to_a_card_shows_in_the_hand_of_a_running_duel(root):
    mod = write_mod(places.data().parent / "odd", {"cards.yaml": MOD.encode()})
    player = Duellist(root, *DUEL, "--mod", mod, "--give", "odd_imp", live=True)
    await player.ready()
    await player.until(lambda: player.main.get_node("LiveContent").watch)
    (mod / "cards.yaml").write_text(MOD.replace("Pike Imp", "Stone Imp").replace("cursed, red", "stone"))
    await player.until(lambda: "Stone Imp" in words_in(player.hud.hand.fan))
    await player.ready()
    await player.do(Play("odd_imp", (1, 3)))
    assert player.view.world.standing[1, 3].hearts == ("stone",)
