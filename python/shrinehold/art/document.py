"""Reads SVG text that anyone may have written, and remembers where each element stands."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from xml.parsers import expat

from shrinehold.art.geometry import Box, numbers
from shrinehold.core.text import decode as decode_text

MAX_BYTES = 1_000_000
MAX_DEPTH = 64
MAX_SHAPES = 20_000
MAX_ENTITY = 200

_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*\?>")
_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""")


class ArtError(Exception):
    """A picture that cannot be drawn. Lines and columns count from 1."""

    def __init__(self, message: str, hint: str = "", line: int | None = None, column: int | None = None) -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.message, self.hint, self.line, self.column = message, hint, line, column


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    text: str = ""
    line: int | None = None
    column: int | None = None

    def error(self, message: str, hint: str = "") -> ArtError:
        return ArtError(message, hint, self.line, self.column)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turns a value that cannot be read into an error at this element."""
        try:
            yield
        except ValueError as problem:
            raise self.error(f"in <{self.tag}>, {problem}", "Correct the value.") from None

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ids(self) -> dict[str, "Element"]:
        return {each.attributes["id"]: each for each in self.walk() if "id" in each.attributes}

    def view(self) -> Box | None:
        """The `viewBox`, if there is one."""
        if "viewBox" not in self.attributes:
            return None
        with self.blamed():
            match numbers(self.attributes["viewBox"]):
                case [x, y, width, height] if width > 0 and height > 0:
                    return Box(x, y, x + width, y + height)
            raise ValueError("`viewBox` needs a left, a top, and a width and a height above 0")


class Allowance:
    """Counts what a drawing comes to once every copy is made, since a few lines can ask for millions."""

    def __init__(self) -> None:
        self._shapes = self._characters = 0

    def spend(self, element: Element, depth: int) -> None:
        self._shapes += 1
        self._characters += sum(map(len, element.attributes.values()))
        hint = "Simplify it, and look for a reference that leads back to itself."
        if depth > MAX_DEPTH:
            raise element.error(f"the picture's groups and references go deeper than the limit of {MAX_DEPTH}", hint)
        if self._shapes > MAX_SHAPES or self._characters > 2 * MAX_BYTES:
            limits = f"{MAX_SHAPES:,} shapes or {2 * MAX_BYTES:,} characters"
            raise element.error(f"with its copies, the picture goes past the limit of {limits}", hint)


def decode(data: bytes) -> str:
    """The text of a file, the same however it was saved."""
    if len(data) > MAX_BYTES:
        raise ArtError(f"the picture is larger than the limit of {MAX_BYTES:,} bytes", "Simplify its paths.")
    # XML lets a file name an encoding of its own. An editor that saves it as UTF-8 leaves that name as it was.
    declared = _ENCODING.match(data)
    readers: list[Callable[[bytes], str]] = [decode_text]
    readers += [partial(bytes.decode, encoding=declared[1].decode())] if declared else []
    for read in readers:
        with suppress(UnicodeError, LookupError):
            text = read(data).replace("\r\n", "\n").replace("\r", "\n")
            return _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text)
    raise ArtError("the picture is not SVG text", "Save it as plain SVG in UTF-8, or as PNG, WebP or JPEG.")


def parse(text: str) -> Element:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    open_elements = [Element("")]

    def refuse(message: str, hint: str) -> ArtError:
        return ArtError(message, hint, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > MAX_DEPTH:
            raise refuse(f"the picture's groups are nested past the limit of {MAX_DEPTH}", "Ungroup some of them.")
        if "xlink:href" in attributes:
            attributes.setdefault("href", attributes.pop("xlink:href"))
        place = parser.CurrentLineNumber, parser.CurrentColumnNumber + 1
        element = Element(tag.removeprefix("svg:"), attributes, [], "", *place)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def characters(data: str) -> None:
        open_elements[-1].text += data

    def entity(name: str, is_parameter: bool, value: str | None, *_: str | None) -> None:
        # Illustrator names its namespaces with short entities. Any other kind can read a file or fill the memory.
        if is_parameter or value is None or len(value) > MAX_ENTITY or "&" in value or "<" in value:
            raise refuse(f"the picture declares the entity `{name}`", "Remove the <!DOCTYPE> and write the text out.")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(text, True)
    except expat.ExpatError as problem:
        message = f"the picture is not well-formed SVG: {expat.ErrorString(problem.code)}"
        raise ArtError(message, "Correct it, or export it again.", problem.lineno, problem.offset + 1) from None
    root = open_elements[0].children[0]
    if root.tag != "svg":
        raise root.error(f"the picture starts with <{root.tag}>, not <svg>", "Save it as plain SVG.")
    return root
