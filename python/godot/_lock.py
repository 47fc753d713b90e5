"""Which calls into the engine may keep Python's lock. Every other call lets go of it, in case it waits for a thread.

A call is listed only if Godot's source shows that it runs no script, frees no object and waits for no other thread.
"""

import re

from godot.api import Entry, running

# The same numbers as in native/method.c.
KEEPS_LOCK, MOVES_NODE, DISCARDS_ITEM, DISCARDS_MANY = 8, 32, 64, 128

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
# These can run only the node's own script, so they keep the lock where that script is Python's.
_MOVES = re.compile(rf"Node[23]D\.(set_{_PLACE}|rotate|translate)")
_DISCARDS = dict.fromkeys(("Array.remove_at", "Array.set", "Dictionary.erase", "Dictionary.set"), DISCARDS_ITEM)
_DISCARDS |= dict.fromkeys(("Array.clear", "Array.fill", "Array.assign", "Array.resize"), DISCARDS_MANY)
_DISCARDS |= dict.fromkeys(("Dictionary.clear", "Dictionary.assign"), DISCARDS_MANY)


def flags_of(owner: str, entry: Entry) -> int:
    """`owner` is empty for a utility function."""
    name = f"{owner}.{entry['name']}"
    if not owner:
        return KEEPS_LOCK if entry["category"] in ("math", "random") else 0
    if owner not in running.values:
        return KEEPS_LOCK if _READS.fullmatch(name) else MOVES_NODE if _MOVES.fullmatch(name) else 0
    calls = owner in ("Callable", "Signal") or any(each["type"] == "Callable" for each in entry.get("arguments", []))
    # Formatting runs an object's _to_string, a deep copy may copy resources, and merging may discard any value.
    if calls or entry["name"] in ("format", "duplicate_deep", "merge"):
        return 0
    return KEEPS_LOCK | _DISCARDS.get(name, 0)
