"""A new kind gets its schema, its checks and its inheritance from its declaration alone."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.checking.check import check
from shrinehold.content.checking.mod import Manifest
from shrinehold.content.definition import Definition, Part, Problem, refers_to
from shrinehold.content.form.shapes import Number, Record, shape_of, within
from shrinehold.content.kinds import KINDS
from shrinehold_tools.examples import example_shape
from tests.authoring import text_at, write_mod


class Sing(Part, frozen=True, kw_only=True, tag_field="do", tag="sing"):
    verses: Annotated[int, Meta(ge=1)]

    def problems(self, content):
        if self.verses == 13:
            yield Problem(("verses",), "`verses` is unlucky", "Sing one more.")


class Repeat(Part, frozen=True, kw_only=True, tag_field="do", tag="repeat"):
    acts: "tuple[Sing | Repeat, ...]"


class Bard(Definition, frozen=True, kw_only=True):
    act: Sing | Repeat
    at: tuple[int, int] = (0, 0)
    fee: int | Literal["free"] = "free"
    debts: dict[Annotated[str, refers_to("bards")], int] = {}


def bards(tmp_path, text):
    return check({"bards": Bard}, write_mod(tmp_path / "game", {"a.yaml": text}))


def test_a_new_kind_is_read_and_inherited(tmp_path):
    text = """
        bards:
          - {id: a, name: A, act: {do: sing, verses: 2}, at: [1, 2], fee: 3}
          - {id: b, extends: a, act: {verses: 4}, fee: free, debts: {a: 1}}
    """
    result = bards(tmp_path, text)
    assert result.diagnostics == []
    assert result.content["b"] == Bard(id="b", name="A", act=Sing(verses=4), at=(1, 2), debts={"a": 1})


def test_a_new_kind_has_its_mistakes_placed(tmp_path):
    text = """
        bards:
          - {id: anna, name: A, act: {do: repeat, acts: [{do: repeat, acts: [{do: sing, verses: 13}]}]}}
          - {id: b, name: B, act: {do: sing}, at: [1], fee: fre, debts: {ana: 1}}
    """
    found = bards(tmp_path, text).diagnostics
    assert [text_at(each)[:3] for each in found] == ["13}", "act", "at:", "fre", "ana"]
    assert "`verses` is missing" in found[1].message and "`anna`?" in found[4].message


def test_every_field_has_a_description_and_every_number_has_bounds():
    for shape in within(*map(shape_of, [Manifest, *KINDS.values()]), example_shape()):
        if isinstance(shape, Record):
            assert shape.description, shape.name
            for key, field in shape.fields.items():
                assert field.description, f"{shape.name}.{key}"
        if isinstance(shape, Number):
            assert (shape.least, shape.above) != (None, None) and (shape.most, shape.below) != (None, None)
