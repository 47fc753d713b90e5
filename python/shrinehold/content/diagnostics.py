"""A mistake with its place and its remedy."""

import difflib
import functools
import unicodedata
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from shrinehold.content.definition import Severity

MAX_QUOTED = 60
MAX_LISTED = 40
FEW = 200
# What an author who knows other games writes first. A guess by spelling would make `food` of `wood`.
OUR_WORDS = {
    "wood": "timber",
    "lumber": "timber",
    "iron": "metal",
    "gold": "money",
    "coins": "money",
    "hp": "health",
    "armor": "armour",
    "description": "flavour",
    "image": "art",
    "picture": "art",
    "title": "name",
    "price": "cost",
    "lightning": "electric",
}

CODES = {
    "unreadable": "A file or folder cannot be read, or is a link that leads out of the mod.",
    "encoding": "A file is not UTF-8, UTF-16 or UTF-32, or holds an invisible character.",
    "limit": "A file is past a limit of size, nesting or aliases.",
    "syntax": "A file is not YAML.",
    "alias": "An alias has no anchor.",
    "duplicate-key": "A mapping has the same key twice.",
    "unknown-key": "A key means nothing where it stands.",
    "missing-key": "A required key is missing.",
    "bad-value": "A value is not one that its key allows.",
    "empty-value": "A key has nothing after it.",
    "comment-in-text": "A `#` has cut a text short.",
    "duplicate-id": "Two definitions, or two mods, have the same id.",
    "unknown-id": "A reference leads to nothing, or to another kind.",
    "cycle": "`extends` or `requires` goes in a circle.",
    "patch-order": "A `patch` names a definition that does not load earlier.",
    "not-in-list": "`remove` names an entry that the list does not have.",
    "overwritten": "A mod undoes the change of another that it does not require.",
    "still-needed": "A patch removes a definition that the game or another definition needs.",
    "foreign-file": "A YAML file in a mod defines nothing for the game.",
    "mod": "A folder has no usable `mod.yaml`, or one mod lies inside another.",
    "archive": "A zip is damaged, holds no mod, or cannot be unpacked safely.",
    "unportable": "A file's name does not work on every system.",
    "version": "The game or a required mod has a version that this mod does not work with.",
    "conflict": "A mod is loaded beside one that it lists under `conflicts`.",
    "unknown-mod": "A required mod is not loaded.",
    "unrequired-mod": "A mod builds on another that it does not require.",
    "art": "A picture is missing, misnamed or outside the mod.",
    "picture": "A picture's file cannot be drawn.",
    "recording": "A recording is missing, or cannot be played.",
    "unused-file": "A file looks meant for the game, and is not used.",
    "rule": "A definition is well formed, and cannot work as written.",
    "notation": "Notes or chords cannot be read, or do not fill their bars.",
    "translation": "A translation cannot be read, or does not fit the text that it translates.",
    "never-offered": "A card can never be offered.",
    "never": "A trigger can never fire, or a condition can never hold.",
    "unpayable": "A cost can never be paid.",
    "invulnerable": "No card can hurt an enemy.",
    "armour-on-flesh": "An enemy wears armour that does nothing.",
    "tutorial-stuck": "A tutorial has a step that its player could not finish.",
    "example": "An example's result is not what it expects.",
}


class Diagnostic(Struct, frozen=True, order=True):
    """Lines and columns count characters from 1."""

    file: str
    line: int
    column: int
    severity: Severity
    code: str
    message: str
    hint: str


class BrokenContent(Exception):
    """There is at least one error among `diagnostics`."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(f"{d.file}:{d.line}:{d.column}: {d.severity}: {d.message}" for d in self.diagnostics)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(each.severity == "error" for each in diagnostics)


def visible(text: str) -> str:
    """Spells out whatever could end a line or steer a terminal."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() or each == "\u200d" else ascii(each)[1:-1] for each in text)


def quoted(text: object) -> str:
    """An author's words, as they stand in a message."""
    words = str(text)
    return f"`{visible(words if len(words) <= MAX_QUOTED else words[:MAX_QUOTED] + '…')}`"


def listed(words: Iterable[object], conjunction: str = "or") -> str:
    names = [quoted(word) for word in words]
    if len(names) > MAX_LISTED:
        names[MAX_LISTED - 1 :] = [f"{len(names) - MAX_LISTED + 1} more"]
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}" if len(names) > 1 else "".join(names)


def nearest(word: str, choices: Collection[str]) -> str | None:
    """The name that was most likely meant."""
    return _nearest_of_few(word[:100], tuple(choices)) if len(choices) <= FEW else _nearest(word, choices)


@functools.lru_cache(maxsize=4096)
def _nearest_of_few(word: str, choices: tuple[str, ...]) -> str | None:
    return _nearest(word, choices)


def _nearest(word: str, choices: Collection[str]) -> str | None:
    word = unicodedata.normalize("NFKC", word[:100]).strip().lower().replace("-", "_").replace(" ", "_")
    if word in choices:
        return word
    if OUR_WORDS.get(word) in choices:
        return OUR_WORDS[word]
    close = difflib.get_close_matches(word, _alike(word, choices), n=5, cutoff=0.6)
    close = [each for each in close if _could_be_a_slip(word, each)]
    swapped = [each for each in close if sorted(each) == sorted(word)]
    return next(iter(swapped or close), None)


def _could_be_a_slip(word: str, name: str) -> bool:
    """One that starts with another letter is more often another word: `cards` is no slip for `boards`."""
    if word[:1] == name[:1] or sorted(word) == sorted(name) or name.endswith(word):
        return True
    return difflib.SequenceMatcher(None, word, name).ratio() >= 0.75


def _alike(word: str, choices: Collection[str]) -> Collection[str]:
    """A slip spoils one end of a name and leaves the other, so among thousands only a few need comparing."""
    if len(choices) <= FEW:
        return choices
    for length in range(len(word) // 2, 0, -2):
        start, end = word[:length], word[-length:]
        if found := [each for each in choices if each.startswith(start) or each.endswith(end)]:
            return sorted(found, key=lambda each: -len(set(enumerate(each)).intersection(enumerate(word))))[:50]
    return ()


def did_you_mean(word: str, choices: Collection[str]) -> str:
    """The end of a message, or nothing if no name is near."""
    meant = nearest(word, choices)
    return f"; did you mean {quoted(meant)}?" if meant else ""
