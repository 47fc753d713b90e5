"""Which calls into the engine may keep Python's lock. Every other call lets go of it, in case it waits for a thread.

A call is listed only if Godot's source shows that it runs no script, frees no object and waits for no other thread.
"""

import re

from godot.api import Entry, running

SWITCH_SECONDS = 0.0001
"""How long a busy thread may keep the lock from one that wants it. A frame asks for it many times, so Python's 5 ms
would add up to seconds."""

_PLACE = r"(global_)?(position|rotation|rotation_degrees|scale|skew|transform|basis|quaternion)"
_READS = re.compile(
    rf"Node[23]D\.get_{_PLACE}|CanvasItem\.(is_visible|get_modulate|get_self_modulate|get_z_index)"
    r"|Control\.get_(position|size|rotation|scale)|CharacterBody[23]D\.([gs]et_velocity|is_on_\w+)"
    r"|Node\.(is_inside_tree|get_(physics_)?process_delta_time)|Object\.get_instance_id"
    r"|Time\.get_ticks_[mu]sec|RandomNumberGenerator\.rand(i|f|fn|i_range|f_range)"
)
_MOVES = re.compile(rf"Node[23]D\.(set_{_PLACE}|rotate|translate)")


def never_waits(owner: str, entry: Entry) -> bool:
    if not owner:
        return entry["category"] in ("math", "random")
    if owner not in running.values:
        return _READS.fullmatch(f"{owner}.{entry['name']}") is not None
    calls = owner in ("Callable", "Signal") or any(each["type"] == "Callable" for each in entry.get("arguments", []))
    return not calls and entry["name"] != "format"


def moves_node(owner: str, entry: Entry) -> bool:
    """Such a call can run only the node's own script, so it keeps the lock where that script is Python's."""
    return _MOVES.fullmatch(f"{owner}.{entry['name']}") is not None
