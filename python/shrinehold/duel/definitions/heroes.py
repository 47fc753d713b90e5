"""The heroes, and the decks that each may take into a duel."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Definition, Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase
from shrinehold.core.language import later, tr, trn
from shrinehold.duel.definitions import fighters
from shrinehold.duel.definitions.abilities import setting_of
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.terms import MAX_HERO_LEVEL, CardId
from shrinehold.rules.checks import misuses
from shrinehold.rules.powers import Keywords, Tags


class Build(Part, frozen=True, kw_only=True):
    """A way to build a hero's deck, which players are offered ready made."""

    name: Annotated[str, Meta(description="What the deck is called.", min_length=1, max_length=24)]
    about: Annotated[str, Meta(description="Its plan, in a sentence.", max_length=200)] = ""
    cards: Annotated[
        tuple[CardId, ...],
        Meta(description="Its cards. The starter deck makes up for those that are missing or locked.", max_length=100),
    ]


class Hero(Definition, frozen=True, kw_only=True):
    """Whom a player is in a duel."""

    ancestors_key: ClassVar[str] = "cards_of"
    dialect: ClassVar[object] = DIALECT
    fewest: ClassVar[int] = 2

    title: Annotated[str, Meta(description="What it is, such as Druid.", max_length=120)] = "Hero"
    hearts: fighters.StartingHearts
    energy: fighters.Energy = 4
    regain: fighters.Regain = 2
    weapon: fighters.OwnWeapon = None
    shot: fighters.Shot = "arrow"
    kin: fighters.OfKin = None
    tags: Tags = ()
    flight: fighters.Flight = False
    warded: fighters.Warded = False
    keywords: Keywords = ()
    triggers: fighters.Triggers = ()
    auras: fighters.Auras = ()
    ability: fighters.OwnAbility = None
    deck: Annotated[
        tuple[Annotated[str, refers_to("duel_cards")], ...],
        Meta(description="Its starter deck: 20 cards of level 1, at most 2 of each.", max_length=100),
    ]
    builds: Annotated[tuple[Build, ...], Meta(description="Other decks to start from.", max_length=8)] = ()
    signature: Annotated[
        CardId | None, Meta(description="Late in a duel, this card comes to its hand each turn that it is not there.")
    ] = None
    cards_of: Annotated[
        tuple[Annotated[str, refers_to("heroes")], ...],
        Meta(description="Other heroes whose own cards its decks may hold. Those that it `extends` always count."),
    ] = ()

    @property
    def acts(self) -> None:
        return None

    def owns(self, card: DuelCard) -> bool:
        """Whether the card is only for this hero, or for one of which it is a variant."""
        return card.hero == self.id or card.hero in self.cards_of

    def text(self, content: Content) -> Text:
        ability = self.ability.text(content) if self.ability else ""
        return joined([fighters.numbers(self), fighters.gifts(self, content), ability, self.late_game(content)])

    def late_game(self, content: Content) -> Text:
        if self.signature is None or self.signature not in content:
            return ()
        card, round = tr(content[self.signature].name), rules_of(content).signature_round
        return phrase("From round {round}: {card} is in your hand each turn.", round=round, card=card)

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("hero",), "hero": (self.id,)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from misuses(self, setting_of(content, "hero"))
        yield from fighters.unfit(self)
        if all(id in content for id in (*self.deck, "duel_rules/standard")):
            for fault in self.deck_faults(self.deck, content, level=1):
                yield Problem(("deck",), f"the starter `deck` is not allowed: {fault}", "Change the cards in `deck`.")

    def bar(self, card: DuelCard, content: Content, level: int = MAX_HERO_LEVEL) -> str | None:
        """Why its decks may not hold that card."""
        if card.token:
            return tr("{card} is only made by other cards.", card=tr(card.name))
        if card.spoil:
            return tr("{card} is only won in a campaign.", card=tr(card.name))
        if card.hero and not self.owns(card):
            owner = content.of(Hero).get(card.hero)
            return tr("{card} is only for {hero}.", card=tr(card.name), hero=tr(owner.name) if owner else card.hero)
        if card.level > level:
            return tr("{card} unlocks at level {level}.", card=tr(card.name), level=card.level)
        return None

    def refuses(self, card: DuelCard, deck: Sequence[str], content: Content, level: int = MAX_HERO_LEVEL) -> str | None:
        """Why one more copy of that card cannot join the deck."""
        rules = rules_of(content)
        if barred := self.bar(card, content, level):
            return barred
        if deck.count(card.id) >= rules.copies:
            return tr("A deck may hold {card} at most {most} times.", card=tr(card.name), most=rules.copies)
        return tr("The deck is full. Remove a card first.") if len(deck) >= rules.deck_size else None

    def deck_faults(self, deck: Sequence[str], content: Content, level: int = MAX_HERO_LEVEL) -> list[str]:
        """Every reason why it may not play with that deck, in a player's words."""
        faults, rules = [], rules_of(content)
        if lacking := rules.deck_size - len(deck):
            cure = tr("add {n}", n=lacking) if lacking > 0 else tr("remove {n}", n=-lacking)
            has = trn("{n} card", "{n} cards", len(deck))
            faults.append(
                tr("A deck has {size} cards, and this has {has}: {cure}.", size=rules.deck_size, has=has, cure=cure)
            )
        for id, copies in Counter(deck).items():
            if (card := content.of(DuelCard).get(id)) is None:
                faults.append(tr("There is no duel card {id}. Its mod may be switched off.", id=repr(id)))
            elif barred := self.bar(card, content, level):
                faults.append(barred)
            elif copies > rules.copies:
                words = later("{card} is in it {copies} times, and {most} is the most.")
                faults.append(tr(words, card=tr(card.name), copies=copies, most=rules.copies))
        return faults

    def unlocks(self, content: Content) -> list[DuelCard]:
        """The cards that its levels bring, in their order."""
        cards = [card for card in content.of(DuelCard).values() if card.level > 1 and not self.bar(card, content)]
        return sorted(cards, key=lambda card: card.level)

    def deck_at(self, level: int, content: Content) -> tuple[str, ...]:
        """The starter deck, with one of each card that is unlocked by then in place of its last cards."""
        size = rules_of(content).deck_size
        unlocked = [card.id for card in self.unlocks(content) if card.level <= level][: size // 2]
        return (*self.deck[: size - len(unlocked)], *unlocked)

    def built(self, build: Build, level: int, content: Content) -> tuple[str, ...]:
        deck: list[str] = []
        for card in map(content.of(DuelCard).__getitem__, (*build.cards, *self.deck)):
            if not self.refuses(card, deck, content, level):
                deck.append(card.id)
        return tuple(deck)
