"""The siege in a real window, with the real mouse and keyboard."""

from itertools import count
from pathlib import Path

import pytest

import godot
from shrinehold.siege.actions import Cast, Pass, Play, SetResting, SetTargeting, StartDay, UseAbility
from shrinehold.siege.setup import SiegeSetup
from tests.inside import in_godot

FRONTIER = Path(__file__).parents[2] / "samples/frontier"


def player_at(root, *arguments, **options):
    from tests.scenes.siege.player import SiegePlayer

    return SiegePlayer(root, *arguments, **options)


def siege(root, *, give=(), spawn=(), more=(), **options):
    cards = [word for flag, ids in (("--give", give), ("--spawn", spawn)) for id in ids for word in (flag, id)]
    return player_at(root, "--mode", "siege", "--seed", 7, *cards, *more, **options)


def seed_where(wanted, mods=()):
    """The first seed whose first morning is as wanted, so that a change to the cards' weights breaks no test."""
    from shrinehold.modes import start_match
    from shrinehold_tools.loading import load

    content = load(mods)
    return next(seed for seed in count() if wanted(start_match(content, SiegeSetup(seed=seed)).view()))


async def begin_from_title(player, difficulty="normal"):
    title = player.main.screen
    await player.click(title.mode_button("siege"))
    await player.until(lambda: title.page.settled)
    await player.click(title.page.get_node(f"%Difficulties/{difficulty}"))
    await player.click(title.page.button("Begin"))


def affordable(view, card_id):
    return view.unavailable(Play(card_id)) is None


def coming(view, wave):
    return [each.sight for each in view.forecast()[wave].enemies]


@in_godot(window=True)
async def test_from_the_title_a_player_places_a_defender_and_sees_an_enemy_lose_armour_and_die(root):
    seed = seed_where(lambda view: affordable(view, "watchtower") and "raider" in [e.enemy.id for e in coming(view, 1)])
    player = player_at(root, "--seed", seed)
    await begin_from_title(player)
    view, world = player.view, player.world
    tower = await player.place("watchtower")
    assert world.wardrobe.card("watchtower", tower.look) in player.drawn(world.figures)

    raider = next(each.look for each in coming(view, 1) if each.enemy.id == "raider")
    dressed, bare = world.wardrobe.enemy(raider), world.wardrobe.enemy(raider._replace(layers=()))
    await player.start_day()
    await player.play_until(lambda: dressed in player.drawn(world.figures))
    assert bare != dressed and bare not in player.drawn(world.figures)
    await player.press("z")

    await player.play_until(lambda: bare in player.drawn(world.figures))
    assert world.wardrobe.piece(("normal",), 1) in player.drawn(world.sparks)
    crowd = view.crowd()
    victim = next(id for id, look in zip(crowd.ids, crowd.looks, strict=True) if look == raider._replace(layers=()))
    seen, picture = world.enemies.seen(victim), await player.picture()
    head = world.camera.to_screen((seen.x, seen.y - 60))
    around = [picture.get_pixel(int(head.x) + x, int(head.y) + y) for x in range(-15, 16) for y in range(-15, 16)]
    assert any(pixel.v < 0.25 for pixel in around), "no inked figure is drawn there"

    kills = view.kills
    await player.play_until(lambda: view.enemy(victim) is None)
    assert view.kills > kills and world.enemies.seen(victim) is None
    await player.until(lambda: world.wardrobe.named("effects/puff") in player.drawn(world.sparks))


@in_godot(window=True)
async def test_a_mods_card_is_offered_played_and_fires_and_its_enemy_comes(root):
    def suits(view):
        return affordable(view, "frontier_brazier") and "frontier_raider" in [e.enemy.id for e in coming(view, 1)]

    player = player_at(root, "--mode", "siege", "--seed", seed_where(suits, [FRONTIER]), "--mod", FRONTIER)
    view, world = player.view, player.world
    assert "Frontier Brazier" in player.words(player.hud.hand.fan)
    raider = next(each.look for each in coming(view, 1) if each.enemy.id == "frontier_raider")
    brazier = await player.place("frontier_brazier")
    await player.start_day()
    await player.play_until(lambda: world.wardrobe.named("shots/fire") in player.drawn(world.sparks))
    assert view.placed_by_id(brazier.id).tally.shots
    await player.play_until(lambda: world.wardrobe.enemy(raider) in player.drawn(world.figures))
    assert view.day == 2


@in_godot(window=True)
async def test_a_morning_shows_what_a_click_will_do_and_says_why_it_cannot(root):
    player = siege(root, give=["watchtower", "watchtower", "banner"])
    view, world, hud = player.view, player.world, player.hud
    await player.until(lambda: hud.hand.fan.at_rest)
    await player.move(hud.hand.fan.cards[2])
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
    tower = view.placed_at(cell)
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
    player = siege(root, give=["fireball", "sun_temple", "watchtower"], spawn=["ironclad"])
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
    await player.do(Cast("fireball", cell))
    await player.do(UseAbility(temple.id, cell))
    await player.press("q")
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


@in_godot(window=True)
async def test_the_map_pans_and_zooms_about_the_mouse(root):
    player = siege(root)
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

    async def brightness(at):
        picture = await player.picture()
        return sum(picture.get_pixel(int(at.x) + x, int(at.y)).get_luminance() for x in range(-10, 10)) / 20

    meadow, road = player.on_screen((7, 2)), player.on_screen(view.road.trunk[-6])
    dawn, fall = (await brightness(meadow), await brightness(road)), light.fall
    await player.start_day()
    await player.play_until(lambda: view.phase == "won")
    await player.until(lambda: light.hour > 0.99 and hud.ending.settled and not player.world.camera.gliding)
    assert {"Easy difficulty", "Seed 7"} <= set(player.words(hud.ending)) and fall.x * light.fall.x < 0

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
    assert {"Easy difficulty", "Seed 3"} <= set(player.words(player.hud.ending)) and player.view.day > 5
    assert replays_alike(match)
    await player.click(player.hud.ending.button("Again"))
    assert player.view.day == 1 and player.siege.match.game.setup.seed != 3
