"""What every effect of a building is: its fields, its words, and what it adds to a tile's `Works`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import ClassVar, Self

from shrinehold.content.definition import Part, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, sentence
from shrinehold.kingdom.definitions.resources import Amounts


@dataclass(slots=True)
class Works:
    """The sum of some effects: those of one tile, or of a whole realm."""

    yields: Counter[str] = field(default_factory=Counter)
    gathers: list[tuple[str, Amounts]] = field(default_factory=list)
    quarters: int = 0
    classes: list[str] = field(default_factory=list)
    militia: int = 0
    trade: int = 0
    shrine: bool = False
    healing: int = 0
    cheer: int = 0
    fighters: int = 0
    mercenaries: int = 0
    discount: int = 0
    structures: list[str] = field(default_factory=list)
    standing: list[str] = field(default_factory=list)
    siege_cards: list[str] = field(default_factory=list)
    duel_cards: list[str] = field(default_factory=list)


class BuildingEffect(Part, frozen=True, kw_only=True, tag_field="do"):
    # Whether it serves the whole realm, or only its tile.
    realm_wide: ClassVar[bool] = True

    def add_to(self, works: Works) -> None:
        raise NotImplementedError

    def text(self, content: Content) -> Text:
        raise NotImplementedError

    @classmethod
    def texts(cls, effects: Sequence[Self], content: Content) -> list[Text]:
        """For several of this class in a row, which some tell of in one phrase."""
        return [each.text(content) for each in effects]


def effects_text(effects: Iterable[BuildingEffect], content: Content) -> Text:
    rows = ([*alike] for _, alike in groupby(effects, type))
    return joined(sentence(each) for row in rows for each in row[0].texts(row, content))
