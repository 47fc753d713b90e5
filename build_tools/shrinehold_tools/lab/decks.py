"""Searches for each hero's strongest deck in a duel.

Decks drawn by chance play each other, and a logistic regression learns from the results what each card is worth. Each
generation draws its decks more from the cards that have done well. The deck of the best cards then has to beat the
hero's ready-made decks, whose cards were chosen to work together, in a play-off. A play-off flatters its winner, so
the winners are then measured in new games.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, cycle, islice, permutations
from math import exp

from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.terms import MAX_HERO_LEVEL
from shrinehold.duel.setup import DuelSetup
from shrinehold_tools.simulation.games import Fixture, Played
from shrinehold_tools.simulation.run import Run

Deck = tuple[str, ...]
Entry = tuple[str, Deck]  # A hero and its deck.

NOISES = (10.0, 0.3, 0.2, 0.12)  # For each generation: how far chance may move a card's worth as a deck is drawn.
DOUBT = 60  # As many games as this, all drawn, weigh against what a card seems to be worth.
CURVE = ((2, 0.5), (4, 0.5), (8, 0.3))  # Up to each cost, the largest share of a deck. A sum of worths knows no curve.


def ready_decks(hero: Hero, content: Content) -> list[Deck]:
    """At its top level."""
    return [hero.deck_at(MAX_HERO_LEVEL, content), *(hero.built(each, MAX_HERO_LEVEL, content) for each in hero.builds)]


def share(game: Played, seat: int = 0) -> float:
    """A draw counts half."""
    return (1 + game.won(seat) - game.won(1 - seat)) / 2


class DeckSearch:
    def __init__(self, run: Run, seed: int) -> None:
        self._run, self._seed, self._dice = run, seed, Dice.seeded(seed, "decks")
        self.content = run.table.content
        self.heroes = self.content.of(Hero)
        self.worths: Mapping[str, float] = defaultdict(float)  # Of one copy, in the logarithm of the odds.

    def strongest(self, games: int) -> dict[str, Deck]:
        """By the hero. Two thirds of the games teach it, and the rest are the play-off."""
        games_so_far: list[tuple[Entry, Entry, float]] = []
        for noise in NOISES:
            pairs = [self._random_pair(noise) for _ in range(2 * games // 3 // len(NOISES))]
            games_so_far += [(*pair, won) for pair, won in zip(pairs, self.play(pairs), strict=True)]
            self.worths = fitted(games_so_far)
        return self._play_off(games // 3)

    def confirm(self, best: Mapping[str, Deck], games: int) -> dict[str, list[float]]:
        """By the hero, its deck's share of each new game against the field.

        Half of the field is the other heroes' best decks, and half is their ready-made ones. A game between two of the
        best counts for both, so a third of the games are of that kind.
        """
        ready = {id: cycle(ready_decks(hero, self.content)) for id, hero in self.heroes.items()}
        peers = list(islice(cycle(combinations(best.items(), 2)), games // 3))
        seatings = islice(cycle(permutations(best, 2)), games - len(peers))
        pairs = [*peers, *(((own, best[own]), (other, next(ready[other]))) for own, other in seatings)]
        shares: dict[str, list[float]] = {id: [] for id in best}
        for index, ((own, other), won) in enumerate(zip(pairs, self.play(pairs), strict=True)):
            shares[own[0]].append(won)
            if index < len(peers):
                shares[other[0]].append(1 - won)
        return shares

    def play(self, pairs: Sequence[tuple[Entry, Entry]]) -> list[float]:
        """The first one's share of each game. No seed is played twice."""
        setups = [
            DuelSetup(seed=seed, hero=own[0], deck=own[1], rival=other[0], rival_deck=other[1])
            for seed, (own, other) in enumerate(pairs, self._seed)
        ]
        self._seed += len(pairs)
        played = self._run.play([Fixture(setup, "greedy") for setup in setups], len(setups), "duel, decks")
        return [0.5 if game.fault else share(game) for game in played]

    def deck_for(self, hero: Hero, noise: float = 0) -> Deck:
        rules = rules_of(self.content)
        cards = [card for card in self.content.of(DuelCard).values() if not hero.bar(card, self.content)]
        ranked = sorted(cards, key=lambda card: -self.worths[card.id] - noise * self._dice.below(1000) / 1000)
        copies, room = [card for card in ranked for _ in range(rules.copies)], Counter[int]()
        within, beyond = list[str](), list[str]()
        for card in copies:
            band, most = next(each for each in CURVE if card.mana <= each[0])
            room[band] += 1
            (within if room[band] <= most * rules.deck_size else beyond).append(card.id)
        return tuple([*within, *beyond][: rules.deck_size])

    def _random_pair(self, noise: float) -> tuple[Entry, Entry]:
        one, other = self._dice.shuffled(list(self.heroes.values()))[:2]
        return (one.id, self.deck_for(one, noise)), (other.id, self.deck_for(other, noise))

    def _play_off(self, games: int) -> dict[str, Deck]:
        entries = [
            (id, deck)
            for id, hero in self.heroes.items()
            for deck in (self.deck_for(hero), *ready_decks(hero, self.content))
        ]
        pairs = [
            (own, self._dice.pick([each for each in entries if each[0] != own[0]])) for own in (entries * games)[:games]
        ]
        shares = {entry: [0.5] for entry in entries}
        for (own, other), won in zip(pairs, self.play(pairs), strict=True):
            shares[own].append(won)
            shares[other].append(1 - won)
        ranked = sorted(entries, key=lambda entry: sum(shares[entry]) / len(shares[entry]))
        return dict(ranked)  # Each hero's best comes last.


def fitted(games: Sequence[tuple[Entry, Entry, float]], passes: int = 12) -> dict[str, float]:
    """The worth of each card and hero, by Newton's method on one of them at a time."""
    uses: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for index, (own, other, _) in enumerate(games):
        lead = Counter((own[0], *own[1]))
        lead.subtract((other[0], *other[1]))
        for id, more in lead.items():
            uses[id].append((index, more))
    worths: dict[str, float] = defaultdict(float)
    leads = [0.0] * len(games)
    for _ in range(passes):
        for id, used in uses.items():
            odds = [(index, more, 1 / (1 + exp(-leads[index]))) for index, more in used]
            slope = sum(more * (games[index][2] - likely) for index, more, likely in odds) - DOUBT / 4 * worths[id]
            step = slope / (DOUBT / 4 + sum(more * more * likely * (1 - likely) for _, more, likely in odds))
            worths[id] += step
            for index, more in used:
                leads[index] += step * more
    return worths
