"""What the codex holds: an entry for each mode, keyword and definition, on a shelf for its kind."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct, inspect

from scenes.codex.primers import PRIMERS, primer
from scenes.modes import MODES
from shrinehold.content.bundle import kind_of
from shrinehold.content.definition import Definition, Span, Text, plain
from shrinehold.content.glossary import GLOSSARY, explain
from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content
from shrinehold.core.language import later, tr

HOW_TO_PLAY, KEYWORDS = "how_to_play", "keywords"
# A kind that is not here is shelved all the same, under its key in words.
SHELVES = {
    HOW_TO_PLAY: later("How to play"),
    KEYWORDS: later("Keywords"),
    "siege_cards": later("Siege cards"),
    "enemies": later("Siege enemies"),
    "siege_bosses": later("Siege bosses"),
    "siege_relics": later("Siege relics"),
    "bonuses": later("Siege bonuses"),
    "commanders": later("Siege commanders"),
    "siege_factions": later("Siege factions"),
    "siege_layouts": later("Siege layouts"),
    "soldiers": later("Siege soldiers"),
    "specialties": later("Siege specialties"),
    "siege_statuses": later("Siege statuses"),
    "siege_elements": later("Siege elements"),
    "difficulties": later("Siege difficulties"),
    "siege_ladder": later("Siege ladder"),
    "siege_rules": later("Siege rules"),
    "classes": later("Classes"),
    "promotions": later("Promotions"),
    "skills": later("Skills"),
    "reactions": later("Reactions"),
    "equipment": later("Equipment"),
    "items": later("Items"),
    "battle_traits": later("Traits and scars"),
    "monsters": later("Monsters"),
    "battle_bosses": later("Battle bosses"),
    "structures": later("Structures"),
    "battlefields": later("Battlefields"),
    "terrains": later("Terrains"),
    "grounds": later("Grounds"),
    "horoscopes": later("Horoscopes"),
    "battle_side_goals": later("Side goals"),
    "battle_statuses": later("Battle statuses"),
    "battle_elements": later("Battle elements"),
    "battle_runs": later("The march"),
    "battle_ladder": later("The march's ladder"),
    "battle_rules": later("Battle rules"),
    "heroes": later("Heroes"),
    "duel_cards": later("Duel cards"),
    "boards": later("Duel boards"),
    "tiles": later("Duel tiles"),
    "duel_statuses": later("Duel statuses"),
    "duel_gauntlet": later("Gauntlet rules"),
    "duel_rivals": later("Gauntlet rivals"),
    "duel_relics": later("Gauntlet relics"),
    "duel_ladder": later("Gauntlet ladder"),
    "duel_rules": later("Duel rules"),
    "rivals": later("Realms"),
    "lands": later("Lands"),
    "landmarks": later("Landmarks"),
    "buildings": later("Buildings"),
    "wonders": later("Wonders"),
    "unlocks": later("Unlocks"),
    "resources": later("Resources"),
    "raids": later("Raids"),
    "preparations": later("Preparations"),
    "events": later("Events"),
    "roles": later("Roles"),
    "kingdom_statuses": later("Kingdom statuses"),
    "kingdom_difficulties": later("Campaign difficulties"),
    "kingdom_ladder": later("Campaign ladder"),
    "kingdom_rules": later("Campaign rules"),
    "tags": later("Tags"),
    # The mods screen counts these too.
    "scenarios": later("Scenarios"),
    "milestones": later("Milestones"),
    "instruments": later("Instruments"),
    "sounds": later("Sounds"),
    "music": later("Music"),
    "languages": later("Languages"),
}
# The first two have screens of their own, and the last is numbers for authors.
UNLISTED = ("scenarios", "milestones", "siege_rules")
# What a player takes for a kind of its own: by the kind that holds it, the field or tag that marks it, and its shelf.
SET_APART = {
    "enemies": {"boss": "siege_bosses"},
    "bonuses": {"relic": "siege_relics"},
    "monsters": {"boss": "battle_bosses", "structure": "structures"},
    "buildings": {"rounds": "wonders"},
}


class Entry(NamedTuple):
    id: str
    shelf: str
    name: str
    text: Text
    flavour: str = ""
    cost: tuple[tuple[str, int], ...] = ()
    links: tuple[str, ...] = ()  # The definitions that it names.
    tags: str = ""  # More words by which it is found.
    icon: str | None = None  # For one that is no definition, and so has no picture.

    @property
    def is_definition(self) -> bool:
        return self.shelf not in (HOW_TO_PLAY, KEYWORDS)


def shelf_name(shelf: str) -> str:
    return tr(SHELVES.get(shelf) or shelf.replace("_", " ").capitalize())


def entries_of(content: Content) -> Iterator[Entry]:
    """In the player's language, beginning with how each mode is played."""
    yield from map(_primer, PRIMERS)
    for term in GLOSSARY:
        yield Entry(f"{KEYWORDS}/{term}", KEYWORDS, tr(term).capitalize(), (Span(explain(term)),))
    yield from (_entry(each, content) for each in content if not each.cosmetic and kind_of(each) not in UNLISTED)


