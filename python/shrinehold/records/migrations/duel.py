"""The versions of a stored duel."""

from typing import Any

from shrinehold.records.migrations.step import Definitions, Plain, Step, split_setup

_STATUSES = {"webbed": "web", "flying": "flight", "sharpened": "sharpness", "invigorated": "vigour"}


class ToVersion2(Step):
    """Webs, flight, blindness and raised attacks were fields, and are statuses."""

    release = (0, 1, 0)

    def definitions(self, definitions: Definitions) -> Definitions:
        for each in (*definitions.get("duel_cards", ()), *definitions.get("heroes", ())):
            _drop_empty_conditions(each)
            if each.get("kin") == "cursed":
                each["shot"] = "curse"
        return definitions

    def setup(self, setup: Plain) -> Plain:
        own = ("size", "board", "hero", "rival", "first", "give", "deck", "rival_deck", "strength", "extra_cards")
        return split_setup(setup, "duel", *own)

    def state(self, saved: Any) -> Any:
        setup, state = saved
        turn = state["turn"]
        bathed = [each["id"] for each in state["entities"] if each["has_bathed"]]
        state["tallies"] = {f"turn tiles/pink.entry0 {id}": 1 for id in bathed}
        state["entities"] = [self._entity(each, turn) for each in state["entities"]]
        state["undo"] = [{"entity": self._entity(each, turn), "tallies": state["tallies"]} for each in state["undo"]]
        state["marks"] = [{"cell": cell, "tile": "cursed"} for cell in state["marks"]]
        for seat, side in enumerate(state["sides"]):
            until = side.pop("blind_until")
            side["blind"] = until > turn
            for entity in (*state["entities"], *(each["entity"] for each in state["undo"])):
                if side["blind"] and entity["id"] == seat:
                    entity["statuses"].append({"status": "blind", "until": until})
        return [self.setup(setup), state]

    def event(self, event: Plain) -> list[Plain]:
        what = event.get("what", event)
        for key in ("who", "target"):
            if key in what:
                what[key] = self._entity(what[key], 0)
        if what["event"] == "Changed" and what["change"] in _STATUSES:
            status = _STATUSES[what.pop("change")]
            furious = status == "sharpness" and any(each["status"] == "fury" for each in what["who"]["statuses"])
            what.update(event="StatusChanged", status="fury" if furious else status, gained=True)
        return [event]

    def _entity(self, entity: Plain, turn: int) -> Plain:
        card = self.old.get("duel_cards", {}).get(entity["card"]) or self.old.get("heroes", {}).get(entity["card"], {})
        statuses: list[Plain] = []
        for field, status in (("flying", "flight"), ("warded", "warded")):
            if entity.pop(field) and not card.get(status):
                statuses.append({"status": status})
        if sharpness := entity.pop("sharpness"):
            statuses.append({"status": "sharpness", "stacks": sharpness})
        if fury := entity.pop("fury"):
            statuses.append({"status": "fury", "stacks": fury, "until": turn + 1})
        if (until := entity.pop("webbed_until")) > turn:
            statuses.append({"status": "web", "until": until})
        del entity["kin"], entity["has_bathed"]
        return entity | {"statuses": statuses}


def _drop_empty_conditions(data: Any) -> None:
    """A condition that asked nothing was written out with all its keys."""
    if isinstance(data, dict):
        for key in ("only", "if"):
            if isinstance(data.get(key), dict):
                data[key] = {name: each for name, each in data[key].items() if each is not None} or None
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        _drop_empty_conditions(each)


STEPS = (ToVersion2,)
