"""What every worked example of `try` has. A mode declares its own, and lists them in its descriptor."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from shrinehold.content.definition import KeyPath, Part, Problem
from shrinehold.content.library import Content
from shrinehold.rules.chance import Roller

Label = Annotated[str, Meta(pattern="^[A-Za-z0-9_]+$", max_length=64)]
"""What an example calls a thing that it has set up."""
Figure = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]  # What an example expects a stat to be.

Luck = Annotated[
    Literal["good", "bad"] | None,
    Meta(
        description="With `good` every chance comes up, a `roll` is its lowest and `random` takes the oldest; with "
        "`bad` none does, and they take the last. Without it the game's dice roll."
    ),
]
MustBeRefused = Annotated[
    bool, Meta(description="The rules must refuse this step. Without it, a refusal fails the example.")
]


class Example(Part, frozen=True, kw_only=True, tag_field="rule"):
    name: Annotated[str, Meta(description="What the example shows, as a sentence.", min_length=1, max_length=300)]
    then: Part

    def outcome(self, content: Content) -> Part:
        """Like `then`, with every key filled in by the rules. Raises Misstep."""
        raise NotImplementedError

    def problems(self, content: Content) -> Iterator[Problem]:
        refusals = any(getattr(step, "refused", False) for step in getattr(self, "when", ()))
        if not (expectations(self.then) or refusals):
            yield Problem(("then",), "`then` expects nothing, so this example cannot fail", "Add a key to it.")


class Misstep(Exception):
    """The example could not be played as it is written."""

    def __init__(self, path: KeyPath, message: str, hint: str) -> None:
        self.path, self.message, self.hint = path, message, hint


def judge_step(index: int, refusal: str | None, expected: bool) -> None:
    """Raises Misstep unless a step was refused just if the example says so."""
    if refusal and not expected:
        hint = "Correct the step or the position, or add `refused: true` if that is what the example shows."
        raise Misstep(("when", index), f"the rules refuse this step: {refusal}", hint)
    if expected and not refusal:
        raise Misstep(("when", index, "refused"), "the rules allow this step", "Remove `refused`, or correct the card.")


class LoadedDice(Roller):
    def __init__(self, luck: str) -> None:
        super().__init__()
        self.luck = luck

    def choose(self, weights: Sequence[int]) -> int:
        return 0 if self.luck == "good" else len(weights) - 1


def expectations(then: object, path: KeyPath = ()) -> dict[KeyPath, object]:
    """What the author expects, by the keys that lead to it. Of a mapping, only the keys that are written count."""
    if isinstance(then, Part):
        then = dict(zip(then.__struct_encode_fields__, msgspec.structs.astuple(then), strict=True))
    elif not (isinstance(then, dict) and then):
        return {} if then is None else {path: msgspec.to_builtins(then)}
    return {place: value for key, inner in then.items() for place, value in expectations(inner, (*path, key)).items()}
