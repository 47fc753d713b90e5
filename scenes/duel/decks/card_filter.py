"""Which cards the deck builder shows."""

from typing import NamedTuple

from scenes.duel.tips import TYPES
from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.core.language import tr
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.heroes import Hero

DEAREST = 6  # The last mana filter takes all from here up.


class CardFilter(NamedTuple):
    words: str = ""
    type: str | None = None
    mana: int | None = None
    others: bool = False  # Other heroes' cards too.

    def cards(self, hero: Hero, content: Content) -> list[DuelCard]:
        """The hero's own first, then by cost."""
        wanted = self.words.casefold().split()
        found = [
            card
            for card in content.of(DuelCard).values()
            if not (card.token or card.spoil)
            and (self.others or not card.hero or hero.owns(card))
            and self.type in (None, card.type)
            and self.mana in (None, max(1, min(DEAREST, card.mana)))
            and all(word in _searched(card, content) for word in wanted)
        ]
        return sorted(found, key=lambda card: (not hero.owns(card), card.hero or "", card.level, card.mana, card.name))


def _searched(card: DuelCard, content: Content) -> str:
    return f"{tr(card.name)} {tr(TYPES[card.type])} {plain(card.text(content))}".casefold()