def shelved(entries: Iterable[Entry]) -> list[Entry]:
    order = {shelf: place for place, shelf in enumerate(dict.fromkeys([*SHELVES, *KINDS]))}
    return sorted(entries, key=lambda entry: (order[entry.shelf], entry.name.casefold()))


def search(entries: Sequence[Entry], query: str) -> list[Entry]:
    """Those that have every word. Names that begin so come first, then names that hold it."""
    words, phrase = query.casefold().split(), query.casefold().strip()
    found = [entry for entry in entries if all(word in _words_of(entry) for word in words)]
    return sorted(
        found, key=lambda each: (not each.name.casefold().startswith(phrase), phrase not in each.name.casefold())
    )


def _words_of(entry: Entry) -> str:
    return f"{entry.name} {plain(entry.text)} {entry.flavour} {entry.tags}".casefold()


def _primer(mode: str) -> Entry:
    name, icon = tr(MODES[mode].label), MODES[mode].icon
    return Entry(f"{HOW_TO_PLAY}/{mode}", HOW_TO_PLAY, name, primer(mode), tags=mode, icon=icon)


def _entry(definition: Definition, content: Content) -> Entry:
    price = getattr(definition, "cost", None)
    cost = {**(price if isinstance(price, dict) else {}), "mana": getattr(definition, "mana", 0)}
    named = [id for id in _references(definition) if id != definition.id and id in content]
    text = definition.text(content)
    named += [span.term for span in text if span.meaning and span.term != definition.address]
    return Entry(
        definition.address,
        _shelf_of(definition),
        tr(definition.name),
        text,
        definition.flavour and tr(definition.flavour),
        tuple((resource, amount) for resource, amount in cost.items() if amount),
        tuple(dict.fromkeys(named)),
        " ".join(word.replace("_", " ") for words in definition.facets().values() for word in words),
    )


def _shelf_of(definition: Definition) -> str:
    kind, tags = kind_of(definition), getattr(definition, "tags", ())
    marks = SET_APART.get(kind, {})
    return next((marks[mark] for mark in marks if getattr(definition, mark, mark in tags)), kind)


def _references(value: object, declared: inspect.Type | None = None) -> Iterator[str]:
    """The ids in it, wherever a declaration marks text with `refers_to`."""
    if isinstance(value, Struct):
        for field in _fields(type(value)):
            yield from _references(getattr(value, field.name), field.type)
    elif isinstance(value, dict | list | tuple):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _references(each, declared)
    elif isinstance(value, str) and declared and _refers(declared):
        yield value


def _refers(declared: inspect.Type) -> bool:
    match declared:
        case inspect.Metadata(extra={"refers_to": kind}):
            return not getattr(KINDS[kind], "namespace", "")  # Its text links to those.
        case inspect.Metadata(type=inner) | inspect.CollectionType(item_type=inner) | inspect.DictType(key_type=inner):
            return _refers(inner)
        case inspect.UnionType(types=types):
            return any(map(_refers, types))
    return False


@cache
def _fields(declaration: type) -> tuple[inspect.Field, ...]:
    described = inspect.type_info(declaration)
    return described.fields if isinstance(described, inspect.StructType) else ()
