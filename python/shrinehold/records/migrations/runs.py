"""A gauntlet or a march is stored under the mode of its fights, and holds the one that is being fought."""

from typing import Any

from shrinehold.records.migrations.step import Step


def through(step: Step, mode: str, saved: Any) -> Any:
    """What a game of that mode has saved, in the step's new version."""
    if mode == "duel" and len(saved) == 3:
        setup, run, fight = saved
        return [step.setup(setup), step.run(run), fight and step.state(fight)]
    if mode == "battle" and isinstance(saved, dict):
        fight = saved["fight"] and step.state(saved["fight"])
        return {"setup": step.setup(saved["setup"]), "run": step.run(saved["run"]), "fight": fight}
    return step.state(saved)
