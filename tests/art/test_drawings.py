"""The drawings in content/art."""

import inspect
import re
from typing import get_args

from shrinehold.art import Layer, Look, stand_ins
from shrinehold.art.document import parse
from shrinehold.art.figures import TRAITS
from shrinehold.art.palette import PALETTE
from shrinehold.art.windows import BACKDROPS
from shrinehold.content.kinds import KINDS
from shrinehold.core import places
from shrinehold.siege.definitions.armour import DamageType, Trait
from shrinehold.siege.definitions.types import Shot
from shrinehold_tools.loading import load
from tests.art.roster import PICTURED, looks
from tests.art.studio import STUDIO, drawn, elements, source

DRAWABLE = {"svg", "g", "path", "clipPath", "linearGradient", "radialGradient", "stop"}


def named(*folders):
    return [name for name in STUDIO.names() if name.partition("/")[0] in folders]


def test_each_definition_has_a_drawing_and_each_drawing_an_owner():
    assert sorted(looks()) == sorted(named(*PICTURED))


def test_no_two_definitions_share_a_picture():
    assert len({STUDIO.figure(Look(drawing=look.drawing)).svg for look in looks().values()}) == len(looks())


def test_every_enemy_has_a_place_for_a_whole_layer_and_shows_its_own_traits():
    for name in named("enemies"):
        armoured = STUDIO.figure(Look(drawing=source(name), armour=(Layer(("heavy",), 3),)))
        worn = {STUDIO.piece(Layer(("heavy",), pieces)).svg.split('d="')[1][:20] for pieces in (2, 3)}
        assert all(piece in armoured.svg for piece in worn), name
        assert set(parse(source(name)).attributes.get("data-shows", "").split()) == set(looks()[name].traits), name


def test_finished_pictures_hold_only_paths_gradients_and_clips():
    for name in STUDIO.names():
        found = elements(STUDIO.picture(name))
        ids = [attributes["id"] for _, attributes in found if "id" in attributes]
        assert {tag for tag, _ in found} <= DRAWABLE, name
        assert not any(key in attributes for _, attributes in found for key in ("class", "style")), name
        assert len(ids) == len(set(ids)), name


def test_every_type_has_a_made_up_picture_and_a_backdrop_that_were_meant_for_it():
    types = {look.type for look in looks().values()}
    assert len({STUDIO.window(Look(id=each, type=each)).svg for each in types}) == len(types)
    for each in types:
        assert STUDIO.figure(Look(type=each)) != STUDIO.figure(Look(type="unheard_of")) or each == "defender"
        assert f"backdrops/{BACKDROPS.get(each, each)}" in STUDIO.names()


def test_every_part_is_used():
    drawings = "".join(path.read_text() for path in (places.content() / "art").rglob("*.svg"))
    unused = [name for name in named("parts") if f'href="{name}"' not in drawings]
    assert [name for name in unused if f'"{name.removeprefix("parts/")}"' not in inspect.getsource(stand_ins)] == []


def test_every_type_trait_and_bonus_has_its_icon():
    types = {look.type for look in looks().values()}
    wanted = {f"icons/type_{each}" for each in types - {"enemy"}}
    wanted |= {f"icons/trait_{each}" for each in get_args(Trait)}
    wanted |= {f"icons/bonus_{each}" for each in load().of(KINDS["bonuses"])}
    wanted |= {f"icons/damage_{each}" for each in get_args(DamageType)}
    wanted |= {f"icons/element_{each}" for each in load().of(KINDS["siege_elements"])}
    wanted |= {f"shots/{each}" for each in get_args(Shot)}
    assert set(TRAITS) == set(get_args(Trait))
    assert wanted - set(STUDIO.names()) == set()


def test_the_manuals_examples_can_be_drawn_and_it_names_every_colour():
    manual = (places.source() / "docs/author/art.md").read_text()
    tower, lad, orc = re.findall(r"```svg\n(.*?)```", manual, re.DOTALL)
    assert drawn(tower).lights
    assert PALETTE["foe"] in drawn(lad, side="foe", facing="north").svg
    assert PALETTE["straw"] in drawn(orc).svg
    assert PALETTE["straw"] not in drawn(orc, armour=(Layer(("metal",), 3),)).svg
    assert [name for name in PALETTE if f"`{name}`" not in manual] == []
