"""The kinds of definition, by the key under which a content file lists them."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from pkgutil import resolve_name
from typing import Any

from shrinehold.content import sound
from shrinehold.core.deferred import Deferred
from shrinehold.core.mode import all_modes

KINDS: Mapping[str, Any] = Deferred(
    lambda: {
        **{kind: declaration for mode in all_modes().values() for kind, declaration in mode.kinds.items()},
        **resolve_name("shrinehold.rules.tags:KINDS"),
        **resolve_name("shrinehold.career.milestones:KINDS"),
        "scenarios": reduce(or_, (mode.scenario for mode in all_modes().values())),
        **sound.KINDS,
    }
)
