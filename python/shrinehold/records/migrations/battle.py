"""The versions of a stored battle."""

from typing import Any

from shrinehold.records.migrations.step import Definitions, Plain, Step, split_setup

# For each number that a condition changed, the status that raises it and the one that lowers it.
_BOOSTS = {"might": ("mighty", "weakened"), "guard": ("guarded", "sundered"), "move": ("swift", "slowed")}
_BOARD = 16 * 10  # The hexes of the old field keep their numbers on it.
_POISON = "battle_statuses/poison"
_NAMES = (
    *("Aldric", "Berrin", "Cressa", "Doran", "Elswyth", "Fenn", "Gisla", "Hob", "Isaude", "Jorund", "Kestrel"),
    *("Lowen", "Maren", "Nyle", "Odile", "Perrin", "Quill", "Rowan", "Sable", "Tamsin", "Ulric", "Vesna", "Wren"),
    *("Yorath", "Zinnia", "Ansel", "Bryn", "Corvin", "Delyth", "Edda", "Garrick", "Hesper", "Ivo", "Linnet", "Osric"),
)


class ToVersion2(Step):
    """Conditions became statuses of the rules language. Grounds, elements and recruits' names became content, and
    the field a part of a larger board."""

    release = (0, 1, 0)

    def definitions(self, definitions: Definitions) -> Definitions:
        for rules in definitions.get("battle_rules", ()):
            rules["names"] = list(_NAMES)
        return definitions

    def setup(self, setup: Plain) -> Plain:
        own = ("terrain", "goal", "budget", "foes", "ties", "defends", "band", "rival_band")
        return split_setup(setup, "battle", *own)

    def state(self, saved: Any) -> Any:
        setup, drawn, state = saved
        drawn["grounds"] += ["outside"] * (_BOARD - len(drawn["grounds"]))
        state["dice"], state["fresh"] = state.pop("taming_dice"), []
        for unit in state["units"]:
            conditions, unit["statuses"] = unit.get("statuses", ()), []
            for each in conditions:
                held = _status(each) | {"until": unit.get("turns", 0) + 1 + each["turns"] + each.get("fresh", False)}
                unit["statuses"].append(held)
                state["fresh"] += [[held["status"], held["until"]]] if each.get("fresh") else []
            if (fall := unit.get("fall")) and fall.get("by") is None:
                fall["of"] = _POISON
        return [self.setup(setup), drawn, state]

    def event(self, event: Plain) -> list[Plain]:
        if event["event"] == "StatusLaid":
            laid = event["status"]
            return [{"event": "StatusGained", "unit": event["unit"], **_status(laid), "turns": laid["turns"]}]
        if event["event"] == "Hurt":
            event["terms"] = [[_POISON if why == "poison" else why, amount] for why, amount in event["terms"]]
        return [event]


def _status(condition: Plain) -> Plain:
    name, amount = condition["condition"], condition["amount"]
    return {"status": _BOOSTS[name][amount < 0] if name in _BOOSTS else name, "stacks": max(1, abs(amount))}


STEPS = (ToVersion2,)
