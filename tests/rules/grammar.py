"""Random definitions, drawn from the declarations themselves, so that every word of the language gets its turn."""

import random

import msgspec

from shrinehold.content.checking.parts import problems_within
from shrinehold.content.form import shapes
from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content

LEFT_OUT = {"art", "flavour", "sound"}
DEEPEST = 7


class Drawer:
    """Draws plain data for a shape. `often` gives some keys more than the usual chance of being written."""

    def __init__(self, content, seed, often=(), never=()):
        self.content, self.dice = content, random.Random(seed)
        self.often, self.never = {"triggers", "auras", "to", "who", *often}, {*LEFT_OUT, *never}

    def definition(self, kind, id, **fixed):
        """One that `check` passes, which joins the content so that later ones can name it. `fixed` keys are kept."""
        shape = shapes.shape_of(KINDS[kind])
        if isinstance(shape, shapes.Choice) and shape.key in fixed:
            shape = shape.forms[fixed[shape.key]]
        for _ in range(200):
            data = self.data(shape) | {"id": id, "name": id.title(), **fixed}
            if (sound := self._mended(KINDS[kind], data, fixed)) is not None:
                self.content = Content([*self.content, sound])
                return sound
        raise AssertionError(f"no sound definition of {kind} could be drawn")

    def data(self, shape, depth=0):
        dice = self.dice
        match shape:
            case shapes.Text(refers_to=str(kind)):
                forms = tuple(form.declaration for form in shapes.forms_of(shapes.shape_of(KINDS[kind])))
                ids = [each.id for each in self.content if isinstance(each, forms)]
                return dice.choice(dice.choice([ids, [id for id in ids if id.startswith("drawn")] or ids]) or [None])
            case shapes.Text():
                return dice.choice([each.id for each in self.content]) if shape.pattern else "Word"
            case shapes.Words():
                return dice.choice(shape.words)
            case shapes.Number():
                return self._number(shape)
            case shapes.Flag():
                return dice.random() < 0.6
            case shapes.Many():
                count = min(shape.most or 9, max(shape.fewest or 0, dice.choice([1, 1, 2, 3])))
                return [each for _ in range(count) if (each := self.data(shape.item, depth)) is not None]
            case shapes.Table():
                keys = filter(None, (self.data(shape.key) for _ in range(max(shape.fewest or 0, dice.randint(1, 2)))))
                return {key: self.data(shape.value, depth) for key in keys}
            case shapes.Choice():
                return self.data(dice.choice(list(shape.forms.values())), depth)
            case shapes.Either():
                plain = [each for each in shape.options if not isinstance(each, shapes.Record)]
                return self.data(dice.choice(shape.options if depth < DEEPEST - 2 or not plain else plain), depth)
        return self._record(shape, depth)

    def _record(self, record, depth):
        dice, fields = self.dice, record.fields
        chance = min(0.4, 2 / len(fields)) if depth < DEEPEST else 0
        keys = [
            key
            for key, each in fields.items()
            if each.required or (key not in self.never and dice.random() < (0.5 if key in self.often else chance))
        ]
        # These keys make sense only in pairs, which chance alone would seldom bring together.
        if record.name == "Formula":
            starts = ["stat", "count", "stacks", "happened", "roll", "base"]
            keys = [dice.choice(starts), *(key for key in keys if key not in starts)]
        elif "amount" in fields and "lowest" in fields and {"stat", "count", "amount"} & {*keys}:
            keys.append(dice.choice(["at_least", "at_most"]))
        drawn = {key: self.data(fields[key].shape, depth + 1) for key in keys}
        return {key: each for key, each in drawn.items() if each is not None}

    def _number(self, shape):
        least = shape.least if shape.least is not None else shape.above + 1 if shape.above is not None else -9
        most = shape.most if shape.most is not None else shape.below - 1 if shape.below is not None else 99
        number = self.dice.choice([1, 1, 2, 2, 3, 4, 0, -1, 50, least, most])
        return min(most, max(least, number))

    def _mended(self, declaration, data, fixed):
        """Strikes out whatever `check` refuses, as an author might. Nothing, if that leaves no definition."""
        for _ in range(60):
            try:
                definition = msgspec.convert(data, declaration)
            except msgspec.ValidationError:
                return None
            content = Content([*self.content, definition])
            errors = [each for each in problems_within(definition, content) if each.severity == "error"]
            if not errors:
                return definition
            if not errors[0].path or errors[0].path[0] in fixed:
                return None
            _strike(data, errors[0].path)
        return None


def _strike(data, path):
    """The last of the path that was written; and a list that it empties, with what holds that list."""
    step, *rest = path
    if isinstance(data, dict) and step not in data:
        return data.clear()
    if rest and isinstance(data[step], dict | list):
        _strike(data[step], rest)
        if data[step]:
            return None
    del data[step]
    return data.clear() if step == "effects" else None
