"""The versions of a stored duel."""

from typing import Any

from shrinehold.records.migrations.step import Step


class ToVersion2(Step):
    release = (0, 1, 0)

    def state(self, saved: Any) -> Any:
        setup, state = saved
        return [self.setup(setup), state]


STEPS = (ToVersion2,)
