"""Worked examples: reading them with placed mistakes, and running them through the game's own rules."""

import functools
import json
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import cast

import msgspec

from shrinehold.content.checking.blame import place
from shrinehold.content.checking.check import Checked
from shrinehold.content.checking.parts import problems_within
from shrinehold.content.checking.register import EXAMPLES
from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import Diagnostic, has_errors, quoted
from shrinehold.content.form.faults import read_form
from shrinehold.content.form.shapes import Choice, Record, shape_of
from shrinehold.content.form.values import narrow
from shrinehold.content.library import Content
from shrinehold.content.reading.nodes import Node, Sequence, at, is_null
from shrinehold.core.mode import all_modes
from shrinehold.mods.loading import forms
from shrinehold.rules.examples import Example, Misstep, expectations


@functools.cache
def example_shape() -> Choice:
    rules = [rule for mode in all_modes().values() for rule in resolve_name(mode.examples)]
    return Choice("rule", {str(each.__struct_config__.tag): cast(Record, shape_of(each)) for each in rules})


@dataclass
class WrittenExample:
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
        try:
            found = msgspec.to_builtins(self.example.outcome(content))
        except Misstep as misstep:
            message = f"failed: {self.example.name}: {misstep.message}"
            self.report(Problem(misstep.path, message, misstep.hint, code="example"))
            return False
        for path, expected in expectations(self.example.then).items():
            holder = _at(found, path[:-1])
            # A mapping of numbers, such as statuses, leaves out what it has none of.
            value = _at(holder, path[-1:], 0 if type(expected) is int else None)
            if value != expected:
                got, wanted = json.dumps(value), json.dumps(expected)
                message = f"failed: {self.example.name}: {quoted('.'.join(map(str, path)))} is {got}, not {wanted}"
                hint = f"The rules gave {json.dumps(_at(found, path[:-2]) if holder is None else holder)}."
                self.report(Problem(("then", *path), message, hint, code="example"))
        return not has_errors(self.diagnostics)


def _at(data: object, path: KeyPath, lacking: object = None) -> object:
    for key in path:
        data = data.get(key, lacking) if isinstance(data, dict) else None
    return data


def read_examples(file: str, listed: Node, checked: Checked) -> list[WrittenExample]:
    if isinstance(listed, Sequence):
        return [_read(WrittenExample(file, node), checked) for node in listed.items]
    wrong = at(file, listed, "bad-value", "`examples` must be a list", "Start each with `- name: `.")
    return [] if is_null(listed) else [WrittenExample(file, listed, None, [wrong])]


def _read(written: WrittenExample, checked: Checked) -> WrittenExample:
    shape = forms().shape(EXAMPLES, example_shape)
    reading = read_form(written.node, shape)
    # The rest of an example of an unknown rule cannot be judged.
    for problem in [each for each in reading.problems if each.path == ("rule",)] or reading.problems:
        written.report(problem)
    for path, kind, id in reading.references:
        if wrong := checked.register.find(id, kind, path, None)[1]:
            written.report(wrong)
    if reading.valid and all(
        checked.register.address(kind, id) in checked.content for _, kind, id in reading.references
    ):
        example = cast(Example, msgspec.convert(reading.data, cast(Record, narrow(shape, written.node)).declaration))
        if not has_errors(written.diagnostics):
            for problem in problems_within(example, checked.content):
                written.report(problem)
        written.example = None if has_errors(written.diagnostics) else example
    return written
