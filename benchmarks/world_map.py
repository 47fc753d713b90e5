"""What the campaign's screen costs on a globe in its twentieth round, in the real scenes under Xvfb.

`--profile` also prints where that time goes.
"""

import cProfile
import os
import pstats
import statistics
import time

from shrinehold.kingdom.setup import KingdomSetup

ROUND, FRAMES = 20, 200


async def measure(root) -> None:
    import godot
    from scenes.content.shelf import shelf
    from shrinehold.kingdom.actions import Appoint
    from shrinehold.modes import seated, start_match
    from tests.scenes.player import start

    main = start(root, "--frames", 10**9)
    # Filling the pixels in software takes far longer than all else, and is no work of the game's.
    godot.RenderingServer.viewport_set_active(root.get_viewport().get_viewport_rid(), False)
    profile = cProfile.Profile() if os.environ.get("PROFILE") else None

    async def frame(work) -> float:
        await godot.RenderingServer.frame_post_draw
        began = time.thread_time()
        work()
        await godot.RenderingServer.frame_pre_draw
        return (time.thread_time() - began) * 1000

    for size in (400, 4000):
        match = start_match(shelf.content, KingdomSetup(seed=5, size=size, difficulty="easy"), "greedy")
        state = match.game.kingdom.state
        while not match.finished and (state.round < ROUND or state.phase != "orders"):
            match.step(1000)
            state = match.game.kingdom.state
        opening = await frame(lambda match=match: main.show_match(seated(match.game)))
        seat, camera = main.screen.seat, main.screen.map.camera
        print(f"{size} tiles, {seat.view.tiles_owned} of them owned: opening {opening:.0f} ms")
        works = {
            "still": lambda: None,
            "panning": lambda camera=camera: camera.drag(godot.Vector2(-9, 0)),
            "after an order": lambda seat=seat: seat.do(
                Appoint("food" if seat.view.state.steward != "food" else "off")
            ),
        }
        for name, work in works.items():
            if profile:
                profile.enable()
            times = [await frame(work) for _ in range(FRAMES)]
            if profile:
                profile.disable()
            print(f"  A frame, {name}: median {statistics.median(times):.1f} ms, worst {max(times):.1f}")
    if profile:
        pstats.Stats(profile).sort_stats("tottime").print_stats(16)


if __name__ == "__main__":
    from engine import measure_in_engine

    measure_in_engine(__file__)
