"""Runs each case in both languages by turns, and prints the best time of each."""

import threading
import time

from godot import Node, exposed, load

ROUNDS = 15
NODES = 5000
LOOPS = 100_000
FRAMES = 20
CASES = {
    "method_call": "A method call",
    "property": "A property, read and written",
    "vector_arithmetic": "Three vector operations",
    "signal_emit": "A signal to one method",
}


@exposed
class Race(Node):
    async def _ready(self) -> None:
        print("| Case | GDScript | Python | Ratio |\n|---|---|---|---|")
        flocks = [self.flock(ending) for ending in ("gd", "py")]
        rounds = [[await self.frame_time(flock, time.thread_time) for flock in flocks] for _ in range(ROUNDS)]
        report(f"A frame of {NODES:,} moving nodes", rounds, 1e3, "ms")
        loops = [load(f"res://loops.{ending}").new() for ending in ("gd", "py")]
        for node in loops:
            self.add_child(node)
        for case, title in CASES.items():
            report(title, [[loop_time(node, case) for node in loops] for _ in range(ROUNDS)], 1e9, "ns")
        stop = threading.Event()
        threading.Thread(target=lambda: [None for _ in iter(stop.is_set, True) if False]).start()
        shared = min([await self.frame_time(flocks[1], time.perf_counter) for _ in range(ROUNDS)])
        print(f"\nBeside a busy Python thread, Python's frame takes {shared * 1e3:.3g} ms by the clock.")
        stop.set()
        for flock in flocks:
            flock.free()
        self.get_tree().quit()

    def flock(self, ending: str) -> Node:
        flock, script = Node(), load(f"res://mover.{ending}")
        for _ in range(NODES):
            flock.add_child(script.new())
        return flock

    async def frame_time(self, flock: Node, clock) -> float:
        self.add_child(flock)
        await self.get_tree().process_frame
        await self.get_tree().process_frame
        before, start = flock.get_child(0).position, clock()
        for _ in range(FRAMES):
            await self.get_tree().process_frame
        spent = clock() - start
        assert flock.get_child(0).position != before
        self.remove_child(flock)
        return spent / FRAMES


def loop_time(node: Node, case: str) -> float:
    start = time.thread_time()
    node.call(case, LOOPS)
    return (time.thread_time() - start) / LOOPS


def report(title: str, rounds: list[list[float]], scale: float, unit: str) -> None:
    gdscript, python = (min(times) * scale for times in zip(*rounds, strict=True))
    print(f"| {title} | {gdscript:.3g} {unit} | {python:.3g} {unit} | {python / gdscript:.2f} |")
