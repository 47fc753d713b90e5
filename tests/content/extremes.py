"""Definitions at the limits of what their declarations allow."""

import functools
import json
import re

import pytest

from shrinehold.content.diagnostics import has_errors
from shrinehold.content.form.shapes import Choice, Either, Flag, Many, Number, Record, Table, Text, Words, shape_of
from shrinehold.content.kinds import KINDS
from shrinehold.mods.loading import examine
from tests.authoring import AWKWARD_NAMES, write_mod

# A quick share for every run, and many more behind --slow.
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 4))]
DEEPEST = 4
PATTERNED = ("a", "#00ff7F")  # One of these fits each pattern of a key.


@functools.cache
def game_ids():
    return {kind: sorted(known) for kind, known in examine().register.by_kind.items()}


def extreme(shape, dice, given, depth=0):
    """A value that the declaration allows, most often at one of its limits.

    `given` has the values to choose from for keys that chance would never get right. None leaves the key out.
    """
    match shape:
        case Text():
            fitting = [each for each in PATTERNED if re.search(shape.pattern, each)] if shape.pattern else AWKWARD_NAMES
            texts = game_ids()[shape.refers_to] if shape.refers_to else fitting
            return dice.choice(texts or [f"odd_{shape.refers_to}_0"])[: shape.longest]
        case Words():
            return dice.choice(shape.words)
        case Flag():
            return dice.random() < 0.5
        case Number():
            least = shape.least if shape.least is not None else shape.above + (1 if shape.whole else 1e-9)
            most = shape.most if shape.most is not None else shape.below - 1
            return dice.choice([least, most, min(least + 1, most), min(least + 2, most)])
        case Many():
            count = dice.choice(
                [shape.fewest or 0, max(shape.fewest or 0, 1), min(shape.most or 12, 3 if depth > 1 else 12)]
            )
            return [extreme(shape.item, dice, given, depth) for _ in range(count)]
        case Table():
            count = max(shape.fewest or 0, dice.randrange(3))
            return {
                extreme(shape.key, dice, given, depth): extreme(shape.value, dice, given, depth) for _ in range(count)
            }
        case Record():
            # The rules language nests, and most mixtures of its many keys make no sense.
            odds = 0.5 if not depth else 0 if depth > DEEPEST else min(0.5, 1.5 / len(shape.fields))
            tag = shape.declaration.__struct_config__.tag_field
            own = given.keys() - {tag, *(key for key, field in shape.fields.items() if field.required and tag)}
            made = {
                key: dice.choice(given[key]) if key in own else extreme(field.shape, dice, given, depth + 1)
                for key, field in shape.fields.items()
                if key != "art" and (field.required or key in own or dice.random() < odds)
            }
            return {key: value for key, value in made.items() if value is not None}
        case Choice():
            return extreme(dice.choice(list(shape.forms.values())), dice, given, depth)
        case Either():
            return extreme(dice.choice(shape.options[: 1 if depth > DEEPEST else None]), dice, given, depth)


def extreme_definition(kind, number, dice, /, **given):
    return extreme(shape_of(KINDS[kind]), dice, given) | {"id": f"odd_{kind}_{number}"}


def what_survives(definitions, folder):
    """Checks them as a mod, and takes out those that their own rules refuse. The rest must work."""
    lines = [
        line for kind, made in definitions.items() for line in [f"{kind}:", *(f"- {json.dumps(each)}" for each in made)]
    ]
    while has_errors((checked := examine([write_mod(folder, {"a.yaml": "\n".join(lines)})])).diagnostics):
        errors = [each for each in checked.diagnostics if each.severity == "error"]
        # A key that is optional may still be called missing, where the definition has nothing else to do.
        of_form = [each.message for each in errors if each.code in ("bad-value", "missing-key", "unknown-key")]
        assert not (of_form := [each for each in of_form if "does nothing" not in each]), of_form
        assert not (elsewhere := [each for each in errors if not each.file.endswith("a.yaml")]), elsewhere
        lines = [line for number, line in enumerate(lines, 1) if number not in {each.line for each in errors}]
    return checked
