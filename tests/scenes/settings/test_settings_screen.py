"""The settings screen, with a real mouse and keyboard."""

import json
import random

import godot
from shrinehold.core import places
from tests.inside import in_godot
from tests.scenes.player import Player


def kept():
    return json.loads((places.data() / "settings.json").read_text())


@in_godot(window=True)
async def test_each_setting_takes_effect_and_is_kept_but_a_scale_only_if_confirmed(root):
    from scenes.settings.current import settings
    from scenes.ui import clock

    player = Player(root)
    title = player.main.screen
    page = await player.open(title.button("Settings"), title)

    await player.click(page.slider("%Music"))
    assert kept()["music_volume"] == 50
    assert godot.AudioServer.get_bus_volume_linear(godot.AudioServer.get_bus_index("Music")) < 0.3
    await player.click(page.get_node("%Speeds").button(2.0))
    assert clock.animated(0) == 2 * clock.seconds(0)
    await player.click(page.get_node("%Ties").button("dice"))
    await player.click(page.button("Calm"))
    assert (kept()["animation_speed"], kept()["ties"], kept()["reduced_motion"]) == (2, "dice", True)

    scales, trial = page.get_node("%Scales"), page.trial
    trial.patience = 0.5
    await player.click(scales.button(70))
    await player.until(lambda: settings.interface_scale == 100 and not trial.visible)
    trial.patience = 1000
    await player.click(scales.button(110))
    assert round(title.size.y) in (654, 655)
    await player.press("Escape")
    assert title.size.y == 720 and title.page and "interface_scale" not in kept() and scales.button(100).button_pressed
    await player.click(scales.button(110))
    await player.until(lambda: trial.settled)
    await player.click(trial.button("Keep"))
    assert kept()["interface_scale"] == 110

    await player.click(page.get_node("%Tabs").button("%Keys"))
    await player.click(page.keys.button("onward"))
    await player.press("Tab")
    assert page.keys.waiting == "onward"
    await player.press("x")
    assert kept()["keys"] == {"onward": ["X"], "speed_2": ["Space"]}
    assert "“Speed 2×” had that key, and is now on Space." in page.keys.get_node("%Status").text
    await player.click(page.keys.button("undo"))
    await player.press("Escape")
    assert title.page and page.keys.button("undo").text == "Z"
    await player.press("Escape")

    await player.open(title.mode_button("duel"), title)
    assert title.size.y == 720, "a lobby is never scaled up"
    await player.press("Escape")
    await player.until(lambda: title.size.y < 720)
    await player.open(title.mode_button("battle"), title)
    assert title.setup.ties == "dice"


@in_godot
def test_no_rebinding_ever_gives_one_key_two_actions_in_a_mode(root):
    from scenes.settings.keys import HOTKEYS, bind, key_name, keys_of, rebound, rivals

    dice, bindings = random.Random(1), {}
    keys = sorted({key for hotkey in HOTKEYS.values() for key in hotkey.keys})
    assert all(godot.OS.get_keycode_string(godot.OS.find_keycode_from_string(key)) == key for key in keys)
    for _ in range(200):
        assert not any(rivals(action, key, bindings) for action in HOTKEYS for key in keys_of(action, bindings))
        action, key = dice.choice(list(HOTKEYS)), dice.choice(keys)
        bindings = rebound(action, key, bindings)
        assert keys_of(action, bindings)[0] == key

    bind({"onward": ["J"], "undo": ["no such key"], "no such action": ["K"]})
    event = godot.InputEventKey()
    event.physical_keycode, event.pressed = godot.KEY_J, True
    assert event.is_action_pressed("onward") and (key_name("onward"), key_name("undo")) == ("J", "")
