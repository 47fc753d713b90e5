"""The author's reference, from the same declarations as the schemas."""

import json
from collections import Counter
from collections.abc import Collection, Iterator

from shrinehold.content.checking.mod import Manifest
from shrinehold.content.checking.register import EXAMPLES
from shrinehold.content.diagnostics import CODES, listed
from shrinehold.content.form.allowed import allowed
from shrinehold.content.form.schema import INHERITANCE
from shrinehold.content.form.shapes import Choice, Field, Record, Shape, forms_of, shape_of, within
from shrinehold.content.kinds import KINDS
from shrinehold.content.wording import KEYWORD
from shrinehold.core.mode import all_modes
from shrinehold.rules.dialect import Dialect
from shrinehold_tools.examples import example_shape

INTRODUCTION = """\
# Content reference

Every key that a mod may write. [Making a mod](making-a-mod.md) is the guide, and [Content](content.md) has the
rules of files, inheritance and checks. Times are in seconds and distances in cells.

These pages are generated: `shrinehold reference --out docs/author`.
"""
COMMON = "reference.md"
EVERY = "Every definition"


def reference_pages() -> dict[str, str]:
    """By their paths from `docs/author/`: one page for what the modes share, and one for each mode."""
    book = Book()
    return {page: "\n".join(Page(book, page).lines()) for page in (COMMON, *map(_page_of, all_modes()))}


def _page_of(mode: str) -> str:
    return f"reference-{mode}.md"


class Book:
    """Gives each kind, and each mapping inside one, a page and a heading."""

    def __init__(self) -> None:
        self.kinds = {kind: shape_of(declared) for kind, declared in KINDS.items()}
        self.titles: dict[Shape, str] = {shape_of(Manifest): "mod.yaml"}
        self.titles |= {shape: kind for kind, shape in self.kinds.items()} | {example_shape(): EXAMPLES}
        modes = {kind: _page_of(name) for name, mode in all_modes().items() for kind in mode.kinds}
        self.pages = {shape: modes.get(title, COMMON) for shape, title in self.titles.items()}
        shapes = within(*self.titles)
        sorts = {form for shape in shapes if isinstance(shape, Choice) for form in shape.forms.values()}
        parts = [each for each in shapes if isinstance(each, Choice | Record) and each not in {*sorts, *self.titles}]
        holders = {part: top for top in reversed(self.titles) for part in within(top)}
        for part in parts:
            package = forms_of(part)[-1].declaration.__module__.split(".")[1]
            self.pages[part] = _page_of(package) if package in all_modes() else self.pages[holders[part]]
        # Two headings of one name would share their links.
        names = Counter((self.pages[part], part.name) for part in parts)
        for part in parts:
            unique = names[self.pages[part], part.name] == 1
            self.titles[part] = part.name if unique else f"{part.name} in {self.titles[holders[part]]}"


