"""What it costs to move the mouse to another hex, with 12 units a side on the largest field, in the real scenes.

`--profile` also prints where that time goes.
"""

import cProfile
import os
import pstats
import statistics
import time


async def measure(root) -> None:
    import godot
    from shrinehold.bots.battle.greedy import GreedyBot
    from tests.scenes.player import start

    setup = ("--seed", 3, "--budget", 800, "--foes", "band", "--battlefield", "citadel", "--boss", "boss_ilyra")
    battle = start(
        root, "--mode", "battle", *setup, "--goal", "rout", "--ties", "alphabetical", "--frames", 10**9
    ).screen
    bands = " and ".join(str(len(band.recruits)) for band in battle.seat.view.terms.bands)
    print(f"Bands of {bands} on {len(battle.board.places.shown)} hexes. CPU time of the main thread:")
    match, seat, tree = battle.match, battle.seat, root.get_tree()
    # Filling the pixels in software takes far longer than all else, and is no work of the game's.
    godot.RenderingServer.viewport_set_active(root.get_viewport().get_viewport_rid(), False)
    times, profile = {"still": [], "hovering": []}, cProfile.Profile() if os.environ.get("PROFILE") else None

    async def frame(name, work):
        await tree.process_frame
        if profile and name == "hovering":
            profile.enable()
        began = time.thread_time()
        work()
        await godot.RenderingServer.frame_pre_draw
        times[name].append((time.thread_time() - began) * 1000)
        if profile:
            profile.disable()

    for moment in (120, 240, 330):
        while match.game.seat or match.view().state.clock.now < moment or not match.view().state.interactions:
            match.apply(GreedyBot(0).choose(match.view()))
        seat.watching = True
        while seat.watching:
            await tree.process_frame
        for chosen in list(seat.view.kit(seat.view.active).abilities)[:2]:
            seat.chosen = chosen
            for hex in battle.board.places.shown:
                await frame("hovering", lambda hex=hex: seat.point(hex))
                await frame("still", lambda: None)
    for name, each in times.items():
        cuts = statistics.quantiles(each, n=100)
        print(f"A frame, {name}: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f}, worst {max(each):.1f}")
        print(f"  {sum(ms > 1000 / 60 for ms in each)} of {len(each)} take longer than a sixtieth of a second.")
    if profile:
        pstats.Stats(profile).sort_stats("tottime").print_stats(16)


if __name__ == "__main__":
    from engine import measure_in_engine

    measure_in_engine(__file__)
