import random

import pytest

import godot
from tests.inside import in_godot

CARDS = ["fireball", "fireball", "mend", "sun_temple", "oracle", "drill", "fork", "royal_charter", "caltrops", "cannon"]


@pytest.mark.slow
@in_godot(timeout=1200)
async def test_stray_clicks_and_keys_raise_nothing_and_the_siege_goes_on(root):
    from tests.scenes.player import start

    window, dice = root.get_window(), random.Random(1)
    window.size = godot.Vector2i(1280, 720)
    gifts = [word for card in CARDS for word in ("--give", card)]
    main = start(root, "--seed", 5, "--days", 3, "--headless", "--frames", 10**9, *gifts)
    keys = [*b"1234567QERFZXCT =-", godot.KEY_ESCAPE, godot.KEY_HOME]
    days = set()
    for _ in range(4000):
        if main.screen.name == "Title":
            main.screen.get_node("%Siege").pressed.emit()
        main.screen._hurried = dice.random() < 0.03
        days.add(main.screen.view.day)
        if dice.random() < 0.3:
            event = godot.InputEventKey()
            event.keycode = event.physical_keycode = dice.choice(keys)
        else:
            motion, event = godot.InputEventMouseMotion(), godot.InputEventMouseButton()
            motion.position = event.position = godot.Vector2(dice.uniform(0, 1280), dice.uniform(0, 720))
            event.button_index = dice.choice([1, 1, 1, 1, 1, 1, 2, 4, 5])
            window.push_input(motion)
        for event.pressed in (True, False):
            window.push_input(event)
        await root.get_tree().process_frame
    assert max(days) >= 3
