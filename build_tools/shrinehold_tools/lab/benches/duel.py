"""A duel in the lab."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from msgspec.structs import replace

from shrinehold.core import BadSetup, Match
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event
from shrinehold.duel.actions import Play
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.constants import DuelRules, rules_of
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.opening import heroes_for
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.view import DuelView
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.simulation.games import Picks


class HandWatcher:
    def __init__(self, match: Match[Any]) -> None:
        self._match, self.picks = match, [Picks(), Picks()]
        self._seat = self._round = 0

    def see(self, events: Sequence[Event]) -> None:
        match = self._match
        if match.moves and isinstance(action := match.moves[-1].action, Play):
            self.picks[self._seat].take(action.card, self._round)
        if not match.finished:
            view: DuelView = match.view()
            self._seat, self._round = view.seat, view.state.round
            for card in view.own.hand:
                self.picks[view.seat].offer(card)


class DuelBench(Bench[DuelSetup]):
    watch = HandWatcher
    tries = "heroes, and duel cards that are no tokens"
    offered, taken, stage = "drawn", "played", "round"
    method = (
        "In one game of a pair the first seat's starter deck holds all the copies of the card that it may. "
        "In the other, random cards that the hero may take lie in the same places of the deck."
    )

    @property
    def rules(self) -> DuelRules:
        return rules_of(self.content)

    def cards(self) -> Mapping[str, DuelCard]:
        return {id: card for id, card in self.content.of(DuelCard).items() if not card.token}

    def sides(self) -> Mapping[str, Hero]:
        return self.content.of(Hero)

    def refusal(self, setup: DuelSetup) -> str | None:
        return "cards are tried in single duels, so `balance` takes no --gauntlet" if setup.gauntlet else None

    def usual(self, setup: DuelSetup) -> DuelSetup:
        """Even seeds keep the starter decks, for the match-ups. Odd ones bring in all other cards."""
        if setup.seed % 2 == 0:
            return setup
        dice = Dice.seeded(setup.seed, "lab")
        own, other = (
            self._filled(hero, dice.shuffled(hero.deck)[self.rules.deck_size // 2 :], dice)
            for hero in heroes_for(self.content, setup)
        )
        spoils = dice.shuffled([id for id, card in self.cards().items() if card.spoil])[:2]
        return replace(setup, deck=own, rival_deck=other, extra_cards=tuple(spoils) if setup.seed % 4 == 3 else ())

    def pair(self, setup: DuelSetup, card: str) -> tuple[DuelSetup, DuelSetup]:
        tried, dice = self.cards()[card], Dice.seeded(setup.seed, "lab")
        setup = replace(setup, hero=setup.hero or tried.hero)
        if tried.spoil:  # No deck may hold it: a campaign adds it to one.
            return replace(setup, extra_cards=(*setup.extra_cards, card)), setup
        hero = heroes_for(self.content, setup)[0]
        if barred := hero.bar(tried, self.content):
            raise BadSetup(barred)
        kept = [id for id in dice.shuffled(hero.deck) if id != card][: self.rules.deck_size - self.rules.copies]
        with_it = replace(setup, deck=(*kept, *[card] * self.rules.copies))
        return with_it, replace(setup, deck=self._filled(hero, kept, dice, but=card))

    def side_pair(
        self, setup: DuelSetup, side: str, old: Bench[DuelSetup], *, was: bool
    ) -> tuple[DuelSetup, DuelSetup]:
        rival, stand_in = _two_of([id for id in old.sides() if id != side], setup)
        return replace(setup, hero=side, rival=rival), replace(setup, hero=side if was else stand_in, rival=rival)

    def whole_pair(
        self, setup: DuelSetup, changed: Sequence[str], old: Bench[DuelSetup]
    ) -> tuple[DuelSetup, DuelSetup]:
        """The changed heroes take turns, and as much as half of the deck is changed cards."""
        dice, heroes, cards = Dice.seeded(setup.seed, "lab"), self.sides(), self.cards()
        both = [id for id in heroes if id in old.sides()]
        own = setup.hero or dice.pick([id for id in changed if id in heroes] or both or list(heroes))
        others = [id for id in both if id != own]
        rival, stand_in = _two_of([id for id in others if id not in changed] or others, setup)
        hero, new = heroes[own], dice.shuffled([id for id in changed if id in cards])
        taken = [id for id in new if not hero.bar(cards[id], self.content)][
            : self.rules.deck_size // 2 // self.rules.copies
        ]
        kept = [id for id in dice.shuffled(hero.deck) if id not in taken][
            : self.rules.deck_size - self.rules.copies * len(taken)
        ]
        spoils = (*setup.extra_cards, *[id for id in new if cards[id].spoil][:2])
        with_all = replace(setup, hero=own, rival=rival, deck=(*kept, *taken * self.rules.copies), extra_cards=spoils)
        # The same number of random cards, since a starter deck is better than any with cards thrown in.
        before = cast(DuelBench, old)
        was = before.sides()[own if own in both else stand_in]
        kept = kept if was.deck == hero.deck else dice.shuffled(was.deck)[: len(kept)]
        return with_all, replace(setup, hero=was.id, rival=rival, deck=before._filled(was, kept, dice))

    def _filled(self, hero: Hero, cards: Sequence[str], dice: Dice, but: str | None = None) -> tuple[str, ...]:
        allowed = [id for id, card in self.cards().items() if id != but and not hero.bar(card, self.content)]
        spare = [id for id in allowed for _ in range(self.rules.copies - cards.count(id))]
        return (*cards, *dice.shuffled(spare))[: self.rules.deck_size]


def _two_of(heroes: list[str], setup: DuelSetup) -> tuple[str, str]:
    """A rival, and a hero to meet it."""
    if not heroes:
        raise BadSetup("There is no other hero to set against it.")
    drawn = Dice.seeded(setup.seed, "lab", "rival").shuffled(heroes)
    rival = setup.rival if setup.rival in heroes else drawn[0]
    return rival or drawn[0], next((id for id in drawn if id != rival), drawn[0])
