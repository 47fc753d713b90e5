"""Runs each case in both languages by turns, and prints the best time of each."""

import os
import statistics
import threading
import time

from godot import Node, Worker, exposed, load

ROUNDS = 15
NODES = 5000
LOOPS = 100_000
FRAMES = 20
CASES = {
    "method_call": "A method call",
    "property": "A property, read and written",
    "vector_arithmetic": "Three vector operations",
    "float_arithmetic": "The same three on plain floats",
    "vector_method": "A vector's method",
    "signal_emit": "A signal to one method",
}


@exposed
class Race(Node):
    async def _ready(self) -> None:
        print("| Case | GDScript | Python | Ratio |\n|---|---|---|---|")
        flocks = [self.flock(ending) for ending in ("gd", "py")]
        rounds = [[await self.frame_time(flock) for flock in flocks] for _ in range(ROUNDS)]
        report(f"A frame of {NODES:,} moving nodes", rounds, 1e3, "ms")
        loops = [load(f"res://loops.{ending}").new() for ending in ("gd", "py")]
        for node in loops:
            self.add_child(node)
        for case, title in CASES.items():
            report(title, [[loop_time(node, case) for node in loops] for _ in range(ROUNDS)], 1e9, "ns")
        print("\n| Python's frame, by the clock | Best | Median | Worst |\n|---|---|---|---|")
        await self.spread("Alone", flocks[1])
        stop = threading.Event()
        threading.Thread(target=lambda: [None for _ in iter(stop.is_set, True) if False]).start()
        await self.spread("Beside a busy Python thread", flocks[1])
        stop.set()
        with Worker() as worker:
            seconds = worker.submit(time.process_time).result()
            print(f"\nA worker starts in {seconds:.2f} s of CPU time. The machine's load is {os.getloadavg()[0]:.1f}.")
        for flock in flocks:
            flock.free()
        self.get_tree().quit()

    def flock(self, ending: str) -> Node:
        flock, script = Node(), load(f"res://mover.{ending}")
        for _ in range(NODES):
            flock.add_child(script.new())
        return flock

    async def spread(self, title: str, flock: Node) -> None:
        self.add_child(flock)
        await self.get_tree().process_frame
        times = []
        for _ in range(ROUNDS * FRAMES):
            start = time.perf_counter()
            await self.get_tree().process_frame
            times.append(1e3 * (time.perf_counter() - start))
        self.remove_child(flock)
        print(f"| {title} | {min(times):.1f} ms | {statistics.median(times):.1f} ms | {max(times):.0f} ms |")

    async def frame_time(self, flock: Node) -> float:
        self.add_child(flock)
        await self.get_tree().process_frame
        await self.get_tree().process_frame
        before, start = flock.get_child(0).position, time.thread_time()
        for _ in range(FRAMES):
            await self.get_tree().process_frame
        spent = time.thread_time() - start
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
