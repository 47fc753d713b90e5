"""The versions of a stored siege."""

from typing import Any

from shrinehold.records.migrations.step import Plain, Step, split_setup

NEVER = 2**53
STRIDE = 10_000


class ToVersion2(Step):
    """Slows and hastes become statuses, and traits are read from the enemy's definition."""

    release = (0, 1, 0)

    def setup(self, setup: Plain) -> Plain:
        own = ("days", "terrain", "give", "spawn", "left_out", "strength", "standing", "extra_cards", "raiders")
        return split_setup(setup, "siege", *own)

    def state(self, saved: Any) -> Any:
        for placed in saved["placed"].values():
            if placed["armour"]:
                del placed["armour"]["traits"]
        for foe in saved["foes"].values():
            del foe["armour"]["traits"], foe["slow_ends"]
            foe["statuses"] = _statuses("slowed", foe.pop("slows"), saved["tick"])
            foe["since"], foe["crosses_at"] = saved["tick"], saved["tick"] - (foe["along"] - STRIDE) // foe["pace"]
            foe["wakes_at"] = min((each["until"] for each in foe["statuses"]), default=NEVER)
        saved["first_roads"] = [saved.pop("first_road")]
        rallied = _statuses("rallied", saved.pop("hastes"), saved["tick"])
        saved["shrine"] = {"statuses": rallied}
        for placed in saved["placed"].values() if rallied else ():
            armed = self.old["siege_cards"][placed["card"]]["type"] in ("defender", "trap")
            if armed and not (placed["armour"] and placed["armour"]["body"] == 0):
                placed["glows"] = [["siege_statuses/rallied.0", max(each["stacks"] for each in rallied), -1]]
        return saved | {"setup": self.setup(saved["setup"])}

    def event(self, event: Plain) -> list[Plain]:
        if event["event"] != "Slowed":
            return [event]
        kind = "StatusResisted" if event["resisted"] else "StatusGained"
        return [{"event": kind, "id": event["id"], "status": "slowed", "at": event["at"]}]


def _statuses(id: str, timed: list[list[int]], now: int) -> list[Plain]:
    return [{"status": id, "stacks": percent, "until": ends} for percent, ends in timed if ends > now]


STEPS = (ToVersion2,)
