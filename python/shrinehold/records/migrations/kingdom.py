"""The versions of a stored campaign. Its encounter has the version of the mode that it is played in."""

from typing import TYPE_CHECKING, Any

from shrinehold.records.migrations.step import Plain, Step, split_setup

if TYPE_CHECKING:
    from shrinehold.records.migrations import Upgrade


class ToVersion2(Step):
    release = (0, 1, 0)

    def setup(self, setup: Plain) -> Plain:
        own = ("size", "hero", "ties", "left_out")
        return split_setup(setup, "kingdom", *own)

    def state(self, saved: Any) -> Any:
        kingdom = saved["kingdom"]
        if kingdom["ending"] == "fallen":
            kingdom["lost_to"] = "rival" if kingdom["owners"][saved["world"]["capitals"][0]] > 0 else "monsters"
        return saved | {"setup": self.setup(saved["setup"])}


STEPS = (ToVersion2,)

# These run after the steps, so they find the encounter where today's version has it.


def upgrade_encounter(upgrade: "Upgrade", saved: Plain) -> None:
    if encounter := saved["kingdom"]["encounter"]:
        encounter["setup"] = upgrade.setup(encounter["mode"], encounter["setup"])
        saved["encounter"] = upgrade.state(encounter["mode"], saved["encounter"])


def upgrade_encounter_event(upgrade: "Upgrade", event: Plain) -> None:
    if encounter := event.get("encounter"):
        encounter["setup"] = upgrade.setup(encounter["mode"], encounter["setup"])


def upgrade_captain(upgrade: "Upgrade", memory: Plain) -> None:
    if memory["encounter"]:
        memory["captain"] = upgrade.memory(memory["encounter"][0], memory["captain"])
