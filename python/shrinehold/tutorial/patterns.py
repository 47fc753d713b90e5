"""Whether an action or an event is the one that a step waits for."""

from collections.abc import Iterator

from msgspec import Struct

from shrinehold.core.game import Action, Event
from shrinehold.scenario.steps import Step


def name_of(happening: Action | Event) -> str:
    return str(happening.__struct_config__.tag)


def awaits(step: Step, happening: Action | Event) -> bool:
    """A campaign wraps the actions and events of its encounters, so what is inside one counts too."""
    wanted = step.do if isinstance(happening, Action) else step.event
    return any(
        name_of(each) == wanted and all(_same(value, getattr(each, key, None)) for key, value in step.where.items())
        for each in unwrapped(happening)
    )


def unwrapped(happening: Action | Event) -> Iterator[Action | Event]:
    yield happening
    for name in happening.__struct_fields__:
        if isinstance(inner := getattr(happening, name), Action | Event):
            yield from unwrapped(inner)


def _same(written: str | tuple[int, ...], value: object) -> bool:
    """An author's numbers and flags arrive as text."""
    if isinstance(written, tuple):
        return isinstance(value, tuple | list) and tuple(value) == written
    return not isinstance(value, Struct) and written.lower() == str(value).lower()
