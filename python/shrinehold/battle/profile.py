"""A short cut through the language, for the questions that a battle asks most."""

from msgspec import Struct

from shrinehold.rules.rulebook import Sheet

_SUMS = ("move", "might", "guard", "ward", "speed", "wait_percent")
_BANS = ("move", "cast_spells", "use_abilities", "use_items")


class Profile(Struct, frozen=True, gc=False):
    """All that a unit's statuses and powers do to its stats and deeds, if that is `steady`: the same wherever it
    stands and whomever it faces, and nothing but these. Of any other unit, the rules ask the language."""

    steady: bool = True
    move: int = 0
    might: int = 0
    guard: int = 0
    ward: int = 0
    speed: int = 0
    wait_percent: int = 0
    banned: frozenset[str] = frozenset()
    ticks: bool = False  # It has a trigger at the end of its turn.
    own_steps: bool = False  # Its steps may cost otherwise than most units' do.


PLAIN, UNSTEADY = Profile(), Profile(steady=False, ticks=True, own_steps=True)


def profile_of(sheet: Sheet) -> Profile:
    for name, changes in sheet.changes.items():
        summed, banned = name in _SUMS and name in sheet.added, name in _BANS and name in sheet.banned
        if not (summed or banned or (name == "step_cost" and all(each.aura.plain for each in changes))):
            return UNSTEADY
    sums = {name: sheet.added.get(name, 0) for name in _SUMS}
    ticks, own_steps = "turn_end" in sheet.listeners, "step_cost" in sheet.changes or bool(sheet.tags)
    return Profile(True, **sums, banned=frozenset(sheet.banned), ticks=ticks, own_steps=own_steps)
