"""The versions of the definitions that belong to no one mode. These steps run before the modes' own."""

from shrinehold.records.migrations.step import Step


class ToVersion2(Step):
    release = (0, 1, 0)


STEPS = (ToVersion2,)
