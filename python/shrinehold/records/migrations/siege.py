"""The versions of a stored siege."""

from typing import Any

from shrinehold.records.migrations.step import Step


class ToVersion2(Step):
    release = (0, 1, 0)

    def state(self, saved: Any) -> Any:
        return saved | {"setup": self.setup(saved["setup"])}


STEPS = (ToVersion2,)
