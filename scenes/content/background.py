"""Work that would stall the window. It runs in a thread, so it should mostly wait, as for the disk or a worker."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from godot import Node

T = TypeVar("T")

# One at a time, so that results come back in the order in which they were asked for.
_worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="content")


async def in_background(node: Node, work: Callable[[], T]) -> T:
    tree = node.get_tree()
    result = _worker.submit(work)
    while not result.done():
        await tree.process_frame
    return result.result()
