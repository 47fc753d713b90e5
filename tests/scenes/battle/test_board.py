"""What the board and the panels show of a position."""

import numpy as np
from msgspec.structs import replace

import godot
from shrinehold.battle.actions import EndTurn, Ready, Use
from shrinehold.battle.events import Hurt
from shrinehold.battle.fields.masks import HEXES
from shrinehold.battle.setup import BattleSetup
from shrinehold.core.bands import Band, Recruit
from tests.battle.arena import Arena, at, dummy, unit
from tests.inside import in_godot
from tests.scenes.player import start, until, words_in

MAGE = Band(recruits=(Recruit(name="Ivo", kind="mage_class", skills=("ice_lance",)),))


async def shown(main, setup, *actions):
    main.start_game(setup)
    for action in actions:
        await at_rest(main.screen)
        main.screen.seat.do(action)
    return await at_rest(main.screen)


async def at_rest(battle):
    await until(battle.get_tree(), lambda: not battle.seat.watching and battle.seat.survey.acting)
    return battle


def silhouette(cutout, x=0, y=0):
    image, sheet = godot.Image(), np.zeros((260, 260), bool)
    image.load_svg_from_string(cutout.texture.get_source(), cutout.texture.base_scale)
    solid = np.frombuffer(image.get_data(), np.uint8).reshape(image.get_height(), image.get_width(), 4)[..., 3] > 128
    left, top = round(130 + x - cutout.anchor.x), round(130 + y - cutout.anchor.y)
    sheet[top : top + solid.shape[0], left : left + solid.shape[1]] = solid
    return sheet


def two_figures_in_front_hide_under_a_tenth_of_any_other(content):
    from scenes.battle.board.places import ROW, WIDE
    from scenes.ui.cutouts import figure
    from shrinehold.battle.definitions.units import Monster, UnitClass
    from shrinehold.battle.definitions.veterans import Promotion

    kinds = [*content.of(UnitClass).values(), *content.of(Promotion).values()]
    kinds += [each for each in content.of(Monster).values() if each.is_wild]
    cutouts = [figure(each.address, 0, "") for each in kinds]
    in_front = np.any([silhouette(each, x, ROW) for each in cutouts for x in (-WIDE / 2, WIDE / 2)], axis=0)
    hidden = [(behind & in_front).sum() / behind.sum() for behind in map(silhouette, cutouts)]
    assert max(hidden) < 0.1


async def the_field_is_painted_with_one_layer_at_a_time(main):
    bear = Band(recruits=(Recruit(name="Bear", kind="cave_bear"),))
    setup = BattleSetup(battlefield="old_ruins", terrain="grassland", goal="rout", band=MAGE, rival_band=bear)
    battle = await shown(main, setup, Ready())
    seat, seen = battle.seat, set()
    assert any(words.startswith("Spell: a foe within") for words in words_in(battle.hud.bar))
    for seat.chosen, seat.all_threats in ((None, False), (None, True), ("ice_lance", False), ("ice_lance", True)):
        for hex in battle.board.places.shown:
            pointing = seat.survey.point(hex, seat.chosen, None, seat.all_threats)
            seen.add((bool(pointing.range), bool(pointing.reach or pointing.hatched)))
    assert {(True, False), (False, True)} <= seen and (True, True) not in seen


async def a_bosss_move_is_marked_and_forecast_with_its_phase_and_the_side_goal(main):
    colossus = Band(recruits=(Recruit(name="Colossus", kind="stone_colossus"),))
    setup = BattleSetup(battlefield="open_field", goal="leader", band=MAGE, rival_band=colossus, side_goal="from_afar")
    battle = await shown(main, setup, Ready())
    while not battle.seat.view.intents():
        battle.seat.do(EndTurn())
        await at_rest(battle)
    (boss, skill, hexes), hud = battle.seat.view.intents()[0], battle.hud
    assert battle.board.warnings.moves == {boss.id: (skill.id, hexes)}
    assert battle.board.figures[boss.id].height > 1.4 * battle.board.figures[0].height
    battle.seat.point(battle.seat.view.active.hex)
    assert f"{skill.name} will land here as Colossus's turn begins." in words_in(hud.forecast)
    assert "Phase 1 of 2: Waking" in words_in(hud.boss) and "0/3" in words_in(hud.tidings)[0]


