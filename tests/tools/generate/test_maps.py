import io

import pytest
import resvg_py
from PIL import Image

from shrinehold.art.palette import colour
from shrinehold.modes import start_match
from shrinehold.mods.building.pictures import Painter
from shrinehold.mods.loading import examine
from shrinehold.scenario.scenarios import Scenario
from shrinehold.siege.setup import SiegeSetup
from shrinehold_tools.generate.maps import draw_map, siege
from shrinehold_tools.generate.maps.sheet import Sheet
from tests.authoring import SQUARE, write_mod

PINK = (255, 0, 255)
LEVEL = """
duel_cards: [{id: pink, extends: archer, art: pink.svg}]
scenarios: [{id: level, name: L, mode: duel, setup: {size: 7}, units: [{card: pink, at: [5, 1]}]}]
"""


def drawn(checked, scenario):
    svg = draw_map(scenario.game(), checked.content, Painter(checked)).decode()
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=600)))).convert("RGB")


def test_a_unit_is_drawn_where_the_scenario_puts_it(tmp_path):
    checked = examine([write_mod(tmp_path / "m", {"a.yaml": LEVEL, "pink.svg": SQUARE})])
    picture = drawn(checked, checked.content["level"])
    spots = [(x, y) for x in range(picture.width) for y in range(picture.height) if picture.getpixel((x, y)) == PINK]
    x, y = (sum(each) / len(spots) for each in zip(*spots, strict=True))
    assert 5 / 7 < x / picture.width < 6 / 7 and 1 / 7 < y / picture.height < 2.5 / 7


@pytest.mark.parametrize("mode", [pytest.param("siege", marks=pytest.mark.slow), "duel", "battle", "kingdom"])
def test_every_mode_has_a_map_that_fills_its_picture(mode):
    checked = examine()
    picture = drawn(checked, next(each for each in checked.content.of(Scenario).values() if each.mode == mode))
    counts = {pixel: count for count, pixel in picture.getcolors(1 << 24)}
    assert len(counts) > 500 and counts.get(tuple(bytes.fromhex(colour("well")[1:])), 0) < sum(counts.values()) / 3


def test_a_siege_with_several_fronts_shows_every_keep():
    checked = examine()
    layouts = checked.register.by_kind["siege_layouts"]
    games = (start_match(checked.content, SiegeSetup(seed=0, layout=id)).game for id in sorted(layouts))
    game = next(each for each in games if len(each.view().land.keeps) > 1)
    sheet, stood = Sheet(checked.content, Painter(checked)), []
    sheet.stand = lambda picture, *_: stood.append(picture)
    siege.draw(sheet, game)
    assert stood.count(sheet.studio.picture("world/keep")) == len(game.view().land.keeps)
