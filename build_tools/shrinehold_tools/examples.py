"""Worked examples: reading them with placed mistakes, and running them through the game's own rules."""

import functools
import json
import operator
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, cast

import msgspec
from msgspec import Meta

from shrinehold.battle import examples as turn_order
from shrinehold.content.checking.blame import place
from shrinehold.content.checking.check import Checked
from shrinehold.content.checking.parts import problems_within
from shrinehold.content.definition import Part, Problem
from shrinehold.content.diagnostics import Diagnostic, has_errors, quoted
from shrinehold.content.form.faults import read_form
from shrinehold.content.form.shapes import Choice, Record, shape_of
from shrinehold.content.form.values import narrow
from shrinehold.content.library import Content
from shrinehold.content.reading.nodes import Node, Sequence, at, is_null
from shrinehold.duel import examples as duel
from shrinehold.siege import examples as armour


class Example(Part, frozen=True, kw_only=True, tag_field="rule"):
    name: Annotated[str, Meta(description="What the example shows, as a sentence.", min_length=1, max_length=300)]
    then: Part

    def outcome(self, content: Content) -> Part:
        """Like `then`, with every key filled in by the rules."""
        raise NotImplementedError

    def problems(self, content: Content) -> Iterator[Problem]:
        if not written(self.then):
            yield Problem(("then",), "`then` expects nothing, so this example cannot fail", "Add a key to it.")


class ArmourExample(Example, frozen=True, kw_only=True, tag="armour"):
    """Hits an enemy, and looks at what is left of it."""

    given: Annotated[armour.Given, Meta(description="Who is hit.")]
    when: Annotated[tuple[armour.Step, ...], Meta(description="What happens, in order.", max_length=1000)] = ()
    then: Annotated[armour.Then, Meta(description="What must be left.")]

    def outcome(self, content: Content) -> Part:
        return armour.run(self.given, self.when, content)


class TurnOrderExample(Example, frozen=True, kw_only=True, tag="turn_order"):
    """Lets a battle's turns go by, and looks at who took them and when."""

    given: Annotated[turn_order.Lineup, Meta(description="Who waits for a turn.")]
    when: Annotated[tuple[turn_order.Passing, ...], Meta(description="What happens, in order.", max_length=20)] = ()
    then: Annotated[turn_order.Order, Meta(description="The turns that must have been taken.")]

    def outcome(self, content: Content) -> Part:
        return turn_order.run(self.given, self.when, content)


class HeartsExample(Example, frozen=True, kw_only=True, tag="hearts"):
    """Does things to one entity of a duel, and looks at its hearts and energy."""

    given: Annotated[duel.HeartsGiven, Meta(description="To whom.")]
    when: Annotated[tuple[duel.HeartsStep, ...], Meta(description="What happens, in order.", max_length=1000)] = ()
    then: Annotated[duel.HeartsThen, Meta(description="What must be left.")]

    def outcome(self, content: Content) -> Part:
        return duel.run_hearts(self.given, self.when, content)


class AttackExample(Example, frozen=True, kw_only=True, tag="attack"):
    """Lets one entity of a duel attack another, and looks at both."""

    given: Annotated[duel.AttackGiven, Meta(description="Who attacks whom.")]
    when: Annotated[tuple[duel.AttackStep, ...], Meta(description="What happens, in order.", max_length=1000)] = ()
    then: Annotated[duel.AttackThen, Meta(description="What must be left.")]

    def outcome(self, content: Content) -> Part:
        return duel.run_attack(self.given, self.when, content)


RULES = [ArmourExample, HeartsExample, AttackExample, TurnOrderExample]
EXAMPLE = Choice("rule", {str(each.__struct_config__.tag): cast(Record, shape_of(each)) for each in RULES})


@dataclass
class Trial:
    """One entry of `examples`. There is no `example` if it is written wrongly."""

    file: str
    node: Node
    example: Example | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def report(self, problem: Problem) -> None:
        self.diagnostics.append(place(self.file, self.node, problem))

    def run(self, content: Content) -> bool:
        if self.example is None:
            return False
        found = msgspec.to_builtins(self.example.outcome(content))
        for path, expected in written(self.example.then).items():
            if (value := functools.reduce(operator.getitem, path, found)) != expected:
                got, wanted = json.dumps(value), json.dumps(expected)
                message = f"failed: {self.example.name}: {quoted('.'.join(path))} is {got}, not {wanted}"
                self.report(Problem(("then", *path), message, f"The rules gave {json.dumps(found)}.", code="example"))
        return not has_errors(self.diagnostics)


def written(then: Part) -> dict[tuple[str, ...], object]:
    """What the author expects, by the keys that lead to it."""
    expected: dict[tuple[str, ...], object] = {}
    for key, value in msgspec.structs.asdict(then).items():
        if isinstance(value, Part):
            expected |= {(key, *path): inner for path, inner in written(value).items()}
        elif value is not None:
            expected[key,] = msgspec.to_builtins(value)
    return expected


def read_examples(file: str, listed: Node, checked: Checked) -> list[Trial]:
    if isinstance(listed, Sequence):
        return [_read(Trial(file, node), checked) for node in listed.items]
    wrong = at(file, listed, "bad-value", "`examples` must be a list", "Start each with `- name: `.")
    return [] if is_null(listed) else [Trial(file, listed, None, [wrong])]


def _read(trial: Trial, checked: Checked) -> Trial:
    reading = read_form(trial.node, EXAMPLE)
    # The rest of an example of an unknown rule cannot be judged.
    for problem in [each for each in reading.problems if each.path == ("rule",)] or reading.problems:
        trial.report(problem)
    for path, kind, id in reading.references:
        if wrong := checked.register.find(id, kind, path, None)[1]:
            trial.report(wrong)
    if reading.valid and all(id in checked.content for _, _, id in reading.references):
        example = cast(Example, msgspec.convert(reading.data, cast(Record, narrow(EXAMPLE, trial.node)).declaration))
        if not has_errors(trial.diagnostics):
            for problem in problems_within(example, checked.content):
                trial.report(problem)
        trial.example = None if has_errors(trial.diagnostics) else example
    return trial
