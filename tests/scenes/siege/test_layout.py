"""Late in a siege, when the HUD is at its fullest, nothing overlaps, leaves the screen or is too small to read."""

from itertools import combinations

import pytest

import godot
from tests.inside import in_godot

PANELS = ["Stores", "Lives", "Report", "DayBar", "Prompt", "Forecast", "MenuButton", "Powers", "Level", "Controls"]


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
    from tests.scenes.siege.player import SiegePlayer

    player = SiegePlayer(root, "--bot", "greedy", "--seed", 3, "--difficulty", "easy")
    view, siege = player.view, player.siege
    siege.seat.pace.paused = True
    for phase in ("morning", "dusk"):
        while (view.day < 15 or view.phase != phase) and not siege.match.finished:
            siege.match.step(1000)
        siege.match.game.world.state.stores.update(food=999, timber=999, metal=999, money=999)
        siege.take_up_content()
        for size in sizes:
            player.window.size = godot.Vector2i(*size)
            await player.frames(5)
            await player.until(lambda: player.hud.hand.fan.at_rest)
            assert player.hud.size.aspect() == pytest.approx(size[0] / size[1], abs=0.01)
            check(player)


@in_godot(window=True)
async def test_the_layout_holds_at_720p_16_10_21_9_and_4k(root):
    await check_sizes(root, [(1280, 720), (1440, 900), (2560, 1080), (3840, 2160)])
