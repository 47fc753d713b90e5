"""Which cards the deck builder shows."""

from typing import NamedTuple

from shrinehold.content.definition import plain
from shrinehold.content.duel.cards import DuelCard
from shrinehold.content.duel.heroes import Hero
from shrinehold.content.library import Content

DEAREST = 6  # The last mana filter takes all from here up.


class Sieve(NamedTuple):
    words: str = ""
    type: str | None = None
    mana: int | None = None
    others: bool = False  # Other heroes' cards too.

    def cards(self, hero: Hero, content: Content) -> list[DuelCard]:
        """The hero's own first, then by cost."""
        texts, wanted = content.once(_texts), self.words.casefold().split()
        found = [
            card
            for card in content.of(DuelCard).values()
            if not (card.token or card.spoil)
            and (self.others or card.hero in (None, hero.id))
            and self.type in (None, card.type)
            and self.mana in (None, max(1, min(DEAREST, card.mana)))
            and all(word in texts[card.id] for word in wanted)
        ]
        return sorted(found, key=lambda card: (card.hero != hero.id, card.hero or "", card.level, card.mana, card.name))


def _texts(content: Content) -> dict[str, str]:
    cards = content.of(DuelCard).values()
    return {card.id: f"{card.name} {card.type} {plain(card.text(content))}".casefold() for card in cards}
