"""What buildings bring to sieges and duels."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from msgspec import Meta

from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase
from shrinehold.kingdom.definitions.ids import SiegeCardId, all_named, named
from shrinehold.kingdom.definitions.works import BuildingEffect, Works
from shrinehold.siege.definitions.card import PlacedCard


class Stand(BuildingEffect, frozen=True, kw_only=True, tag="stand"):
    """In a siege on the tile, a card is on the map before the first day."""

    realm_wide = False

    card: Annotated[SiegeCardId, Meta(description="Which. It must be one that is placed on a cell.")]

    def add_to(self, works: Works) -> None:
        works.standing.append(self.card)

    def text(self, content: Content) -> Text:
        return self.texts([self], content)[0]

    @classmethod
    def texts(cls, effects: Sequence[Self], content: Content) -> list[Text]:
        cards = all_named(content, [each.card for each in effects])
        return [phrase("a siege here begins with {card} standing", card=cards)]

    def problems(self, content: Content) -> Iterable[Problem]:
        return cannot_stand(content, "card", self.card)


class Offer(BuildingEffect, frozen=True, kw_only=True, tag="offer"):
    """In a siege on the tile, a card is offered early."""

    realm_wide = False

    card: Annotated[SiegeCardId, Meta(description="Which.")]

    def add_to(self, works: Works) -> None:
        works.siege_cards.append(self.card)

    def text(self, content: Content) -> Text:
        return phrase("a siege here offers {card} early", card=named(content, self.card))


class Lend(BuildingEffect, frozen=True, kw_only=True, tag="lend"):
    """A card joins the player's deck in every duel."""

    card: Annotated[str, refers_to("duel_cards"), Meta(description="Which.")]

    def add_to(self, works: Works) -> None:
        works.duel_cards.append(self.card)

    def text(self, content: Content) -> Text:
        return phrase("adds {card} to your duels", card=named(content, self.card))


def cannot_stand(content: Content, key: str, card: str | None) -> Iterable[Problem]:
    if card and card in content and not isinstance(content[card], PlacedCard):
        yield Problem((key,), f"`{card}` cannot stand on a siege's map", "Name a defender, a trap or another building.")