class Page:
    def __init__(self, book: Book, name: str) -> None:
        self.book, self.name = book, name
        self.sections = {shape: title for shape, title in book.titles.items() if book.pages[shape] == name}

    def lines(self) -> Iterator[str]:
        kinds = self.book.kinds.values()
        every = _shared([form for shape in kinds for form in forms_of(shape)])
        mode = next((name for name in all_modes() if _page_of(name) == self.name), None)
        contents = [self.link(shape) for shape in self.sections]
        if mode:
            yield f"# Reference of the {mode}\n"
            yield f"This page is generated. Each kind also has the keys under {_link(EVERY, COMMON)}.\n"
            yield " · ".join(contents) + "\n"
        else:
            yield INTRODUCTION
            yield "| Page | Kinds |\n|---|---|"
            for name, each in all_modes().items():
                listed_kinds = ", ".join(self.link(self.book.kinds[kind]) for kind in each.kinds)
                yield f"| [The {name}]({_page_of(name)}) | {listed_kinds} |"
            yield f"| This one | {', '.join([_link(EVERY), *contents, _link('Diagnostic codes')])} |\n"
            yield f"## {EVERY}\n"
            yield from self.table(every | INHERITANCE)
        for shape, title in self.sections.items():
            yield f"## {title}\n"
            yield from self.section(shape, set(every) if shape in kinds else set())
        if mode is None:
            yield "## Diagnostic codes\n\n| Code | Means |\n|---|---|"
            yield from (f"| `{code}` | {meaning} |" for code, meaning in CODES.items())
            yield ""
        elif dialect := all_modes()[mode].dialect:
            yield from _words(mode, dialect)

    def link(self, shape: Shape) -> str:
        if shape not in self.book.titles:  # One sort of a choice, which is told of under that.
            choice = next(each for each in self.book.titles if shape in forms_of(each))
            return self.link(choice)
        page = self.book.pages[shape]
        return _link(self.book.titles[shape], "" if page == self.name else page)

    def section(self, shape: Shape, told: set[str]) -> Iterator[str]:
        if isinstance(shape, Record):
            yield f"{shape.description}\n"
            yield from self.table(shape.fields, told)
        elif isinstance(shape, Choice):
            shared = _shared(list(shape.forms.values())) if len(shape.forms) > 1 else {}
            more = " All of them have these keys too:" if shared.keys() - told else ""
            yield f"`{shape.key}` is required, and says which of the following this is.{more}\n"
            yield from self.table(shared, told)
            for tag, form in shape.forms.items():
                yield f"### {shape.key}: {tag}\n\n{form.description}\n"
                yield from self.table(form.fields, {shape.key, *shared, *told})

    def table(self, fields: dict[str, Field], told: Collection[str] = ()) -> Iterator[str]:
        if rows := [(key, field) for key, field in fields.items() if key not in told]:
            yield "| Key | Value | Default | Meaning |\n|---|---|---|---|"
            for key, field in rows:
                value = allowed(field.shape, self.link)
                yield f"| `{key}` | {value} | {_default(field)} | {field.description} |"
            yield ""


def _words(mode: str, dialect: Dialect) -> Iterator[str]:
    yield f"## Words of the {mode}\n\nA duration counts {dialect.time}.\n"
    yield "| Moment | Is | Unless `of` says, of | `target` | `that_much` |\n|---|---|---|---|---|"
    for word, each in dialect.moments.items():
        said = _unmarked(each.watched.format(who="someone"))
        yield f"| `{word}` | {said} | `{each.of}` | {each.other or ''} | {each.amount or ''} |"
    yield "\n| Stat | Is | Can be changed |\n|---|---|---|"
    yield from (f"| `{w}` | {s.about} | {'' if s.worth is None else 'yes'} |" for w, s in dialect.stats.items())
    yield "\n| `who` | Means |\n|---|---|"
    yield from (f"| `{word}` | {each.about} |" for word, each in dialect.who.items())
    yield "\n| `forbids` | Its bearer |\n|---|---|"
    yield from (f"| `{word}` | {_unmarked(each.forbidden)} |" for word, each in dialect.deeds.items())
    yield f"\nBeside tags, statuses and cards, `by` takes {listed([*dialect.causes], 'and')}.\n"


def _unmarked(words: str) -> str:
    return KEYWORD.sub(r"\1", words)


def _shared(forms: list[Record]) -> dict[str, Field]:
    def alike(one: Field, other: Field | None) -> bool:
        return other is not None and _row(one) == _row(other)

    return {key: each for key, each in forms[0].fields.items() if all(alike(each, f.fields.get(key)) for f in forms)}


def _row(field: Field) -> object:
    return field.description, _default(field), allowed(field.shape, lambda inner: str(id(inner)))


def _default(field: Field) -> str:
    if field.required:
        return "**required**"
    return "" if field.default in (None, "", (), [], {}) else "`" + json.dumps(field.default).replace('"', "") + "`"


def _link(title: str, page: str = "") -> str:
    return f"[{title}]({page}#{title.lower().replace(' ', '-').replace('.', '')})"
