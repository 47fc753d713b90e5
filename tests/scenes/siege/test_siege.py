"""The siege in a real window, with the real mouse and keyboard."""

from pathlib import Path

import pytest

import godot
from shrinehold.siege.actions import (
    CallWave,
    Cast,
    Command,
    Move,
    Pass,
    Play,
    Reroll,
    Sell,
    SetResting,
    SetTargeting,
    Specialise,
    StartDay,
    Upgrade,
    UseAbility,
)
from tests.inside import in_godot
from tests.siege.arena import placed_at

FRONTIER = Path(__file__).parents[2] / "samples/frontier"
TERMS = ("--layout", "river_valley", "--terrain", "grassland", "--faction", "green_horde", "--commander", "high_reeve")


def player_at(root, *arguments, **options):
    from tests.scenes.siege.player import SiegePlayer

    return SiegePlayer(root, *arguments, **options)


def siege(root, *, give=(), spawn=(), more=(), **options):
    cards = [word for flag, ids in (("--give", give), ("--spawn", spawn)) for id in ids for word in (flag, id)]
    return player_at(root, "--mode", "siege", "--seed", 7, *TERMS, *cards, *more, **options)


async def begin_from_title(player, difficulty="normal"):
    title = player.main.screen
    await player.click(title.mode_button("siege"))
    await player.until(lambda: title.page.settled)
    await player.click(title.page.get_node(f"%Difficulties/{difficulty}"))
    await player.click(title.page.button("Begin"))


def coming(view):
    return [each.sight for each in view.coming()[0]]


@in_godot(window=True)
async def test_a_player_places_a_defender_and_sees_an_enemy_lose_armour_and_die_and_a_mods_card_and_enemy_too(root):
    player = siege(root, give=["frontier_brazier"], spawn=["raider", "frontier_raider"], more=["--mod", FRONTIER])
    view, world = player.view, player.world
    assert "Frontier Brazier" in " ".join(player.words(player.hud.hand.fan)).replace("\n", " ")
    tower = await player.place("watchtower")
    assert world.wardrobe.card("watchtower", tower.look) in player.drawn(world.figures)
    await player.place("frontier_brazier")
    stranger = next(each.look for each in coming(view) if each.enemy.id == "frontier_raider")

    raider = next(each.look for each in coming(view) if each.enemy.id == "raider")
    dressed, bare = world.wardrobe.enemy(raider), world.wardrobe.enemy(raider._replace(layers=()))
    await player.do(StartDay())
    figures, sparks = set(), set()

    def seen(slot):
        figures.update(player.drawn(world.figures))
        sparks.update(player.drawn(world.sparks))
        return slot in figures | sparks

    await player.play_until(lambda: seen(dressed))
    assert bare != dressed and bare not in figures
    await player.play_until(lambda: seen(bare))
    assert seen(world.wardrobe.piece(("normal",), 1))
    drawn, picture = next(filter(None, map(world.enemies.seen, view.crowd().ids.tolist()))), await player.picture()
    head = world.camera.to_screen((drawn.x, drawn.y - 45))
    around = [picture.get_pixel(int(head.x) + x, int(head.y) + y) for x in range(-15, 16) for y in range(-15, 16)]
    assert any(pixel.v < 0.25 for pixel in around), "no inked figure is drawn there"

    await player.press("c")
    wanted = world.wardrobe.enemy(stranger), world.wardrobe.named("shots/fire"), world.wardrobe.named("effects/puff")
    await player.play_until(lambda: all(map(seen, wanted)) and view.kills)


@in_godot(window=True)
async def test_a_morning_shows_what_a_click_will_do_and_says_why_it_cannot(root):
    player = siege(root, give=["watchtower", "watchtower", "banner"])
    view, world, hud = player.view, player.world, player.hud
    await player.until(lambda: hud.hand.fan.at_rest)
    await pan_and_zoom(player)
    await player.move(hud.hand.fan.cards[hud.hand.moves.index(Play("banner"))])
    assert "Influence: The land on which you may build" in player.told()

    await player.press("1")
    await player.point_at((8, 7))
    assert "outside your influence" in player.told()
    await player.click()
    assert "outside your influence" in hud.prompt.text and not player.siege.match.moves

    roads = {cell: view.preview(Play("watchtower", cell)).road for cell in world.previews.open_cells}
    cell = next(cell for cell in view.road.trunk if roads.get(cell))
    await player.point_at(cell)
    (plan,) = world.previews.plans
    assert plan.preview.range == view.content["watchtower"].attack.range
    assert player.drawn(world.get_node("%Ghosts")) == {world.wardrobe.card("watchtower")}
    await player.click()
    assert view.road.trunk == plan.preview.road.trunk

    await player.press("1")
    await player.click(button=3)
    assert player.siege.seat.aim is None and not world.previews.open_cells

    await player.until(lambda: hud.hand.fan.at_rest)
    cell = next(each for each in view.cells_for(view.content["watchtower"]) if 4 < each[1] < 10)
    await player.drag(hud.hand.fan.cards[0], player.on_screen(cell))
    tower = placed_at(view, cell)
    assert tower.card.id == "watchtower"

    await player.do(SetTargeting(tower.id, "strongest"))
    await player.do(SetResting(tower.id, True))
    await player.select(tower.id)
    assert any("Resting" in words for words in player.words(hud.inspector))
    await player.press("t")
    assert view.placed_by_id(tower.id).targeting == "first"

    metal = view.stores["metal"]
    await player.do(Pass("metal"))
    assert hud.stores.amounts["metal"].number.text == str(metal + 3)


