"""What ordinary games show: who wins, and which cards are taken. Only a trial shows what a card causes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

from msgspec import Struct

from shrinehold.duel.setup import DuelSetup
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.lab.intervals import DOUBT, Interval, rate
from shrinehold_tools.simulation.games import Played

RARE = 0.05  # A card that is taken in a smaller share of the games that offer it is not worth taking.
FEWEST = 5  # Fewer games than this put a card on no list.


class CardRecord(Struct):
    card: str
    offered: int  # In how many games, counting each seat.
    taken: int
    won: int  # Of those in which it was taken.
    pick_rate: Interval
    win_rate: Interval
    # Of all games that lasted until it was taken. Without this, every late card would look like a winner.
    usual_win_rate: float

    @property
    def shunned(self) -> bool:
        return self.offered >= FEWEST and self.pick_rate.value < RARE

    @property
    def surely_shunned(self) -> bool:
        return self.pick_rate.high < RARE

    @property
    def lift(self) -> float:
        return self.win_rate.value - self.usual_win_rate

    @property
    def surely_wins_more(self) -> bool:
        return self.taken >= FEWEST and self.win_rate.low > self.usual_win_rate

    @property
    def wins_too_often(self) -> bool:
        return self.surely_wins_more or (self.won == self.taken >= FEWEST and self.usual_win_rate < 1)


class Share(Struct):
    games: int
    won: Interval


class MatchUp(Struct):
    hero: str
    rival: str
    share: Share


class Survey(Struct):
    first_seat: Share
    draws: int
    cards: list[CardRecord]
    match_ups: list[MatchUp]
    splits: dict[str, dict[str, Share]]
    losses: dict[int, int]  # How many of the first seat's games were lost at each stage.

    @property
    def shunned(self) -> list[CardRecord]:
        return sorted((each for each in self.cards if each.shunned), key=lambda each: each.pick_rate.high)

    @property
    def winners(self) -> list[CardRecord]:
        return sorted((each for each in self.cards if each.wins_too_often), key=lambda each: -each.lift)

    @property
    def unseen(self) -> list[CardRecord]:
        return [each for each in self.cards if each.offered < FEWEST]


def _with_starter_decks(game: Played) -> bool:
    return "rival" in game.result and not DuelSetup.of(game.fixture.setup).deck


def survey(bench: Bench[Any], games: Sequence[Played]) -> Survey:
    losses = Counter(_length(bench, game) for game in games if game.result["outcome"] == "loss")
    return Survey(
        first_seat=_share([game.won() for game in games]),
        draws=sum(game.result["outcome"] == "draw" for game in games),
        cards=_card_records(bench, games),
        match_ups=match_ups([game for game in games if _with_starter_decks(game)]),
        splits={key: _split(games, key) for key in bench.splits},
        losses=dict(sorted(losses.items())) if bench.stage else {},
    )


def match_ups(duels: Sequence[Played]) -> list[MatchUp]:
    """Each pair of heroes once, over both seatings. A draw counts half for each."""
    scores: dict[tuple[str, str], list[float]] = defaultdict(list)
    for duel in duels:
        hero, rival, score = duel.result["hero"], duel.result["rival"], (1 + duel.won(0) - duel.won(1)) / 2
        scores[hero, rival].append(score)
        scores[rival, hero].append(1 - score)
    met = [pair for pair in combinations(sorted({hero for hero, _ in scores}), 2) if pair in scores]
    return [MatchUp(*pair, _share(scores[pair], DOUBT / len(met))) for pair in met]


def _card_records(bench: Bench[Any], games: Sequence[Played]) -> list[CardRecord]:
    seats = [(picks, game.won(seat), _length(bench, game)) for game in games for seat, picks in enumerate(game.picks)]
    stages = {stage for picks, _, _ in seats for stage in picks.taken.values()}
    usual = {stage: fmean([won for _, won, length in seats if length >= stage] or [0]) for stage in stages}
    offers = Counter(card for picks, _, _ in seats for card in picks.offered)
    cards, records = bench.cards(), []
    doubt = DOUBT / max(1, len(cards))
    for card in cards:
        takings = [(won, usual[picks.taken[card]]) for picks, won, _ in seats if card in picks.taken]
        taken, wins = len(takings), sum(won for won, _ in takings)
        rates = rate(taken, offers[card], doubt), rate(wins, taken, doubt)
        records.append(CardRecord(card, offers[card], taken, wins, *rates, fmean([each for _, each in takings] or [0])))
    return records


def _split(games: Sequence[Played], key: str) -> dict[str, Share]:
    values = sorted({str(game.result[key]) for game in games})
    wins = {value: [game.won() for game in games if str(game.result[key]) == value] for value in values}
    return {value: _share(won, DOUBT / len(values)) for value, won in wins.items()}


def _share(scores: Sequence[float], doubt: float = DOUBT) -> Share:
    return Share(len(scores), rate(sum(scores), len(scores), doubt))


def _length(bench: Bench[Any], game: Played) -> int:
    return int(game.result[bench.stage]) if bench.stage else 0
