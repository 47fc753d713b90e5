"""What a player must be able to see on the map, and what the HUD must not keep saying."""

import pytest

from tests.inside import in_godot
from tests.scenes.player import start, until
from tests.scenes.siege.test_screens import HEADLESS
from tests.siege.arena import placed_at

PANELS = ("Stores", "Lives", "DayBar", "Prompt", "Forecast", "Fan", "Controls")


def paused_siege(root, *flags):
    siege = start(root, *HEADLESS, "--mode", "siege", "--seed", 3, *flags).screen
    siege.seat.pace.paused = True
    return siege


async def frames(root, count=3):
    for _ in range(count):
        await root.get_tree().process_frame


@in_godot
async def test_on_every_layout_the_gates_and_the_shrine_are_clear_of_the_hud_by_morning_and_by_day(root):
    from msgspec.structs import replace

    import godot
    from scenes.siege.world.buildings import GATE, SHRINE, nth
    from shrinehold.siege.actions import StartDay
    from shrinehold.siege.definitions.layouts import SiegeLayout

    root.get_window().size = godot.Vector2i(1280, 720)
    first = paused_siege(root)
    main, setup = first.get_parent(), first.match.game.setup
    for layout in first.view.content.of(SiegeLayout):
        main.start_game(replace(setup, layout=layout))
        siege = main.screen
        siege.seat.pace.paused, world = True, siege.world
        for panels in (PANELS, PANELS[:-2]):
            await frames(root)
            for id in (SHRINE, *(nth(GATE, number) for number in range(len(siege.view.road.gates)))):
                box = world.camera.box_on_screen(world.buildings.box(id).grow(-16))
                covering = [name for name in panels if siege.hud.get_node(f"%{name}").get_global_rect().intersects(box)]
                assert not covering and siege.hud.get_rect().encloses(box), (layout, siege.view.phase, id, covering)
            if siege.view.phase == "morning":
                siege.seat.do(StartDay())
                world.camera.go_home()


@pytest.mark.slow
@in_godot(timeout=900)
async def test_the_camera_keeps_the_gates_and_the_shrine_clear_of_a_corner_that_fills_with_bonuses(root):
    from itertools import product

    from msgspec.structs import replace

    import godot
    from scenes.siege.world.buildings import GATE, SHRINE
    from shrinehold.siege.actions import StartDay
    from shrinehold.siege.definitions.bonuses import Bonus
    from shrinehold.siege.definitions.layouts import SiegeLayout
    from shrinehold.siege.state import Choice

    root.get_window().size = godot.Vector2i(1280, 720)
    first = paused_siege(root)
    main, setup, content = first.get_parent(), first.match.game.setup, first.view.content
    bonuses = [Choice(each.id) for each in content.of(Bonus).values() if "relic" not in each.tags]
    covered = []
    for layout, seed in product(content.of(SiegeLayout), range(1, 9)):
        main.start_game(replace(setup, layout=layout, seed=seed))
        siege = main.screen
        siege.seat.pace.paused, camera = True, siege.world.camera
        for phase, held in (("morning", 12), ("day", 0), ("day", 12)):
            if phase != siege.view.phase:
                siege.seat.do(StartDay())
            siege.match.game.world.state.bonuses = bonuses[:held]
            siege.hud.refresh()
            await frames(root)
            await until(root.get_tree(), siege.at_rest)
            boxes = [camera.box_on_screen(body) for body in siege.world.buildings.bodies(GATE, SHRINE)]
            assert len(boxes) > 1
            for name in ("Means", *PANELS[:-2], "Controls"):
                if any(map(siege.hud.get_node(f"%{name}").get_global_rect().intersects, boxes)):
                    covered.append((layout, seed, phase, held, name))
    assert not covered


@in_godot
async def test_a_tower_shrinks_to_leave_the_one_behind_it_in_sight_and_its_branch_is_suggested_on_one_morning(root):
    from shrinehold.art import CELL
    from shrinehold.siege.actions import Play

    siege = paused_siege(root, "--layout", "open_plain", *("--give", "watchtower") * 2)
    view, buildings, state = siege.view, siege.world.buildings, siege.match.game.world.state
    free = set(view.cells_for(view.content["watchtower"])) - set(view.road.cells())
    x, y = min((x, y) for x, y in free if {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0)} <= free)
    siege.seat.do(Play("watchtower", (x, y)))
    tower = placed_at(view, (x, y))
    alone = buildings.box(tower.id).size.y
    siege.seat.do(Play("watchtower", (x, y - 1)))
    assert buildings.box(tower.id).size.y < alone and buildings.box(tower.id).position.y > (y - 0.6) * CELL

    state.placed[tower.id].level, said = view.rules.max_level, []
    for state.day in (3, 3, 4):
        siege.hud.refresh()
        said.append("can take a branch" in siege.hud.prompt.text)
    assert said == [True, True, False]


@in_godot
async def test_a_throng_is_drawn_as_squads_whose_numbers_add_up_to_it(root):
    from shrinehold.siege.actions import StartDay

    siege = paused_siege(root, "--layout", "open_plain", *("--spawn", "goblin") * 90)
    siege.seat.do(StartDay())
    while siege.view.column[0] < 20:
        siege.match.step(5)
    siege.take_up_content()
    await frames(root)
    numbers = [siege.world.enemies.number_of(id) for id in siege.view.crowd().ids.tolist()]
    assert sum(numbers) == len(numbers) and max(numbers) > 1
    assert siege.world.wardrobe.tally(max(numbers)) in siege.world.marks.rows[:, 12]


@in_godot
async def test_the_ending_counts_the_bosses_as_the_score_does_and_spare_workers_are_never_negative(root):
    from scenes.siege.story import tale_of
    from shrinehold.siege.actions import Play
    from shrinehold.siege.definitions.enemies import Enemy
    from shrinehold.siege.setup import SiegeSetup

    siege = paused_siege(root, *("--give", "cannon") * 8)
    view, state = siege.view, siege.match.game.world.state
    while view.workforce.needed <= view.workforce.total:
        siege.seat.do(Play("cannon", view.cells_for(view.content["cannon"])[0]))
    assert siege.hud.stores.get_node("%Workers").number.text in ("0", "1")

    bosses = [each for each in view.content.of(Enemy).values() if each.boss][:6]
    state.slain.update({each.id: 2 for each in bosses})
    story = tale_of(view, SiegeSetup.of(state.setup), scored=True).story
    told = next(fact.text for fact in story if fact.icon == "crown")
    assert told.count("2 × ") == 5 and told.endswith("and 2 more.")