async def the_panels_say_who_leads_what_a_skill_deals_and_where_it_is_unsafe(main):
    veteran = Band(recruits=(replace(MAGE.recruits[0], xp=500, skills=("spark_bolt",)),))
    boss = Band(recruits=(Recruit(name="Chief", kind="goblin_overlord"),))
    setup = BattleSetup(battlefield="open_field", goal="rout", band=veteran, rival_band=boss, side_goal="a_champion")
    battle = await shown(main, setup, Ready())
    seat, hud, world = battle.seat, battle.hud, battle.match.game.world
    assert "Ivo is your leader." in words_in(hud.tidings)[0] and seat.view.terms.crowned == {0}
    chief = world.state.units[1]
    chief.hex = next(hex for hex, route in seat.view.routes().items() if len(route.path) == 2)
    battle.take_up_content()
    await at_rest(battle)
    hurt = next(each for each in seat.view.preview([Use(chief.hex, "spark_bolt")]).events if isinstance(each, Hurt))
    own = sum(amount for why, amount in hurt.terms if why in ("base", "experience", "horoscope"))
    assert "experience" in dict(hurt.terms) and any(f"Deal {own} damage." in words for words in words_in(hud.bar))
    seat.inspect(chief.hex)
    assert any("Keg Toss" in words and "Right-click" in words for words in words_in(hud.forecast))
    while not seat.view.intents():
        seat.do(EndTurn())
        await at_rest(battle)
    assert set(seat.view.intents()[0].hexes) <= set(seat.view.hazards()) <= seat.pointing.unsafe


def a_click_on_a_foe_walks_into_no_hazard_while_another_hex_will_do(content):
    from scenes.battle.pointing import Survey

    beside = set(HEXES.beside[at(5)])
    for thorns in ({at(4)}, beside):
        arena = Arena(content, [unit("rogue_class", 3)], [dummy(5)], grounds=dict.fromkeys(thorns, "thorns"))
        survey = Survey(arena.view, 0, acting=True)
        survey.point(at(4), None, None, False)
        move, attack = survey.point(at(5), None, None, False).actions
        assert attack == Use(at(5)) and move.hex in beside and (move.hex in thorns) == (thorns == beside)


def each_land_has_its_own_ground_and_every_look_can_be_drawn_in_each(content, studio):
    from typing import get_args

    from shrinehold.art import countries
    from shrinehold.battle.definitions.terrains import Floor, GroundLook, Terrain

    floors = [each.floor for each in content.of(Terrain).values()]
    assert len({countries.paint_of(floor, floor) for floor in floors}) == len(floors) >= 6
    for floor in get_args(Floor):
        for look in set(get_args(GroundLook)) - {"none"}:
            assert countries.paint_of(floor, look) and countries.tile(studio, floor, look, 1).width > 80
            sorts = [*countries.COUNTRIES[floor].wilds, *(each.sort for each in countries.growth(floor, look))]
            assert all(any(name.startswith(sort) for name in studio.names()) for sort in sorts), (floor, look)


@in_godot
async def test_the_board_shows_figures_marks_bosses_and_lands_clearly(root):
    from scenes.content.shelf import shelf
    from scenes.settings.current import settings

    main = start(root, "--headless", "--frames", 10**9)
    settings.change(animation_speed=4.0)
    await the_field_is_painted_with_one_layer_at_a_time(main)
    await a_bosss_move_is_marked_and_forecast_with_its_phase_and_the_side_goal(main)
    await the_panels_say_who_leads_what_a_skill_deals_and_where_it_is_unsafe(main)
    two_figures_in_front_hide_under_a_tenth_of_any_other(shelf.content)
    a_click_on_a_foe_walks_into_no_hazard_while_another_hex_will_do(shelf.content)
    each_land_has_its_own_ground_and_every_look_can_be_drawn_in_each(shelf.content, shelf.studio)
