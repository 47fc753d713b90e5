"""Which cards the deck builder shows."""

from collections.abc import Container
from typing import NamedTuple

from scenes.duel.tips import TYPES
from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.core.language import later, tr
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.heroes import Hero

DEAREST = 7  # The last mana filter takes all from here up.
POOLS = {
    "hero": later("All for this hero"),
    "own": later("Only its own"),
    "shared": later("Only shared"),
    "unlocked": later("Only unlocked"),
    "deck": later("In this deck"),
    "all": later("Every hero's"),
}


def cost_group(card: DuelCard) -> int:
    return max(1, min(DEAREST, card.mana))


class CardFilter(NamedTuple):
    words: str = ""
    type: str | None = None
    mana: int | None = None
    pool: str = "hero"

    def cards(self, hero: Hero, level: int, deck: Container[str], content: Content) -> list[DuelCard]:
        """The hero's own first, then by cost."""

        def in_pool(card: DuelCard) -> bool:
            return {
                "hero": not card.hero or hero.owns(card),
                "own": hero.owns(card),
                "shared": not card.hero,
                "unlocked": not hero.bar(card, content, level),
                "deck": card.id in deck,
            }.get(self.pool, True)

        wanted = self.words.casefold().split()
        found = [
            card
            for card in content.of(DuelCard).values()
            if not (card.token or card.spoil)
            and self.type in (None, card.type)
            and self.mana in (None, cost_group(card))
            and in_pool(card)
            and all(word in _searched(card, content) for word in wanted)
        ]
        return sorted(found, key=lambda card: (not hero.owns(card), card.hero or "", card.mana, card.name))


def _searched(card: DuelCard, content: Content) -> str:
    return f"{tr(card.name)} {tr(TYPES[card.type])} {plain(card.text(content))}".casefold()
