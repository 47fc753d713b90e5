"""Python's share of a drawn frame with 100 defenders and a crowd, in the real scenes, in a window under Xvfb.

`--profile` also prints where that time goes.
"""

import cProfile
import gc
import os
import pstats
import resource
import statistics
import sys
import time

CROWDS = (1000, 100)
WARM_UP, FRAMES = 180, 600
# Filling the pixels in software takes far longer than all else, and is no work of Python's. So most frames skip it.
FILL_EVERY = 30


async def battle(root, crowd: int) -> None:
    """Whoever falls or gets through is replaced at once."""
    import godot
    from benchmarks.siege import fortress, sturdy
    from scenes.content.shelf import shelf
    from scenes.modes import ModeScreen
    from scenes.ui import clock
    from scenes.ui.nodes import make
    from shrinehold.core import Match
    from shrinehold.core.dice import Dice
    from shrinehold.siege.actions import StartDay
    from shrinehold.siege.combat import foes

    game, dice = fortress(sturdy(shelf.content)), Dice.seeded(crowd)
    world, siege = game.world, make(ModeScreen, "siege/siege")
    root.add_child(siege)
    siege.begin(Match(game))
    siege.seat.do(StartDay())
    world.state.level = 10_000  # So that no level-up stops the clock.
    troops = [each.id for each in world.enemies.values() if not each.boss]
    viewport = root.get_viewport().get_viewport_rid()
    shares, wholes, profile = [], [], cProfile.Profile() if os.environ.get("PROFILE") else None
    for frame in range(WARM_UP + FRAMES):
        while len(world.state.foes) < crowd:
            foes.spawn(world, dice.pick(troops), dice.below(len(world.chart.steps)))
        await root.get_tree().process_frame
        if frame % FILL_EVERY < 2 and frame:
            godot.RenderingServer.viewport_set_active(viewport, frame % FILL_EVERY == 0)
        clock.step_tweens(root.get_tree())
        if profile and frame >= WARM_UP:
            profile.enable()
        # Between these two signals run the rules, every script's _process and _draw, and the engine's own layout.
        start, whole = time.thread_time(), time.process_time()
        await godot.RenderingServer.frame_pre_draw
        shares.append(time.thread_time() - start)
        if profile:
            profile.disable()
        await godot.RenderingServer.frame_post_draw
        wholes.append(time.process_time() - whole)
    cuts = [cut * 1000 for cut in statistics.quantiles(shares[WARM_UP:], n=100)]
    print(
        f"{crowd:5} enemies: Python's share is {statistics.mean(shares[WARM_UP:]) * 1000:.1f} ms on average "
        f"(median {cuts[49]:.1f}, 95th percentile {cuts[94]:.1f}, 99th {cuts[98]:.1f}); "
        f"drawn in software, the whole frame is {statistics.mean(wholes[WARM_UP::FILL_EVERY]) * 1000:.0f} ms"
    )
    if profile:
        pstats.Stats(profile).sort_stats("cumulative").print_stats(45)


async def measure(root) -> None:
    from scenes.content.shelf import shelf
    from scenes.settings.keys import bind
    from scenes.ui import clock

    shelf.open(personal=False)
    bind({})
    clock.fix(step=1 / 60)
    gc.freeze()  # As the main scene does.
    await battle(root, int(os.environ["CROWD"]))
    print(f"{'':15}most memory in use: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def main() -> None:
    from engine import measure_in_engine

    print("100 defenders, 1280×720, 60 frames to a second of the game; all times are CPU time", flush=True)
    for crowd in CROWDS[:1] if "--profile" in sys.argv else CROWDS:
        os.environ["CROWD"] = str(crowd)
        measure_in_engine(__file__)


if __name__ == "__main__":
    main()
