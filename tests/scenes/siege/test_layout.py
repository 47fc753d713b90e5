"""Late in a siege, when the HUD is at its fullest, nothing overlaps, leaves the screen or is too small to read."""

from itertools import combinations

import pytest

import godot
from tests.inside import in_godot

PANELS = [
    "Stores",
    "Lives",
    "Report",
    "DayBar",
    "Prompt",
    "Forecast",
    "MenuButton",
    "Relics",
    "Powers",
    "Bonuses",
    "Level",
    "Controls",
]


def check(player):
    hud = player.hud
    panels = [panel for name in PANELS if (panel := hud.get_node(f"%{name}")).is_visible_in_tree()]
    for one, other in combinations(panels, 2):
        assert not one.get_global_rect().intersects(other.get_global_rect()), f"{one.name} overlaps {other.name}"
    for panel in panels:
        assert hud.get_rect().encloses(panel.get_global_rect()), f"{panel.name} leaves the screen"
        for card in hud.hand.fan.cards:
            assert not godot.Rect2(card.global_position, card.size).grow(-6).intersects(panel.get_global_rect())
    for label in hud.find_children("*", "Label", True, False):
        assert label.get_theme_font_size("font_size") >= 12
    camera = player.world.camera
    assert camera.bounds.grow(1).encloses(godot.Rect2(camera.to_world(godot.Vector2()), hud.size / camera.zoom))


async def check_sizes(root, sizes):
    from types import SimpleNamespace

    from shrinehold.siege.definitions.bonuses import Bonus
    from shrinehold.siege.state import Choice
    from tests.scenes.player import start, until
    from tests.scenes.siege.test_screens import play_until

    siege = start(
        root,
        "--headless",
        "--frames",
        10**9,
        "--seed",
        3,
        "--layout",
        "twin_gates",
        "--give",
        "sun_temple",
        "--give",
        "oracle",
    ).screen
    player, state = SimpleNamespace(hud=siege.hud, world=siege.world), siege.match.game.world.state
    siege.seat.pace.paused, state.lives, state.day = True, 1000, 17
    state.bonuses += [Choice(each.id) for each in siege.view.content.of(Bonus).values() if "relic" in each.tags][:6]
    for phase in ("morning", "dusk"):
        play_until(siege, lambda view, phase=phase: view.phase == phase)
        state.stores.update(food=999, timber=999, metal=999, money=999)
        siege.hud.refresh()
        for size in sizes:
            root.get_window().size = godot.Vector2i(*size)
            for _ in range(5):
                await root.get_tree().process_frame
            await until(root.get_tree(), lambda: player.hud.hand.fan.at_rest)
            assert player.hud.size.aspect() == pytest.approx(size[0] / size[1], abs=0.01)
            check(player)


@in_godot
async def test_the_layout_holds_at_720p_16_10_21_9_and_4k(root):
    await check_sizes(root, [(1280, 720), (1440, 900), (2560, 1080), (3840, 2160)])
