"""The content, indexed for the rules."""

from functools import lru_cache
from typing import cast

from shrinehold.content.library import Content
from shrinehold.duel.definitions.aims import Aim
from shrinehold.duel.definitions.cards import ARMING, Arms, Creature, DuelCard, Sorcery
from shrinehold.duel.definitions.effects import Ability
from shrinehold.duel.definitions.fighters import Fighter
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.terms import SUMMONING_REACH

SUMMONING = Aim(at="free_cell", range=SUMMONING_REACH)


class Rulebook:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.cards = content.of(DuelCard)
        self.aims = {id: _aim_of(card) for id, card in self.cards.items()}
        self.fighters = cast(dict[str, Fighter], {**content.of(Hero), **content.of(Creature)})
        self.abilities: dict[str, Ability] = {id: each.ability for id, each in self.fighters.items() if each.ability}
        self.triggers = {id: each.triggers for id, each in self.fighters.items() if each.triggers}
        self.triggers |= {id: each.triggers for id, each in content.of(Arms).items() if each.triggers}
        self.playable = lru_cache(maxsize=1024)(self._playable)

    def _playable(self, hand: tuple[str, ...], gifts: tuple[str, ...], mana: int) -> list[tuple[DuelCard, Aim | None]]:
        """Each different card of that hand that can be paid for, with its aim."""
        cards = (self.cards[id] for id in dict.fromkeys(hand) if id in self.cards)
        return [(card, self.aims[card.id]) for card in cards if card.mana <= mana or card.id in gifts]


def _aim_of(card: DuelCard) -> Aim | None:
    return card.aim if isinstance(card, Sorcery) else SUMMONING if isinstance(card, Creature) else ARMING