@in_godot(window=True)
async def test_a_day_can_be_paused_to_read_an_enemy_and_to_cast(root):
    player = siege(root, give=["fireball", "fireball", "sun_temple", "watchtower"], spawn=["ironclad"])
    view, world, hud = player.view, player.world, player.hud
    await player.do(Cast("fireball"), refused=True)
    assert hud.prompt.text == "There is no enemy on the road."
    temple = await player.place("sun_temple")
    await player.place("watchtower")
    await player.start_day()
    await player.play_until(lambda: "ironclad" in [look.id for look in view.crowd().looks])
    ironclad = next(id for id in view.crowd().ids.tolist() if view.enemy(id).enemy.id == "ironclad")
    await player.play_until(lambda: "Too heavy" in [each.words for each in world.callouts.shown])
    await player.press("space")
    tick = view.tick

    seen = world.enemies.seen(ironclad)
    await player.move(world.camera.to_screen((seen.x, seen.y - 42)))
    assert "Ironclad" in player.told() and "Only heavy hits break it" in player.told()
    assert world.wardrobe.pips(seen.look.layers) in player.drawn(world.marks)

    cell = int(seen.x // 80), int(seen.y // 80)
    assert [card.face.name for card in hud.hand.fan.cards] == ["Fireball ×2"]
    await player.do(Cast("fireball", cell))
    await player.do(UseAbility(temple.id, cell))
    await player.do(Command(cell))
    await player.press("e")
    assert "not ready" in hud.prompt.text and view.tick == tick

    await player.press("x")
    await player.press("Escape")
    tick = view.tick
    await player.frames(10)
    assert player.main.pause.menu.visible and view.tick == tick
    await player.press("Escape")
    tick = view.tick
    await player.frames(30)
    assert view.tick - tick == pytest.approx(2 * 20, abs=1)


async def pan_and_zoom(player):
    camera, mouse = player.world.camera, godot.Vector2(800, 300)
    zoom, under = camera.zoom.x, camera.to_world(mouse)
    for _ in range(3):
        await player.click(mouse, button=4)
    assert camera.zoom.x > zoom * 1.4 and camera.to_world(mouse).distance_to(under) < 1
    await player.drag(mouse, godot.Vector2(700, 350))
    assert camera.to_world(godot.Vector2(700, 350)).distance_to(under) < 1
    for _ in range(12):
        await player.click(button=5)
    assert camera.bounds.grow(1).encloses(godot.Rect2(camera.to_world(godot.Vector2()), player.hud.size / camera.zoom))
    await player.press("Home")
    assert camera.zoom.x == pytest.approx(zoom)


@in_godot(window=True)
async def test_night_falls_with_the_last_enemy_and_a_won_siege_can_go_on(root):
    player = siege(root, give=["watchtower"], more=["--days", 1, "--difficulty", "easy"])
    view, hud, light = player.view, player.hud, player.world.daylight
    await player.place("watchtower")
    player.siege.match.game.world.state.lives = 1000

    async def brightness(at):
        picture = await player.picture()
        return sum(picture.get_pixel(int(at.x) + x, int(at.y)).get_luminance() for x in range(-10, 10)) / 20

    meadow, road = player.on_screen((7, 2)), player.on_screen(view.road.trunk[-6])
    dawn, fall = (await brightness(meadow), await brightness(road)), light.fall
    await player.start_day()
    await player.play_until(lambda: view.phase == "won")
    await player.until(lambda: light.hour > 0.99 and hud.ending.settled and not player.world.camera.gliding)
    assert "Easy difficulty, The High Reeve" in " ".join(player.words(hud.ending)) and fall.x * light.fall.x < 0

    hud.visible = False
    night = await brightness(meadow), await brightness(road)
    hud.visible = True
    assert night[0] < dawn[0] * 0.75 and night[1] > dawn[1] * 0.85, "the meadow darkens, and the road stays lit"

    await player.click(hud.ending.button("Endless"))
    assert view.endless and view.day == 2 and not hud.ending.visible
    await player.do(StartDay())
    await player.play_until(lambda: view.phase == "dusk")
    assert "Day 2 is over" in player.words(hud.report) and "Watchtower" in " ".join(player.words(hud.report))
    await player.press("space")
    await player.press("space")
    assert (view.day, view.phase) == (3, "morning") and view.picks and "cards to play" in hud.prompt.text

    await player.click(hud.get_node("%MenuButton"))
    menu = player.main.pause.menu
    await player.until(lambda: menu.settled)
    await player.click(menu.ways.button("Leave"))
    assert player.main.screen.name == "Title"


@in_godot(window=True)
async def test_from_the_lobby_a_player_spends_on_all_there_is_and_fells_a_boss_for_its_relic(root):
    player = player_at(root, "--seed", 7)
    title = player.main.screen
    title._choices |= {"give": ("watchtower", "signal_drum", "drill"), "spawn": ("orc_warboss",)}
    await player.click(title.mode_button("siege"))
    await player.until(lambda: title.page.settled)
    lobby = title.page
    locked = next(button for id, button in lobby.row("layout").buttons.items() if id in lobby.options.locked)
    await player.click(locked)
    assert lobby.setup.layout is None and any("Locked" in words for words in player.words(lobby))
    chosen = {"commander": "ember_sage", "faction": "green_horde", "layout": "river_valley"}
    for field, id in chosen.items():
        await player.click(lobby.row(field).buttons[id])
    await player.click(lobby.button("Begin"))
    view, hud, world, state = player.view, player.hud, player.world, player.siege.match.game.world.state
    assert {field: getattr(view, field).id for field in chosen} == chosen

    state.stores.update(food=900, timber=900, metal=900, money=900)
    await player.do(Reroll())
    tower = await player.place("watchtower")
    beside = next(
        cell for cell in view.cells_for(view.content["signal_drum"]) if view.preview(Play("signal_drum", cell)).helps
    )
    await player.take(Play("signal_drum"))
    await player.point_at(beside)
    assert "Helps: Watchtower" in player.told()
    await player.click()
    await player.take(Play("drill"))
    await player.point_at(tower.cell)
    assert all(f"{what}: {before} to {after}" in player.told() for what, before, after in view.growth(tower.id))
    await player.click()
    await player.do(Sell(placed_at(view, beside).id))
    await player.do(Move(tower.id, beside))
    while len((sight := view.placed_by_id(tower.id)).specialties) < 2:
        await player.do(
            Specialise(tower.id, sight.specialty_offer[1].id) if sight.specialty_offer else Upgrade(tower.id)
        )
    branched = world.wardrobe.card("watchtower", sight.look, tuple(each.address for each in sight.specialties))
    assert branched in player.drawn(world.figures) and branched != world.wardrobe.card("watchtower", sight.look)

    await player.do(StartDay())
    await player.do(CallWave())
    state.lives = 1000
    await player.press("c")
    await player.play_until(view.bosses)
    await player.press("space")
    [boss] = view.bosses()
    foe = state.foes[boss.id]
    foe.armour.layers, foe.armour.body = [], 1
    await player.until(lambda: "Orc Warboss" in player.words(hud.get_node("%Bosses")))
    seen = world.enemies.seen(boss.id)
    await player.do(Command((int(seen.x // 80), int(seen.y // 80))))
    await player.play_until(lambda: any(each.relic for each in view.bonuses))
    assert hud.relics.get_child_count() == 1 and not player.words(hud.get_node("%Bosses"))


@pytest.mark.slow
@in_godot(window=True, timeout=3600)
async def test_a_whole_siege_is_played_by_clicks_from_the_title_to_the_end_screen(root):
    """The greedy bot chooses, and the mouse does it. What the clicks recorded must replay to the same end."""
    from tests.records.games import replays_alike

    player = player_at(root, "--seed", 3)
    await begin_from_title(player, "easy")
    drawn = set()

    async def draw_each_hour():
        if (hour := (player.view.day, player.view.light)) not in drawn:
            drawn.add(hour)
            await player.picture()

    await player.play_as_greedy(draw_each_hour)
    match = player.siege.match
    await player.until(lambda: player.hud.ending.settled)
    assert "Seed 3" in player.words(player.hud.ending) and player.hud.score_sheet.visible and player.view.day > 5
    assert replays_alike(match)
    await player.click(player.hud.ending.button("Again"))
    await player.until(lambda: getattr(player.main.screen, "page", None))
    await player.click(player.main.screen.page.button("Begin"))
    await player.until(lambda: player.main.match)
    assert player.view.day == 1 and player.siege.match.game.setup.seed != 3
